//! An MCP server as a task tool calls it.

use async_trait::async_trait;

use crate::callee::{Access, Callee};
use crate::response::Response;
use crate::sandbox::ScriptCall;
use crate::{JsonObject, Reply, Tool};

pub(super) struct ServerCallee<'a, F> {
    pub(super) tools: &'a [Tool],
    /// Calls one of them.
    pub(super) call: F,
}

#[async_trait]
impl<F, Called> Callee for ServerCallee<'_, F>
where
    F: Fn(String, JsonObject) -> Called + Send + Sync,
    Called: Future<Output = Result<Reply, String>> + Send,
{
    fn access(&self, name: &str) -> Result<Access, String> {
        Ok(Tool::named(name, self.tools)?.access())
    }

    async fn send(&self, call: ScriptCall) -> Result<Response, String> {
        let (name, arguments) = call.into_parts();
        let Reply { text, is_error } = (self.call)(name, arguments).await?;
        if is_error { Err(text) } else { Ok(Response::from_result(&text)) }
    }
}
