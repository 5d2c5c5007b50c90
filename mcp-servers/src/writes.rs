//! Tells from the outside whether a call changes data.

use heck::ToSnakeCase;
use serde_json::Value;

use crate::Tool;
use crate::callee::Access;
use crate::command_line::RUN_TOOL;
use crate::command_words::{ARGUMENT, Command};
use crate::packaging::names;

const METHODS: [&str; 4] = ["post", "put", "patch", "delete"];

const READING_VERBS: [&str; 5] = ["find", "get", "list", "read", "search"];
/// For a tool whose server does not say.
const VERBS: [&str; 20] = [
    "add", "approve", "assign", "cancel", "close", "create", "delete", "edit", "insert", "merge",
    "move", "patch", "put", "remove", "rename", "send", "set", "submit", "update", "write",
];

impl Tool {
    /// Whatever its arguments.
    pub fn access(&self) -> Access {
        match self.annotations.as_ref().and_then(|hints| hints.read_only_hint) {
            Some(true) => Access::Reads,
            None if is_reading_name(&self.name) => Access::SeemsToRead,
            _ => Access::Writes,
        }
    }

    /// A guess. It may stop a call, but never shows that one is safe.
    pub fn seems_to_write(&self, arguments: &Value) -> bool {
        let declared = self.annotations.as_ref().and_then(|hints| hints.read_only_hint);
        let text = |name: &str| arguments[name].as_str().unwrap_or_default().to_lowercase();
        let has_method = |text: String| METHODS.iter().any(|method| names(&text, method));
        // These reach the whole API, so the arguments decide.
        match (self.name.as_str(), declared) {
            (_, Some(true)) => false,
            ("rest_request", _) => has_method(text("method")),
            ("run_code", _) => text("code").split("method").skip(1).any(|rest| {
                has_method(rest.split([',', '}', '\n']).next().unwrap_or_default().into())
            }),
            ("execute" | "graphql_execute", _) => names(&text("query"), "mutation"),
            (RUN_TOOL, Some(false)) => {
                let line = arguments[ARGUMENT].as_str().unwrap_or_default();
                Command::operation_of(line).is_some_and(|name| is_writing_name(&name))
            }
            // Some libraries declare that of every tool.
            (name, Some(false)) => !is_reading_name(name),
            (name, None) => is_writing_name(name),
        }
    }
}

/// Whether it has a verb that writes, with none that reads before it.
fn is_writing_name(name: &str) -> bool {
    name.to_snake_case().split('_').any(|word| VERBS.contains(&word)) && !is_reading_name(name)
}

/// As `list_merge_requests` and `jira_get_issue` are, but not `get_or_create` or `mark_all_read`.
fn is_reading_name(name: &str) -> bool {
    let name = name.to_snake_case();
    let mut before_any_write = name.split('_').take(2).take_while(|word| !VERBS.contains(word));
    before_any_write.any(|word| READING_VERBS.contains(&word))
        && !name.contains("_or_")
        && !name.contains("_and_")
}
