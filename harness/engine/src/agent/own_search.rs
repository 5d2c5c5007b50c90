//! Our own tool search, for a model whose provider has none.

use itertools::Itertools;
use serde_json::Value;
use toolcost_mcp_servers::{Reply, Tool, ToolSearch};
use toolcost_proxy::RequestBody;

use crate::model::definition;

pub(super) struct OwnSearch {
    index: ToolSearch,
    /// The tools that the request offers after the search itself, in its order.
    loaded: Vec<usize>,
    /// How many tools the provider takes, if it limits them.
    max_tools: Option<usize>,
}

impl OwnSearch {
    pub(super) fn new(tools: &[Tool], max_tools: Option<usize>) -> Self {
        Self { index: ToolSearch::new(tools), loaded: Vec::new(), max_tools }
    }

    /// Answers a search, and offers what it finds from the next request on. Where there is no room,
    /// the tools that were loaded first give way, and can be found again.
    pub(super) fn load(
        &mut self,
        input: &Value,
        tools: &[Tool],
        request: &mut RequestBody,
    ) -> Reply {
        let mut found = match self.index.call(input.as_object().cloned().unwrap_or_default()) {
            Ok(found) => found,
            Err(cause) => return Reply::error(cause),
        };
        let room = self.max_tools.map_or(usize::MAX, |most| most.saturating_sub(1));
        found.truncate(room);
        for at in &found {
            if !self.loaded.contains(at) {
                self.loaded.push(*at);
                request.push_tool(&definition(&tools[*at]));
            }
        }
        while self.loaded.len() > room
            && let Some(oldest) = self.loaded.iter().position(|at| !found.contains(at))
        {
            self.loaded.remove(oldest);
            request.remove_tool(oldest + 1);
        }
        Reply::ok(format!(
            "You can now call {}.",
            found.iter().map(|at| tools[*at].model_name()).join(", ")
        ))
    }
}
