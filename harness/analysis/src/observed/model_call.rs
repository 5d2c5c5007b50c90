//! One call to a model.

use jiff::Timestamp;
use toolcost_bill::conversation::CacheHints;
use toolcost_bill::passes::{Pass, passes};
use toolcost_proxy::{
    CallRecord, Extras, Fault, FaultKind, InputEstimate, Label, OfferedTool, PromptTokens,
    StopReason, Usage, UsageGap,
};

#[derive(Clone, Debug, Default)]
pub struct ObservedCall {
    /// Whether it is a reading of the context before the provider searched for tools. The provider
    /// bills that as a call of its own, and the next one has the reply.
    pub is_before_search: bool,
    /// Its place among all calls, from 1.
    pub seq: u32,
    /// Its turn, from 1, which a failed call shares with its retries. `None` for a side call, such
    /// as an agent's request for a title.
    pub turn: Option<u32>,
    pub label: Label,
    pub started_at: Timestamp,
    pub duration_ms: f64,
    pub requested_model: Option<String>,
    pub served_model: Option<String>,
    /// Why it gave no complete reply.
    pub fault: Option<Fault>,
    /// Whether the provider found the request, or the reply, too long for the window.
    pub has_overflowed: bool,
    /// How many searches for tools the provider ran inside it.
    pub searches: usize,
    pub usage: Option<Usage>,
    /// What was charged besides that usage at the standard rate.
    pub extras: Extras,
    /// Why the usage does not give its whole bill.
    pub usage_gap: Option<UsageGap>,
    /// What the request was made of, by our own count.
    pub prompt_tokens: Option<PromptTokens>,
    /// What the requested model's counter made of the request.
    pub estimate: Option<InputEstimate>,
    /// Its input before the provider searched for tools, where that is no pass of its own.
    pub before_search: Option<u64>,
    pub cache_hints: Option<CacheHints>,
    /// The tool definitions that no earlier call carried.
    pub new_tools: Vec<OfferedTool>,
    /// The system and user text that no earlier call carried.
    pub new_text: Vec<String>,
    /// Whether it carried an earlier result with a different text.
    pub rewrites_results: bool,
    /// The reply's text, without its thinking.
    pub reply: String,
}

impl ObservedCall {
    /// Whether it is a completed turn, and not a side call or a failure.
    pub fn is_turn(&self) -> bool {
        self.turn.is_some() && self.fault.is_none()
    }

    pub fn is_sub_agents(&self) -> bool {
        self.label.sub_agent.is_some()
    }

    /// One for each pass that the provider billed.
    pub fn from_record(record: &CallRecord) -> impl Iterator<Item = Self> {
        passes(record).into_iter().map(|pass| Self::from_pass(record, pass))
    }

    fn from_pass(record: &CallRecord, pass: Pass) -> Self {
        let overflows = |fault: &Fault| fault.kind == FaultKind::ContextOverflow;
        Self {
            is_before_search: !pass.is_last,
            seq: record.seq,
            turn: record.turn,
            label: record.label,
            started_at: record.started_at,
            duration_ms: record.duration_ms,
            requested_model: record.requested_model.clone(),
            served_model: record.model.clone(),
            fault: record.fault.clone(),
            has_overflowed: record.stop_reason() == Some(StopReason::ContextWindow)
                || record.fault.as_ref().is_some_and(overflows),
            searches: record.after_searches.len(),
            usage: pass.usage,
            usage_gap: record.usage_gap(),
            prompt_tokens: pass.prompt_tokens,
            estimate: pass.estimate,
            before_search: pass.before_search,
            cache_hints: pass.cache_hints(),
            new_tools: if pass.is_first { record.new_tools.clone() } else { Vec::new() },
            new_text: if pass.is_first { record.new_text.clone() } else { Vec::new() },
            rewrites_results: !record.rewritten_results.is_empty(),
            reply: if pass.is_last { record.text.clone() } else { String::new() },
            extras: pass.extras,
        }
    }
}
