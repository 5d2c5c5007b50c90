//! Our own tool search, for a model whose provider has none.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::Value;
use toolcost_mcp_servers::{Reply, Tool, ToolSearch};
use toolcost_proxy::RequestBody;

use crate::model::definition;

pub(super) struct OwnSearch {
    index: ToolSearch,
    loaded: HashSet<usize>,
}

impl OwnSearch {
    pub(super) fn new(tools: &[Tool]) -> Self {
        Self { index: ToolSearch::new(tools), loaded: HashSet::new() }
    }

    /// Answers a search, and offers what it finds from the next request on.
    pub(super) fn load(
        &mut self,
        input: &Value,
        tools: &[Tool],
        request: &mut RequestBody,
    ) -> Reply {
        let found = match self.index.call(input.as_object().cloned().unwrap_or_default()) {
            Ok(found) => found,
            Err(cause) => return Reply::error(cause),
        };
        for at in found.iter().filter(|at| self.loaded.insert(**at)) {
            request.push_tool(&definition(&tools[*at]));
        }
        Reply::ok(format!(
            "You can now call {}.",
            found.iter().map(|at| tools[*at].model_name()).join(", ")
        ))
    }
}
