//! Task tools beside a tool set's own.

use std::sync::Arc;

use async_trait::async_trait;
use rmcp::model::CallToolResult;

use super::file::ToolFile;
use super::run::{Offer, TaskTools};
use super::server_callee::ServerCallee;
use crate::callee::Callee;
use crate::reply::to_reply;
use crate::{CallError, JsonObject, LoadError, Reply, Tool, ToolSet};

pub struct WithTaskTools {
    server: Arc<dyn ToolSet>,
    /// `None` where task tools call the server's tools.
    api: Option<Arc<dyn Callee>>,
    task_tools: TaskTools,
    tools: Vec<Tool>,
}

impl WithTaskTools {
    /// `api` is the API behind the server, if that is one of our own.
    pub async fn new(
        server: Arc<dyn ToolSet>,
        api: Option<Arc<dyn Callee>>,
        files: &[ToolFile],
        offer: Offer,
    ) -> Result<Self, LoadError> {
        let own = if offer.is_alone { &[] } else { server.tools() };
        let task_tools =
            TaskTools::check(files, api.as_deref().unwrap_or(&callee(&*server)), own, offer)
                .await?;
        let tools = task_tools.tools().chain(own).cloned().collect();
        Ok(Self { server, api, task_tools, tools })
    }

    fn is_server_tool(&self, name: &str) -> bool {
        self.tools[self.task_tools.tools().count()..].iter().any(|tool| tool.name == name)
    }
}

fn callee(server: &dyn ToolSet) -> impl Callee {
    let call = move |name: String, arguments| async move {
        server.call(&name, arguments).await.map_err(|error| error.to_string())
    };
    ServerCallee { tools: server.tools(), call }
}

#[async_trait]
impl ToolSet for WithTaskTools {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        if self.is_server_tool(name) {
            return self.server.call(name, arguments).await;
        }
        self.call_for_mcp_result(name, arguments).await.map(to_reply)
    }

    async fn call_for_mcp_result(
        &self,
        name: &str,
        arguments: JsonObject,
    ) -> Result<CallToolResult, CallError> {
        if self.is_server_tool(name) {
            return self.server.call_for_mcp_result(name, arguments).await;
        }
        let server = callee(&*self.server);
        let result =
            self.task_tools.call(name, arguments, self.api.as_deref().unwrap_or(&server)).await;
        result.ok_or_else(|| CallError::UnknownTool(name.into()))
    }
}
