//! A server's response over HTTP, read within the limit on a message.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures::stream::{self, BoxStream};
use futures::{StreamExt, TryStreamExt};
use http::header::CONTENT_TYPE;
use reqwest::Response;
use sse_stream::{Sse, SseStream};
use toolcost_text::with_causes;

use super::message::MAX_MESSAGE_BYTES;

pub(super) const EVENTS: &str = "text/event-stream";

pub(super) fn has_events(response: &Response) -> bool {
    let kind = response.headers().get(CONTENT_TYPE);
    kind.is_some_and(|kind| kind.as_bytes().starts_with(EVENTS.as_bytes()))
}

/// Why a stream of events ended early.
#[derive(Debug, thiserror::Error)]
pub(super) enum StreamFault {
    #[error("a message is over the limit of {} MiB", MAX_MESSAGE_BYTES >> 20)]
    TooLarge,
    #[error("its stream broke: {0}")]
    Broken(String),
}

/// It ends after a fault, and reads no further.
pub(super) fn events(response: Response) -> BoxStream<'static, Result<Sse, StreamFault>> {
    let since_last_event = Arc::new(AtomicUsize::new(0));
    let counter = since_last_event.clone();
    let bytes = response.bytes_stream().map(move |chunk| {
        let chunk = chunk.map_err(|error| io::Error::other(error.without_url()))?;
        let earlier = counter.fetch_add(chunk.len(), Ordering::Relaxed);
        if earlier + chunk.len() > MAX_MESSAGE_BYTES {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            Ok::<_, io::Error>(chunk)
        }
    });
    let events = SseStream::from_bytes_stream(bytes).map(move |event| {
        let is_too_large = since_last_event.swap(0, Ordering::Relaxed) > MAX_MESSAGE_BYTES;
        event.map_err(|error| {
            if is_too_large {
                StreamFault::TooLarge
            } else {
                StreamFault::Broken(error.to_string())
            }
        })
    });
    let up_to_a_fault = stream::unfold(Some(events.boxed()), async |events| {
        let mut events = events?;
        let event = events.next().await?;
        let rest = event.is_ok().then_some(events);
        Some((event, rest))
    });
    up_to_a_fault.boxed()
}

pub(super) async fn whole_body(response: Response) -> Result<String, String> {
    let (mut chunks, mut body) = (response.bytes_stream(), Vec::new());
    while let Some(chunk) =
        chunks.try_next().await.map_err(|error| with_causes(&error.without_url()))?
    {
        if body.len() + chunk.len() > MAX_MESSAGE_BYTES {
            return Err(StreamFault::TooLarge.to_string());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(String::from_utf8_lossy(&body).into_owned())
}
