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
    let [shown, whole] = [start.text.len(), start.whole_bytes].map(|bytes| number(bytes as u64));
    format!("{text}\n… (the first {shown} of {whole} bytes)")
}
