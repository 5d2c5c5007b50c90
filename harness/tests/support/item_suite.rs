//! A small suite of the user's own kind, and a real model's stand-in that works through it.

use std::process::Command;

use axum::response::Response;
use serde_json::{Value, json};

use super::Sandbox;
use super::provider::{Call, Provider};

pub(crate) const ANSWER: &str = r#"{"name": "Widget"}"#;

/// Calls the one tool with the task's number, then answers with what the result says.
pub(crate) fn diligent(call: &Call) -> Response {
    let body = call.body.to_string();
    let number = body.split("Name item ").nth(1).and_then(|rest| rest.split('.').next()).unwrap();
    match call.results.as_slice() {
        [] => call.call(&[("getItem", &json!({"item": number}).to_string())]),
        [result, ..] if result.contains("Widget") => call.say(ANSWER),
        _ => call.say(r#"{"name": "unknown"}"#),
    }
}

/// The keys of a condition over a REST API at this address.
pub(crate) fn rest(base_url: &str) -> Value {
    json!({"openapi": {"spec": "api.json", "base_url": base_url, "mode": "tools"}})
}

impl Sandbox {
    /// Writes the suite `s`, with one condition and these many tasks, each with its script.
    pub(crate) fn item_suite(&self, mut condition: Value, tasks: usize, name: &str) {
        let parameter =
            json!({"name": "item", "in": "path", "required": true, "schema": {"type": "string"}});
        let get = json!({"operationId": "getItem", "parameters": [parameter], "responses": {}});
        let api = json!({"openapi": "3.0.3", "info": {"title": "t", "version": "1"}, "paths": {"/items/{item}": {"get": get}}});
        self.write("s/api.json", api.to_string());
        let tasks = (0..tasks).map(|n| {
            let script = json!({"version": 1, "calls": [{"tool": "getItem", "arguments": {"item": n.to_string()}}]});
            self.write(&format!("s/scripts/c/t{n}.yaml"), script.to_string());
            json!({"id": format!("t{n}"), "prompt": format!("Name item {n}."), "expected": {"values": {"name": name}}})
        });
        condition["id"] = "c".into();
        let suite = json!({"version": 1, "name": "s", "conditions": [condition], "tasks": tasks.collect::<Vec<_>>()});
        self.write("s/suite.yaml", suite.to_string());
    }

    /// The keys of a condition whose server is a shell script. It runs `on_call` with the request
    /// in `$line`, and then answers with `$text`.
    pub(crate) fn shell_server(&self, on_call: &str) -> Value {
        let script = r#"
while read -r line; do
  id=$(printf %s "$line" | sed -n 's/.*"id":\([0-9][0-9]*\).*/\1/p')
  case "$line" in
    *'"initialize"'*) result='{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}' ;;
    *tools/list*) result='{"tools":[{"name":"getItem","inputSchema":{"type":"object"}}]}' ;;
    *tools/call*) text=Widget; error=false; ON_CALL; result='{"isError":'$error',"content":[{"type":"text","text":"'$text'"}]}' ;;
    *) continue ;;
  esac
  printf '{"jsonrpc":"2.0","id":%s,"result":%s}\n' "$id" "$result"
done"#;
        self.write("s/server.sh", script.replace("ON_CALL", on_call));
        json!({"command": ["/bin/sh", "server.sh"], "env": {"PATH": "/usr/bin:/bin"}})
    }

    /// One column of the suite's rows.
    pub(crate) fn item_column(&self, column: &str) -> Vec<String> {
        self.rows("s").into_iter().map(|row| row[column].clone()).collect()
    }
}

impl Provider {
    /// A paid run of the suite `s`. Unless `more` says otherwise, it is made once, by Haiku.
    pub(crate) fn run_items(&self, sandbox: &Sandbox, more: &str) -> Command {
        let mut command = self.toolcost(sandbox, &format!("run --yes --suite s {more}"));
        command.env("MODEL", "claude-haiku-4-5").env("REPS", "1");
        command
    }
}

/// The address of an API whose every item is a Widget.
pub(crate) fn widget_api() -> String {
    super::mcp::serve(axum::Router::new().fallback(async || ANSWER))
}
