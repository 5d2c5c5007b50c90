//! A server on Streamable HTTP.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures::StreamExt;
use http::header::{ACCEPT, CONTENT_TYPE};
use http::{HeaderValue, Method, StatusCode};
use reqwest::{RequestBuilder, Response};
use serde_json::Value;
use sse_stream::SseStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::link::Link;
use super::message::{
    INTERNAL_ERROR, MAX_MESSAGE_BYTES, Message, each_message, error, own_revision,
};
use crate::text::{excerpt, with_causes};

pub(super) const SESSION_HEADER: &str = "mcp-session-id";
const REVISION_HEADER: &str = "mcp-protocol-version";
const EVENTS: &str = "text/event-stream";
const PAUSE: Duration = Duration::from_secs(1);
/// How long requests may go on once the client has left.
const GRACE: Duration = Duration::from_secs(5);

struct Remote {
    http: reqwest::Client,
    url: Url,
    to_relay: mpsc::Sender<String>,
    session: OnceLock<HeaderValue>,
    revision: OnceLock<String>,
    /// Set when the server has forgotten the session. The client must then start anew.
    ended: CancellationToken,
}

pub(super) fn open(http: reqwest::Client, url: Url) -> Link {
    let (link, Link { sender, receiver }) = Link::pair();
    let (session, revision, ended) = Default::default();
    tokio::spawn(
        Arc::new(Remote { http, url, to_relay: sender, session, revision, ended }).run(receiver),
    );
    link
}

impl Remote {
    async fn run(self: Arc<Self>, mut messages: mpsc::Receiver<String>) {
        let (mut requests, mut listening) = (JoinSet::new(), JoinSet::new());
        while let Some(Some(json)) = self.ended.run_until_cancelled(messages.recv()).await {
            let message = Message::of(&json);
            let (is_ready, may_take_long) = (
                message.is("notifications/initialized"),
                message.request_id().is_some() && !message.is("initialize"),
            );
            // The rest must arrive in order.
            if may_take_long {
                requests.spawn(self.clone().post(json));
            } else {
                self.clone().post(json).await;
            }
            if is_ready {
                listening.spawn(self.clone().listen());
            }
            while requests.try_join_next().is_some() {}
        }
        drop(tokio::time::timeout(GRACE, requests.join_all()).await);
        if self.session.get().is_some() {
            drop(self.request(Method::DELETE).timeout(PAUSE).send().await);
        }
    }

    fn request(&self, method: Method) -> RequestBuilder {
        let request = self.http.request(method, self.url.clone());
        let request = self
            .session
            .get()
            .into_iter()
            .fold(request, |request, id| request.header(SESSION_HEADER, id));
        self.revision
            .get()
            .into_iter()
            .fold(request, |request, name| request.header(REVISION_HEADER, name))
    }

    async fn post(self: Arc<Self>, json: String) {
        let message = Message::of(&json);
        let mut request =
            self.request(Method::POST).header(ACCEPT, format!("application/json, {EVENTS}"));
        let params = message.params();
        if let Some((revision, method)) = own_revision(&params).zip(message.method.as_ref()) {
            request = request.header(REVISION_HEADER, revision).header("mcp-method", method);
            let name = params["name"].as_str().or(params["uri"].as_str());
            request =
                name.into_iter().fold(request, |request, name| request.header("mcp-name", name));
        }
        let id = message.request_id().cloned();
        let outcome = match request.header(CONTENT_TYPE, "application/json").body(json).send().await
        {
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
        if status == StatusCode::NOT_FOUND && self.session.get().is_some() {
            self.ended.cancel();
        }
        if let Some(session) = response.headers().get(SESSION_HEADER) {
            self.session.get_or_init(|| session.clone());
        }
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
            status.is_success() || id.is_some() && Message::of(&body).response_id() == id;
        if is_answer && self.pass_on(&body, id).await {
            return Ok(());
        }
        Err(format!("HTTP {status}: {}", excerpt(&body, 300)))
    }

    /// True if the answer was among the messages.
    async fn pass_on(&self, json: &str, id: Option<&Value>) -> bool {
        let mut has_answer = false;
        for json in each_message(json).into_iter().filter(|json| json.starts_with('{')) {
            let message = Message::of(&json);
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
            match self.request(Method::GET).header(ACCEPT, EVENTS).send().await {
                Ok(response) if response.status().is_success() && has_events(&response) => {
                    drop(self.read(response, None).await)
                }
                Ok(_) => return,
                Err(_) => {}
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
