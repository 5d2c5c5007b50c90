//! A paid model's stand-in on loopback, which keeps to the providers' documented formats.

mod render;

use std::io;
use std::process::Command;
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes};
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use toolcost_proxy::{BlockKind, Counter, WireFormat};

use super::Sandbox;

pub(crate) const DUMMY_KEY: &str = "dummy-key-that-must-not-leak";
pub(crate) const SERVED_MODEL: &str = "claude-haiku-4-5-20251001";
/// What every complete reply costs at that model's prices: see [`render`] for its usage.
pub(crate) const CALL_USD: f64 = 0.0114;

/// A request that the provider got.
#[derive(Clone)]
pub(crate) struct Call {
    /// How many came before it.
    pub(crate) index: usize,
    pub(crate) format: WireFormat,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Value,
    /// The tool results that it carries.
    pub(crate) results: Vec<String>,
    fresh_tokens: u64,
    served_model: String,
    /// The number in the id of the reply's first tool call.
    first_id: usize,
}

impl Call {
    /// The same call, answered with usage that follows its size, and with ids that no other has.
    pub(crate) fn counted(&self) -> Self {
        let request = self.format.read_request(self.body.to_string().as_bytes()).unwrap();
        let counter = Counter::of(SERVED_MODEL, self.format);
        let fresh_tokens = counter.prefixes(&request).last().unwrap().saturating_sub(4000);
        Self { fresh_tokens, first_id: 100 * self.index, ..self.clone() }
    }

    /// The same call, answered by the model that it asked for.
    pub(crate) fn as_requested(&self) -> Self {
        Self { served_model: self.body["model"].as_str().unwrap().to_owned(), ..self.clone() }
    }

    /// The same call, answered as if its prompt had so many tokens.
    pub(crate) fn of_size(&self, tokens: u64) -> Self {
        Self { fresh_tokens: tokens - 4000, ..self.clone() }
    }

    /// The complete reply of a model that makes two parallel calls and then answers, wrongly.
    pub(crate) fn usual(&self) -> Response {
        if self.results.is_empty() { self.use_tools() } else { self.say("[]") }
    }

    pub(crate) fn use_tools(&self) -> Response {
        self.call(&[
            ("AircraftDetail", r#"{"id":"AC-0001"}"#),
            ("CrewDetail", r#"{"id":"CR-0001"}"#),
        ])
    }

    /// Calls tools, each by its name and the text of its arguments.
    pub(crate) fn call(&self, tools: &[(&str, &str)]) -> Response {
        self.reply(render::events(self, "", tools))
    }

    pub(crate) fn say(&self, text: &str) -> Response {
        self.reply(render::events(self, text, &[]))
    }

    /// A stream that starts to call tools, and then goes on with `rest`.
    pub(crate) fn break_off(
        &self,
        rest: impl Future<Output = io::Result<String>> + Send + 'static,
    ) -> Response {
        let events =
            render::events(self, "Let me see.", &[("AircraftDetail", r#"{"id":"AC-0001"}"#)]).0;
        let begun = render::sse(&events[..events.len() - 3]);
        let rest = stream::once(async {
            tokio::task::yield_now().await;
            rest.await
        });
        event_stream(Body::from_stream(stream::iter([Ok(begun)]).chain(rest)))
    }

    fn reply(&self, (events, plain): (Vec<Value>, Value)) -> Response {
        if self.body["stream"] != true {
            return axum::Json(plain).into_response();
        }
        let done = if self.format == WireFormat::ChatCompletions { "data: [DONE]\n\n" } else { "" };
        event_stream((render::sse(&events) + done).into())
    }
}

fn event_stream(body: Body) -> Response {
    ([("content-type", "text/event-stream")], body).into_response()
}

/// An error response, which asks for any retry to come at once.
pub(crate) fn refuse(status: u16, kind: &str, message: &str) -> Response {
    let body = json!({"type": "error", "error": {"type": kind, "message": message}});
    let status = StatusCode::from_u16(status).unwrap();
    (status, [("retry-after-ms", "1")], axum::Json(body)).into_response()
}

pub(crate) struct Provider {
    pub(crate) url: String,
    calls: Arc<Mutex<Vec<Call>>>,
    _runtime: Runtime,
}

impl Provider {
    pub(crate) fn start(answer: impl Fn(&Call) -> Response + Send + Sync + 'static) -> Self {
        let (calls, answer) = (Arc::new(Mutex::new(Vec::new())), Arc::new(answer));
        let seen = calls.clone();
        let handler = async move |uri: Uri, headers: HeaderMap, bytes: Bytes| {
            let Some(format) = WireFormat::of_path(uri.path()) else {
                return StatusCode::NOT_FOUND.into_response();
            };
            let blocks = format.read_request(&bytes).unwrap().blocks.into_iter();
            let results = blocks.filter(|block| matches!(block.kind, BlockKind::ToolResult { .. }));
            let results: Vec<_> = results.map(|block| block.text).collect();
            let body = serde_json::from_slice(&bytes).unwrap();
            let mut seen = seen.lock().unwrap();
            let (index, first_id) = (seen.len(), results.len());
            let call = Call {
                index,
                format,
                headers,
                body,
                results,
                fresh_tokens: 10_000,
                served_model: SERVED_MODEL.into(),
                first_id,
            };
            seen.push(call.clone());
            answer(&call)
        };
        let app = axum::Router::new().fallback(handler).layer(DefaultBodyLimit::disable());
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, app).into_future());
        Self { url, calls, _runtime: runtime }
    }

    pub(crate) fn calls(&self) -> Vec<Call> {
        self.calls.lock().unwrap().clone()
    }

    /// `toolcost` with these arguments, pointed here, with a dummy key for either provider.
    pub(crate) fn toolcost(&self, sandbox: &Sandbox, arguments: &str) -> Command {
        let mut command = sandbox.toolcost(arguments);
        command.args(["--base-url", &self.url]);
        command.env("ANTHROPIC_API_KEY", DUMMY_KEY).env("OPENAI_API_KEY", DUMMY_KEY);
        command
    }

    /// A paid run of one cell on one task. Unless `more` says otherwise, it is made once, by Haiku.
    pub(crate) fn run(&self, sandbox: &Sandbox, more: &str) -> Command {
        let mut command =
            self.toolcost(sandbox, &format!("run --yes --conditions M-G2 --tasks M1@1 {more}"));
        command.env("MODEL", "claude-haiku-4-5").env("REPS", "1");
        command
    }
}
