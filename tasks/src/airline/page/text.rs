//! Figures, and other people's text, as the views show them.

use itertools::Itertools;
use serde_json::Value;
use toolcost_report::number::count;
use toolcost_report::plain;

use crate::airline::recent_calls::Start;

pub(super) fn number(value: u64) -> String {
    count(value as f64)
}

/// JSON is indented, and a text that was cut says so. The template escapes it.
pub(super) fn readable(start: &Start) -> String {
    let indented = serde_json::from_str::<Value>(&start.text).ok().map(|json| format!("{json:#}"));
    let text = indented.as_ref().unwrap_or(&start.text).lines().map(plain).join("\n");
    if !start.is_cut() {
        return text;
    }
    format!("{text}\n… (only the start is shown)")
}

/// Said of a result that has so many tokens, if Claude Code would refuse it.
pub(super) fn refusal_by_agents(tokens: u64) -> Option<String> {
    const CLAUDE_CODES_LIMIT: u64 = 25_000;
    (tokens > CLAUDE_CODES_LIMIT).then(|| {
        format!(
            "One result has {} tokens. Claude Code refuses a result of over {}, and spends more calls to read it in pieces.",
            number(tokens),
            number(CLAUDE_CODES_LIMIT)
        )
    })
}
