//! Reads a provider's response in any format, streamed or not.

use std::convert::Infallible;

use futures::{FutureExt, StreamExt, future, stream};
use http::{HeaderMap, StatusCode};
use serde_json::Value;
use sse_stream::SseStream;

use super::parse::parse;
use crate::encoding::Encoding;
use crate::reply::StopReason;
use crate::{Fault, FaultKind, Reply, WireFormat, fault};

impl Reply {
    /// Reads a whole response, or what came of it. Any bytes give a reply, if only one with a fault.
    pub fn read(format: WireFormat, status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        Self::read_decoded(format, status, &Encoding::of(headers).decode(body))
    }

    pub(crate) fn read_decoded(format: WireFormat, status: StatusCode, body: &[u8]) -> Self {
        if !status.is_success() {
            return Self::failed(fault::of_response(status, body));
        }
        let mut reply = if body.trim_ascii_start().starts_with(b"{") {
            Self::read_plain(format, body)
        } else {
            Self::read_stream(format, body)
        };
        if reply.fault.is_some() {
            reply.calls.clear();
        }
        reply
    }

    /// Why the reply ended, if it says.
    pub fn stop_reason(&self) -> Option<StopReason> {
        self.provider_stop_reason.as_deref().map(WireFormat::stop_reason)
    }

    fn read_plain(format: WireFormat, body: &[u8]) -> Self {
        let body: Value = match parse(body) {
            Ok(body) => body,
            Err(cause) if cause.is_eof() => return Self::failed(fault::cut()),
            Err(cause) => return Self::failed(Fault::new(FaultKind::Unreadable, cause)),
        };
        format.codec().read_reply(&body)
    }

    fn read_stream(format: WireFormat, body: &[u8]) -> Self {
        let events = events(body);
        if events.is_empty() && !body.is_empty() {
            let cause = "it is neither JSON nor a stream of events";
            return Self::failed(Fault::new(FaultKind::Unreadable, cause));
        }
        let error = events.iter().find_map(fault::within);
        let (reply, finished) = format.codec().assemble_stream(events);
        reply.or_fault(error.or((!finished).then(fault::cut)))
    }
}

/// The data of each server-sent event: its JSON, or a string for one such as `[DONE]`.
fn events(body: &[u8]) -> Vec<Value> {
    // Line by line, so that a bad line loses only itself; then an end for an unended last event.
    let lines = body.split_inclusive(|&byte| byte == b'\n').chain([&b"\n\n"[..]]);
    SseStream::from_bytes_stream(stream::iter(lines.map(Ok::<_, Infallible>)))
        .filter_map(|event| future::ready(event.ok().and_then(|event| event.data)))
        .map(|data| parse(data.as_bytes()).unwrap_or(Value::String(data)))
        .collect()
        .now_or_never()
        .unwrap_or_default()
}
