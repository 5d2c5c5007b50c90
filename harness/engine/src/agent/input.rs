//! What an agent is given for one run.

use std::sync::Arc;

use toolcost_mcp_servers::ToolSet;

use crate::limits::Limits;
use crate::model::{Model, ModelClient};

/// One question, and the means to answer it.
pub(crate) struct AgentInput<'a> {
    pub(crate) model: &'a Model,
    pub(crate) client: &'a ModelClient,
    pub(crate) tools: Arc<dyn ToolSet>,
    /// Whether the built-in agent calls the tools as functions, and not over MCP.
    pub(crate) calls_directly: bool,
    /// Whether the tools' definitions are held back until a search loads them.
    pub(crate) defers_tools: bool,
    pub(crate) system: &'a str,
    pub(crate) prompt: &'a str,
    pub(crate) limits: Limits,
}
