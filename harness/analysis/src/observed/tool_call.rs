//! One call of a tool, and its result.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolcost_fields::model_names::stands_for;
use toolcost_mcp_servers::SEARCH_TOOL;
use toolcost_proxy::is_hosted_search;
use toolcost_suite::{CLAUDE_CODE_SEARCH_TOOL, SUB_AGENT_TOOL};

#[derive(Clone, Debug)]
pub struct ObservedToolCall {
    /// The turn that made the call.
    pub turn: u32,
    /// The tool's name with no agent's prefix.
    pub tool: String,
    pub input: Value,
    pub kind: ResultKind,
    /// As the server said, since an agent may drop the flag.
    pub is_error: bool,
    /// `None` if no request carried one.
    pub result: Option<ReceivedResult>,
}

/// What a call's result is, as its tool declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultKind {
    Data,
    Discovery,
    Computed,
    /// A sub-agent's answer, which is no data of the API's.
    SubAgent,
}

impl ResultKind {
    /// For a tool that the agent adds for tool search or a sub-agent.
    pub(crate) fn of_agents_own(tool: &str) -> Option<Self> {
        match tool {
            _ if stands_for(tool, SUB_AGENT_TOOL) => Some(Self::SubAgent),
            SEARCH_TOOL | CLAUDE_CODE_SEARCH_TOOL => Some(Self::Discovery),
            _ => is_hosted_search(tool).then_some(Self::Discovery),
        }
    }

    /// Whether an answer can rest on it.
    pub fn is_data(self) -> bool {
        matches!(self, Self::Data | Self::Computed)
    }
}

/// A result as the model received it.
#[derive(Clone, Debug)]
pub struct ReceivedResult {
    /// The `seq` of the model call that first carried it.
    pub seq: u32,
    /// That call's turn.
    pub turn: u32,
    pub text: String,
    pub tokens: u64,
    /// The part of the text that came from the server. The agent added the rest.
    pub body: Range<usize>,
    pub body_tokens: u64,
    /// Whether the text lacks some of what the server sent.
    pub is_clipped: bool,
    /// Whether it also holds an image, a sound or a file, which `tokens` leaves out.
    pub has_media: bool,
    /// Whether it is an error that the agent could have marked as one, and did not.
    pub hides_error: bool,
    /// `None` if some call of its conversation has no price.
    pub cost: Option<ResultCost>,
}

/// What a result cost on every call that carried it, by the cost engine.
#[derive(Clone, Debug)]
pub struct ResultCost {
    pub usd: f64,
    /// The text besides the server's that these dollars paid for.
    pub(crate) other_text: String,
}

impl ReceivedResult {
    pub fn body(&self) -> &str {
        &self.text[self.body.clone()]
    }

    /// The tokens of what the agent added.
    pub(crate) fn added_tokens(&self) -> u64 {
        self.tokens - self.body_tokens
    }
}

/// What one call took of the server.
#[derive(Clone, Copy, Debug)]
pub struct ServerWork {
    pub duration_ms: f64,
    /// Unknown for a server that is not ours.
    pub backend: Option<BackendWork>,
}

/// What one tool call asked of the API behind the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackendWork {
    pub requests: u64,
    pub response_bytes: u64,
}
