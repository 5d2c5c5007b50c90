//! A server on Streamable HTTP.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures::StreamExt;
use http::header::{ACCEPT, CONTENT_TYPE};
use http::{HeaderMap, HeaderValue, Method, StatusCode};
use reqwest::{RequestBuilder, Response};
use serde_json::{Value, json};
use tokio::sync::{RwLock, mpsc};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use toolcost_text::{excerpt, with_causes};
use url::Url;

use super::events::{EVENTS, StreamFault, events, has_events, whole_body};
use super::headers::{HEADER_MISMATCH, MarkedArguments, REVISION_HEADER, SESSION_HEADER};
use super::link::Link;
use super::message::{INTERNAL_ERROR, Message, each_message, error};
use crate::http_client::{http_client, redirects_within};
use crate::secrets::Secrets;

const READY: &str = "notifications/initialized";
const PAUSE: Duration = Duration::from_secs(1);
/// How long requests may go on once the client has left.
const GRACE: Duration = Duration::from_secs(5);
/// A cancellation waits so long after a request, which it must not overtake.
const HEAD_START: Duration = Duration::from_millis(100);
const MAX_TOOL_PAGES: usize = 1000;

/// What all connections to a server share.
pub(super) struct Endpoint {
    http: reqwest::Client,
    url: Url,
    marked: MarkedArguments,
    /// A refusal often repeats the credential, which the client must not learn.
    pub(super) secrets: Secrets,
}

impl Endpoint {
    pub(super) fn new(url: Url, headers: HeaderMap) -> reqwest::Result<Self> {
        let secrets = Secrets::from_request(&url, &headers);
        let http = http_client(&url).default_headers(headers).redirect(redirects_within(&url));
        Ok(Self { http: http.build()?, url, marked: MarkedArguments::default(), secrets })
    }

    pub(super) async fn post(&self, json: &str, headers: HeaderMap) -> reqwest::Result<Response> {
        let request = self.http.post(self.url.clone()).headers(headers);
        let request = request.header(ACCEPT, format!("application/json, {EVENTS}"));
        request.header(CONTENT_TYPE, "application/json").body(json.to_owned()).send().await
    }
}

/// One client's connection.
struct Remote {
    endpoint: Arc<Endpoint>,
    to_relay: mpsc::Sender<String>,
    session: RwLock<Option<HeaderValue>>,
    /// The client's `initialize`, with which a session that has ended is started again.
    first_message: OnceLock<String>,
    revision: OnceLock<HeaderValue>,
}

/// A request that has no answer yet.
struct UnderWay {
    task: AbortHandle,
    /// From the 2026 revision on, closing its stream is what cancels it, and no notification is sent.
    ends_with_stream: bool,
}

/// Where a stream of events can be taken up again.
#[derive(Default)]
struct Resumption {
    last_event: Option<String>,
    pause: Option<Duration>,
}

/// The link, and the work that carries its messages until it is closed.
pub(super) fn open(endpoint: Arc<Endpoint>) -> (Link, impl Future<Output = ()>) {
    let (link, Link { sender, receiver }) = Link::pair();
    let (session, first_message, revision) = Default::default();
    let remote = Remote { endpoint, to_relay: sender, session, first_message, revision };
    (link, Arc::new(remote).run(receiver))
}

impl Remote {
    async fn run(self: Arc<Self>, mut lines: mpsc::Receiver<String>) {
        let (mut requests, mut listening, mut last_request) =
            (JoinSet::new(), JoinSet::new(), Instant::now());
        let mut under_way = HashMap::<Value, UnderWay>::new();
        while let Some(line) = lines.recv().await {
            for json in each_message(&line) {
                let message = Message::parse(&json);
                let cancelled = message.cancelled().and_then(|id| under_way.remove(&id));
                if message.is("initialize") {
                    self.first_message.get_or_init(|| json.clone());
                } else if let Some(id) = message.request_id().cloned() {
                    let ends_with_stream = message.own_revision().is_some();
                    while requests.try_join_next().is_some() {}
                    under_way.retain(|_, request| !request.task.is_finished());
                    let task = requests.spawn(self.clone().post(json));
                    under_way.insert(id, UnderWay { task, ends_with_stream });
                    last_request = Instant::now();
                    continue;
                } else if let Some(UnderWay { task, ends_with_stream: true }) = &cancelled {
                    task.abort();
                    continue;
                } else if cancelled.is_some() {
                    sleep_until(last_request + HEAD_START).await;
                }
                // What is answered at once is sent in order.
                let is_ready = message.is(READY);
                self.clone().post(json).await;
                cancelled.iter().for_each(|request| request.task.abort());
                if is_ready {
                    listening.spawn(self.clone().listen());
                }
            }
        }
        drop(timeout(GRACE, async { while requests.join_next().await.is_some() {} }).await);
        if let Some(session) = self.session().await {
            drop(self.request(Method::DELETE, Some(&session)).timeout(PAUSE).send().await);
        }
    }

    async fn session(&self) -> Option<HeaderValue> {
        self.session.read().await.clone()
    }

    fn headers(&self, session: Option<&HeaderValue>) -> HeaderMap {
        let mut headers = HeaderMap::new();
        for (name, value) in [(SESSION_HEADER, session), (REVISION_HEADER, self.revision.get())] {
            if let Some(value) = value {
                headers.insert(name, value.clone());
            }
        }
        headers
    }

    fn request(&self, method: Method, session: Option<&HeaderValue>) -> RequestBuilder {
        self.endpoint.http.request(method, self.endpoint.url.clone()).headers(self.headers(session))
    }

    async fn send(&self, json: &str, session: Option<&HeaderValue>) -> reqwest::Result<Response> {
        let mut headers = self.headers(session);
        headers.extend(self.endpoint.marked.headers_of(&Message::parse(json)));
        self.endpoint.post(json, headers).await
    }

    /// A server that has forgotten the session has not acted on the message, so it is sent again.
    async fn send_in_session(&self, json: &str) -> reqwest::Result<Response> {
        let session = self.session().await;
        let response = self.send(json, session.as_ref()).await?;
        if let Some(started) = response.headers().get(SESSION_HEADER).filter(|_| session.is_none())
        {
            *self.session.write().await = Some(started.clone());
        }
        let has_ended = session.is_some() && response.status() == StatusCode::NOT_FOUND;
        let Some(first_message) = self.first_message.get().filter(|_| has_ended) else {
            return Ok(response);
        };
        let mut current = self.session.write().await;
        if *current == session {
            let started = self.send(first_message, None).await?.error_for_status()?;
            *current = started.headers().get(SESSION_HEADER).cloned();
            drop(timeout(GRACE, started.bytes()).await);
            self.send(&json!({"jsonrpc": "2.0", "method": READY}).to_string(), current.as_ref())
                .await?;
        }
        drop(current);
        self.send(json, self.session().await.as_ref()).await
    }

    async fn post(self: Arc<Self>, json: String) {
        let message = Message::parse(&json);
        let mut answer = self.exchange(&json).await;
        // The client may know the tool from before the relay started. The server has not run it.
        if message.is("tools/call") && answer.as_deref().is_ok_and(is_header_mismatch) {
            self.list_tools(&message).await;
            answer = self.exchange(&json).await;
        }
        if let Some(id) = message.request_id() {
            let failed =
                |cause| error(id, INTERNAL_ERROR, &format!("the server gave no answer: {cause}"));
            self.to_relay.send(answer.unwrap_or_else(failed)).await.ok();
        }
    }

    /// Lists the tools for their headers alone, as the sender of this request would.
    async fn list_tools(&self, request: &Message<'_>) {
        let mut params = json!({"_meta": request.params().read::<Value>("_meta")});
        for _ in 0..MAX_TOOL_PAGES {
            let id = uuid::Uuid::new_v4().to_string();
            let list =
                json!({"jsonrpc": "2.0", "id": id, "method": "tools/list", "params": params});
            let page = self.exchange(&list.to_string()).await.unwrap_or_default();
            let next = Message::parse(&page)
                .members
                .inner("result")
                .and_then(|page| page.read::<String>("nextCursor"));
            let Some(next) = next.filter(|next| !next.is_empty()) else { return };
            params["cursor"] = next.into();
        }
    }

    /// Sends a message and gives its answer. The messages that come before that are passed on.
    async fn exchange(&self, json: &str) -> Result<String, String> {
        let request = Message::parse(json);
        let answer = self.answer_to(json, request.request_id()).await?;
        if let Some(result) = Message::parse(&answer).members.inner("result") {
            if request.is("tools/list") {
                self.endpoint.marked.learn(&result);
            } else if request.is("initialize")
                && let Some(Ok(revision)) =
                    result.read::<String>("protocolVersion").map(TryInto::try_into)
            {
                self.revision.set(revision).ok();
            }
        }
        Ok(answer)
    }

    async fn answer_to(&self, json: &str, id: Option<&Value>) -> Result<String, String> {
        let explain = |error: reqwest::Error| with_causes(&error.without_url());
        let mut response = self.send_in_session(json).await.map_err(explain)?;
        let mut resumption = Resumption::default();
        while has_events(&response) {
            let ended = match self.read_events(response, id, &mut resumption).await {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => "its stream ended".to_owned(),
                Err(fault @ StreamFault::Broken(_)) => fault.to_string(),
                Err(fault) => return Err(fault.to_string()),
            };
            id.and(resumption.last_event.as_ref()).ok_or(ended)?;
            sleep(resumption.pause.unwrap_or(PAUSE)).await;
            response = self.open_stream(&resumption).await.map_err(explain)?;
        }
        let (status, body) = (response.status(), whole_body(response).await?);
        let body = if status.is_success() { body } else { self.endpoint.secrets.redact(body) };
        let is_answer =
            status.is_success() || id.is_some() && Message::parse(&body).response_id() == id;
        let answer = if is_answer { self.pass_on(&body, id).await } else { None };
        answer.ok_or_else(|| format!("HTTP {status}: {}", excerpt(&body, 300)))
    }

    async fn open_stream(&self, resumption: &Resumption) -> reqwest::Result<Response> {
        let request =
            self.request(Method::GET, self.session().await.as_ref()).header(ACCEPT, EVENTS);
        let last = resumption.last_event.iter();
        last.fold(request, |request, id| request.header("last-event-id", id)).send().await
    }

    /// Passes a stream's messages on, up to the answer to the request with this id.
    async fn read_events(
        &self,
        response: Response,
        id: Option<&Value>,
        resumption: &mut Resumption,
    ) -> Result<Option<String>, StreamFault> {
        let mut events = events(response);
        while let Some(event) = events.next().await.transpose()? {
            resumption.last_event = event.id.or(resumption.last_event.take());
            resumption.pause = event.retry.map(Duration::from_millis).or(resumption.pause);
            if let Some(answer) = self.pass_on(&event.data.unwrap_or_default(), id).await {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Passes on all but the answer to the request with this id, and gives that.
    async fn pass_on(&self, json: &str, id: Option<&Value>) -> Option<String> {
        let mut answer = None;
        for json in each_message(json).into_iter().filter(|json| json.starts_with('{')) {
            if id.is_some() && Message::parse(&json).response_id() == id {
                answer = Some(json);
            } else {
                self.to_relay.send(json).await.ok();
            }
        }
        answer
    }

    /// Takes the messages that the server sends unasked, if it has a stream for them.
    async fn listen(self: Arc<Self>) {
        let mut resumption = Resumption::default();
        loop {
            match self.open_stream(&resumption).await {
                Ok(response) if response.status().is_success() && has_events(&response) => {
                    drop(self.read_events(response, None, &mut resumption).await)
                }
                // The next request starts a new session, which has other events.
                Ok(response)
                    if response.status() == StatusCode::NOT_FOUND
                        && self.session().await.is_some() =>
                {
                    resumption = Resumption::default()
                }
                Ok(_) => return,
                Err(_) => {}
            }
            sleep(resumption.pause.unwrap_or(PAUSE)).await;
        }
    }
}

fn is_header_mismatch(answer: &str) -> bool {
    let error = Message::parse(answer).members.inner("error");
    error.and_then(|error| error.read("code")) == Some(HEADER_MISMATCH)
}
