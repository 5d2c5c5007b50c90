//! As much of a JSON-RPC message as the relay needs.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

pub(super) const MAX_MESSAGE_BYTES: usize = 64 << 20;
pub(super) const INVALID_REQUEST: i32 = -32600;
pub(super) const INVALID_PARAMS: i32 = -32602;
pub(super) const INTERNAL_ERROR: i32 = -32603;

#[derive(Default, Deserialize)]
pub(super) struct Message<'a> {
    pub(super) id: Option<Value>,
    pub(super) method: Option<String>,
    #[serde(borrow)]
    params: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) result: Option<&'a RawValue>,
}

impl<'a> Message<'a> {
    /// What cannot be read has no id and no method, and is passed on like a notification.
    pub(super) fn parse(json: &'a str) -> Self {
        serde_json::from_str(json).unwrap_or_default()
    }

    pub(super) fn params(&self) -> Value {
        self.params.and_then(|params| serde_json::from_str(params.get()).ok()).unwrap_or_default()
    }

    pub(super) fn is(&self, method: &str) -> bool {
        self.method.as_deref() == Some(method)
    }

    pub(super) fn request_id(&self) -> Option<&Value> {
        self.id.as_ref().filter(|_| self.method.is_some())
    }

    pub(super) fn response_id(&self) -> Option<&Value> {
        self.id.as_ref().filter(|_| self.method.is_none())
    }

    /// The request that it cancels.
    pub(super) fn cancelled(&self) -> Option<Value> {
        self.is("notifications/cancelled").then(|| self.params()["requestId"].clone())
    }
}

/// The revision that a request names, as those do that need no `initialize`.
pub(super) fn own_revision(params: &Value) -> Option<&str> {
    params["_meta"]["io.modelcontextprotocol/protocolVersion"].as_str()
}

/// The messages of a batch, or the one message, each on one line.
pub(super) fn each_message(json: &str) -> Vec<String> {
    let batch = json
        .trim_start()
        .starts_with('[')
        .then(|| serde_json::from_str::<Vec<&RawValue>>(json).ok());
    let all =
        batch.flatten().map_or(vec![json], |batch| batch.into_iter().map(RawValue::get).collect());
    all.into_iter()
        .map(|one| one.trim().replace(['\n', '\r'], " "))
        .filter(|one| !one.is_empty())
        .collect()
}

pub(super) fn response(id: &Value, result: &str) -> String {
    format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{result}}}"#)
}

pub(super) fn error(id: &Value, code: i32, message: &str) -> String {
    json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message}}).to_string()
}
