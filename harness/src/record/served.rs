//! `mcp.jsonl`: what the MCP server sent, whatever the agent then did with it.

use serde::{Deserialize, Serialize};
use toolcost_mcp_servers::JsonObject;

/// One tool call, seen from the server's side. Lines are in order of completion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ServedCall {
    /// The order of arrival, from 0.
    pub(crate) index: u32,
    /// The tool's name as the server knows it, with no agent's prefix.
    pub(crate) tool: String,
    pub(crate) arguments: JsonObject,
    pub(crate) text: String,
    #[serde(rename = "isError")]
    pub(crate) is_error: bool,
    pub(crate) duration_ms: f64,
    /// Unknown for a server that is not ours.
    pub(crate) backend: Option<BackendWork>,
}

/// What one tool call asked of the API behind the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BackendWork {
    pub(crate) requests: u64,
    pub(crate) response_bytes: u64,
}
