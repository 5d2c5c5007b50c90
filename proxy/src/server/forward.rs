//! One request's way through the proxy.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use bytes::Bytes;
use http::header::{CONNECTION, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, Request, Response, StatusCode};
use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use serde_json::json;

use super::ProxyConfig;
use super::tee::{Tee, root_cause};
use crate::WireFormat;
use crate::encoding::{Encoding, LONGEST_BODY};
use crate::label::Label;
use crate::meter::{Capture, End, Meter, Ticket};
use crate::secret::Secret;

/// Headers about one connection, which a proxy does not pass on.
const HOP_BY_HOP: [&str; 10] = [
    "connection",
    "expect",
    "host",
    "keep-alive",
    "proxy-authorization",
    "proxy-connection",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
];

/// A connection that fails later than this may have had its request worked on, and billed.
const STALE_WITHIN: Duration = Duration::from_secs(1);

pub(super) struct Forwarder {
    pub(super) config: ProxyConfig,
    pub(super) client: reqwest::Client,
    pub(super) meter: Meter,
}

/// An answer of the proxy's own.
struct Refusal(StatusCode, String);

impl Forwarder {
    pub(super) async fn handle(
        &self,
        request: Request<Incoming>,
    ) -> Result<Response<Tee>, Infallible> {
        Ok(self.forward(request).await.unwrap_or_else(Refusal::into_response))
    }

    async fn forward(&self, request: Request<Incoming>) -> Result<Response<Tee>, Refusal> {
        let (mut head, body) = request.into_parts();
        let format = WireFormat::of_path(head.uri.path()).filter(|_| head.method == Method::POST);
        let body = Limited::new(body, LONGEST_BODY).collect().await.map_err(|cause| {
            let message =
                format!("a request must be whole, and at most {} MiB", LONGEST_BODY >> 20);
            Refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("{message}: {cause}"))
        })?;
        let body = body.to_bytes();
        self.authorise(&mut head, format.is_some())?;
        remove_hop_by_hop(&mut head.headers);
        let label = Label::take_from(&mut head.headers);
        for (name, value) in &self.config.headers {
            head.headers.entry(name).or_insert_with(|| value.clone());
        }
        let mut ticket = None;
        if let Some(format) = format {
            self.ask_gate(label, body.len()).await?;
            let mut capture = Capture::new(format, &head.headers, body.clone());
            capture.label = label;
            capture.secrets.extend(self.config.upstream.secrets());
            let reserved = self.meter.ticket(capture).await;
            ticket = Some(reserved.ok_or_else(|| {
                Refusal(StatusCode::INSUFFICIENT_STORAGE, "records cannot be written".into())
            })?);
        }

        let mut request =
            reqwest::Request::new(head.method, self.config.upstream.locate(&head.uri));
        *request.headers_mut() = head.headers;
        *request.body_mut() = Some(body.into());
        match self.send(request, &mut ticket).await {
            Ok(response) => self.relay(response.into(), ticket).await,
            Err(failure) => {
                let refusal = self.unreachable(&failure);
                ticket.into_iter().for_each(|ticket| ticket.finish(End::Broken(refusal.1.clone())));
                Err(refusal)
            }
        }
    }

    /// A server may close a kept connection just as it is used again; llama.cpp does so after
    /// every stream. The request was then never read, so it is sent once more.
    async fn send(
        &self,
        request: reqwest::Request,
        ticket: &mut Option<Ticket>,
    ) -> reqwest::Result<reqwest::Response> {
        let (spare, started) = (request.try_clone(), Instant::now());
        match (self.client.execute(request).await, spare) {
            (Err(failure), Some(spare))
                if !failure.is_connect() && started.elapsed() < STALE_WITHIN =>
            {
                ticket.iter_mut().for_each(|ticket| ticket.update(|capture| capture.resent = true));
                self.client.execute(spare).await
            }
            (result, _) => result,
        }
    }

    /// Swaps the token for the key, but only for calls that are metered or free.
    fn authorise(&self, head: &mut Parts, is_metered: bool) -> Result<(), Refusal> {
        let Some(swap) = &self.config.key_swap else { return Ok(()) };
        if !swap.apply(&mut head.headers) {
            return Err(Refusal(StatusCode::UNAUTHORIZED, "the run's token is missing".into()));
        }
        let path = head.uri.path();
        let is_free = path == "/v1/messages/count_tokens"
            || (head.method == Method::GET && path == "/v1/models");
        if is_free || (is_metered && WireFormat::ALL.iter().any(|format| format.path() == path)) {
            return Ok(());
        }
        Err(Refusal(StatusCode::NOT_FOUND, format!("a run's token is not valid for {path}")))
    }

    async fn ask_gate(&self, label: Label, request_bytes: usize) -> Result<(), Refusal> {
        let Some(gate) = &self.config.gate else { return Ok(()) };
        self.meter.flush().await;
        gate.admit(label, request_bytes).map_err(|reason| Refusal(StatusCode::BAD_REQUEST, reason))
    }

    async fn relay(
        &self,
        response: Response<reqwest::Body>,
        mut ticket: Option<Ticket>,
    ) -> Result<Response<Tee>, Refusal> {
        let (mut head, body) = response.into_parts();
        remove_hop_by_hop(&mut head.headers);
        if let Some(ticket) = &mut ticket {
            ticket.update(|capture| capture.begin_response(head.status, &head.headers));
        }
        let mut body = Tee::new(body, ticket);
        let key = self.config.key_swap.as_ref().and_then(|swap| swap.key.as_ref());
        if let Some(key) = key.filter(|_| !head.status.is_success()) {
            let error = body.collect().await.map_err(|failure| self.unreachable(&failure))?;
            body = Tee::new(without_key(error.to_bytes(), &mut head.headers, key).into(), None);
        }
        let mut response = Response::new(body);
        (*response.status_mut(), *response.headers_mut()) = (head.status, head.headers);
        Ok(response)
    }

    fn unreachable(&self, failure: &reqwest::Error) -> Refusal {
        Refusal(
            StatusCode::BAD_GATEWAY,
            format!("{}: {}", self.config.upstream, root_cause(failure)),
        )
    }
}

/// Some servers quote the key in their errors, and the agent must not learn it.
fn without_key(error: Bytes, headers: &mut HeaderMap, key: &Secret) -> Bytes {
    let decoded = Encoding::of(headers).decode(&error);
    let text = String::from_utf8_lossy(&decoded);
    let blanked = key.blank(&text);
    if blanked == text {
        return error;
    }
    headers.remove(CONTENT_ENCODING);
    headers.remove(CONTENT_LENGTH);
    blanked.into()
}

fn remove_hop_by_hop(headers: &mut HeaderMap) {
    let connection = headers.remove(CONNECTION);
    let named = connection.iter().filter_map(|value| value.to_str().ok());
    for name in named.flat_map(|names| names.split(',')).chain(HOP_BY_HOP) {
        headers.remove(name.trim());
    }
}

impl Refusal {
    /// In a shape that both providers' clients read. Only a failed connection is worth a retry.
    fn into_response(self) -> Response<Tee> {
        let Self(status, message) = self;
        let error = json!({"type": "proxy_error", "message": format!("toolcost proxy: {message}")});
        let body = json!({"type": "error", "error": error}).to_string();
        let mut response = Response::new(Tee::new(body.into(), None));
        *response.status_mut() = status;
        let retry = if status == StatusCode::BAD_GATEWAY { "true" } else { "false" };
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        headers.insert("x-should-retry", HeaderValue::from_static(retry));
        response
    }
}
