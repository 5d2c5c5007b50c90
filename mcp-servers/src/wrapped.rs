//! A tool set behind the wrapper's policy. The relay applies the same policy to raw messages.

use std::sync::Arc;

use async_trait::async_trait;
use itertools::Itertools;
use rmcp::model::CallToolResult;
use serde_json::Value;
use serde_json::value::to_raw_value;
use toolcost_fields::trim::{FIELDS_ARGUMENT, Store};
use toolcost_wrapper::policy::{Decision, Lean, Policy, ResultPaths, Session};

use crate::reply::to_reply;
use crate::{CallError, JsonObject, Reply, Tool, ToolKind, ToolSet};

pub struct Wrapped {
    inner: Arc<dyn ToolSet>,
    tools: Arc<[Tool]>,
    session: Session,
}

impl Wrapped {
    pub fn new(inner: Arc<dyn ToolSet>, policy: Policy) -> Self {
        let own = inner.tools();
        let definitions =
            own.iter().flat_map(|tool| to_raw_value(&tool.definition())).collect_vec();
        let paths_of = |name: &str| match own.iter().find(|tool| tool.name == name) {
            Some(tool) if tool.kind == ToolKind::Discovery => ResultPaths::NoFields,
            tool => {
                ResultPaths::Known(tool.map(|tool| tool.result_paths.clone()).unwrap_or_default())
            }
        };
        let rewritten = policy.rewrite_tools(
            &definitions.iter().map(AsRef::as_ref).collect_vec(),
            true,
            &paths_of,
        );
        policy.warn_of_unknown_tools();
        let rewritten = rewritten.iter().flat_map(|json| serde_json::from_str(json.get()));
        let tools = rewritten.map(|definition| to_tool(&definition, own)).collect();
        let session = Session::new(policy.into(), Arc::default());
        Self { inner, tools, session }
    }

    /// The same tools for another client, which cannot recover this one's results.
    #[must_use]
    pub fn new_session(&self) -> Self {
        let session = Session::new(self.session.policy().clone(), Arc::default());
        Self { inner: self.inner.clone(), tools: self.tools.clone(), session }
    }

    /// The whole of each result that was trimmed lately.
    pub fn originals(&self) -> Arc<Store> {
        self.session.originals().clone()
    }

    /// The server as it is without the wrapper.
    pub fn inner(&self) -> Arc<dyn ToolSet> {
        self.inner.clone()
    }

    pub fn lean(&self) -> Lean {
        self.session.policy().lean()
    }
}

#[async_trait]
impl ToolSet for Wrapped {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        self.call_for_mcp_result(name, arguments).await.map(to_reply)
    }

    async fn call_for_mcp_result(
        &self,
        name: &str,
        mut arguments: JsonObject,
    ) -> Result<CallToolResult, CallError> {
        let unusable = |error: serde_json::Error| CallError::Unusable(error.to_string());
        let pending = match self.session.decide(name, &arguments) {
            Decision::Forward => None,
            Decision::Rewrite(call) => Some(call),
            Decision::Answer(result) => return serde_json::from_value(result).map_err(unusable),
            Decision::Refuse => return Err(CallError::UnknownTool(name.into())),
        };
        if pending.as_ref().is_some_and(|call| call.has_own_argument) {
            arguments.shift_remove(FIELDS_ARGUMENT);
        }
        let mut result = self.inner.call_for_mcp_result(name, arguments).await?;
        if let Some(call) = pending
            && let Some(rewritten) =
                self.session.rewrite_result(&call, &to_raw_value(&result).map_err(unusable)?)
        {
            result = serde_json::from_str(rewritten.get()).map_err(unusable)?;
        }
        Ok(result)
    }
}

/// MCP does not say what kind of results a tool has, so that is taken from the server's own tool.
fn to_tool(definition: &Value, own: &[Tool]) -> Tool {
    let text = |key: &str| definition[key].as_str().unwrap_or_default();
    let same = own.iter().find(|tool| tool.name == text("name"));
    let kind = same.map(|tool| tool.kind.clone()).unwrap_or_default();
    Tool {
        annotations: serde_json::from_value(definition["annotations"].clone()).unwrap_or_default(),
        is_always_loaded: same.is_some_and(|tool| tool.is_always_loaded),
        result_paths: same.map(|tool| tool.result_paths.clone()).unwrap_or_default(),
        ..Tool::new(text("name"), text("description"), definition["inputSchema"].clone(), kind)
    }
}
