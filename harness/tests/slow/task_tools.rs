//! Claude Code and Codex, each with its default model, call a task tool.

use serde_json::json;

use crate::printed_settings::{claude_code, codex};
use crate::support::TOOLCOST;
use crate::support::provider::Provider;
use crate::support::tracker::Tracker;

const ANSWER: &str = "user3@example.com";

/// A tracker, and the arguments that serve a task tool over it.
fn served() -> (Tracker, String) {
    let tracker = Tracker::start();
    tracker.task_tool(
        "address",
        &["getIssue"],
        "return (await api.getIssue({ number })).author.email;",
    );
    let folder = tracker.sandbox.path("s").display().to_string();
    let arguments = format!(
        "mcp --openapi {folder}/api.json --base-url {} --task-tools {folder}/tools",
        tracker.url
    );
    (tracker, arguments)
}

#[test]
fn claude_code_has_a_task_tool_at_once_while_it_defers_the_others() {
    let provider = Provider::start(|call| match call.results.last() {
        Some(last) => call.say(last),
        None if call.body["tools"][0].is_null() => call.say("No answer."),
        None => call.call(&[("mcp__s__address", r#"{"number": 3}"#)]),
    });
    let (tracker, arguments) = served();
    let said = claude_code(&tracker.sandbox, &provider, &Vec::from_iter(arguments.split(' ')));
    assert!(said.contains(ANSWER), "{said}");
    let first = provider.calls().into_iter().find(|call| !call.body["tools"][0].is_null()).unwrap();
    let is_loaded = |name: &str| {
        first.body["tools"]
            .as_array()
            .unwrap()
            .iter()
            .any(|tool| tool["name"] == name && tool["defer_loading"] != true)
    };
    assert_eq!(["mcp__s__address", "mcp__s__rest_request"].map(is_loaded), [true, false]);
}

#[test]
fn codex_calls_a_task_tool() {
    let provider = Provider::start(|call| match call.results.last() {
        None => call.call(&[(
            "exec",
            "text((await tools.mcp__s__address({ number: 3 })).content[0].text);",
        )]),
        Some(last) => call.say(last),
    });
    let (tracker, arguments) = served();
    let server = format!(
        "[mcp_servers.s]\ncommand = {}\nargs = {}\n",
        json!(TOOLCOST),
        json!(Vec::from_iter(arguments.split(' ')))
    );
    let said = codex(&tracker.sandbox, &provider, &server, |command| command);
    assert!(said.stdout.contains(ANSWER), "{}\n{}", said.stdout, said.stderr);
}
