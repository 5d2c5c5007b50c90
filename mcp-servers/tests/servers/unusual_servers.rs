//! Servers that are ordinary in their own world, and replies that cannot be read.

use std::convert::Infallible;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Json, Router, http::StatusCode, routing::get, routing::post};
use futures::{StreamExt, stream};
use http::HeaderMap;
use serde_json::{Value, json};
use toolcost_mcp_servers::{Client, ConnectError, ToolSet};

use crate::support::{Api, Seen, assert_has, call, listen, names};

const HELLO: &str = r#"{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}"#;
const TOOLS: &str = r#"{"tools":[{"name":"a","inputSchema":{"type":"object"}}]}"#;

/// The text of a reply. The id comes last, as the TypeScript library writes it.
fn reply(request: &Value, [hello, tools, called]: [&str; 3]) -> Option<String> {
    let result = match request["method"].as_str()? {
        "initialize" => hello,
        "tools/list" => tools,
        _ => called,
    };
    let outcome = if result.is_empty() {
        r#""error":{"code":-32601,"message":"no"}"#.into()
    } else {
        format!(r#""result":{result}"#)
    };
    Some(format!(r#"{{{outcome},"jsonrpc":"2.0","id":{}}}"#, request.get("id")?))
}

fn answer(seen: &Seen, results: [&str; 3], as_events: bool) -> Response {
    match reply(&serde_json::from_str(&seen.body).unwrap_or_default(), results) {
        Some(text) if as_events => {
            ([("content-type", "text/event-stream")], format!("data: {text}\n\n")).into_response()
        }
        Some(text) => ([("content-type", "application/json")], text).into_response(),
        None => StatusCode::ACCEPTED.into_response(),
    }
}

async fn connect(server: &Api) -> Result<Client, ConnectError> {
    Client::url(&server.url, &HeaderMap::new()).await
}

/// A server on stdio that runs `before` ahead of each reply.
#[cfg(unix)]
async fn on_stdio([hello, tools, called]: [&str; 3], before: &str) -> Client {
    let script = format!(
        r#"while read -r line; do
        id=$(printf %s "$line" | sed -n 's/.*"id":\([0-9][0-9]*\).*/\1/p')
        case "$line" in *'"initialize"'*) result=$1 ;; *tools/list*) result=$2 ;; *tools/call*) result=$3; {before} ;; *) continue ;; esac
        outcome="\"result\":$result"; [ -n "$result" ] || outcome='"error":{{"code":-32601,"message":"no"}}'
        printf '{{%s,"jsonrpc":"2.0","id":%s}}\n' "$outcome" "$id"
    done"#
    );
    let mut command = tokio::process::Command::new("/bin/sh");
    command
        .env_clear()
        .env("PATH", "/usr/bin:/bin")
        .args(["-c", &script, "server", hello, tools, called]);
    Client::command(command).await.unwrap()
}

/// The same server in JSON, in events and on stdio.
async fn on_every_transport(results: [&str; 3]) -> Vec<Client> {
    let mut clients = Vec::new();
    for as_events in [false, true] {
        let owned = results.map(str::to_owned);
        let server =
            Api::start(move |seen| answer(seen, owned.each_ref().map(String::as_str), as_events))
                .await;
        clients.push(connect(&server).await.unwrap());
    }
    #[cfg(unix)]
    clients.push(on_stdio(results, ":").await);
    clients
}

#[tokio::test]
async fn a_redirect_is_followed_on_its_own_origin_and_a_compressed_reply_is_read() {
    let server = Api::start(|seen| {
        let Some(text) =
            reply(&serde_json::from_str(&seen.body).unwrap_or_default(), [HELLO, TOOLS, ""])
        else {
            return StatusCode::ACCEPTED.into_response();
        };
        if seen.line != "POST /mcp/" {
            return Redirect::temporary("/mcp/").into_response();
        }
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(text.as_bytes()).unwrap();
        (
            [("content-type", "application/json"), ("content-encoding", "gzip")],
            packed.finish().unwrap(),
        )
            .into_response()
    })
    .await;
    assert_eq!(names(&connect(&server).await.unwrap()), ["a"]);

    let other = Api::echo().await;
    let elsewhere = other.url.clone();
    let moved = Api::start(move |_| Redirect::temporary(elsewhere.as_str()).into_response()).await;
    assert_has(connect(&moved).await.err().unwrap(), &format!("it redirects to {}", other.url));
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn what_agents_forgive_is_forgiven() {
    let hello = r#"{"protocolVersion":"2024-11-05","capabilities":{},"serverInfo":{"name":"s"}}"#;
    let tools = r#"{"tools":[{"name":"a","description":null}]}"#;
    let called = r#"{"content":[{"type":"video","url":"x"},{"type":"text","text":"hi"}]}"#;
    for client in on_every_transport([hello, tools, called]).await {
        assert_eq!(call(&client, "a", json!({})).await.text, "[unknown content left out]\nhi");
    }
    for client in on_every_transport([hello, "", ""]).await {
        assert_eq!(
            (client.tools().len(), client.notices()),
            (0, vec!["the server declares no tools".into()])
        );
    }
}

#[tokio::test]
async fn one_cursor_may_serve_for_all_pages() {
    let pages = Arc::new(AtomicUsize::new(0));
    let server = Api::start(move |seen| {
        let number =
            pages.fetch_add(usize::from(seen.body.contains("tools/list")), Ordering::Relaxed);
        let tool = json!({"name": format!("t{number}"), "inputSchema": {}});
        let page = json!({"tools": [tool], "nextCursor": (number < 3).then_some(7)});
        answer(seen, [HELLO, &page.to_string(), ""], false)
    })
    .await;
    assert_eq!(names(&connect(&server).await.unwrap()), ["t0", "t1", "t2", "t3"]);
}

#[tokio::test]
async fn a_reply_that_cannot_be_read_fails_its_call_with_the_cause() {
    let deep =
        format!(r#"{{"structuredContent":{}1{}}}"#, r#"{"id":"#.repeat(130), "}".repeat(130));
    for (called, cause) in [
        (r#"{"content":[{"type":"text","text":"\"id\":9 \ud83d"}]}"#, "hex escape"),
        (r#"{"structuredContent":{"id":9,"mean":NaN}}"#, "expected value"),
        (&deep, "recursion limit"),
        (r#"{"content":"a text"}"#, "expected a sequence"),
    ] {
        for client in on_every_transport([HELLO, TOOLS, called]).await {
            assert_has(client.call("a", Default::default()).await.unwrap_err(), cause);
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_without_line_breaks_does_not_end_the_server() {
    let called = r#"{"content":[{"type":"text","text":"hi"}]}"#;
    let client = on_stdio([HELLO, TOOLS, called], "head -c 70000000 /dev/zero >&2 || exit").await;
    assert_eq!(call(&client, "a", json!({})).await.text, "hi");

    let client = on_stdio([HELLO, TOOLS, called], "head -c 70000000 /dev/zero").await;
    assert_has(
        client.call("a", Default::default()).await.unwrap_err(),
        "longer than the limit of 64 MiB",
    );
}

#[tokio::test]
async fn a_server_on_the_first_http_transport_is_reached() {
    let (replies, _) = tokio::sync::broadcast::channel::<String>(8);
    let subscriptions = replies.clone();
    let events = async move || {
        let later = stream::unfold(subscriptions.subscribe(), async |mut replies| {
            Some((Event::default().data(replies.recv().await.ok()?), replies))
        });
        let first = Event::default().event("endpoint").data("/messages?session=1");
        Sse::new(stream::iter([first]).chain(later).map(Ok::<_, Infallible>))
    };
    let messages = async move |Json(request): Json<Value>| {
        if let Some(text) =
            reply(&request, [HELLO, TOOLS, r#"{"content":[{"type":"text","text":"hi"}]}"#])
        {
            replies.send(text).unwrap();
        }
        StatusCode::ACCEPTED
    };
    let url =
        listen(Router::new().route("/", get(events)).route("/messages", post(messages))).await;
    let client = Client::url(&url, &HeaderMap::new()).await.unwrap();
    assert_eq!(call(&client, "a", json!({})).await.text, "hi");
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_line_in_json_is_not_taken_for_a_reply() {
    let called = r#"{"content":[{"type":"text","text":"hi"}]}"#;
    let log = r#"echo '{"level":"info","id":'$id',"error":null,"sent":{"jsonrpc":"2.0"}}'"#;
    assert_eq!(call(&on_stdio([HELLO, TOOLS, called], log).await, "a", json!({})).await.text, "hi");

    let unmarked =
        on_stdio([HELLO, TOOLS, called], r#"echo '{"id":'$id',"result":{}}'; continue"#).await;
    assert_has(unmarked.call("a", Default::default()).await.unwrap_err(), "not JSON-RPC 2.0");
}

#[cfg(unix)]
#[tokio::test]
async fn a_batch_of_one_is_read_and_a_server_that_ends_while_listing_is_quoted() {
    let batch = r#"echo '[{"jsonrpc":"2.0","id":'$id',"result":{"content":[{"type":"text","text":"hi"}]}}]'; continue"#;
    assert_eq!(call(&on_stdio([HELLO, TOOLS, ""], batch).await, "a", json!({})).await.text, "hi");

    let mut command = tokio::process::Command::new("/bin/sh");
    let script = format!(
        r#"read -r _; echo '{{"jsonrpc":"2.0","id":0,"result":{HELLO}}}'; read -r _; read -r _; echo no database >&2; exit 3"#
    );
    command.env_clear().args(["-c", &script]);
    assert_has(
        Client::command(command).await.err().unwrap(),
        "it ended with exit status: 3\n  no database",
    );
}
