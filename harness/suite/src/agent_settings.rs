//! How a condition has the agent use its tools, whichever server offers them.

use serde_json::json;
use toolcost_mcp_servers::{Tool, ToolKind};

/// The one tool of an agent that hands its questions on.
pub const SUB_AGENT_TOOL: &str = "ask_sub_agent";
pub const CLAUDE_CODE_SEARCH_TOOL: &str = "ToolSearch";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AgentSettings {
    /// Whether the definitions are held back until a search loads them.
    pub tool_search: bool,
    /// Whether the tools go to a sub-agent, which has a context of its own.
    pub sub_agent: bool,
}

pub fn sub_agent_tool() -> Tool {
    let description = "Hands a question to a sub-agent that has the API's tools, and returns its \
                       answer. It sees only what you send, so give it the whole question and the \
                       form of the answer.";
    let schema = json!({
        "type": "object",
        "properties": {"prompt": {"type": "string"}},
        "required": ["prompt"],
    });
    Tool::new(SUB_AGENT_TOOL, description, schema, ToolKind::Computed)
}
