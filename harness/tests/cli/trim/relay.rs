//! The wrapper around anyone's server, on both transports at both ends.

#![cfg(unix)]

use std::process::Command;
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use toolcost_fields::trim::Notice;
use toolcost_mcp_servers::Client;

use crate::support::mcp::{call, connect, over_http, serve, tool_names};
use crate::support::stdio::RawClient;
use crate::support::transcript::issues;
use crate::support::{Launch, Sandbox, TOOLCOST};

const RULES: &str = "version: 1\nencoding: table\ntools:\n  list: {keep: [issues.number]}\n  fail: {keep: [issues.number]}\n  wrapped: {drop: [body]}\n  secret: {hide: true}";

fn schema() -> Value {
    let issue = json!({"type": "object", "required": ["number", "body"], "properties": {"number": {"type": "integer"}}});
    json!({"type": "object", "required": ["issues"], "additionalProperties": false, "$defs": {"issue": {"oneOf": [issue]}}, "patternProperties": {"^_": {"type": "object"}},
        "properties": {"issues": {"type": "array", "items": {"oneOf": [{"$ref": "#/$defs/issue/oneOf/0"}, {"type": "object", "required": ["pull"]}]}}}})
}

fn picture() -> Value {
    json!({"type": "image", "data": "QUJD", "mimeType": "image/png", "annotations": {"priority": 1}})
}

fn failure() -> Value {
    json!({"isError": true, "content": [{"type": "text", "text": issues(0, 5)}]})
}

/// A server on HTTP that notes every message, and sends progress before a result.
fn server() -> (String, Arc<Mutex<Vec<Value>>>) {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let noted = seen.clone();
    let answer = async move |headers: HeaderMap, Json(message): Json<Value>| {
        noted.lock().unwrap().push(message.clone());
        let (method, params) = (message["method"].as_str().unwrap_or_default(), &message["params"]);
        if headers.get("x-key").is_none()
            || (method != "initialize") != headers.contains_key("mcp-session-id")
        {
            return StatusCode::UNAUTHORIZED.into_response();
        }
        let starts =
            noted.lock().unwrap().iter().filter(|one| one["method"] == "initialize").count();
        if method == "forget" && starts == 1 {
            return StatusCode::NOT_FOUND.into_response();
        }
        let tool = |name| json!({"name": name, "inputSchema": {"type": "object"}, "outputSchema": schema(), "annotations": {"title": name}});
        let whole: Value = serde_json::from_str(&issues(0, 5)).unwrap();
        let result = match (method, params["name"].as_str()) {
            _ if message["id"].is_null() => return StatusCode::ACCEPTED.into_response(),
            ("initialize", _) => {
                json!({"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}})
            }
            ("tools/list", _) if params["cursor"].is_null() => {
                json!({"tools": [tool("list"), tool("secret")], "nextCursor": "2"})
            }
            ("tools/list", _) => json!({"tools": [tool("fail"), tool("wrapped"), tool("other")]}),
            (_, Some("fail")) => failure(),
            (_, Some("wrapped")) => {
                let blocks = whole["issues"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|issue| json!({"type": "text", "text": format!("{issue:#}")}));
                json!({"content": blocks.collect::<Value>(), "structuredContent": {"result": whole["issues"]}})
            }
            (_, Some("list")) => {
                json!({"content": [picture(), {"type": "text", "text": issues(0, 5)}], "structuredContent": whole, "_meta": {"a": 1}})
            }
            _ => json!({"echo": params}),
        };
        let progress = json!({"jsonrpc": "2.0", "method": "notifications/progress", "params": {"progressToken": params["_meta"]["progressToken"], "progress": 1}});
        let messages = [progress, json!({"jsonrpc": "2.0", "id": message["id"], "result": result})];
        let events = messages[usize::from(params["_meta"]["progressToken"].is_null())..]
            .iter()
            .map(|one| format!("data: {one}\n\n"));
        (
            [("content-type", "text/event-stream"), ("mcp-session-id", "one")],
            events.collect::<String>(),
        )
            .into_response()
    };
    (serve(Router::new().route("/", post(answer))), seen)
}

/// The wrapper in front of that server, reached by its URL or through a process.
fn wrapper(sandbox: &Sandbox, url: &str, is_process: bool, http: &str) -> Command {
    sandbox.write("trim.yaml", RULES);
    let between = if is_process { format!("-- {TOOLCOST} mcp") } else { String::new() };
    sandbox.toolcost(&format!("mcp --trim trim.yaml {http} {between} {url} --header X-Key:k"))
}

#[test]
fn what_is_not_trimmed_passes_as_it_came() {
    for is_process in [false, true] {
        let (sandbox, (url, seen)) = (Sandbox::new(), server());
        let mut client = RawClient::start(wrapper(&sandbox, &url, is_process, ""));
        let cancel = json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 7}});
        client.send(cancel.clone());
        for method in ["resources/read", "prompts/get", "yet/unknown"] {
            let params = json!({"uri": "a:b", "_meta": {"progressToken": 5}});
            let messages = client.ask(method, params.clone());
            assert_eq!(
                (&messages[0]["params"]["progressToken"], &messages[1]["result"]),
                (&json!(5), &json!({"echo": params}))
            );
        }
        assert!(seen.lock().unwrap().contains(&cancel));
        assert_eq!(client.result("tools/call", json!({"name": "fail"})), failure());
        let listed = client.result("tools/call", json!({"name": "list"}));
        assert_eq!((&listed["content"][0], &listed["_meta"]), (&picture(), &json!({"a": 1})));
        assert!(!listed.to_string().contains("Pressure"), "{listed}");
        let last_page = client.result("tools/list", json!({"cursor": "2"}));
        assert_eq!(
            (
                &last_page["tools"][2]["outputSchema"],
                &last_page["tools"][0]["annotations"]["title"]
            ),
            (&schema(), &json!("fail"))
        );

        drop(client.0.child.stdin.take());
        assert!(client.0.child.wait().unwrap().success());
    }
}

#[test]
fn structured_content_is_trimmed_too_and_matches_the_schema_that_is_listed() {
    let (sandbox, (url, _)) = (Sandbox::new(), server());
    let mut client = RawClient::start(wrapper(&sandbox, &url, false, ""));
    let is_valid = |schema: &Value, value: &Value| {
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("mem:schema", schema.clone()).unwrap();
        let compiled = compiler.compile("mem:schema", &mut schemas).unwrap();
        schemas.validate(value, compiled).is_ok()
    };
    let listed = client.result("tools/list", json!({}))["tools"][0]["outputSchema"].take();
    let content = client.result("tools/call", json!({"name": "list"}))["structuredContent"].take();
    assert!(is_valid(&listed, &content) && !is_valid(&schema(), &content), "{content}");
    assert!(!is_valid(&listed, &json!({"issues": "none"})), "it still says something");
    assert_eq!(content["issues"][4], json!({"number": 7004}));
    assert!(content["_withheld"].as_str().unwrap().contains("issues.body"));

    let wrapped = client.result("tools/call", json!({"name": "wrapped"}));
    assert_eq!(
        (
            wrapped["content"].as_array().unwrap().len(),
            &wrapped["structuredContent"]["result"][4]["open"]
        ),
        (5, &json!(true))
    );
    assert!(!wrapped.to_string().contains("Pressure"), "{wrapped}");
}

#[tokio::test]
async fn a_client_gets_its_own_withheld_fields_with_no_second_call_and_nobody_elses() {
    for is_process in [false, true] {
        let (sandbox, (url, seen)) = (Sandbox::new(), server());
        let mut running = wrapper(&sandbox, &url, is_process, "--http 127.0.0.1:0").start();
        let address =
            running.read_until("Ready at").split_whitespace().last().unwrap().parse().unwrap();
        let headers = HeaderMap::new();
        let (own, other) = (
            Client::url(&address, &headers).await.unwrap(),
            Client::url(&address, &headers).await.unwrap(),
        );
        assert_eq!(tool_names(&own), ["list", "fail", "wrapped", "other", "get_withheld"]);
        let result = Notice::take(&call(&own, "list", json!({})).await.text).unwrap().1.id;
        let get = async |client, fields: Value| {
            call(client, "get_withheld", json!({"result": result, "fields": fields})).await
        };

        assert!(
            get(&own, json!(["issues.author.login"])).await.text.contains(r#"[7004,"fitter4"]"#)
        );
        assert_eq!(
            toolcost_fields::decode::leading_value(&get(&own, json!(["*"])).await.text)
                .unwrap()
                .to_string(),
            issues(0, 5)
        );
        assert_eq!(
            get(&own, json!([])).await.text,
            "Withheld: issues.body, issues.author, issues.title, issues.open"
        );
        let wrong = get(&own, json!(["issues.0.body"])).await;
        assert!(wrong.is_error && wrong.text.contains("issues.body"), "{wrong:?}");
        let partly = get(&own, json!(["issues.title", "issues.titel"])).await;
        assert!(
            partly.text.contains("Valve 4") && partly.text.contains("has no field issues.titel."),
            "{partly:?}"
        );
        let foreign = get(&other, json!(["*"])).await;
        assert!(foreign.is_error && foreign.text.contains("Do not repeat"), "{foreign:?}");
        assert_eq!(
            seen.lock().unwrap().iter().filter(|message| message["method"] == "tools/call").count(),
            1
        );
    }
}

#[test]
fn a_hidden_tool_cannot_be_called_and_a_servers_refusal_is_an_error_and_no_silence() {
    let (sandbox, (url, seen)) = (Sandbox::new(), server());
    let mut client = RawClient::start(wrapper(&sandbox, &url, false, ""));
    assert_eq!(client.ask("tools/call", json!({"name": "secret"}))[0]["error"]["code"], -32602);
    assert_eq!(seen.lock().unwrap().len(), 1);
    let mut keyless = RawClient::start(sandbox.toolcost(&format!("mcp {url}")));
    assert!(
        keyless.ask("ping", json!({}))[0]["error"]["message"].as_str().unwrap().contains("401")
    );
}

#[test]
fn a_server_that_cannot_start_is_reported() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .toolcost("mcp -- no-such-program")
            .exits(1)
            .stderr
            .contains("no-such-program cannot be started")
    );
}

#[tokio::test]
async fn over_http_it_checks_the_host_the_origin_and_the_token() {
    let (sandbox, (url, _)) = (Sandbox::new(), server());
    let mut command = wrapper(&sandbox, &url, false, "--token-env TOKEN");
    command.env("TOKEN", "right");
    let (_running, address) = over_http(command);
    let http =
        toolcost_wrapper::http_client::http_client(&address.parse().unwrap()).build().unwrap();
    for (token, header, status) in [
        ("right", ("origin", "http://localhost:3000"), 200),
        ("wrong", ("origin", "http://localhost:3000"), 401),
        ("right", ("origin", "https://example.com"), 403),
        ("right", ("host", "example.com"), 403),
    ] {
        let request = http.post(&address).bearer_auth(token).header(header.0, header.1);
        let response = request
            .json(&json!({"jsonrpc": "2.0", "id": 1, "method": "initialize"}))
            .send()
            .await
            .unwrap();
        assert_eq!(response.status(), status, "{token} {header:?}");
    }
}

#[tokio::test]
async fn our_own_server_gives_the_same_bytes_inside_the_wrapper_and_behind_it() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "trim.yaml",
        "version: 1\nencoding: table\ntools:\n  listFlight: {keep: [data.id, data.gate]}",
    );
    let mut texts = Vec::new();
    for server in ["M-R1-fat".to_owned(), format!("-- {TOOLCOST} mcp M-R1-fat")] {
        let client = connect(sandbox.toolcost(&format!("mcp --trim trim.yaml {server}"))).await;
        texts.push(call(&client, "listFlight", json!({"limit": 5})).await.text);
        client.close().await;
    }
    assert!(
        texts[0] == texts[1] && texts[0].contains("nextCursor") && texts[0].len() < 4000,
        "{texts:?}"
    );
}

#[test]
fn a_session_that_the_server_has_forgotten_is_started_again_unseen() {
    let (sandbox, (url, seen)) = (Sandbox::new(), server());
    let messages = RawClient::start(wrapper(&sandbox, &url, false, "")).ask("forget", json!({}));
    assert_eq!((messages.len(), &messages[0]["result"]), (1, &json!({"echo": {}})));
    let methods: Vec<_> =
        seen.lock().unwrap().iter().map(|message| message["method"].clone()).collect();
    assert_eq!(
        methods,
        ["initialize", "forget", "initialize", "notifications/initialized", "forget"]
    );
}

#[test]
fn a_refusal_that_repeats_the_credential_does_not_pass_it_on() {
    let refuse = async |headers: HeaderMap| {
        (StatusCode::UNAUTHORIZED, format!("Invalid key: {:?}", headers["authorization"]))
    };
    let (sandbox, url) = (Sandbox::new(), serve(Router::new().route("/", post(refuse))));
    let mut wrapper = sandbox.toolcost(&format!("mcp --select {url} --header"));
    wrapper.arg("Authorization: Bearer Dummy-key-123456");
    let answer = RawClient::without_greeting(wrapper).ask_raw("initialize", "{}");
    assert!(answer.contains("Invalid key") && !answer.contains("Dummy-key"), "{answer}");
}
