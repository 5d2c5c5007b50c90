//! A provider's reply in any format, streamed or not.

mod chat;
mod fault;
mod messages;
mod responses;

use std::convert::Infallible;

use futures::{FutureExt, StreamExt, future, stream};
use http::{HeaderMap, StatusCode};
use serde_json::Value;
use sse_stream::SseStream;

use crate::encoding::Encoding;
use crate::{Fault, FaultKind, Invocation, WireFormat, count_tokens};

/// What a model said, or as much as arrived.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    /// The model that was served.
    pub model: Option<String>,
    /// Usage in the provider's own shape.
    pub usage: Option<Value>,
    /// The provider's own word for why the reply ended.
    pub stop_reason: Option<String>,
    /// The text, without thinking.
    pub text: String,
    /// The tool calls. A reply with a fault has none, so that half a call is never made.
    pub calls: Vec<Invocation>,
    /// The reply as the next request must repeat it, thinking and signatures included.
    pub message: Value,
    /// Why the reply is not complete.
    pub fault: Option<Fault>,
}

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

    /// The `cl100k_base` tokens of its text and tool calls.
    pub fn tokens(&self) -> u64 {
        count_tokens(&self.text) + self.calls.iter().map(Invocation::tokens).sum::<u64>()
    }

    pub(crate) fn failed(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    fn read_plain(format: WireFormat, body: &[u8]) -> Self {
        let body: Value = match serde_json::from_slice(body) {
            Ok(body) => body,
            Err(cause) if cause.is_eof() => return Self::failed(fault::cut()),
            Err(cause) => return Self::failed(Fault::new(FaultKind::Unreadable, cause)),
        };
        let (reply, content) = match format {
            WireFormat::Messages => (messages::read(&body), "content"),
            WireFormat::ChatCompletions => (chat::read(&body), "choices"),
            WireFormat::Responses => (responses::read(&body), "output"),
        };
        let misshapen = || Fault::new(FaultKind::Unreadable, format!("it has no `{content}` list"));
        reply.or_fault(fault::within(&body).or((!body[content].is_array()).then(misshapen)))
    }

    fn read_stream(format: WireFormat, body: &[u8]) -> Self {
        let events = events(body);
        if events.is_empty() && !body.is_empty() {
            let cause = "it is neither JSON nor a stream of events";
            return Self::failed(Fault::new(FaultKind::Unreadable, cause));
        }
        let error = events.iter().find_map(fault::within);
        let (reply, finished) = match format {
            WireFormat::Messages => messages::assemble(events),
            WireFormat::ChatCompletions => chat::assemble(events),
            WireFormat::Responses => responses::assemble(events),
        };
        reply.or_fault(error.or((!finished).then(fault::cut)))
    }

    fn or_fault(self, fault: Option<Fault>) -> Self {
        Self { fault: self.fault.or(fault), ..self }
    }

    /// A reply with the fields that all formats name alike.
    fn with_model_and_usage(body: &Value) -> Self {
        let usage = Some(&body["usage"]).filter(|usage| usage.is_object()).cloned();
        Self { model: string(&body["model"]), usage, ..Self::default() }
    }
}

/// The data of each server-sent event: its JSON, or a string for one such as `[DONE]`.
fn events(body: &[u8]) -> Vec<Value> {
    // Line by line, so that a bad line loses only itself; then an end for an unended last event.
    let lines = body.split_inclusive(|&byte| byte == b'\n').chain([&b"\n\n"[..]]);
    SseStream::from_bytes_stream(stream::iter(lines.map(Ok::<_, Infallible>)))
        .filter_map(|event| future::ready(event.ok().and_then(|event| event.data)))
        .map(|data| serde_json::from_str(&data).unwrap_or(Value::String(data)))
        .collect()
        .now_or_never()
        .unwrap_or_default()
}

fn string(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of the parts that have this `type`.
fn text_of<'a>(parts: impl IntoIterator<Item = &'a Value>, kind: &str) -> String {
    let parts = parts.into_iter().filter(|part| part["type"] == kind);
    parts.filter_map(|part| part["text"].as_str()).collect()
}

fn invocation(id: &Value, name: &Value, input: &Value) -> Invocation {
    Invocation {
        id: string(id).unwrap_or_default(),
        name: string(name).unwrap_or_default(),
        input: match input {
            Value::String(text) => Invocation::parse_input(text),
            Value::Null => Invocation::parse_input(""),
            parsed => parsed.clone(),
        },
    }
}

#[cfg(test)]
mod tests;
