//! One call to a model.

use jiff::Timestamp;
use toolcost_proxy::{Extras, Fault, InputEstimate, OfferedTool, PromptTokens, Usage, UsageGap};

#[derive(Clone, Debug, Default)]
pub struct ModelCall {
    /// Its place among all calls, from 1.
    pub seq: u32,
    /// Its turn, from 1, which a failed call shares with its retries. `None` for a side call, such
    /// as an agent's request for a title.
    pub turn: Option<u32>,
    pub started_at: Timestamp,
    pub duration_ms: f64,
    pub requested_model: Option<String>,
    pub served_model: Option<String>,
    /// Why it gave no complete reply.
    pub fault: Option<Fault>,
    pub usage: Option<Usage>,
    /// What was charged besides that usage at the standard rate.
    pub extras: Extras,
    /// Why the usage does not give its whole bill.
    pub usage_gap: Option<UsageGap>,

    /// What the request was made of, by our own count.
    pub prompt_tokens: Option<PromptTokens>,
    /// What the requested model's counter made of the request.
    pub estimate: Option<InputEstimate>,
    pub has_cache_breakpoints: bool,
    /// The tool definitions that no earlier call carried.
    pub new_tools: Vec<OfferedTool>,
    /// The system and user text that no earlier call carried.
    pub new_text: Vec<String>,
    /// Whether it carried an earlier result with a different text.
    pub rewrites_results: bool,
    /// The reply's text, without its thinking.
    pub reply: String,
}

impl ModelCall {
    /// Whether it is a completed turn, and not a side call or a failure.
    pub fn is_turn(&self) -> bool {
        self.turn.is_some() && self.fault.is_none()
    }
}
