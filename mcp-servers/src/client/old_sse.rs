//! The HTTP transport of MCP's first revision, which many servers still speak: a stream of events
//! brings the replies, and its first event says where to post the requests.

use std::time::Duration;

use futures::{Stream, StreamExt, future};
use http::header;
use rmcp::service::ClientLifecycleMode;
use sse_stream::{Sse, SseStream};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use url::Url;

use super::connection::{Connection, Failure, PIPE_BYTES, open_streams};
use super::replies;

/// A server of another kind may hold the stream open and say nothing.
const FIRST_EVENT_TIMEOUT: Duration = Duration::from_secs(5);

/// `None` if the server does not speak this transport.
pub(super) async fn connect(
    http: reqwest::Client,
    url: &Url,
) -> Option<Result<Connection, Failure>> {
    let greeting = async {
        let response =
            http.get(url.clone()).header(header::ACCEPT, "text/event-stream").send().await;
        let body = response.and_then(reqwest::Response::error_for_status).ok()?.bytes_stream();
        let events =
            SseStream::from_bytes_stream(body).scan((), |(), event| future::ready(event.ok()));
        let mut events = events.filter(|event| future::ready(event.data.is_some())).boxed();
        let first =
            events.next().await.filter(|event| event.event.as_deref() == Some("endpoint"))?;
        Some((url.join(&first.data?).ok()?, events))
    };
    let (endpoint, events) = tokio::time::timeout(FIRST_EVENT_TIMEOUT, greeting).await.ok()??;
    if endpoint.origin() != url.origin() {
        return Some(Err(Failure::new("it asks for requests to go to another origin".into())));
    }
    let (from_server, to_client) = tokio::io::duplex(PIPE_BYTES);
    let (from_client, to_server) = tokio::io::duplex(PIPE_BYTES);
    // When either direction ends, both pipes close, which fails the calls that are waiting.
    tokio::spawn(async move {
        tokio::select! {
            _ = pass_replies(events, to_client) => {}
            _ = post_requests(from_client, http, endpoint) => {}
        }
    });
    Some(
        open_streams(Box::new(from_server), Box::new(to_server), ClientLifecycleMode::Initialize)
            .await,
    )
}

async fn pass_replies(
    mut events: impl Stream<Item = Sse> + Unpin,
    mut client: DuplexStream,
) -> Option<()> {
    loop {
        let data = events.next().await?.data?;
        let message = replies::replacement(data.as_bytes()).unwrap_or(data);
        client.write_all((message.replace('\n', " ") + "\n").as_bytes()).await.ok()?;
    }
}

async fn post_requests(client: DuplexStream, http: reqwest::Client, endpoint: Url) -> Option<()> {
    let mut requests = BufReader::new(client).lines();
    loop {
        let request = requests.next_line().await.ok()??;
        let post = http.post(endpoint.clone()).header(header::CONTENT_TYPE, "application/json");
        post.body(request).send().await.ok()?.error_for_status().ok()?;
    }
}
