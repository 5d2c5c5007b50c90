//! Finds a script that reads a result, and then returns an answer that was typed into it. No call is made.
//!
//! A right script must never be refused. So where the answer might depend on a comparison, as in
//! `open ? "yes" : "no"`, it is taken to do so.

use std::sync::LazyLock;
use std::time::SystemTime;

use regex::Regex;
use serde_json::Value;
use toolcost_fields::decode::{plain, scalars};

use super::probe::returned;

/// Ways in which a result can decide the answer without becoming a part of it. `>` is also in `=>`.
const DECIDING_WORDS: [&str; 9] =
    ["allSettled", "catch", "function", "if", "in", "instanceof", "isArray", "switch", "typeof"];
const DECIDING_SIGNS: [&str; 9] = ["?", "&&", "||", "==", "!", "<", ">", "Object.", "Boolean"];

static COMMENT_OR_STRING: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r#"//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#).ok()
});

/// Runs the script on results that have any member and can be called, listed and counted. Each
/// value taken from them is new.
const WITH_ANY_RESULT: &str = include_str!("any_result.js");

pub(super) async fn is_constant(source: &str, now: SystemTime, answer: &str) -> bool {
    let gives_answer = async |source: &str| {
        returned(source, now, Ok("{}"))
            .await
            .is_some_and(|(other, _)| other.trim() == answer.trim())
    };
    if !is_typed_in(source, answer) {
        return false;
    }
    let code =
        COMMENT_OR_STRING.as_ref().map_or(source.into(), |text| text.replace_all(source, " "));
    let words = || code.split(|c: char| !c.is_alphanumeric() && c != '_');
    let operators = code.replace("?.", ".");
    let decides = words().any(|word| DECIDING_WORDS.contains(&word))
        || DECIDING_SIGNS.iter().any(|sign| operators.contains(sign));
    if decides {
        // Its one `return` may still need nothing that came before it, and make no call.
        let has_one_end = words().filter(|word| ["return", "throw"].contains(word)).count() == 1;
        let end = source.rfind("return").map(|start| &source[start..]);
        return match end.filter(|end| has_one_end && !end.contains('(')) {
            Some(end) => gives_answer(end).await,
            None => false,
        };
    }
    for length in [1, 2] {
        let on_any_result = format!(
            "{WITH_ANY_RESULT}\nreturn withAnyResult({length}, async (api, tools, graphql, request, paging) => {{\n{source}\n}});"
        );
        if !gives_answer(&on_any_result).await {
            return false;
        }
    }
    true
}

/// Whether the answer has values, and each stands in the source.
fn is_typed_in(source: &str, answer: &str) -> bool {
    let answer = serde_json::from_str(answer).unwrap_or_default();
    let values = scalars(&answer);
    let is_there = |value: &&Value| source.contains(&plain(value));
    !values.is_empty() && values.iter().all(is_there)
}
