//! A model's reply, whatever its wire format.

use serde_json::Value;

use crate::fault::Fault;
use crate::request::Invocation;
use crate::search::SearchRound;
use crate::tokens::count_tokens;
use crate::usage::ReportedUsage;

/// What a model said, or as much as arrived.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    /// The model that was served.
    pub model: Option<String>,
    /// Usage in the provider's own shape.
    pub usage: Option<ReportedUsage>,
    /// The tier that served it, where the reply names that outside its usage.
    pub service_tier: Option<String>,
    /// Each use of a tool of the provider's own that has a fee, where usage does not count them.
    pub paid_tools: Vec<String>,
    /// The provider's own word for why the reply ended.
    pub provider_stop_reason: Option<String>,
    /// The text, without thinking.
    pub text: String,
    /// The tool calls. A reply with a fault has none, so that half a call is never made.
    pub calls: Vec<Invocation>,
    /// The provider's own tool searches, which came before those calls.
    pub searches: Vec<SearchRound>,
    /// The reply as the next request must repeat it, thinking and signatures included.
    pub message: Value,
    /// Why the reply is not complete.
    pub fault: Option<Fault>,
}

impl Reply {
    /// The `cl100k_base` tokens of its text and tool calls.
    pub fn tokens(&self) -> u64 {
        count_tokens(&self.text) + self.all_calls().map(Invocation::tokens).sum::<u64>()
    }

    /// Its searches and its tool calls.
    pub(crate) fn all_calls(&self) -> impl Iterator<Item = &Invocation> {
        self.searches.iter().flat_map(|round| &round.calls).chain(&self.calls)
    }

    pub(crate) fn failed(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    pub(crate) fn or_fault(self, fault: Option<Fault>) -> Self {
        Self { fault: self.fault.or(fault), ..self }
    }
}

/// Why a reply ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The model had finished, or was waiting for tool results.
    Finished,
    /// The provider paused a long turn, which goes on when the reply is sent back.
    Paused,
    /// The reply reached its cap on tokens.
    TokenLimit,
    /// The reply filled the model's window.
    ContextWindow,
    /// The model or a filter declined the request.
    Refusal,
    /// A reason that no wire format lists.
    Other,
}
