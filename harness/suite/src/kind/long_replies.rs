//! Warns when a run measures a reply that `toolcost mcp` would not serve whole.

use std::sync::{Arc, Once};

use async_trait::async_trait;
use toolcost_fields::trim::Original;
use toolcost_mcp_servers::{
    CallError, JsonObject, Packaging, Reply, Tool, ToolSet, USUAL_MAX_REPLY_BYTES,
};

use super::server::{Context, Opened, Server};

/// The server's tools as a run reaches them. A built-in API is served whole, and needs no warning.
pub(super) async fn watched(server: &impl Server, context: &Context<'_>) -> Opened {
    let tools = server.open(context).await?;
    if server.built_in_api().is_some() {
        return Ok(tools);
    }
    Ok(Arc::new(Watched { tools, condition: context.condition.into(), warning: Once::new() }))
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

    fn packaging(&self) -> Option<&dyn Packaging> {
        self.tools.packaging()
    }

    fn untrimmed(&self, id: &str) -> Option<Arc<Original>> {
        self.tools.untrimmed(id)
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let reply = self.tools.call(name, arguments).await?;
        let (condition, bytes) = (&self.condition, reply.text.len());
        if bytes > USUAL_MAX_REPLY_BYTES {
            self.warning.call_once(|| {
                tracing::warn!(
                    "{condition}: {name} gave {bytes} bytes, which are measured whole. Without a suite, \
                     `toolcost mcp` would cut them at {USUAL_MAX_REPLY_BYTES}. To serve what was measured, \
                     use `toolcost mcp {condition} --suite FOLDER` or --max-reply-bytes 0"
                );
            });
        }
        Ok(reply)
    }
}
