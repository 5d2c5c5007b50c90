//! What agents add to messages and results. An agent's own files are read with its own habits. A
//! proxy's log or a converted trajectory may be of any agent, so it is read with all agents' habits.

use crate::conversation::{Content, Conversation, Overflow, Piece, ToolCall};

/// These names mean a shell or a file reader on any server.
const SHELLS_AND_FILE_READERS: [&str; 11] = [
    "bash",
    "exec_command",
    "execute_bash",
    "read_file",
    "read_multiple_files",
    "read_text_file",
    "run_shell_command",
    "shell",
    "str_replace_editor",
    "terminal",
    "text_editor",
];

/// One agent's habits.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// How the messages start that the agent itself sends in the user's name.
    pub(crate) injected_starts: &'static [&'static str],
    /// Its own tools that return whatever a file, a command or a page holds. Names are matched
    /// ignoring case.
    pub(crate) opaque_tools: &'static [&'static str],
    /// Where a result's data starts, if the agent has put a heading before it.
    pub(crate) data_start: fn(&str) -> Option<usize>,
    /// Where a result ends, if the agent has put notes of its own after it.
    pub(crate) data_end: fn(&str) -> Option<usize>,
    /// What the agent did, if this is what it leaves of a result that is too large.
    pub(crate) overflow: fn(&str) -> Option<Overflow>,
}

impl Habits {
    pub(crate) const NONE: Self = Self {
        injected_starts: &[],
        opaque_tools: &[],
        data_start: |_| None,
        data_end: |_| None,
        overflow: |_| None,
    };

    pub(crate) fn is_injected(&self, text: &str) -> bool {
        self.injected_starts.iter().any(|start| text.trim_start().starts_with(start))
    }
}

/// The habits of every agent that a record may be of.
#[derive(Clone, Copy)]
pub(crate) struct KnownHabits<'a>(pub(crate) &'a [Habits]);

impl KnownHabits<'_> {
    pub(crate) fn is_injected(self, text: &str) -> bool {
        self.0.iter().any(|agent| agent.is_injected(text))
    }

    /// Marks what the agent did to each result, and counts its own text as the system's.
    pub(crate) fn apply(self, conversation: &mut Conversation) {
        let notes: Vec<_> = conversation
            .tool_calls
            .iter_mut()
            .map(|call| self.strip_notes_and_mark(call))
            .collect();
        for call in &mut conversation.model_calls {
            for piece in std::mem::take(&mut call.request.added) {
                let note = if let Piece::Result(at) = piece { notes[at].clone() } else { None };
                call.request.added.push(match piece {
                    Piece::User(Content::Text(text)) if self.is_injected(&text) => {
                        Piece::System(Content::Text(text))
                    }
                    piece => piece,
                });
                call.request.added.extend(note.map(Content::Text).map(Piece::System));
            }
        }
    }

    /// Takes the agent's notes off the end of the result, and returns them.
    fn strip_notes_and_mark(self, call: &mut ToolCall) -> Option<String> {
        let agents = || self.0.iter();
        let own_tools = agents().flat_map(|agent| agent.opaque_tools);
        let mut opaque =
            own_tools.filter(|_| call.tool.server.is_none()).chain(&SHELLS_AND_FILE_READERS);
        call.is_opaque |= opaque.any(|name| name.eq_ignore_ascii_case(&call.tool.name));
        let result = call.result.as_mut()?;
        let end = agents().find_map(|agent| (agent.data_end)(&result.text));
        let notes = end.map(|end| result.text.split_off(result.text.floor_char_boundary(end)));
        result.data_start =
            agents().find_map(|agent| (agent.data_start)(&result.text)).unwrap_or(0);
        result.overflow = agents().find_map(|agent| (agent.overflow)(&result.text));
        notes
    }
}
