//! One call to a model.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use jiff::Timestamp;
use toolcost_proxy::{Extras, Usage, UsageGap};

use super::request::Request;

#[derive(Clone, Debug, Default)]
pub struct ModelCall {
    /// Every reader must set it. Calls with the same id are billed once, whichever files hold them,
    /// so it must differ between conversations too. The provider's id of the reply is best.
    pub id: CallId,
    /// The id that it has in copies which lack its own.
    pub id_in_copies: Option<CallId>,
    pub billing: Billing,
    /// Whether its count of output was written down before the reply ended, and so is too low.
    pub has_stub_output: bool,
    pub is_sub_agent: bool,
    /// The trace that it is a part of, where a source has sums of whole traces too.
    pub trace: Option<CallId>,
    pub started_at: Option<Timestamp>,
    pub requested_model: Option<String>,
    pub served_model: Option<String>,
    pub usage: Option<Usage>,
    /// What was charged besides that usage at the standard rate.
    pub extras: Extras,
    /// Why the usage does not give its whole bill.
    pub usage_gap: Option<UsageGap>,
    /// `None` where the source does not show the request.
    pub cache_hints: Option<CacheHints>,
    pub request: Request,
    /// The reply's text, without its thinking.
    pub reply: String,
    /// As much of its thinking as the source shows.
    pub thinking: String,
}

/// What a request shows of how it could have been cached.
#[derive(Clone, Copy, Debug)]
pub struct CacheHints {
    pub has_breakpoints: bool,
    /// The tokens after the tool definitions and the system prompt.
    pub message_tokens: u64,
}

/// What is the same for a call in every file that repeats it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CallId(u64);

impl CallId {
    pub fn new(identity: impl Hash) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(identity))
    }
}

/// What a record's usage stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Billing {
    #[default]
    Call,
    /// A reading of the context before the provider searched for tools. The next call holds the rest.
    Pass,
    /// A call repeated from another conversation, which is billed here only if that one is missing.
    Copy,
    /// A reply that was carried, and not billed in this conversation.
    Free,
    /// A call whose usage is known only as a part of a [`Self::Remainder`].
    InRemainder,
    /// The sum of several calls.
    Sum,
    /// What closing figures hold beyond the calls before them.
    Remainder,
    /// All that a conversation has used of one model, sub-agents in other files included. The bill
    /// makes a [`Self::Remainder`] of it.
    RunningTotal,
}

impl Billing {
    pub fn is_one_call(self) -> bool {
        !matches!(self, Self::Sum | Self::Remainder | Self::RunningTotal)
    }

    /// Whether it adds one to a count of calls.
    pub fn is_counted(self) -> bool {
        self.is_one_call() && self != Self::Pass
    }
}
