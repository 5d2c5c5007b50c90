//! Telling providers' errors apart.

use std::fmt::Display;

use http::StatusCode;
use serde_json::Value;

use crate::{Fault, FaultKind};

/// Neither cause has a status of its own at every provider, so their codes and words are matched.
const NO_CREDIT: &[&str] = &[
    "billing_error",
    "billing_hard_limit",
    "credit balance",
    "insufficient_quota",
    "spend_limit",
    "spend limit",
    "api usage limits",
];
const CONTEXT_OVERFLOW: &[&str] = &[
    "prompt is too long",
    "context_length_exceeded",
    "exceed_context_size",
    "context length",
    "context limit",
    "context window",
    "request_too_large",
];

impl Fault {
    pub(crate) fn new(kind: FaultKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }
}

pub(super) fn cut() -> Fault {
    Fault::new(FaultKind::Cut, "it ended before its last event")
}

/// The fault of a response whose status is not a success.
pub(super) fn of_response(status: StatusCode, body: &[u8]) -> Fault {
    let text = String::from_utf8_lossy(body);
    let json: Value = serde_json::from_str(&text).unwrap_or_default();
    let kind = match status.as_u16() {
        401 => FaultKind::BadKey,
        402 => FaultKind::NoCredit,
        413 => FaultKind::ContextOverflow,
        other => named_kind(&text).unwrap_or(match other {
            403 => FaultKind::BadKey,
            404 => FaultKind::NotFound,
            429 => FaultKind::RateLimited,
            408 | 409 | 500.. => FaultKind::Provider,
            _ => FaultKind::Rejected,
        }),
    };
    let message = message_of(&json["error"]).or(message_of(&json)).unwrap_or(text.trim());
    Fault::new(kind, format!("HTTP {} {message}", status.as_u16()).trim_end())
}

/// The error that an event or a body reports, although the status was a success.
pub(super) fn within(value: &Value) -> Option<Fault> {
    let error = match &value["error"] {
        Value::Null if value["type"] == "error" => value,
        Value::Null => return None,
        error => error,
    };
    let text = error.to_string();
    let kind = named_kind(&text).unwrap_or(FaultKind::Provider);
    Some(Fault::new(kind, message_of(error).unwrap_or(&text)))
}

fn named_kind(error: &str) -> Option<FaultKind> {
    let error = error.to_lowercase();
    [(NO_CREDIT, FaultKind::NoCredit), (CONTEXT_OVERFLOW, FaultKind::ContextOverflow)]
        .into_iter()
        .find_map(|(signs, kind)| signs.iter().any(|sign| error.contains(sign)).then_some(kind))
}

fn message_of(error: &Value) -> Option<&str> {
    error["message"].as_str().or(error.as_str())
}
