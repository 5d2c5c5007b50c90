//! Finds the JSON in a tool result: one value, JSON Lines, or values among text blocks.

use std::ops::Range;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

/// Where the arrays and objects stand. One that follows text must fill whole lines and hold a
/// string, or the brackets of a footnote or of a piece of code would pass for records.
pub(super) fn json_spans(result: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut at = result.len() - result.trim_start().len();
    let mut follows_text = false;
    while at < result.len() {
        let rest = &result[at..];
        let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let mut skipped_lines = 1;
        match starts_json(rest).then(|| values.next()).flatten() {
            Some(Ok(_)) => {
                let (json, after) = rest.split_at(values.byte_offset());
                let ends_line = after
                    .trim_start_matches([' ', '\t', '\r'])
                    .chars()
                    .next()
                    .is_none_or(|c| c == '\n');
                if !follows_text || ends_line && json.contains('"') {
                    spans.push(at..at + json.len());
                    follows_text = false;
                }
                at = result.len() - after.trim_start().len();
                if ends_line || !follows_text && starts_json(&result[at..]) {
                    continue;
                }
            }
            // What is inside a broken value is no record, and is not read a second time.
            Some(Err(error)) => skipped_lines = error.line().saturating_sub(1).max(1),
            None => {}
        }
        follows_text = true;
        at += result[at..].split_inclusive('\n').take(skipped_lines).map(str::len).sum::<usize>();
    }
    spans
}

/// The text around the JSON. A result that starts with text is prose as a whole, since the JSON in
/// it may be no more than a quotation.
pub(super) fn prose<'a>(result: &'a str, spans: &[Range<usize>]) -> Vec<&'a str> {
    if spans.first().is_none_or(|first| !result[..first.start].trim().is_empty()) {
        return vec![result];
    }
    let ends = spans.iter().skip(1).map(|span| span.start).chain([result.len()]);
    let gaps = spans.iter().zip(ends).map(|(span, end)| result[span.end..end].trim());
    gaps.filter(|gap| !gap.is_empty()).collect()
}

pub(super) fn starts_json(text: &str) -> bool {
    text.starts_with(['{', '['])
}
