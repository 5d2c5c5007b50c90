//! The client, against servers that behave as others' really do.

use std::sync::Arc;

use axum::{Json, http::StatusCode, response::IntoResponse};
use http::HeaderMap;
use serde_json::{Value, json};
use toolcost_mcp_servers::{CallError, Client, ConnectError, Reply, ToolSet};

use crate::support::{Api, assert_has, call, names};

fn hello() -> Value {
    json!({
        "protocolVersion": "2025-06-18",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "other", "version": "1"},
        "instructions": "Be brief.",
    })
}

fn discovered() -> Value {
    json!({
        "resultType": "complete", "supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}},
        "ttlMs": 0, "cacheScope": "private",
    })
}

fn page(names: &[&str], next: Option<&str>) -> Value {
    let tools: Value =
        names.iter().map(|name| json!({"name": name, "inputSchema": {"type": "object"}})).collect();
    json!({"tools": tools, "nextCursor": next})
}

/// Connects to a server whose `answer` gives the result of each request, or `None` for an error.
async fn connect(
    answer: impl Fn(&str, &Value) -> Option<Value> + Send + Sync + 'static,
) -> Result<Client, ConnectError> {
    let answer = Arc::new(answer);
    let server = Api::start(move |seen| {
        if seen.headers.get("authorization").is_none_or(|value| value != "Bearer dummy") {
            return StatusCode::UNAUTHORIZED.into_response();
        }
        let request = seen.json();
        let Some(id) = request.get("id") else { return StatusCode::ACCEPTED.into_response() };
        Json(match answer(request["method"].as_str().unwrap(), &request["params"]) {
            Some(result) => json!({"jsonrpc": "2.0", "id": id, "result": result}),
            None => json!({"jsonrpc": "2.0", "id": id, "error": {"code": -32601, "message": "not here"}}),
        })
        .into_response()
    })
    .await;
    let headers =
        HeaderMap::from_iter([(http::header::AUTHORIZATION, "Bearer dummy".parse().unwrap())]);
    Client::url(&server.url, &headers).await
}

#[tokio::test]
async fn tools_in_pages_are_all_listed_once() {
    let client = connect(|method, params| match (method, params["cursor"].as_str()) {
        ("initialize", _) => Some(hello()),
        (_, None) => Some(page(&["a", "b"], Some("2"))),
        (_, Some("2")) => Some(page(&[], Some("3"))),
        _ => Some(page(&["b", "c"], None)),
    });
    let client = client.await.unwrap();
    assert_eq!(names(&client), ["a", "b", "c"]);
    assert_has(&client.notices()[0], "listed \"b\" again");
    assert_eq!(client.instructions().unwrap(), "Be brief.");

    let endless = connect(|method, _| {
        Some(if method == "initialize" { hello() } else { page(&["a"], Some("again")) })
    });
    let endless = endless.await.unwrap();
    assert_eq!(names(&endless), ["a"]);
    assert_has(endless.notices().join(" "), "go round in a circle");
}

#[tokio::test]
async fn a_result_counts_once_whatever_forms_it_comes_in() {
    let client = connect(|method, params| match method {
        "initialize" => Some(hello()),
        "tools/list" => Some(page(&["say"], None)),
        _ => params["arguments"].get("result").cloned(),
    });
    let client = client.await.unwrap();
    let text = |text: &str| json!({"type": "text", "text": text});
    let image = json!({"type": "image", "data": "AAAA", "mimeType": "image/png"});
    for (result, reply) in [
        (
            json!({"content": [text("{\"a\": 1}")], "structuredContent": {"a": 1}}),
            Reply::ok("{\"a\":1}"),
        ),
        (json!({"content": [], "structuredContent": {"a": 1}}), Reply::ok("{\"a\":1}")),
        (
            json!({"content": [text("no"), image], "isError": true}),
            Reply::error("no\n[image/png left out]"),
        ),
    ] {
        assert_eq!(call(&client, "say", json!({"result": result})).await, reply);
    }
    assert_eq!(call(&client, "say", json!({})).await, Reply::error("not here"));
    assert_eq!(
        client.call("shout", Default::default()).await,
        Err(CallError::UnknownTool("shout".into()))
    );
}

#[tokio::test]
async fn a_server_that_has_no_initialize_is_understood() {
    let client = connect(|method, params| {
        params["_meta"].get("io.modelcontextprotocol/protocolVersion")?;
        Some(if method == "server/discover" { discovered() } else { page(&["a"], None) })
    });
    assert_eq!(names(&client.await.unwrap()), ["a"]);
}

#[tokio::test]
async fn an_address_that_is_no_mcp_server_is_named() {
    let site = Api::start(|_| (StatusCode::NOT_FOUND, "nothing").into_response()).await;
    let error = Client::url(&site.url, &HeaderMap::new()).await.err().unwrap();
    assert_has(&error, site.url.as_str());
    assert_has(&error, "404");
}

#[cfg(unix)]
mod on_stdio {
    use tokio::{io::AsyncReadExt, net::unix::pipe, process::Command};

    use super::*;

    /// A shell server that runs `first`, and then answers each of `methods` with its result.
    fn server(first: &str, methods: &[(&str, Value)]) -> Command {
        let cases: String = methods
            .iter()
            .map(|(method, result)| format!("*'\"{method}\"'*) say result '{result}';; "))
            .collect();
        let script = format!(
            r#"{first}
            say() {{ id=${{line#*\"id\":}}; printf '{{"jsonrpc":"2.0","id":%s,"%s":%s}}\n' "${{id%%,*}}" "$1" "$2"; }}
            while read -r line; do case $line in
              {cases} *notifications/*) ;; *tools/call*) exit;; *) say error '{{"code":-32601,"message":"no"}}';;
            esac; done"#
        );
        let mut command = Command::new("/bin/sh");
        command.env_clear().env("PATH", "/usr/bin:/bin").args(["-c", &script]);
        command
    }

    fn classic(first: &str) -> Command {
        server(first, &[("initialize", hello()), ("tools/list", page(&["a"], None))])
    }

    #[tokio::test]
    async fn a_banner_is_skipped_and_reported() {
        let banner =
            r#"echo 'Welcome to v2'; echo; echo '{"level":"info"}'; printf 'Ready \377... '"#;
        let client = Client::command(classic(banner)).await.unwrap();
        assert_eq!(names(&client), ["a"]);
        let notices = client.notices();
        assert_eq!(notices.len(), 3, "{notices:?}");
        assert_has(&notices[0], "not MCP: Welcome to v2");
        client.close().await;
    }

    #[tokio::test]
    async fn a_server_that_has_no_initialize_is_understood() {
        let command =
            server("", &[("server/discover", discovered()), ("tools/list", page(&["a"], None))]);
        assert_eq!(names(&Client::command(command).await.unwrap()), ["a"]);
    }

    #[tokio::test]
    async fn a_server_that_fails_is_reported_with_its_last_words() {
        let error =
            Client::command(classic("echo 'TOKEN is not set' >&2; exit 3")).await.err().unwrap();
        assert_has(&error, "exit status: 3");
        assert_has(&error, "TOKEN is not set");
        assert_has(
            Client::command(Command::new("/no/such/program")).await.err().unwrap(),
            "cannot be started",
        );

        let client = Client::command(classic("")).await.unwrap();
        assert!(matches!(client.call("a", Default::default()).await, Err(CallError::Transport(_))));
    }

    #[tokio::test]
    async fn the_servers_children_end_with_the_client() {
        for is_closed in [true, false] {
            let folder = tempfile::tempdir().unwrap();
            let fifo = folder.path().join("held");
            assert!(Command::new("mkfifo").arg(&fifo).status().await.unwrap().success());
            let mut held = pipe::OpenOptions::new().open_receiver(&fifo).unwrap();
            let first =
                format!("exec 3>'{}'; echo up >&3; sleep 60 >/dev/null 2>&1 &", fifo.display());
            let client = Client::command(classic(&first)).await.unwrap();
            if is_closed {
                client.close().await;
            }
            drop(client);
            // The pipe ends when the last process that holds it does.
            let mut text = String::new();
            let ended = tokio::time::timeout(
                std::time::Duration::from_secs(30),
                held.read_to_string(&mut text),
            );
            ended.await.expect("a child is still running").unwrap();
            assert_eq!(text, "up\n");
        }
    }
}
