//! Claude Code's files on disk, and its `stream-json` output.

mod closing;
mod habits;
mod line;
mod replies;
mod session;
mod settings;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use walkdir::WalkDir;

use crate::conversation::{Conversation, RecordedBy, SourceKind};
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel, agent_homes};
use crate::transcript::skipped::Cause;
use line::{Line, Progress, parse};
use session::Session;

pub(super) const SOURCE: Source = Source {
    default_folders,
    is_other_file: is_saved_result,
    habits: habits::HABITS,
    settings: Some(&settings::SETTINGS),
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
    homes.into_iter().chain(desktop_homes()).map(|home| home.join("projects")).collect()
}

/// Claude Desktop gives each Cowork conversation a `.claude` of its own, beside the user's files.
fn desktop_homes() -> impl Iterator<Item = PathBuf> {
    let apps = [".config/Claude", "Library/Application Support/Claude", "AppData/Roaming/Claude"];
    agent_homes(None, &apps).into_iter().flat_map(|app| {
        let inside = WalkDir::new(app.join("local-agent-mode-sessions")).max_depth(5).into_iter();
        inside
            .flatten()
            .filter(|entry| entry.file_name() == ".claude")
            .map(|entry| entry.into_path())
    })
}

/// A saved result may hold anything, even another agent's transcript.
fn is_saved_result(file: &Path) -> bool {
    file.parent().is_some_and(|folder| folder.ends_with(habits::SAVED_RESULTS))
}

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    let is_known = members.has("type") && (members.has("sessionId") || members.has("session_id"));
    is_known.then(|| {
        let (streams, sub_agents) = Default::default();
        Box::new(Sessions { on_disk: Session::new(ON_DISK), streams, sub_agents }) as _
    })
}

/// A file on disk is one conversation. Streams may have been appended to one file, so each has its
/// own, under its id.
struct Sessions {
    on_disk: Session,
    streams: IndexMap<String, Session>,
    /// Those whose lines are inside `progress` lines, by their ids.
    sub_agents: IndexMap<String, Session>,
}

impl Sessions {
    fn progress(&mut self, outer: &Line) -> Result<(), Cause> {
        let Ok(Some(Progress { agent_id: Some(agent), message: Some(inner) })) = parse(outer.data)
        else {
            return Ok(());
        };
        let mut line: Line = serde_json::from_str(inner.get())?;
        (line.session_id, line.version) = (outer.session_id, outer.version);
        let new = || self.on_disk.copy_of_sub_agent();
        self.sub_agents.entry(agent.to_owned()).or_insert_with(new).read(line, inner.get())
    }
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
            None if line.kind == "progress" => {
                self.on_disk.pass_through(&line);
                self.progress(&line)
            }
            None => self.on_disk.read(line, json),
        }
    }

    fn finish(self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        let all =
            self.streams.into_values().chain([self.on_disk]).chain(self.sub_agents.into_values());
        all.map(Session::finish).collect()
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
