//! The relay over Streamable HTTP. Each session has its own connection to the server, and its own
//! withheld results.

use std::convert::Infallible;
use std::sync::Arc;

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
use toolcost_fields::trim::Store;

use super::interceptor::Interceptor;
use super::link::Link;
use super::message::{
    INTERNAL_ERROR, INVALID_REQUEST, MAX_MESSAGE_BYTES, Message, each_message, error, own_revision,
};
use super::remote_server::SESSION_HEADER;
use super::routes::Routes;
use super::upstream::Upstream;
use crate::access::HttpAccess;
use crate::policy::{Policy, Session};

/// Past it, the idle session that was used longest ago is ended.
const MAX_SESSIONS: usize = 32;
const STREAM_QUEUE: usize = 256;

pub fn relay_router(upstream: Upstream, policy: Policy, access: &HttpAccess) -> axum::Router {
    let relay = Relay {
        upstream,
        policy: policy.into(),
        clients: Mutex::default(),
        shared_store: Arc::default(),
    };
    let methods = post(receive).get(listen).delete(end).with_state(Arc::new(relay));
    access.guard(
        axum::Router::new()
            .fallback_service(methods)
            .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES)),
    )
}

struct Relay {
    upstream: Upstream,
    policy: Arc<Policy>,
    /// By session id, the one that was used last at the end.
    clients: Mutex<IndexMap<String, Arc<Client>>>,
    /// For requests with no session. There a result is safe only because its id cannot be guessed.
    shared_store: Arc<Store>,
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

    fn start(&self, store: Arc<Store>) -> Result<(String, Arc<Client>), Refusal> {
        let mut clients = self.clients.lock();
        if clients.len() >= MAX_SESSIONS {
            let idle = clients.values().position(|client| client.shared.routes.lock().is_idle());
            let full = || {
                Refusal(
                    StatusCode::SERVICE_UNAVAILABLE,
                    format!("All {MAX_SESSIONS} sessions are in use. Close one."),
                )
            };
            clients.shift_remove_index(idle.ok_or_else(full)?);
        }
        let link = self.upstream.open().inspect_err(|error| tracing::warn!("{error}"));
        let Link { sender, receiver } =
            link.map_err(|error| Refusal(StatusCode::BAD_GATEWAY, error.to_string()))?;
        let shared = Arc::new(Shared {
            interceptor: Interceptor::new(Session::new(self.policy.clone(), store)),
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
        while let Some(json) = from_server.recv().await {
            self.deliver(self.interceptor.rewrite(json)).await;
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

/// Ends a connection that was opened for one request, when the request's stream does.
struct OneRequest(Arc<Relay>, String);

impl Drop for OneRequest {
    fn drop(&mut self) {
        self.0.clients.lock().shift_remove(&self.1);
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
    // A process for each request would lose whatever the server keeps in memory.
    let can_stand_alone = matches!(relay.upstream, Upstream::Url(..));
    let has_no_session = can_stand_alone
        && is_new
        && !first.is("initialize")
        && own_revision(&first.params()).is_some();
    let (id, client) = match has_no_session {
        true => relay.start(relay.shared_store.clone())?,
        false if is_new && first.is("initialize") => relay.start(Arc::default())?,
        false => relay.client(&headers)?,
    };
    let connection = has_no_session.then(|| OneRequest(relay.clone(), id.clone()));
    let messages = each_message(&body);
    let (stream, events) = mpsc::channel(STREAM_QUEUE + messages.len());
    let has_requests = messages.iter().any(|json| Message::parse(json).request_id().is_some());
    for json in messages {
        client.shared.routes.lock().note(&Message::parse(&json), &stream);
        let failed = Message::parse(&json)
            .request_id()
            .map(|id| error(id, INTERNAL_ERROR, "the server has ended"));
        let answer = match client.shared.interceptor.answer(&json) {
            None => client.to_server.send(json).await.err().and(failed),
            answer => answer,
        };
        if let Some(answer) = answer {
            client.shared.deliver(answer).await;
        }
    }
    if !has_requests {
        return Ok(StatusCode::ACCEPTED.into_response());
    }
    let session = connection.is_none().then_some([(SESSION_HEADER, id)]);
    Ok((session, event_stream(events, connection)).into_response())
}

async fn listen(State(relay): State<Arc<Relay>>, headers: HeaderMap) -> Result<Response, Refusal> {
    let (stream, events) = mpsc::channel(STREAM_QUEUE);
    relay.client(&headers)?.1.shared.routes.lock().listener = Some(stream);
    Ok(event_stream(events, None))
}

async fn end(State(relay): State<Arc<Relay>>, headers: HeaderMap) -> Result<StatusCode, Refusal> {
    let (id, _) = relay.client(&headers)?;
    relay.clients.lock().shift_remove(&id);
    Ok(StatusCode::OK)
}

fn event_stream(events: mpsc::Receiver<String>, connection: Option<OneRequest>) -> Response {
    let events = futures::stream::unfold((events, connection), async |(mut events, connection)| {
        let event = Event::default().event("message").data(events.recv().await?);
        Some((Ok::<_, Infallible>(event), (events, connection)))
    });
    Sse::new(events).keep_alive(KeepAlive::default()).into_response()
}
