//! Warns when a run measures a reply that `toolcost mcp` would not serve whole.

use std::sync::{Arc, Once};

use async_trait::async_trait;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet, USUAL_MAX_REPLY_BYTES};

use super::server::{Context, Opened, Server};

/// The server as a run reaches it. A built-in API and a wrapped one are served as measured, and need no
/// warning.
pub(super) async fn watched(server: &impl Server, context: &Context<'_>) -> Opened {
    let opened = server.open(context).await?;
    if server.built_in_api().is_some() || context.is_wrapped {
        return Ok(opened);
    }
    let (tools, condition) = (opened.shared_tools(), context.condition.into());
    Ok(opened.behind(Arc::new(Watched { tools, condition, warning: Once::new() })))
}

struct Watched {
    tools: Arc<dyn ToolSet>,
    condition: String,
    warning: Once,
}

#[async_trait]
impl ToolSet for Watched {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let reply = self.tools.call(name, arguments).await?;
        let (condition, bytes) = (&self.condition, reply.text.len());
        if bytes > USUAL_MAX_REPLY_BYTES {
            self.warning.call_once(|| {
                tracing::warn!(
                    "{condition}: {name} gave {bytes} bytes, which are measured whole. Without a suite, \
                     `toolcost mcp` would outline them at {USUAL_MAX_REPLY_BYTES}. To measure that, give the condition \
                     `max_reply_bytes: {USUAL_MAX_REPLY_BYTES}`"
                );
            });
        }
        Ok(reply)
    }
}
