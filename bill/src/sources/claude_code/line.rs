//! The lines that Claude Code writes. Large members are parsed only when they are needed.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// Kinds of line that hold nothing which is billed, or only what other lines hold too.
pub(super) const REPEATS: &[&str] = &["api-request-blob", "stream_event", "tool_progress"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Line<'a> {
    #[serde(rename = "type")]
    pub(super) kind: &'a str,
    pub(super) subtype: Option<&'a str>,
    pub(super) uuid: Option<&'a str>,
    pub(super) parent_uuid: Option<&'a str>,
    pub(super) session_id: Option<&'a str>,
    /// The conversation that a fork copied this reply from.
    pub(super) request_session_id: Option<&'a str>,
    pub(super) request_id: Option<&'a str>,
    pub(super) version: Option<&'a str>,
    #[serde(borrow)]
    pub(super) cwd: Option<Text<'a>>,
    timestamp: Option<&'a str>,
    pub(super) is_sidechain: Option<bool>,
    pub(super) is_meta: Option<bool>,
    pub(super) is_compact_summary: Option<bool>,
    pub(super) requested_model: Option<String>,
    #[serde(borrow)]
    pub(super) message: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) attachment: Option<&'a RawValue>,
    /// An attachment as the model gets it.
    #[serde(borrow)]
    pub(super) rendered: Option<&'a RawValue>,
    pub(super) shape_hash: Option<&'a str>,
    #[serde(borrow)]
    pub(super) shape: Option<&'a RawValue>,
    /// What a `progress` line reports.
    #[serde(borrow)]
    pub(super) data: Option<&'a RawValue>,

    #[serde(rename = "session_id")]
    stream_session_id: Option<&'a str>,
    /// In a stream, the call that started the sub-agent whose line this is.
    #[serde(rename = "parent_tool_use_id")]
    pub(super) parent_tool_use_id: Option<&'a str>,
    #[serde(borrow)]
    pub(super) tools: Option<&'a RawValue>,
}

/// A text that is copied only if it has escapes.
#[derive(Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);

impl<'a> Line<'a> {
    /// `None` for a line of a file on disk.
    pub(super) fn stream_id(&self) -> Option<&'a str> {
        self.stream_session_id.filter(|_| self.session_id.is_none())
    }

    pub(super) fn time(&self) -> Option<Timestamp> {
        self.timestamp?.parse().ok()
    }
}

/// Versions around 2.1.29 put a sub-agent's lines inside `progress` lines of its parent.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Progress<'a> {
    pub(super) agent_id: Option<&'a str>,
    #[serde(borrow)]
    pub(super) message: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub(super) id: Option<String>,
    pub(super) stop_reason: Option<String>,
    pub(super) model: Option<String>,
    #[serde(default)]
    pub(super) content: Value,
    #[serde(default)]
    pub(super) usage: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Attachment {
    #[serde(rename = "type")]
    pub(super) kind: String,
    #[serde(default)]
    pub(super) added_names: Vec<String>,
    #[serde(default)]
    pub(super) added_blocks: Vec<String>,
    /// A call outside the conversation, such as for compaction, has one line for each of these.
    pub(super) sent: Option<Sent>,
    pub(super) came: Option<Came>,
}

#[derive(Deserialize)]
pub(super) struct Sent {
    pub(super) model: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Came {
    #[serde(default)]
    pub(super) usage: Value,
}

#[derive(Deserialize)]
pub(super) struct Rendered {
    pub(super) content: Value,
}

#[derive(Deserialize)]
pub(super) struct Shape {
    #[serde(default)]
    pub(super) system: Value,
    #[serde(default)]
    pub(super) tools: Vec<Value>,
}

/// A member that may be absent.
pub(super) fn parse<'a, T: Deserialize<'a>>(
    member: Option<&'a RawValue>,
) -> serde_json::Result<Option<T>> {
    member.map(|member| serde_json::from_str(member.get())).transpose()
}
