//! Finds the JSON answer in a model's last message.
//!
//! This file uses nothing else of the crate, so that the fuzz target can include it as it is.

use std::collections::HashMap;
use std::ops::Range;

use serde_json::{Deserializer, Value};

const FENCE: &str = "```";
const END_OF_THINKING: &str = "</think>";

/// The outermost form that an answer must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Form {
    #[strum(serialize = "an array of objects")]
    Records,
    #[strum(serialize = "an array of strings or numbers")]
    Ids,
    #[strum(serialize = "an object")]
    Object,
}

/// Why a message holds no answer that can be scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unparsable {
    #[error("the reply holds no valid JSON")]
    NoJson,
    #[error("the reply's JSON is cut off")]
    CutOff,
    #[error("the reply's JSON is not of the shape that was asked for")]
    WrongShape,
}

/// The last JSON value of the right form in `message`, whatever prose or fences surround it.
///
/// A value that ends the message wins, as what came before it was a draft or a quotation. Next is
/// a fenced block, so that a closing remark such as "see [1]" is not taken for the answer. Nothing
/// in the model's thinking is an answer, and nor is a piece of a broken value.
pub(crate) fn parse(message: &str, form: Form) -> Result<Value, Unparsable> {
    let message = after_thinking(message);
    let closers = closers(message);
    let mut in_prose = Err(Unparsable::NoJson);
    let mut fenced = None;
    let mut at = 0;
    while let Some(start) = message[at..].find(['{', '[']).map(|offset| at + offset) {
        let mut values = Deserializer::from_str(&message[start..]).into_iter::<Value>();
        match values.next() {
            Some(Ok(value)) => {
                at = start + values.byte_offset();
                match conform(value, form) {
                    Some(value) if ends_message(message, start..at) => return Ok(value),
                    Some(value) if is_fence(&message[at..]) => fenced = Some(value),
                    Some(value) => in_prose = Ok(value),
                    None => in_prose = in_prose.or(Err(Unparsable::WrongShape)),
                }
            }
            _ => match closers.get(&start) {
                Some(close) => at = close + 1,
                // It may be a quotation. What came before it was a draft, and only a later block
                // can hold an answer.
                None if opens_json(&message[start + 1..]) => {
                    (in_prose, fenced) = (Err(Unparsable::CutOff), None);
                    at =
                        message[start..].find(FENCE).map_or(message.len(), |offset| start + offset);
                }
                None => at = start + 1,
            },
        }
    }
    fenced.map_or(in_prose, Ok)
}

/// Some servers leave the model's thinking in its text, and some drop the opening tag.
fn after_thinking(message: &str) -> &str {
    let mut ends = message.match_indices(END_OF_THINKING).map(|(at, _)| at);
    // In a JSON string, the tag is data.
    let is_tag = |at: &usize| {
        let line = message[..*at].rsplit('\n').next().unwrap_or_default();
        line.replace("\\\"", "").matches('"').count().is_multiple_of(2)
    };
    ends.find(is_tag).map_or(message, |at| &message[at + END_OF_THINKING.len()..])
}

/// Whether only punctuation follows the value, and it is no citation at the end of a sentence.
fn ends_message(message: &str, value: Range<usize>) -> bool {
    let is_last = message[value.end..].chars().all(|c| c.is_whitespace() || ".*`".contains(c));
    let inside = &message[value.start + 1..value.end - 1];
    let is_reference = !inside.is_empty() && inside.chars().all(|c| c.is_ascii_digit());
    let follows_words =
        message[..value.start].trim_end_matches(' ').ends_with(char::is_alphanumeric);
    is_last && !(is_reference && follows_words)
}

/// Where each bracket that is closed at all is closed.
fn closers(message: &str) -> HashMap<usize, usize> {
    let mut open = Vec::new();
    let mut closers = HashMap::new();
    for (at, byte) in message.bytes().enumerate() {
        match byte {
            b'{' | b'[' => open.push(at),
            b'}' | b']' => closers.extend(open.pop().map(|start| (start, at))),
            _ => {}
        }
    }
    closers
}

/// Whether what follows an unclosed bracket reads as JSON, and not as prose.
fn opens_json(rest: &str) -> bool {
    rest.trim_start().chars().next().is_none_or(|first| matches!(first, '"' | '{' | '['))
}

fn is_fence(rest: &str) -> bool {
    rest.trim_start().starts_with(FENCE)
}

/// The value if it has the form. An array wrapped in an object of one key is unwrapped.
fn conform(value: Value, form: Form) -> Option<Value> {
    let fits = |item: &Value| match form {
        Form::Records => item.is_object(),
        _ => item.is_string() || item.is_number(),
    };
    match (form, value) {
        (Form::Object, value) => value.is_object().then_some(value),
        (_, Value::Array(items)) => items.iter().all(fits).then_some(Value::Array(items)),
        (_, Value::Object(wrapper)) if wrapper.len() == 1 => {
            wrapper.into_values().find(Value::is_array).and_then(|inner| conform(inner, form))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    #[test]
    fn finds_the_answer_bare_fenced_or_in_prose() {
        for message in [
            r#"["FL-1"]"#,
            "\u{feff}Here it is:\r\n```json\r\n[\"FL-1\"]\r\n```\r\nSee [1].",
            r#"I checked [all of them] :-[ and found ["FL-1"]. Done."#,
            r#"At first ["FL-2"], but on a second look ["FL-1"]"#,
            r#"{"flights": ["FL-1"]}"#,
            "The result began {\"data\": [{\"id\": ... so:\n```json\n[\"FL-1\"]\n```",
            r#"["FL-1"] follows from {"requiresGrounding": true}"#,
        ] {
            assert_eq!(parse(message, Form::Ids), Ok(json!(["FL-1"])), "{message}");
        }
    }

    #[test]
    fn the_value_that_ends_the_reply_wins_over_a_fenced_draft() {
        for message in [
            "<think>Maybe\n```json\n[\"FL-2\"]\n```\nNo.</think>\n[\"FL-1\"] is all.",
            "The tool said\n```json\n[\"FL-2\", \"FL-1\"]\n```\nSo the answer is **[\"FL-1\"]**.",
            "```json\n[\"FL-2\"]\n```\nCorrected:\n[\"FL-1\"]\n",
        ] {
            assert_eq!(parse(message, Form::Ids), Ok(json!(["FL-1"])), "{message}");
        }
        assert_eq!(parse("```\n[2]\n```\nNo: [1]", Form::Ids), Ok(json!([1])));
        assert_eq!(
            parse(r#"<think>["A"]</think>I cannot say."#, Form::Ids),
            Err(Unparsable::NoJson)
        );
        assert_eq!(parse(r#"["</think>"]"#, Form::Ids), Ok(json!(["</think>"])));
    }

    #[test]
    fn brackets_inside_strings_are_text() {
        assert_eq!(parse(r#"{"a": "}[ {"}"#, Form::Object), Ok(json!({"a": "}[ {"})));
    }

    #[test]
    fn no_prefix_of_an_answer_parses() {
        let whole = r#"{"pilots": [{"name": "Åsa", "current": true}], "craft": {"model": "A"}}"#;
        for (end, _) in whole.char_indices().skip(1) {
            for tail in ["", "\n```"] {
                let cut = format!("```json\n{}{tail}", &whole[..end]);
                assert!(parse(&cut, Form::Object).is_err(), "{cut}");
            }
        }
    }

    #[test]
    fn a_draft_does_not_stand_in_for_a_cut_off_answer() {
        assert_eq!(parse(r#"So far ["A"]. Finally ["A", "B"#, Form::Ids), Err(Unparsable::CutOff));
    }

    #[test]
    fn a_piece_of_broken_json_is_not_an_answer() {
        assert_eq!(parse(r#"{"a": 1, ..., "b": {"c": 2}}"#, Form::Object), Err(Unparsable::NoJson));
    }

    #[test]
    fn says_why_there_is_no_answer() {
        assert_eq!(parse("They all pass.", Form::Object), Err(Unparsable::NoJson));
        assert_eq!(parse(r#"["FL-1"]"#, Form::Records), Err(Unparsable::WrongShape));
        assert_eq!(parse(&"[".repeat(100_000), Form::Ids), Err(Unparsable::CutOff));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whatever_is_found_parses_to_itself(message in r#"[\[\]{}",:\\ a1é`]{0,40}"#) {
            for form in [Form::Records, Form::Ids, Form::Object] {
                if let Ok(value) = parse(&message, form) {
                    prop_assert_eq!(parse(&value.to_string(), form), Ok(value));
                }
            }
        }
    }
}
