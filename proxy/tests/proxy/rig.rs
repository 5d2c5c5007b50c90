//! A provider that answers as a test tells it to, with a proxy in front.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::response::Response;
use axum::serve::ListenerExt;
use futures::{Stream, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;
use toolcost_proxy::{Log, Proxy, ProxyConfig};

pub(crate) type Seen = http::Request<Bytes>;

pub(crate) struct Rig {
    pub(crate) proxy: Proxy,
    pub(crate) folder: TempDir,
    pub(crate) upstream: String,
    /// The requests that reached the provider.
    pub(crate) seen: Arc<Mutex<Vec<Seen>>>,
    pub(crate) client: reqwest::Client,
}

impl Rig {
    pub(crate) async fn new(answer: impl Fn(&Seen) -> Response + Send + Sync + 'static) -> Self {
        Self::configured(answer, |_| {}).await
    }

    pub(crate) async fn configured(
        answer: impl Fn(&Seen) -> Response + Send + Sync + 'static,
        configure: impl FnOnce(&mut ProxyConfig),
    ) -> Self {
        let (seen, answer) = (Arc::new(Mutex::new(Vec::new())), Arc::new(answer));
        let kept = seen.clone();
        let app = axum::Router::new().fallback(async move |request: Request| {
            let (head, body) = request.into_parts();
            let request =
                Seen::from_parts(head, axum::body::to_bytes(body, usize::MAX).await.unwrap());
            let response = answer(&request);
            kept.lock().unwrap().push(request);
            response
        });
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let upstream = format!("http://{}", listener.local_addr().unwrap());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, app).into_future());

        let folder = TempDir::new().unwrap();
        let mut config = ProxyConfig::new(upstream.parse().unwrap(), folder.path());
        configure(&mut config);
        let client = config.upstream.client().unwrap();
        Self { proxy: Proxy::start(config).await.unwrap(), folder, upstream, seen, client }
    }

    pub(crate) fn post(&self, path: &str) -> reqwest::RequestBuilder {
        self.client.post(self.proxy.url() + path)
    }

    /// Starts a model call.
    pub(crate) async fn send(&self, body: &Value) -> reqwest::Response {
        self.post("/v1/messages").json(body).send().await.unwrap()
    }

    /// Makes a model call, and returns the reply's bytes.
    pub(crate) async fn call(&self, body: &Value) -> Bytes {
        self.send(body).await.bytes().await.unwrap()
    }

    /// Stops the proxy at once and reads its records.
    pub(crate) async fn log(self) -> Log {
        self.proxy.shutdown(Duration::ZERO).await.unwrap();
        Log::read(self.folder.path()).unwrap()
    }
}

/// A request that offers a tool and has these blocks after the question, one to a message.
pub(crate) fn request(history: &[Value]) -> Value {
    let later = history.iter().map(|block| {
        let role = if block["type"] == "tool_use" { "assistant" } else { "user" };
        json!({"role": role, "content": [block]})
    });
    let messages: Vec<_> =
        [json!({"role": "user", "content": "Gate?"})].into_iter().chain(later).collect();
    json!({"model": "asked", "stream": true, "system": "Be brief.", "messages": messages,
        "tools": [{"name": "get", "description": "Gets.", "input_schema": {"type": "object"}}]})
}

pub(crate) fn tool_use(id: &str) -> Value {
    json!({"type": "tool_use", "id": id, "name": "get", "input": {"id": id}})
}

pub(crate) fn tool_result(id: &str, text: &str) -> Value {
    json!({"type": "tool_result", "tool_use_id": id, "content": text})
}

/// The first event of a reply, which holds its input usage.
pub(crate) const START: &str = "event: message_start\ndata: {\"type\":\"message_start\",\"message\":\
    {\"model\":\"served\",\"usage\":{\"input_tokens\":12,\"output_tokens\":1}}}\n\n";

/// The rest of a reply that says some words in several scripts, and calls a tool with each id.
pub(crate) fn rest(ids: &[&str]) -> String {
    let blocks = [json!({"type": "text", "text": "Grüße, 世界 😀"})];
    let blocks = blocks.into_iter().chain(ids.iter().map(|id| tool_use(id))).enumerate();
    let events = blocks
        .map(|(index, block)| json!({"type": "content_block_start", "index": index, "content_block": block}))
        .chain([
            json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 8}}),
            json!({"type": "message_stop"}),
        ]);
    events.map(|event| format!("event: x\r\ndata: {event}\r\n\r\n")).collect()
}

pub(crate) fn whole(ids: &[&str]) -> Response {
    Response::new(format!("{START}{}", rest(ids)).into())
}

/// Sends each chunk in a write of its own.
pub(crate) fn streamed(chunks: impl Stream<Item = io::Result<Bytes>> + Send + 'static) -> Response {
    Response::new(Body::from_stream(chunks.then(async |chunk| {
        tokio::task::yield_now().await;
        chunk
    })))
}

/// Sends [`START`] at once, and the rest when `go` ends.
pub(crate) fn held(go: impl Future<Output = ()> + Send + 'static, ids: &[&str]) -> Response {
    let rest = rest(ids);
    let later = futures::stream::once(async move {
        go.await;
        Ok(rest.into())
    });
    streamed(futures::stream::iter([Ok(START.into())]).chain(later))
}
