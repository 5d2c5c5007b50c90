//! The latest calls that agents made, in bounded memory.

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;
use toolcost_bill::call_log::LoggedCall;
use toolcost_proxy::count_tokens;

pub(super) const MOST_CALLS: usize = 1000;
const NAME_BYTES: usize = 128;
const ARGUMENT_BYTES: usize = 4 << 10;
const RESULT_BYTES: usize = 16 << 10;

/// Microseconds since 1970, and never the same for two calls. Unlike a counter, it keeps an address
/// meaningful after a restart.
pub(super) type CallId = i64;

pub(super) struct RecentCall {
    pub(super) id: CallId,
    pub(super) server: String,
    pub(super) tool: Start,
    pub(super) arguments: Start,
    pub(super) result: Start,
    pub(super) is_error: bool,
    /// Of the whole result.
    pub(super) tokens: u64,
}

/// The start of a text.
pub(super) struct Start {
    pub(super) text: String,
    pub(super) whole_bytes: usize,
}

impl Start {
    pub(super) fn of(text: &str, bytes: usize) -> Self {
        Self { text: text[..text.floor_char_boundary(bytes)].into(), whole_bytes: text.len() }
    }

    /// JSON is indented first, since its start alone cannot be.
    pub(super) fn indented(text: &str, bytes: usize) -> Self {
        let indented =
            serde_json::from_str::<serde_json::Value>(text).map(|json| format!("{json:#}"));
        Self::of(indented.as_deref().unwrap_or(text), bytes)
    }

    pub(super) fn is_cut(&self) -> bool {
        self.text.len() < self.whole_bytes
    }
}

pub(super) struct RecentCalls(Mutex<Kept>);

struct Kept {
    started: CallId,
    calls: VecDeque<Arc<RecentCall>>,
    last_dropped: Option<CallId>,
}

/// The calls after some moment.
pub(super) struct Since {
    /// Oldest first.
    pub(super) calls: Vec<Arc<RecentCall>>,
    /// Whether there may have been more, which were dropped or came before a restart.
    pub(super) is_partial: bool,
}

impl RecentCalls {
    pub(super) fn new() -> Self {
        let started = Timestamp::now().as_microsecond();
        Self(Mutex::new(Kept { started, calls: VecDeque::new(), last_dropped: None }))
    }

    pub(super) fn add(&self, call: &LoggedCall) -> Arc<RecentCall> {
        let tokens = count_tokens(&call.text);
        let arguments = serde_json::to_string(&call.arguments).unwrap_or_default();
        let result = Start::indented(&call.text, RESULT_BYTES);
        let mut kept = self.0.lock();
        let id = call.time.as_microsecond().max(kept.calls.back().map_or(0, |last| last.id + 1));
        let recent = Arc::new(RecentCall {
            id,
            server: call.server.clone(),
            tool: Start::of(&call.tool, NAME_BYTES),
            arguments: Start::of(&arguments, ARGUMENT_BYTES),
            result,
            is_error: call.is_error,
            tokens,
        });
        kept.calls.push_back(recent.clone());
        if kept.calls.len() > MOST_CALLS {
            kept.last_dropped = kept.calls.pop_front().map(|call| call.id);
        }
        recent
    }

    /// A moment after every call so far.
    pub(super) fn now(&self) -> CallId {
        Timestamp::now().as_microsecond().max(self.0.lock().calls.back().map_or(0, |last| last.id))
    }

    pub(super) fn since(&self, moment: CallId) -> Since {
        let kept = self.0.lock();
        Since {
            calls: kept.calls.iter().filter(|call| call.id > moment).cloned().collect(),
            is_partial: kept.last_dropped.is_some_and(|id| id > moment)
                || (1..kept.started).contains(&moment),
        }
    }

    pub(super) fn get(&self, id: CallId) -> Option<Arc<RecentCall>> {
        self.0.lock().calls.iter().find(|call| call.id == id).cloned()
    }
}
