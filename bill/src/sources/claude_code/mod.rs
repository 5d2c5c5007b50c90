//! Claude Code's files on disk, and its `stream-json` output.

mod closing;
mod habits;
mod line;
mod session;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use crate::conversation::{Conversation, RecordedBy, SourceKind};
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel, agent_homes};
use crate::transcript::skipped::Cause;
use line::Line;
use session::Session;

pub(super) const SOURCE: Source = Source {
    default_folders,
    is_other_file: is_saved_result,
    habits: habits::HABITS,
    ..Source::new("Claude Code's transcripts and its stream-json", &[ON_DISK, STREAM], recognise)
};

const ON_DISK: SourceKind =
    SourceKind { recorded_by: RecordedBy::Agent, id: "claude_code", name: "Claude Code" };
const STREAM: SourceKind = SourceKind {
    recorded_by: RecordedBy::AgentOutput,
    id: "claude_code_stream",
    name: "Claude Code's stream",
};

fn default_folders() -> Vec<PathBuf> {
    let homes = agent_homes(Some("CLAUDE_CONFIG_DIR"), &[".claude", ".config/claude"]);
    homes.into_iter().map(|home| home.join("projects")).collect()
}

/// A saved result may hold anything, even another agent's transcript.
fn is_saved_result(file: &Path) -> bool {
    file.parent().is_some_and(|folder| folder.ends_with(habits::SAVED_RESULTS))
}

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    let is_known = members.has("type") && (members.has("sessionId") || members.has("session_id"));
    is_known.then(|| {
        Box::new(Sessions { on_disk: Session::new(ON_DISK), streams: IndexMap::new() }) as _
    })
}

/// A file on disk is one conversation. Streams may have been appended to one file, so each has its
/// own, under its id.
struct Sessions {
    on_disk: Session,
    streams: IndexMap<String, Session>,
}

impl Reader for Sessions {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        let line: Line = serde_json::from_str(json)?;
        match line.stream_id() {
            Some(id) => self
                .streams
                .entry(id.to_owned())
                .or_insert_with(|| Session::new(STREAM))
                .read(line, json),
            None => self.on_disk.read(line, json),
        }
    }

    fn finish(self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        self.streams.into_values().chain([self.on_disk]).map(Session::finish).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conversation::{Billing, Piece};
    use crate::transcript::testing::{assert_carries_the_result, conversation, usages};

    #[test]
    fn the_lines_of_a_reply_are_one_call_with_the_usage_that_has_the_most_output() {
        let read = conversation(&SOURCE, "claude-code.jsonl");
        assert_eq!(usages(&read), [[10, 0, 5000, 40], [10, 5000, 80, 8]]);
        assert_eq!(
            (read.origin.source, read.origin.project.as_deref()),
            (ON_DISK, Some("/projects/shop"))
        );
    }

    #[test]
    fn a_reminder_after_a_result_is_the_systems_text() {
        let read = conversation(&SOURCE, "claude-code.jsonl");
        assert_carries_the_result(&read);
        let added = read.model_calls[1].request.added.as_slice();
        assert!(matches!(added, [Piece::Result(0), Piece::System(_)]), "{added:?}");
    }

    #[test]
    fn a_streams_closing_figures_add_the_output_that_its_lines_lack() {
        let read = conversation(&SOURCE, "claude-code-stream.jsonl");
        assert_carries_the_result(&read);
        assert_eq!(usages(&read), [[10, 0, 5000, 1], [10, 5000, 80, 1], [0, 0, 0, 46]]);
        assert_eq!(read.model_calls[2].billing, Billing::Remainder);
        assert_eq!((read.origin.source, read.origin.servers), (STREAM, vec!["tracker".to_owned()]));
    }
}
