//! `mcp.jsonl`: what the MCP server sent, whatever the agent then did with it.

use serde::{Deserialize, Serialize};
use toolcost_mcp_servers::JsonObject;

use crate::observed::BackendWork;

/// One tool call, seen from the server's side. Lines are in order of completion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServedCall {
    /// The order of arrival, from 0.
    pub index: u32,
    /// The question's position, in a run that has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<u32>,
    /// The tool's name as the server knows it, with no agent's prefix.
    pub tool: String,
    pub arguments: JsonObject,
    pub text: String,
    #[serde(rename = "isError")]
    pub is_error: bool,
    pub duration_ms: f64,
    /// Unknown for a server that is not ours.
    pub backend: Option<BackendWork>,
}
