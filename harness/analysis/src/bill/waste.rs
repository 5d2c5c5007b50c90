//! Tool calls that should not have been needed.

use rustc_hash::FxHashMap;
use serde::Serialize;
use strum::Display;
use toolcost_fields::decode::scalars;

use super::general_tools::is_general;
use crate::conversation::{CallId, Conversation, ToolCall};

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
pub(super) fn waste(conversation: &Conversation) -> Vec<Option<(Waste, usize)>> {
    let calls = &conversation.model_calls;
    // Whether the first turn is among those that the second repeats.
    let is_held = |first: u32, second: u32| {
        let start = (second as usize).checked_sub(1);
        let turns = std::iter::successors(start, |at| calls[*at].request.follows);
        turns.map(|at| at as u32 + 1).find(|turn| *turn <= first) == Some(first)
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
        if result.is_clipped {
            saved.extend(saved_file(&result.text).map(|file| (file, source.unwrap_or(at))));
        }
        let earlier = latest.insert(CallId::of((&call.server, &call.tool, &call.input)), call);
        let repeats =
            |earlier: &ToolCall| {
                earlier.result.as_ref().is_some_and(|known| {
                    !known.has_media && data(&known.text) == data(&result.text)
                }) && is_held(earlier.turn, call.turn)
            };
        match source {
            Some(source) => Some((Waste::OverflowRead, source)),
            None if result.is_clipped => Some((Waste::Overflow, at)),
            None if call.is_error => Some((Waste::Error, at)),
            None => earlier.is_some_and(repeats).then_some((Waste::Repeat, at)),
        }
    });
    all.collect()
}

/// Whether a call tries a failed one again. For a shell, only the same command does.
pub(super) fn is_retry(failed: &ToolCall, again: &ToolCall) -> bool {
    fn start(call: &ToolCall) -> Vec<&str> {
        let first = scalars(&call.input).into_iter().find_map(|value| value.as_str());
        first.unwrap_or_default().split_whitespace().take(2).collect()
    }
    failed.is_error
        && (&again.tool, &again.server) == (&failed.tool, &failed.server)
        && (!is_general(&failed.tool) || start(failed) == start(again))
}

/// The name of the file to which Claude Code says it has saved a result.
fn saved_file(stub: &str) -> Option<&str> {
    let path = stub.split_once("saved to")?.1.lines().next()?;
    let name = path.split_once("tool-results")?.1.split_whitespace().next()?;
    Some(name.trim_matches(['/', '\\', '.'])).filter(|name| !name.is_empty())
}

/// A result without the timing that Codex puts before it.
fn data(text: &str) -> &str {
    let is_timed =
        ["Wall time:", "Chunk ID:", "Exit code:"].iter().any(|start| text.starts_with(start));
    is_timed.then(|| text.split_once("Output:")).flatten().map_or(text, |(_, data)| data)
}
