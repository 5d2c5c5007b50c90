//! A server on Streamable HTTP.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures::StreamExt;
use http::header::{ACCEPT, CONTENT_TYPE};
use http::{HeaderValue, Method, StatusCode};
use reqwest::{RequestBuilder, Response};
use serde_json::{Value, json};
use sse_stream::SseStream;
use tokio::sync::{RwLock, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use toolcost_text::{excerpt, with_causes};
use url::Url;

use super::link::Link;
use super::message::{
    INTERNAL_ERROR, MAX_MESSAGE_BYTES, Message, each_message, error, own_revision,
};

pub(super) const SESSION_HEADER: &str = "mcp-session-id";
const REVISION_HEADER: &str = "mcp-protocol-version";
const READY: &str = "notifications/initialized";
const EVENTS: &str = "text/event-stream";
const PAUSE: Duration = Duration::from_secs(1);
/// How long requests may go on once the client has left.
const GRACE: Duration = Duration::from_secs(5);
/// A cancellation waits so long after a request, which it must not overtake.
const HEAD_START: Duration = Duration::from_millis(100);

struct Remote {
    http: reqwest::Client,
    url: Url,
    to_relay: mpsc::Sender<String>,
    session: RwLock<Option<HeaderValue>>,
    /// The client's `initialize`, with which a session that has ended is started again.
    first_message: OnceLock<String>,
    revision: OnceLock<String>,
}

pub(super) fn open(http: reqwest::Client, url: Url) -> Link {
    let (link, Link { sender, receiver }) = Link::pair();
    let (session, first_message, revision) = Default::default();
    let remote = Remote { http, url, to_relay: sender, session, first_message, revision };
    tokio::spawn(Arc::new(remote).run(receiver));
    link
}

impl Remote {
    async fn run(self: Arc<Self>, mut messages: mpsc::Receiver<String>) {
        let (mut requests, mut listening, mut last_request) =
            (JoinSet::new(), JoinSet::new(), Instant::now());
        while let Some(json) = messages.recv().await {
            let message = Message::parse(&json);
            if message.is("initialize") {
                self.first_message.get_or_init(|| json.clone());
            } else if message.request_id().is_some() {
                requests.spawn(self.clone().post(json));
                while requests.try_join_next().is_some() {}
                last_request = Instant::now();
                continue;
            } else if message.cancelled().is_some() {
                sleep_until(last_request + HEAD_START).await;
            }
            // What is answered at once is sent in order.
            let is_ready = message.is(READY);
            self.clone().post(json).await;
            if is_ready {
                listening.spawn(self.clone().listen());
            }
        }
        drop(tokio::time::timeout(GRACE, requests.join_all()).await);
        if let Some(session) = self.session().await {
            drop(self.request(Method::DELETE, Some(&session)).timeout(PAUSE).send().await);
        }
    }

    async fn session(&self) -> Option<HeaderValue> {
        self.session.read().await.clone()
    }

    fn request(&self, method: Method, session: Option<&HeaderValue>) -> RequestBuilder {
        let request = self.http.request(method, self.url.clone());
        let request =
            session.into_iter().fold(request, |request, id| request.header(SESSION_HEADER, id));
        self.revision
            .get()
            .into_iter()
            .fold(request, |request, name| request.header(REVISION_HEADER, name))
    }

    async fn send(&self, json: &str, session: Option<&HeaderValue>) -> reqwest::Result<Response> {
        let mut request = self
            .request(Method::POST, session)
            .header(ACCEPT, format!("application/json, {EVENTS}"));
        let message = Message::parse(json);
        let params = message.params();
        if let Some((revision, method)) = own_revision(&params).zip(message.method.as_ref()) {
            request = request.header(REVISION_HEADER, revision).header("mcp-method", method);
            let name = params["name"].as_str().or(params["uri"].as_str());
            request =
                name.into_iter().fold(request, |request, name| request.header("mcp-name", name));
        }
        request.header(CONTENT_TYPE, "application/json").body(json.to_owned()).send().await
    }

    /// A server that has forgotten the session has not acted on the message, so it is sent again.
    async fn send_in_session(&self, json: &str) -> reqwest::Result<Response> {
        let session = self.session().await;
        let response = self.send(json, session.as_ref()).await?;
        if session.is_none() {
            *self.session.write().await = response.headers().get(SESSION_HEADER).cloned();
        }
        let has_ended = session.is_some() && response.status() == StatusCode::NOT_FOUND;
        let Some(first_message) = self.first_message.get().filter(|_| has_ended) else {
            return Ok(response);
        };
        let mut current = self.session.write().await;
        if *current == session {
            let started = self.send(first_message, None).await?.error_for_status()?;
            *current = started.headers().get(SESSION_HEADER).cloned();
            drop(tokio::time::timeout(GRACE, started.bytes()).await);
            self.send(&json!({"jsonrpc": "2.0", "method": READY}).to_string(), current.as_ref())
                .await?;
        }
        drop(current);
        self.send(json, self.session().await.as_ref()).await
    }

    async fn post(self: Arc<Self>, json: String) {
        let id = Message::parse(&json).request_id().cloned();
        let outcome = match self.send_in_session(&json).await {
            Ok(response) => self.read(response, id.as_ref()).await,
            Err(error) => Err(with_causes(&error.without_url())),
        };
        if let (Some(id), Err(cause)) = (id, outcome) {
            self.to_relay
                .send(error(&id, INTERNAL_ERROR, &format!("the server gave no answer: {cause}")))
                .await
                .ok();
        }
    }

    /// Passes a response's messages on, up to the answer to the request with this id.
    async fn read(&self, response: Response, id: Option<&Value>) -> Result<(), String> {
        let status = response.status();
        if has_events(&response) {
            let mut events = SseStream::from_bytes_stream(response.bytes_stream());
            while let Some(event) = events.next().await {
                if self
                    .pass_on(
                        &event.map_err(|error| error.to_string())?.data.unwrap_or_default(),
                        id,
                    )
                    .await
                {
                    return Ok(());
                }
            }
            return Err("its stream ended".into());
        }
        let body = axum::body::to_bytes(
            axum::body::Body::from_stream(response.bytes_stream()),
            MAX_MESSAGE_BYTES,
        )
        .await;
        let body = body.map_err(|error| error.to_string())?;
        let body = String::from_utf8_lossy(&body);
        let is_answer =
            status.is_success() || id.is_some() && Message::parse(&body).response_id() == id;
        if is_answer && self.pass_on(&body, id).await {
            return Ok(());
        }
        Err(format!("HTTP {status}: {}", excerpt(&body, 300)))
    }

    /// True if the answer was among the messages.
    async fn pass_on(&self, json: &str, id: Option<&Value>) -> bool {
        let mut has_answer = false;
        for json in each_message(json).into_iter().filter(|json| json.starts_with('{')) {
            let message = Message::parse(&json);
            has_answer |= id.is_some() && message.response_id() == id;
            if let Some(result) = message.result.filter(|result| {
                self.revision.get().is_none() && result.get().contains("\"serverInfo\"")
            }) {
                let result: Value = serde_json::from_str(result.get()).unwrap_or_default();
                result["protocolVersion"]
                    .as_str()
                    .map(|revision| self.revision.set(revision.into()));
            }
            self.to_relay.send(json).await.ok();
        }
        has_answer
    }

    /// Takes the messages that the server sends unasked, if it has a stream for them.
    async fn listen(self: Arc<Self>) {
        loop {
            match self
                .request(Method::GET, self.session().await.as_ref())
                .header(ACCEPT, EVENTS)
                .send()
                .await
            {
                Ok(response) if response.status().is_success() && has_events(&response) => {
                    drop(self.read(response, None).await)
                }
                Ok(response)
                    if response.status() != StatusCode::NOT_FOUND
                        || self.session().await.is_none() =>
                {
                    return;
                }
                _ => {}
            }
            tokio::time::sleep(PAUSE).await;
        }
    }
}

fn has_events(response: &Response) -> bool {
    response
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(EVENTS.as_bytes()))
}
