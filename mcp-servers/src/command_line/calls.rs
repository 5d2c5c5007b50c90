//! The calls by which a model uses the command line.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::decode::plain;

use crate::JsonObject;
use crate::command_words::{ARGUMENT, PROGRAM};
use crate::packaging::DerivedCall;

pub(crate) const SKILL_TOOL: &str = "read_skill";
pub(crate) const RUN_TOOL: &str = "run_cli";

pub fn read_skill() -> DerivedCall {
    DerivedCall::new(SKILL_TOOL, json!({}))
}

pub fn search(words: &str, limit: Option<usize>) -> DerivedCall {
    let limit = limit.map(|hits| format!(" --limit {hits}")).unwrap_or_default();
    run(format!("{PROGRAM} --search {}{limit}", quoted(words)))
}

pub fn help(name: &str) -> DerivedCall {
    run(format!("{PROGRAM} {} --help", quoted(name)))
}

/// Runs an operation, with lists written between commas.
pub fn command(operation: &str, arguments: &JsonObject) -> DerivedCall {
    command_with(operation, arguments, |_, _| true)
}

/// `means_same` says whether an argument's short form would be read as its value. If not, it is
/// written as JSON.
pub(crate) fn command_with(
    operation: &str,
    arguments: &JsonObject,
    means_same: impl Fn(&str, &str) -> bool,
) -> DerivedCall {
    let flags = arguments.iter().map(|(name, value)| {
        let short = match value {
            Value::Array(items) if items.iter().all(|item| !item.is_object()) => {
                items.iter().map(plain).join(",")
            }
            value => plain(value),
        };
        let text =
            if value.is_string() || means_same(name, &short) { short } else { value.to_string() };
        let between = if name == "help" { '=' } else { ' ' };
        format!(" --{name}{between}{}", quoted(&text))
    });
    run(format!("{PROGRAM} {operation}{}", flags.format("")))
}

pub(super) fn run(line: String) -> DerivedCall {
    DerivedCall::new(RUN_TOOL, json!({ ARGUMENT: line }))
}

/// The line that a call runs, if it runs one.
pub(crate) fn line_of(call: &DerivedCall) -> Option<&str> {
    call.arguments[ARGUMENT].as_str().filter(|_| call.tool == RUN_TOOL)
}

/// As people quote for a shell: only where needed, and in single quotes, which JSON need not escape.
pub(super) fn quoted(word: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || "-_.,:/@=+%".contains(c);
    if !word.is_empty() && word.chars().all(is_safe) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
