//! The one way out of a server: HTTP requests that cannot leave the API's base URL.

use std::{sync::Arc, time::Duration};

use http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use itertools::Itertools;
use percent_encoding::percent_decode_str;
use reqwest::{multipart::Form, redirect::Policy};
use serde_json::Value;
use tokio::sync::Semaphore;
use toolcost_text::{excerpt, with_causes};
use toolcost_wrapper::http_client::{MAX_REDIRECTS, http_client, without_secrets};
use toolcost_wrapper::secrets::{REDACTED, Secrets};
use url::Url;

use crate::response::{Response, body_text, paging_headers};
use crate::text::encode;
use crate::toolbox::ToolText;
use crate::{LoadError, Options, traffic, write_stop};

const MAX_RESPONSE_BYTES: usize = 16 << 20;
/// Plain JSON comes first: under the other, a server reports a faulty query with another status.
const GRAPHQL_RESPONSES: &str = "application/json, application/graphql-response+json;q=0.9";
/// A model may ask for hundreds of records at once, which would use up the file descriptors.
const MAX_CONCURRENT_REQUESTS: usize = 64;

/// A request, relative to the base URL.
#[derive(Default)]
pub(crate) struct Request {
    pub(crate) method: Method,
    /// Percent-encoded. Empty for the base URL itself.
    pub(crate) path: String,
    /// Percent-encoded `name=value` pairs.
    pub(crate) query: Vec<String>,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Option<Payload>,
    /// The name of its operation, if the API's document has it.
    pub(crate) operation: Option<String>,
}

pub(crate) enum Payload {
    Text(String),
    Multipart(Form),
}

/// A response that has been read whole.
struct Received {
    status: StatusCode,
    /// Where it came from, after any redirects.
    url: Url,
    headers: HeaderMap,
    body: Vec<u8>,
}

impl Request {
    pub(crate) fn set_json(&mut self, body: &Value) {
        self.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        self.body = Some(Payload::Text(body.to_string()));
    }
}

/// An API at a base URL.
#[derive(Clone)]
pub struct ApiClient {
    client: reqwest::Client,
    base: Url,
    headers: HeaderMap,
    secrets: Secrets,
    timeout: Duration,
    max_bytes: usize,
    slots: Arc<Semaphore>,
}

impl ApiClient {
    pub fn new(base: &Url, options: &Options) -> Result<Self, LoadError> {
        let fault = |cause: String| LoadError::new(without_secrets(base), cause);
        if !matches!(base.scheme(), "http" | "https") {
            return Err(fault("the address must start with http:// or https://".into()));
        }
        let fence = base.clone();
        let redirects = Policy::custom(move |attempt| {
            if attempt.previous().len() <= MAX_REDIRECTS && is_within(attempt.url(), &fence) {
                attempt.follow()
            } else {
                attempt.stop()
            }
        });
        let client = http_client(base).redirect(redirects).timeout(options.timeout).build();
        Ok(Self {
            client: client.map_err(|error| fault(with_causes(&error)))?,
            base: base.clone(),
            headers: options.headers.clone(),
            secrets: Secrets::from_request(base, &options.headers),
            timeout: options.timeout,
            max_bytes: MAX_RESPONSE_BYTES,
            slots: Arc::new(Semaphore::new(MAX_CONCURRENT_REQUESTS)),
        })
    }

    /// A client for the documents on the origin of `url`, whose query goes with every request.
    pub(crate) fn for_documents(
        url: &Url,
        options: &Options,
        max_bytes: usize,
    ) -> Result<Self, LoadError> {
        let mut root = url.clone();
        root.set_path("/");
        Ok(Self { max_bytes, ..Self::new(&root, options)? })
    }

    /// A document, and its address after any redirects.
    pub(crate) async fn download(&self, path: &str) -> Result<(String, Url), String> {
        let received = self.exchange(Request { path: path.into(), ..Request::default() }).await;
        let Received { status, url, body, .. } =
            received.map_err(|cause| self.secrets.redact(cause))?;
        let text = self.secrets.redact(String::from_utf8_lossy(&body).into_owned());
        if status.is_success() { Ok((text, url)) } else { Err(format!("HTTP {status} {text}")) }
    }

    /// The body of a successful `GET` of a path under the base URL.
    pub async fn get(&self, path: &str, query: &[(String, String)]) -> ToolText {
        let query = query.iter().map(|(name, value)| format!("{}={}", encode(name), encode(value)));
        let request = Request { path: path.into(), query: query.collect(), ..Request::default() };
        Ok(self.send(request).await?.body)
    }

    /// The body of a successful GraphQL request to the base URL itself.
    pub async fn post_graphql(&self, body: &Value) -> ToolText {
        let mut request = Request { method: Method::POST, ..Request::default() };
        request.set_json(body);
        request.headers.insert(header::ACCEPT, HeaderValue::from_static(GRAPHQL_RESPONSES));
        Ok(self.response_to(request).await?.body)
    }

    /// A request to a REST API, whose method says whether it writes.
    pub(crate) async fn send(&self, request: Request) -> Result<Response, String> {
        let Request { method, path, operation, .. } = &request;
        if !method.is_safe() {
            write_stop::check(|| vec![operation.clone().unwrap_or(format!("{method} {path}"))])?;
        }
        self.response_to(request).await
    }

    /// A successful response, unchanged but for any credential that it echoes.
    async fn response_to(&self, request: Request) -> Result<Response, String> {
        let redact = |text| self.secrets.redact(text);
        let Received { status, headers, body, .. } =
            self.exchange(request).await.map_err(redact)?;
        let body = match (redact(body_text(&body, &headers)), status.is_success()) {
            (body, true) if body.is_empty() => format!("HTTP {status}"),
            (body, true) => body,
            (body, false) => return Err(format!("HTTP {status}\n{body}")),
        };
        let paging = paging_headers(&headers).into_iter();
        Ok(Response { body, paging: paging.map(|(name, value)| (name, redact(value))).collect() })
    }

    async fn exchange(&self, request: Request) -> Result<Received, String> {
        let url = self.url_of(&request)?;
        let mut headers = request.headers;
        headers.extend(self.headers.clone());
        let call = self.client.request(request.method, url);
        let call = match request.body {
            None => call,
            Some(Payload::Text(text)) => call.body(text),
            Some(Payload::Multipart(form)) => {
                // Only the form knows its boundary, so a type that the user set must give way.
                headers.remove(header::CONTENT_TYPE);
                call.multipart(form)
            }
        };
        let _turn = self.slots.acquire().await;
        traffic::count(1, 0);
        let response = call.headers(headers).send().await.map_err(|error| self.explain(error))?;
        let (status, url) = (response.status(), response.url().clone());
        if status.is_redirection() && response.headers().contains_key(header::LOCATION) {
            return Err(format!(
                "HTTP {status}: the redirect was not followed, since it leaves the API's base URL \
                 or goes round in a circle."
            ));
        }
        let headers = response.headers().clone();
        Ok(Received { status, url, headers, body: self.read(response).await? })
    }

    /// The path and query, relative to the base URL, of a full URL such as a next-page link.
    pub(crate) fn relative(&self, url: &Url) -> Option<String> {
        let rest = url[url::Position::BeforePath..url::Position::AfterQuery]
            .strip_prefix(base_path(&self.base));
        rest.filter(|_| is_within(url, &self.base)).map(str::to_owned)
    }

    fn url_of(&self, request: &Request) -> Result<Url, String> {
        let mut url = self.base.clone();
        if !request.path.is_empty() {
            url.set_path(&format!("{}{}", base_path(&self.base), request.path));
        }
        if !request.query.is_empty() {
            // A link that the API gave may hold its key, which the base URL supplies again.
            let own = request.query.iter().flat_map(|pairs| pairs.split('&'));
            let own =
                own.filter(|pair| pair.split_once('=').is_none_or(|(_, value)| value != REDACTED));
            let pairs = self.base.query().into_iter().chain(own);
            url.set_query(Some(&{ pairs }.join("&")));
        }
        if climbs(&request.path) || !is_within(&url, &self.base) {
            let path = excerpt(&request.path, 200);
            return Err(format!(
                "The path {path} is refused: it must stay within the API, without \".\" or \"..\"."
            ));
        }
        Ok(url)
    }

    async fn read(&self, mut response: reqwest::Response) -> Result<Vec<u8>, String> {
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.explain(error))? {
            if body.len() + chunk.len() > self.max_bytes {
                return Err(format!(
                    "The response is larger than the limit of {} MiB. Ask for less.",
                    self.max_bytes >> 20
                ));
            }
            traffic::count(0, chunk.len());
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    }

    fn explain(&self, error: reqwest::Error) -> String {
        let api = self.base.origin().ascii_serialization();
        if error.is_timeout() {
            format!(
                "The API at {api} did not answer within {:?}. Try again, or ask for less.",
                self.timeout
            )
        } else {
            traffic::note_unreachable();
            format!(
                "The API at {api} {UNREACHABLE} ({}). Try again later.",
                with_causes(&error.without_url())
            )
        }
    }
}

const UNREACHABLE: &str = "could not be reached";

/// Whether a tool's error says that the API is down, or does not accept the credentials.
pub fn shuts_out(error: &str) -> bool {
    [UNREACHABLE, "HTTP 401", "HTTP 502", "HTTP 503"].iter().any(|cause| error.contains(cause))
}

fn base_path(base: &Url) -> &str {
    base.path().trim_end_matches('/')
}

fn is_within(url: &Url, base: &Url) -> bool {
    let rest = url.path().strip_prefix(base_path(base));
    url.origin() == base.origin()
        && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/') && !climbs(rest))
}

/// Whether a server might read a segment as `.` or `..`. Some decode before they resolve, some
/// drop what follows a semicolon, and URL parsers drop tabs and line breaks.
fn climbs(path: &str) -> bool {
    let decoded = percent_decode_str(path).decode_utf8_lossy().replace(['\t', '\n', '\r'], "");
    decoded.split(['/', '\\']).any(|segment| matches!(segment.split(';').next(), Some("." | "..")))
}
