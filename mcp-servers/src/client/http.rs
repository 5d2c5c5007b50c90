//! Connects to a server over HTTP.

use std::collections::HashMap;
use std::sync::Arc;

use futures::stream::{BoxStream, StreamExt, TryStreamExt};
use http::{HeaderMap, HeaderName, HeaderValue};
use rmcp::model::ClientJsonRpcMessage;
use rmcp::service::ClientLifecycleMode;
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::streamable_http_client::{
    SseError, StreamableHttpClient, StreamableHttpClientTransportConfig, StreamableHttpError,
    StreamableHttpPostResponse, StreamableHttpResponseLimits,
};
use sse_stream::Sse;
use toolcost_text::with_causes;
use toolcost_wrapper::http_client::{http_client, redirects_within};
use url::Url;

use super::connection::{Connection, Failure, MAX_MESSAGE_BYTES, open, stateless};
use super::{old_sse, replies};

pub(super) async fn connect(url: &Url, headers: &HeaderMap) -> Result<Connection, Failure> {
    let http =
        http_client(url).default_headers(headers.clone()).redirect(redirects_within(url)).build();
    let http = http.map_err(|error| Failure::new(with_causes(&error)))?;
    let transport = || {
        let config = StreamableHttpClientTransportConfig::with_uri(url.as_str())
            .max_json_response_size(MAX_MESSAGE_BYTES)
            .max_sse_event_size(MAX_MESSAGE_BYTES);
        StreamableHttpClientTransport::with_client(Checked(http.clone()), config)
    };
    // Over HTTP a refusal may be a bare status, so any failure earns the other tries.
    let first = match open(transport(), ClientLifecycleMode::Initialize).await {
        Ok(connection) => return Ok(connection),
        Err(failure) => failure,
    };
    match open(transport(), stateless()).await {
        Ok(connection) => Ok(connection),
        Err(_) => old_sse::connect(http, url).await.unwrap_or(Err(first)),
    }
}

type Events = BoxStream<'static, Result<Sse, SseError>>;
type Headers = HashMap<HeaderName, HeaderValue>;
type Outcome<T> = Result<T, StreamableHttpError<reqwest::Error>>;

/// An HTTP client whose replies pass through [`replies`].
#[derive(Clone)]
struct Checked(reqwest::Client);

fn checked(events: Events) -> Events {
    let check = |event: Sse| {
        let replaced = event.data.as_ref().and_then(|data| replies::replacement(data.as_bytes()));
        Sse { data: replaced.or(event.data), ..event }
    };
    events.map_ok(check).boxed()
}

impl StreamableHttpClient for Checked {
    type Error = reqwest::Error;

    async fn post_message(
        &self,
        uri: Arc<str>,
        message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        token: Option<String>,
        headers: Headers,
    ) -> Outcome<StreamableHttpPostResponse> {
        self.post_message_with_response_limits(
            uri,
            message,
            session,
            token,
            headers,
            Default::default(),
        )
        .await
    }

    async fn post_message_with_response_limits(
        &self,
        uri: Arc<str>,
        message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        token: Option<String>,
        headers: Headers,
        limits: StreamableHttpResponseLimits,
    ) -> Outcome<StreamableHttpPostResponse> {
        use StreamableHttpPostResponse::{Json, Sse};
        let posted =
            self.0.post_message_with_response_limits(uri, message, session, token, headers, limits);
        Ok(match posted.await? {
            Json(reply, session) => Json(replies::repaired(reply), session),
            Sse(events, session) => Sse(checked(events), session),
            accepted => accepted,
        })
    }

    async fn delete_session(
        &self,
        uri: Arc<str>,
        session: Arc<str>,
        token: Option<String>,
        headers: Headers,
    ) -> Outcome<()> {
        self.0.delete_session(uri, session, token, headers).await
    }

    async fn get_stream(
        &self,
        uri: Arc<str>,
        session: Option<Arc<str>>,
        last_event: Option<String>,
        token: Option<String>,
        headers: Headers,
    ) -> Outcome<Events> {
        let events = self.0.get_stream_with_max_sse_event_size(
            uri,
            session,
            last_event,
            token,
            headers,
            MAX_MESSAGE_BYTES,
        );
        Ok(checked(events.await?))
    }
}
