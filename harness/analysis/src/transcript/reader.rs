//! What each kind of file provides.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::skipped::{Cause, Skipped};
use crate::call_log::CallLog;
use crate::conversation::Conversation;

pub(super) trait Reader {
    /// Takes the next line, or the whole document. One that it refuses changes nothing.
    fn read(&mut self, json: &str) -> Result<(), Cause>;

    /// For a file that holds a server's side alone, and so no conversation.
    fn take_call_log(&mut self) -> Option<CallLog> {
        None
    }

    fn finish(self: Box<Self>, file: &Path, skipped: &mut Vec<Skipped>) -> Vec<Conversation>;
}

/// The members by which the kinds of file are told apart.
#[derive(Deserialize)]
pub(super) struct Marks {
    #[serde(rename = "type")]
    pub(super) kind: Option<String>,
    #[serde(rename = "sessionId")]
    pub(super) session_on_disk: Option<IgnoredAny>,
    pub(super) session_id: Option<IgnoredAny>,
    pub(super) payload: Option<IgnoredAny>,
    pub(super) schema_version: Option<String>,
    #[serde(rename = "resourceSpans")]
    pub(super) resource_spans: Option<IgnoredAny>,
    pub(super) toolcost_call_log: Option<u32>,
    pub(super) seq: Option<IgnoredAny>,
    pub(super) bp_at: Option<IgnoredAny>,
}
