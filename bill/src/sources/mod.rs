//! The sources of transcripts. Each is one module, which knows its default folders, how its files
//! are recognised, its agent's habits and how to read its records.
//!
//! To add a source, write such a module with a `SOURCE`, and list it in `ALL`. `codex` is the
//! smaller example of an agent. Put a small file of its kind in `samples/`, for its tests and for
//! the fuzzer.

mod atif;
mod call_log;
mod claude_code;
mod codex;
mod otel;
mod proxy_log;

use std::path::PathBuf;
use std::sync::LazyLock;

use toolcost_proxy::Log;

use crate::conversation::{Conversation, SourceKind};
use crate::transcript::habits::{Habits, KnownHabits};
use crate::transcript::reader::Source;
use crate::transcript::settings::AgentSettings;

pub use proxy_log::{RunFacts, tool_call_id};

/// A file goes to the first source that recognises it, so those with the vaguest markers come last.
pub(crate) static ALL: &[Source] = &[
    call_log::SOURCE,
    atif::SOURCE,
    otel::SOURCE,
    proxy_log::SOURCE,
    codex::SOURCE,
    claude_code::SOURCE,
];

/// The habits to look for in a source's files.
pub(crate) fn habits_in(source: &'static Source) -> KnownHabits<'static> {
    let may_be_any_agents = source.kinds.iter().any(|kind| kind.recorded_by.is_outside_the_agent());
    if may_be_any_agents { all_habits() } else { KnownHabits(std::slice::from_ref(&source.habits)) }
}

fn all_habits() -> KnownHabits<'static> {
    static HABITS: LazyLock<Vec<Habits>> =
        LazyLock::new(|| ALL.iter().map(|source| source.habits).collect());
    KnownHabits(&HABITS)
}

/// The settings of the agent that wrote this kind of record.
pub(crate) fn settings_of(kind: SourceKind) -> Option<&'static AgentSettings> {
    ALL.iter().find(|source| source.kinds.contains(&kind))?.settings
}

/// What each source reads, agents first.
pub fn descriptions() -> impl Iterator<Item = &'static str> {
    ALL.iter().rev().map(|source| source.description)
}

pub fn kinds() -> impl Iterator<Item = SourceKind> {
    ALL.iter().flat_map(|source| source.kinds).copied()
}

/// Where agents keep their transcripts, whether or not the folders exist.
pub fn default_folders() -> Vec<PathBuf> {
    ALL.iter().rev().flat_map(|source| (source.default_folders)()).collect()
}

/// The conversations of a run whose log is in memory, as they would be read from its folder.
pub fn read_run(log: &Log, run: &RunFacts) -> Vec<Conversation> {
    let mut conversations = proxy_log::conversations(log, Some(run), "", all_habits());
    conversations.iter_mut().for_each(|conversation| all_habits().apply(conversation));
    conversations
}
