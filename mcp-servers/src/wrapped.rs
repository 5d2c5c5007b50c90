//! A tool set behind the wrapper's policy. The relay applies the same policy to raw messages.

use std::sync::Arc;

use async_trait::async_trait;
use itertools::Itertools;
use rmcp::model::CallToolResult;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};
use toolcost_fields::trim::Store;
use toolcost_wrapper::policy::{Decision, Policy, Session};

use crate::reply::to_reply;
use crate::{CallError, JsonObject, Reply, Tool, ToolSet};

pub struct Wrapped {
    inner: Arc<dyn ToolSet>,
    tools: Arc<[Tool]>,
    session: Session,
}

impl Wrapped {
    pub fn new(inner: Arc<dyn ToolSet>, policy: Policy) -> Self {
        let own = inner.tools();
        policy.warn_of_unknown_tools(&own.iter().map(|tool| tool.name.clone()).collect_vec());
        let mut definitions = own.iter().map(to_definition).collect();
        policy.rewrite_tools(&mut definitions, true);
        let tools = definitions.iter().map(|definition| to_tool(definition, own)).collect();
        Self { inner, tools, session: Session::new(policy.into(), Arc::default()) }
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
        arguments: JsonObject,
    ) -> Result<CallToolResult, CallError> {
        let unusable = |error: serde_json::Error| CallError::Unusable(error.to_string());
        match self.session.decide(name, &arguments) {
            Decision::Forward => self.inner.call_for_mcp_result(name, arguments).await,
            Decision::Rewrite(call) => {
                let result = self.inner.call_for_mcp_result(name, arguments).await?;
                match self.session.rewrite_result(&call, &to_raw_value(&result).map_err(unusable)?)
                {
                    Some(rewritten) => serde_json::from_str(&rewritten).map_err(unusable),
                    None => Ok(result),
                }
            }
            Decision::Answer(result) => serde_json::from_value(result).map_err(unusable),
            Decision::Refuse => Err(CallError::UnknownTool(name.into())),
        }
    }
}

fn to_definition(tool: &Tool) -> Value {
    json!({
        "name": tool.name,
        "description": tool.description,
        "inputSchema": tool.input_schema,
        "annotations": tool.annotations,
    })
}

/// MCP does not say what kind of results a tool has, so that is taken from the server's own tool.
fn to_tool(definition: &Value, own: &[Tool]) -> Tool {
    let text = |key: &str| definition[key].as_str().unwrap_or_default();
    let same = own.iter().find(|tool| tool.name == text("name"));
    let kind = same.map(|tool| tool.kind.clone()).unwrap_or_default();
    Tool {
        annotations: serde_json::from_value(definition["annotations"].clone()).unwrap_or_default(),
        ..Tool::new(text("name"), text("description"), definition["inputSchema"].clone(), kind)
    }
}
