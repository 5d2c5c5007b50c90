//! What a scripted model is told about a server, in place of what a real model would know.

use std::sync::Arc;

use toolcost_fields::trim::Store;
use toolcost_mcp_servers::{Packaging, Tool};

/// It gives no way to call the server. Every call goes through the agent, and is billed.
#[derive(Clone, Default)]
pub struct Briefing {
    /// The tools, under the server's own names for them.
    pub tools: Arc<[Tool]>,
    /// How a script's calls become calls of these tools, for a built-in server.
    pub packaging: Option<Arc<dyn Packaging>>,
    /// The whole of each trimmed result. A plan learns from it which withheld fields to ask for.
    pub originals: Arc<Store>,
}

impl Briefing {
    /// For a server of which only the tools are known.
    pub fn from_tools(tools: &[Tool]) -> Self {
        Self { tools: tools.into(), ..Self::default() }
    }
}
