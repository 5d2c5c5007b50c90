//! The relay over Streamable HTTP. Each session has its own connection to the server, and its own
//! withheld results.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use http::{HeaderMap, StatusCode, header};
use indexmap::IndexMap;
use parking_lot::Mutex;
use serde::de::IgnoredAny;
use serde_json::Value;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;
use toolcost_fields::trim::Store;

use super::headers::SESSION_HEADER;
use super::interceptor::{Interceptor, Route};
use super::link::Link;
use super::message::{
    INTERNAL_ERROR, INVALID_REQUEST, MAX_MESSAGE_BYTES, Message, each_message, error,
};
use super::one_request;
use super::routes::Routes;
use super::upstream::Upstream;
use crate::access::HttpAccess;
use crate::policy::{Policy, Session};

/// Past these, the idle session that was used longest ago is ended.
const MAX_PROCESSES: usize = 32;
const MAX_CONNECTIONS: usize = 1024;
const STREAM_QUEUE: usize = 256;
/// How long a process has to exit once its session has ended, and again after SIGTERM.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct HttpRelay(Arc<Relay>);

impl HttpRelay {
    pub fn new(upstream: Upstream, policy: Policy) -> Self {
        let (clients, shared_store, servers) = Default::default();
        Self(Relay { upstream, policy: policy.into(), clients, shared_store, servers }.into())
    }

    pub fn router(&self, access: &HttpAccess) -> axum::Router {
        let methods = post(receive).get(listen).delete(end).with_state(self.0.clone());
        let router = axum::Router::new().fallback_service(methods);
        access.guard(router.layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES)))
    }

    /// Ends every session, and waits until its server has finished.
    pub async fn close(&self) {
        self.0.clients.lock().clear();
        self.0.servers.close();
        self.0.servers.wait().await;
    }
}

struct Relay {
    upstream: Upstream,
    policy: Arc<Policy>,
    /// By session id, the one that was used last at the end.
    clients: Mutex<IndexMap<String, Arc<Client>>>,
    /// For requests with no session. There a result is safe only because its id cannot be guessed.
    shared_store: Arc<Store>,
    servers: TaskTracker,
}

/// Dropping it closes its connection to the server.
struct Client {
    to_server: mpsc::Sender<String>,
    shared: Arc<Shared>,
}

struct Shared {
    interceptor: Interceptor,
    routes: Mutex<Routes>,
}

struct Refusal(StatusCode, String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = error(&Value::Null, INVALID_REQUEST, &self.1);
        (self.0, [(header::CONTENT_TYPE, "application/json")], body).into_response()
    }
}

impl Relay {
    fn client(&self, headers: &HeaderMap) -> Result<(String, Arc<Client>), Refusal> {
        let id = headers.get(SESSION_HEADER).and_then(|id| id.to_str().ok());
        let id = id.ok_or(Refusal(
            StatusCode::BAD_REQUEST,
            "Send `initialize` first, and then its session id.".into(),
        ))?;
        let mut clients = self.clients.lock();
        let client = clients.shift_remove(id).filter(|client| !client.to_server.is_closed());
        let client = client.ok_or(Refusal(
            StatusCode::NOT_FOUND,
            "This session has ended. Start a new one.".into(),
        ))?;
        clients.insert(id.to_owned(), client.clone());
        Ok((id.to_owned(), client))
    }

    fn connect(&self) -> Result<Link, Refusal> {
        let link =
            self.upstream.open(Some(PATIENCE)).inspect_err(|error| tracing::warn!("{error}"));
        let (link, work) =
            link.map_err(|error| Refusal(StatusCode::BAD_GATEWAY, error.to_string()))?;
        self.servers.spawn(work);
        Ok(link)
    }

    fn start(&self) -> Result<(String, Arc<Client>), Refusal> {
        let mut clients = self.clients.lock();
        clients.retain(|_, client| !client.to_server.is_closed());
        let abandoned =
            clients.values().filter(|client| client.shared.routes.lock().is_abandoned());
        abandoned.for_each(|client| client.shared.interceptor.session.abandon());
        let most = if self.upstream.is_process() { MAX_PROCESSES } else { MAX_CONNECTIONS };
        if clients.len() >= most {
            let idle = clients.values().position(|client| client.shared.routes.lock().is_idle());
            let full = || {
                Refusal(
                    StatusCode::SERVICE_UNAVAILABLE,
                    format!("All {most} sessions are in use. Close one."),
                )
            };
            clients.shift_remove_index(idle.ok_or_else(full)?);
        }
        let Link { sender, receiver } = self.connect()?;
        let shared = Arc::new(Shared {
            interceptor: Interceptor::new(Session::private(self.policy.clone())),
            routes: Mutex::default(),
        });
        tokio::spawn(shared.clone().pass_on(receiver));
        let (id, client) =
            (uuid::Uuid::new_v4().to_string(), Arc::new(Client { to_server: sender, shared }));
        clients.insert(id.clone(), client.clone());
        Ok((id, client))
    }
}

impl Shared {
    async fn pass_on(self: Arc<Self>, mut from_server: mpsc::Receiver<String>) {
        while let Some(line) = from_server.recv().await {
            for json in each_message(&line) {
                // Some servers log to their output.
                if json.starts_with('{') {
                    self.deliver(self.interceptor.rewrite(json)).await;
                } else {
                    tracing::info!("{json}");
                }
            }
        }
        let unanswered = self.routes.lock().close();
        for (id, stream) in unanswered {
            stream.send(error(&id, INTERNAL_ERROR, "the server has ended")).await.ok();
        }
    }

    async fn deliver(&self, json: String) {
        let stream = self.routes.lock().stream_for(&Message::parse(&json));
        if let Some(stream) = stream {
            stream.send(json).await.ok();
        }
    }
}

async fn receive(
    State(relay): State<Arc<Relay>>,
    headers: HeaderMap,
    body: String,
) -> Result<Response, Refusal> {
    serde_json::from_str::<IgnoredAny>(&body).map_err(|error| {
        Refusal(StatusCode::BAD_REQUEST, format!("The body is not JSON: {error}."))
    })?;
    let (first, is_new) = (Message::parse(&body), !headers.contains_key(SESSION_HEADER));
    let (id, client) = match relay.upstream.endpoint() {
        _ if is_new && first.is("initialize") => relay.start()?,
        // Not so for a process: one for each request would lose whatever the server keeps in memory.
        Some(endpoint) if is_new && first.own_revision().is_some() => {
            let session = Session::new(relay.policy.clone(), relay.shared_store.clone());
            if relay.upstream.has_added_tools()
                && (first.is("tools/list") || first.is("tools/call"))
            {
                return Ok(one_request::relay_over(
                    relay.connect()?,
                    Interceptor::new(session),
                    body,
                )
                .await);
            }
            return Ok(
                one_request::relay(endpoint, Interceptor::new(session), &headers, &body).await
            );
        }
        _ => relay.client(&headers)?,
    };
    let messages = each_message(&body);
    let (stream, events) = mpsc::channel(STREAM_QUEUE + messages.len());
    let has_requests = messages.iter().any(|json| Message::parse(json).request_id().is_some());
    for json in messages {
        client.shared.routes.lock().note(&Message::parse(&json), &stream);
        let failed = Message::parse(&json)
            .request_id()
            .map(|id| error(id, INTERNAL_ERROR, "the server has ended"));
        let answer = match client.shared.interceptor.route(json) {
            Route::Server(json) => client.to_server.send(json).await.err().and(failed),
            Route::Client(answer) => Some(answer),
        };
        if let Some(answer) = answer {
            client.shared.deliver(answer).await;
        }
    }
    if !has_requests {
        return Ok(StatusCode::ACCEPTED.into_response());
    }
    Ok(([(SESSION_HEADER, id)], event_stream(events)).into_response())
}

async fn listen(State(relay): State<Arc<Relay>>, headers: HeaderMap) -> Result<Response, Refusal> {
    let (stream, events) = mpsc::channel(STREAM_QUEUE);
    relay.client(&headers)?.1.shared.routes.lock().listener = Some(stream);
    Ok(event_stream(events))
}

async fn end(State(relay): State<Arc<Relay>>, headers: HeaderMap) -> Result<StatusCode, Refusal> {
    let (id, _) = relay.client(&headers)?;
    relay.clients.lock().shift_remove(&id);
    Ok(StatusCode::OK)
}

fn event_stream(events: mpsc::Receiver<String>) -> Response {
    let events = futures::stream::unfold(events, async |mut events| {
        let event = Event::default().event("message").data(events.recv().await?);
        Some((Ok::<_, Infallible>(event), events))
    });
    Sse::new(events).keep_alive(KeepAlive::default()).into_response()
}
