//! Over an OpenAPI document and a GraphQL API.

use std::process::Command;

use serde_json::json;

use crate::support::Launch;
use crate::support::stack::up;
use crate::support::stdio::RawClient;
use crate::support::tracker::Tracker;

fn served(tracker: &Tracker, command: &str, more: &str) -> Command {
    tracker.sandbox.toolcost(&format!(
        "{command} --openapi s/api.json --base-url {} --task-tools s/tools {more}",
        tracker.url
    ))
}

#[test]
fn a_tool_returns_only_its_answer_checks_its_arguments_and_gives_the_apis_own_error() {
    let tracker = Tracker::start();
    tracker.task_tool(
        "author",
        &["getIssue"],
        "return { by: (await api.getIssue({ number })).author.login };",
    );
    let mut client = RawClient::start(served(&tracker, "mcp", ""));
    let listed = client.result("tools/list", json!({}))["tools"].take();
    let first = &listed[0];
    assert_eq!(
        json!([first["name"], first["annotations"]["readOnlyHint"], first["_meta"]]),
        json!(["author", true, {"anthropic/alwaysLoad": true}])
    );
    assert!(listed[1]["name"] == "openapi_search" && listed[1]["_meta"].is_null());
    assert_eq!(client.text("author", json!({"number": 3})), r#"{"by":"user3"}"#);
    for (arguments, words) in [
        (
            json!({"number": 11}),
            "author failed at line 5: HTTP 404 Not Found {\"message\":\"no such issue\"}",
        ),
        (json!({"number": "three"}), "number must be of type integer"),
        (json!({"numbr": 3}), "Unknown argument"),
        (json!({"number": 3, "item": "A B"}), "does not match pattern"),
    ] {
        let result = client.call("author", arguments);
        assert!(
            result["isError"] == true
                && result["content"][0]["text"].as_str().unwrap().contains(words),
            "{result}"
        );
    }
    let mut alone = RawClient::start(served(&tracker, "mcp", "--only-task-tools"));
    let listed = alone.result("tools/list", json!({}));
    let names = listed["tools"].as_array().unwrap().iter().map(|tool| &tool["name"]);
    assert_eq!(Vec::from_iter(names), ["author", "get_withheld"]);
    assert!(alone.call("rest_request", json!({"path": "/health"})).is_null());

    let printed = served(&tracker, "call", "author number=3").exits(0).stdout;
    assert!(
        printed.contains("made 1 request") && printed.contains(r#"getIssue {"number":3}"#),
        "{printed}"
    );
}

#[test]
fn a_tool_can_call_only_what_it_lists_and_sees_no_credential() {
    let tracker = Tracker::start();
    tracker.task_tool("close", &["getIssue"], "return api.closeIssue({ number: 2 });");
    tracker.task_tool(
        "raw",
        &["getIssue"],
        "return request({ method: 'POST', path: '/issues/2/close' });",
    );
    tracker.task_tool("look", &["listIssues"], "return [(await api.listIssues()).length, typeof process, typeof fetch, Object.values(globalThis).filter((one) => typeof one === 'string')];");
    let mut command = served(&tracker, "mcp", "--allow-writes --header");
    command.arg("Authorization: Bearer ${TOKEN}").env("TOKEN", "dummy-tracker-token");
    let mut client = RawClient::start(command);
    assert!(
        client
            .text("close", json!({}))
            .contains("closeIssue was not called, as the tool's `uses` does not list it")
    );
    assert_eq!(client.call("raw", json!({}))["isError"], true);
    assert!(tracker.closed().is_empty());
    let seen = client.text("look", json!({}));
    assert!(
        seen.starts_with(r#"[10,"undefined","undefined""#) && !seen.contains("dummy"),
        "{seen}"
    );
}

#[test]
fn a_tool_that_writes_needs_leave_and_says_which_writes_it_made_before_it_failed() {
    let tracker = Tracker::start();
    tracker.task_tool(
        "close",
        &["closeIssue"],
        "for (const number of [2, 10, 4]) await api.closeIssue({ number });",
    );
    let refusal = served(&tracker, "mcp", "").exits(2).stderr;
    assert!(
        refusal.contains("close.js, at line 3") && refusal.contains("--allow-writes"),
        "{refusal}"
    );
    tracker.task_tool("health", &["getHealth"], "return api.getHealth();");
    assert!(RawClient::start(served(&tracker, "mcp", "")).call("close", json!({})).is_null());
    assert!(tracker.closed().is_empty());

    let mut client = RawClient::start(served(&tracker, "mcp", "--allow-writes"));
    assert_eq!(
        client.result("tools/list", json!({}))["tools"][0]["annotations"]["readOnlyHint"],
        false
    );
    let error = client.text("close", json!({}));
    assert!(
        error.contains("it is locked")
            && error.contains(r#"do not repeat them: closeIssue({"number":2})."#),
        "{error}"
    );
    assert!(error.ends_with(r#"before you repeat them: closeIssue({"number":10})."#), "{error}");
    assert_eq!(tracker.closed(), [2].into());
}

#[test]
fn a_bad_file_is_refused_at_the_start_with_its_line_and_the_remedy() {
    let tracker = Tracker::start();
    tracker.task_tool("t", &["getIssue"], "return 1;");
    let good = tracker.sandbox.read("s/tools/t.js");
    for (from, to, words) in [
        ("return 1;", "return (1;", "line 5: SyntaxError"),
        ("getIssue", "getIsue", "line 3: No operation is named \"getIsue\""),
        ("export const description", "const about", "export const description"),
        (
            "\"type\":\"object\"",
            "\"type\":\"array\"",
            "line 2: give the arguments as a JSON Schema",
        ),
        ("\"integer\"", "\"whole\"", "line 2"),
        ("export default async function", "async function run", "Add `export default"),
        (
            "export const uses",
            "import fs from 'fs';\nexport const uses",
            "line 3: a task tool cannot import",
        ),
        ("export const uses", "missing();\nexport const uses", "line 3: ReferenceError"),
    ] {
        tracker.sandbox.write("s/tools/t.js", good.replace(from, to));
        let refusal = served(&tracker, "mcp", "").exits(2).stderr;
        assert!(refusal.contains("t.js") && refusal.contains(words), "{to}: {refusal}");
    }
    tracker.sandbox.write("s/tools/t.js", &good);
    tracker.sandbox.write("s/tools/rest_request.js", &good);
    assert!(
        served(&tracker, "mcp", "")
            .exits(2)
            .stderr
            .contains("another tool is named rest_request. Rename")
    );
}

#[test]
fn over_graphql_a_tool_lists_the_fields_at_the_top_of_its_operations() {
    let tracker = Tracker::start();
    let stack = up(&tracker.sandbox, "");
    let gate = r#"return (await graphql(`query($id: ID!) { flight(id: $id) { gate } }`, { id: "FL-1502" })).flight;"#;
    tracker.task_tool("gate", &["flight"], gate);
    tracker.task_tool("any", &["graphql"], gate);
    tracker.task_tool("hidden", &["flight"], r#"return graphql(`{ ...more } fragment more on Query { aircraft(id: "AC-0001") { model } }`);"#);
    tracker.task_tool("write", &["graphql"], "return graphql(`mutation { flight }`);");
    let command =
        format!("mcp --endpoint {} --task-tools s/tools --allow-writes", stack.url("/graphql"));
    let mut client = RawClient::start(tracker.sandbox.toolcost(&command));
    assert_eq!(["gate", "any"].map(|tool| client.text(tool, json!({}))), [r#"{"gate":"F32"}"#; 2]);
    assert!(client.text("hidden", json!({})).contains("aircraft was not called"));
    assert!(client.text("write", json!({})).contains("Mutation.flight was not called"));
}

#[test]
fn the_rest_of_a_file_can_call_its_named_default_function() {
    let tracker = Tracker::start();
    tracker.sandbox.write(
        "s/tools/count.js",
        r#"export const description = "Counts down.";
export const input = { type: "object" };
export const uses = ["getIssue"];
const again = (left) => main({ left });
export default async function main({ left = 2 }) { return left ? again(left - 1) : { done: true }; }"#,
    );
    assert!(served(&tracker, "call", "count").exits(0).stdout.contains(r#"{"done":true}"#));
}
