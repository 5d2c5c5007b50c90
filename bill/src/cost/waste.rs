//! Tool calls that should not have been needed.

use rustc_hash::FxHashMap;
use serde::Serialize;
use strum::Display;
use toolcost_fields::decode::scalars;

use crate::conversation::{CallId, Conversation, Overflow, ToolCall};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Waste {
    Error,
    /// The agent cut the result, or put it in a file.
    Overflow,
    /// It reads the file of a result that overflowed.
    OverflowRead,
    /// The same call gave the same result, which the model still had.
    Repeat,
}

/// For each tool call: what was wrong with it, and the call that is to blame.
pub(crate) fn waste(conversation: &Conversation) -> Vec<Option<(Waste, usize)>> {
    let calls = &conversation.model_calls;
    // Whether the later call's input still holds the earlier call.
    let is_held = |earlier: Option<usize>, later: Option<usize>| {
        let mut chain = std::iter::successors(later, |at| calls[*at].request.follows);
        earlier.is_some_and(|earlier| chain.find(|at| *at <= earlier) == Some(earlier))
    };
    let mut latest = FxHashMap::<CallId, &ToolCall>::default();
    let mut saved = Vec::<(&str, usize)>::new();
    let all = conversation.tool_calls.iter().enumerate().map(|(at, call)| {
        let Some(result) = &call.result else { return call.is_error.then_some((Waste::Error, at)) };
        let names = |file: &str| {
            scalars(&call.input)
                .iter()
                .any(|value| value.as_str().is_some_and(|text| text.contains(file)))
        };
        let source = saved.iter().rfind(|(file, _)| names(file)).map(|(_, source)| *source);
        if let Some(Overflow::Saved(file)) = &result.overflow {
            saved.push((file, source.unwrap_or(at)));
        }
        let earlier = latest.insert(CallId::new((&call.tool, &call.input)), call);
        let repeats = |earlier: &ToolCall| {
            earlier
                .result
                .as_ref()
                .is_some_and(|known| !known.has_media && known.data() == result.data())
                && is_held(earlier.caller, call.caller)
        };
        match source {
            Some(source) => Some((Waste::OverflowRead, source)),
            None if result.overflow.is_some() => Some((Waste::Overflow, at)),
            None if call.is_error => Some((Waste::Error, at)),
            None => earlier.is_some_and(repeats).then_some((Waste::Repeat, at)),
        }
    });
    all.collect()
}

/// Whether a call tries a failed one again. For a shell, only the same command does.
pub(crate) fn is_retry(failed: &ToolCall, again: &ToolCall) -> bool {
    fn start(call: &ToolCall) -> Vec<&str> {
        let first = scalars(&call.input).into_iter().find_map(|value| value.as_str());
        first.unwrap_or_default().split_whitespace().take(2).collect()
    }
    failed.is_error
        && again.tool == failed.tool
        && (!failed.is_opaque || start(failed) == start(again))
}
