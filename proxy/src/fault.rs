//! Why a model call failed, and how providers' errors are told apart.

use std::fmt;

use http::StatusCode;
use serde_json::Value;

use serde::{Deserialize, Serialize};
use strum::Display;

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
    "exceeds the maximum number of tokens",
    "input is too long",
    "maximum prompt length",
];

/// Why a call gave no complete reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{kind}: {message}")]
pub struct Fault {
    /// What kind of failure it was.
    pub kind: FaultKind,
    /// The provider's message, or the transport's, with credentials blanked.
    pub message: String,
}

/// The kinds of failure that call for different responses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// The key is wrong, or may not do this.
    #[strum(to_string = "the key was refused")]
    BadKey,
    /// Credit is used up, or a spending limit is reached.
    #[strum(to_string = "credit is exhausted")]
    NoCredit,
    /// The prompt does not fit the model's window.
    #[strum(to_string = "the prompt is too long")]
    ContextOverflow,
    /// The model or the path does not exist.
    #[strum(to_string = "no such model or path")]
    NotFound,
    /// Too many requests.
    #[strum(to_string = "rate limited")]
    RateLimited,
    /// Any other refusal of the request.
    #[strum(to_string = "the request was refused")]
    Rejected,
    /// The provider failed or is overloaded, before the reply or in the middle of it.
    #[strum(to_string = "the provider failed")]
    Provider,
    /// No response came.
    #[strum(to_string = "the provider cannot be reached")]
    Unreachable,
    /// The provider's reply stopped short.
    #[strum(to_string = "the reply was cut off")]
    Cut,
    /// The caller went away, or the proxy was stopped, before the reply ended.
    #[strum(to_string = "the call was abandoned")]
    Abandoned,
    /// The reply is not in the API's format.
    #[strum(to_string = "the reply cannot be read")]
    Unreadable,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string() }
    }
}

pub(crate) fn cut() -> Fault {
    Fault::new(FaultKind::Cut, "it ended before its last event")
}

/// The fault of a response whose status is not a success.
pub(crate) fn of_response(status: StatusCode, body: &[u8]) -> Fault {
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
pub(crate) fn within(value: &Value) -> Option<Fault> {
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
    [
        (NO_CREDIT, FaultKind::NoCredit),
        (CONTEXT_OVERFLOW, FaultKind::ContextOverflow),
        (&["model_not_found"], FaultKind::NotFound),
    ]
    .into_iter()
    .find_map(|(signs, kind)| signs.iter().any(|sign| error.contains(sign)).then_some(kind))
}

fn message_of(error: &Value) -> Option<&str> {
    error["message"].as_str().or(error.as_str())
}
