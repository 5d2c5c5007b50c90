//! One call to a model.

use jiff::Timestamp;
use toolcost_proxy::{
    CallRecord, Extras, Fault, FaultKind, InputEstimate, Label, LoadedTool, OfferedTool,
    PromptTokens, StopReason, Usage, UsageGap,
};

use super::request::{Billing, CallId, Request};

#[derive(Clone, Debug, Default)]
pub struct ModelCall {
    pub id: CallId,
    pub billing: Billing,
    /// The trace that it is a part of, where a source has sums of whole traces too.
    pub trace: Option<CallId>,
    /// Its place among all calls, from 1.
    pub seq: u32,
    /// Its turn, from 1, which a failed call shares with its retries. `None` for a side call, such
    /// as an agent's request for a title.
    pub turn: Option<u32>,
    pub label: Label,
    pub started_at: Option<Timestamp>,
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

    /// Empty in a run that is read for grading.
    pub request: Request,
    /// What the request was made of, by our own count.
    pub prompt_tokens: Option<PromptTokens>,
    /// What the requested model's counter made of the request.
    pub estimate: Option<InputEstimate>,
    /// Its input before the provider searched for tools, where that is no pass of its own.
    pub before_search: Option<u64>,
    pub has_cache_breakpoints: bool,
    /// Every definition that it held from a search.
    pub loaded_tools: Vec<LoadedTool>,
    /// The tool definitions that no earlier call carried.
    pub new_tools: Vec<OfferedTool>,
    /// The system and user text that no earlier call carried.
    pub new_text: Vec<String>,
    /// Whether it carried an earlier result with a different text.
    pub rewrites_results: bool,
    /// The reply's text, without its thinking.
    pub reply: String,
    /// As much of its thinking as the source shows.
    pub thinking: String,
}

impl ModelCall {
    /// Whether it is a completed turn, and not a side call or a failure.
    pub fn is_turn(&self) -> bool {
        self.turn.is_some() && self.fault.is_none()
    }

    pub fn is_sub_agents(&self) -> bool {
        self.label.sub_agent.is_some()
    }
}

impl From<&CallRecord> for ModelCall {
    fn from(record: &CallRecord) -> Self {
        Self {
            id: CallId::of((record.started_at, record.seq, &record.msg0_sha)),
            billing: if record.may_be_billed() { Billing::Call } else { Billing::Free },
            seq: record.seq,
            turn: record.turn,
            label: record.label,
            loaded_tools: record.loaded_tools.clone(),
            started_at: Some(record.started_at),
            duration_ms: record.duration_ms,
            requested_model: record.requested_model.clone(),
            served_model: record.model.clone(),
            fault: record.fault.clone(),
            has_overflowed: record.stop_reason() == Some(StopReason::ContextWindow)
                || record
                    .fault
                    .as_ref()
                    .is_some_and(|fault| fault.kind == FaultKind::ContextOverflow),
            searches: record.after_searches.len(),
            usage: record.usage(),
            extras: record.extras(),
            usage_gap: record.usage_gap(),
            estimate: (record.estimated_input_tokens.zip(record.estimated_prefix_tokens))
                .map(|(whole, prefix)| InputEstimate { whole, prefix }),
            prompt_tokens: record.prompt_tokens,
            has_cache_breakpoints: !record.bp_at.is_empty(),
            new_tools: record.new_tools.clone(),
            new_text: record.new_text.clone(),
            rewrites_results: !record.rewritten_results.is_empty(),
            reply: record.text.clone(),
            ..Self::default()
        }
    }
}
