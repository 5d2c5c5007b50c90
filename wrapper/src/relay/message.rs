//! As much of a JSON-RPC message as the relay needs.

use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::raw_json::Members;

/// Of one message over HTTP.
pub(super) const MAX_MESSAGE_BYTES: usize = 64 << 20;
pub(super) const INVALID_REQUEST: i32 = -32600;
pub(super) const INVALID_PARAMS: i32 = -32602;
pub(super) const INTERNAL_ERROR: i32 = -32603;

pub(super) struct Message<'a> {
    pub(super) id: Option<Value>,
    pub(super) method: Option<String>,
    pub(super) members: Members<'a>,
}

impl<'a> Message<'a> {
    /// What cannot be read has no id and no method, and is passed on like a notification.
    pub(super) fn parse(json: &'a str) -> Self {
        let members = Members::parse(json).unwrap_or_default();
        Self { id: members.read("id").flatten(), method: members.read("method"), members }
    }

    pub(super) fn params(&self) -> Members<'a> {
        self.members.inner("params").unwrap_or_default()
    }

    /// A member of its `_meta`.
    pub(super) fn meta(&self, key: &str) -> Option<Value> {
        self.params().inner("_meta")?.read(key)
    }

    /// The revision that a request names, as those do that need no `initialize`.
    pub(super) fn own_revision(&self) -> Option<String> {
        Some(self.meta("io.modelcontextprotocol/protocolVersion")?.as_str()?.to_owned())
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
        self.is("notifications/cancelled").then(|| self.params().read("requestId"))?
    }
}

/// The messages of a batch. `None` if it is not one.
pub(super) fn batch(json: &str) -> Option<Vec<&str>> {
    let all: Vec<&RawValue> =
        json.trim_start().starts_with('[').then(|| serde_json::from_str(json).ok())??;
    Some(all.into_iter().map(RawValue::get).collect())
}

/// The messages of a batch, or the one message, each on one line.
pub(super) fn each_message(json: &str) -> Vec<String> {
    let all = batch(json).unwrap_or_else(|| vec![json]).into_iter();
    all.map(|one| one.trim().replace(['\n', '\r'], " ")).filter(|one| !one.is_empty()).collect()
}

pub(super) fn response(id: &Value, result: &Value) -> String {
    json!({"jsonrpc": "2.0", "id": id, "result": result}).to_string()
}

pub(super) fn error(id: &Value, code: i32, message: &str) -> String {
    json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message}}).to_string()
}
