//! What an agent is given for one run.

use std::path::Path;
use std::sync::Arc;

use toolcost_mcp_servers::ToolSet;

use crate::limits::Limits;
use crate::model::{Connection, Model};

/// One question, and the means to answer it.
pub(crate) struct AgentInput<'a> {
    pub(crate) model: &'a Model,
    pub(crate) connection: &'a Connection,
    pub(crate) tools: Arc<dyn ToolSet>,
    /// Whether the built-in agent calls the tools as functions, and not over MCP.
    pub(crate) calls_directly: bool,
    pub(crate) system: &'a str,
    pub(crate) prompt: &'a str,
    pub(crate) limits: Limits,
    /// The run's folder, where an outside agent's output is kept.
    pub(crate) folder: &'a Path,
}
