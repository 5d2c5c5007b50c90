//! The wrapper in front of a server on HTTP: MCP's 2026 revision, and streams that misbehave.

use std::convert::Infallible;
use std::sync::mpsc;
use std::sync::{Arc, Mutex};

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::sync::Barrier;

use crate::support::Sandbox;
use crate::support::mcp::{over_http, serve};
use crate::support::stdio::RawClient;

fn in_2026(mut params: Value) -> Value {
    params["_meta"] = json!({"io.modelcontextprotocol/protocolVersion": "2026-07-28"});
    params
}

fn answer(request: &Value, result: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": request["id"], "result": result})
}

fn events(body: Body) -> Response {
    ([("content-type", "text/event-stream")], body).into_response()
}

fn client_of(sandbox: &Sandbox, app: Router) -> RawClient {
    RawClient::without_greeting(sandbox.toolcost(&format!("mcp {}", serve(app))))
}

/// It answers with the MCP headers that it got, and refuses a call that lacks its marked argument's.
fn header_server() -> Router {
    let reply = async |headers: HeaderMap, Json(request): Json<Value>| {
        let marked = |header| json!({"type": "string", "x-mcp-header": header});
        let schema = json!({"properties": {"owner": marked("Owner"), "at": {"properties": {"page": marked("Page")}}, "absent": marked("Absent")}});
        let own = headers.iter().filter(|(name, _)| name.as_str().starts_with("mcp-"));
        let own =
            Value::from_iter(own.map(|(name, value)| (name.as_str(), value.to_str().unwrap())));
        let (status, body) = match (
            request["method"].as_str().unwrap(),
            &request["params"]["cursor"],
        ) {
            ("tools/list", Value::Null) => {
                (200, answer(&request, json!({"tools": [], "nextCursor": "2"})))
            }
            ("tools/list", _) => {
                (200, answer(&request, json!({"tools": [{"name": "get", "inputSchema": schema}]})))
            }
            ("tools/call", _) if own["mcp-param-owner"].is_null() => (
                400,
                json!({"jsonrpc": "2.0", "id": request["id"], "error": {"code": -32020, "message": "no header"}}),
            ),
            _ => (200, answer(&request, own)),
        };
        (StatusCode::from_u16(status).unwrap(), Json(body))
    };
    Router::new().route("/", post(reply))
}

#[test]
fn marked_arguments_and_names_are_repeated_as_headers_even_if_the_client_never_listed_the_tools() {
    let sandbox = Sandbox::new();
    let mut client = client_of(&sandbox, header_server());
    let arguments = json!({"owner": " Zoë", "at": {"page": 2}});
    assert_eq!(
        client.result("tools/call", in_2026(json!({"name": "get", "arguments": arguments}))),
        json!({"mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "get",
            "mcp-param-owner": "=?base64?IFpvw6s=?=", "mcp-param-page": "2"})
    );
    for (uri, header) in [
        ("a:b", "a:b"),
        ("a:è", "=?base64?YTrDqA==?="),
        ("=?base64??=", "=?base64?PT9iYXNlNjQ/Pz0=?="),
    ] {
        assert_eq!(
            client.result("resources/read", in_2026(json!({"uri": uri})))["mcp-name"],
            header
        );
    }
    let refused = client.ask("tools/call", in_2026(json!({"name": "get"})));
    assert_eq!((refused.len(), &refused[0]["error"]["code"]), (1, &json!(-32020)));
}

#[test]
fn a_cancelled_request_has_its_stream_closed() {
    let (opened, streams) = mpsc::channel();
    let reply = move || {
        let (alive, ended) = mpsc::channel::<()>();
        opened.send(ended).unwrap();
        let start = stream::iter([Ok::<_, Infallible>(":\n\n")]).chain(stream::pending());
        std::future::ready(events(Body::from_stream(start.inspect(move |_| drop(alive.clone())))))
    };
    let sandbox = Sandbox::new();
    let mut client = client_of(&sandbox, Router::new().route("/", post(reply)));
    client
        .send(json!({"id": 1, "method": "tools/call", "params": in_2026(json!({"name": "slow"}))}));
    let ended = streams.recv().unwrap();
    client.send(json!({"method": "notifications/cancelled", "params": {"requestId": 1}}));
    assert_eq!(ended.recv(), Err(mpsc::RecvError));
    assert!(client.0.child.try_wait().unwrap().is_none());
}

#[test]
fn an_endless_event_fails_its_call_at_the_limit() {
    let sent = Arc::new(Mutex::new(0));
    let counted = sent.clone();
    let reply = move || {
        let counted = counted.clone();
        let filler =
            stream::repeat("x".repeat(1 << 20)).inspect(move |_| *counted.lock().unwrap() += 1);
        let all = stream::iter(["data: ".to_owned()]).chain(filler).map(Ok::<_, Infallible>);
        std::future::ready(events(Body::from_stream(all)))
    };
    let sandbox = Sandbox::new();
    let failure = client_of(&sandbox, Router::new().route("/", post(reply))).ask("ping", json!({}));
    assert!(failure[0]["error"]["message"].as_str().unwrap().contains("64 MiB"), "{failure:?}");
    assert!(*sent.lock().unwrap() < 128);
}

#[test]
fn a_stream_that_ends_before_its_answer_is_taken_up_again() {
    let resume = async |headers: HeaderMap| {
        let result = json!({"after": headers["last-event-id"].to_str().unwrap()});
        events(format!("data: {}\n\n", answer(&json!({"id": "mine"}), result)).into())
    };
    let start = async || events("id: e1\nretry: 1\ndata:\n\n".into());
    let sandbox = Sandbox::new();
    let mut client = client_of(&sandbox, Router::new().route("/", post(start).get(resume)));
    assert_eq!(client.result("ping", json!({})), json!({"after": "e1"}));
}

#[tokio::test]
async fn over_http_requests_with_no_session_keep_their_headers_and_status_and_take_no_place() {
    const AT_ONCE: usize = 50;
    let all_there = Arc::new(Barrier::new(AT_ONCE));
    let wait = async move |Json(request): Json<Value>| {
        all_there.wait().await;
        let text = json!({"id": request["id"], "body": "long ".repeat(100)}).to_string();
        Json(answer(&request, json!({"content": [{"type": "text", "text": text}]})))
    };
    let (sandbox, url) = (Sandbox::new(), serve(header_server().route("/wait", post(wait))));
    sandbox.write("trim.yaml", "version: 1\ntools: {get: {drop: [body]}}");
    let http = toolcost_wrapper::http_client::http_client(&url.parse().unwrap()).build().unwrap();
    let request = |address: &str, id: usize| {
        let params = in_2026(json!({"name": "get"}));
        http.post(address)
            .json(&json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params}))
    };

    let (_running, address) =
        over_http(sandbox.toolcost(&format!("mcp --trim trim.yaml {url}/wait")));
    let call = async |id| request(&address, id).send().await.unwrap().text().await.unwrap();
    for reply in futures::future::join_all((0..AT_ONCE).map(call)).await {
        assert!(reply.contains("_withheld"), "{reply}");
    }

    let (_running, address) = over_http(sandbox.toolcost(&format!("mcp --trim trim.yaml {url}")));
    assert_eq!(request(&address, 1).send().await.unwrap().status(), 400);
    let reply = request(&address, 1).header("mcp-param-owner", "ann").send().await.unwrap();
    assert_eq!(reply.json::<Value>().await.unwrap()["result"]["mcp-param-owner"], "ann");
}
