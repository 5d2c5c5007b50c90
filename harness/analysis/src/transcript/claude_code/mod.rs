//! Claude Code's files on disk, and its `stream-json` output.

mod closing;
mod line;
mod session;

use std::path::Path;

use indexmap::IndexMap;

use super::reader::{Marks, Reader};
use super::skipped::{Cause, Skipped};
use crate::conversation::Conversation;
use line::Line;
use session::Session;

pub(super) fn reader(marks: &Marks) -> Option<Box<dyn Reader>> {
    let has_session = marks.session_on_disk.is_some() || marks.session_id.is_some();
    (marks.kind.is_some() && has_session).then(|| Box::<Sessions>::default() as _)
}

/// A file on disk is one conversation. Streams may have been appended to one file, so each has its
/// own, under its id.
#[derive(Default)]
struct Sessions {
    on_disk: Session,
    streams: IndexMap<String, Session>,
}

impl Reader for Sessions {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        let line: Line = serde_json::from_str(json)?;
        match line.stream_id() {
            Some(id) => self.streams.entry(id.to_owned()).or_default().read(line, json),
            None => self.on_disk.read(line, json),
        }
    }

    fn finish(self: Box<Self>, _: &Path, _: &mut Vec<Skipped>) -> Vec<Conversation> {
        self.streams.into_values().chain([self.on_disk]).map(Session::finish).collect()
    }
}
