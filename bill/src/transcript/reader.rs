//! What each source of transcripts provides.

use std::borrow::Cow;
use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::habits::{Habits, KnownHabits};
use super::settings::AgentSettings;
use super::skipped::{Cause, Skipped};
use crate::call_log::CallLog;
use crate::conversation::{Conversation, SourceKind};

/// One source of transcripts. Its module in `sources` holds all that is known of it.
pub(crate) struct Source {
    /// What it reads, as a message lists it.
    pub(crate) description: &'static str,
    /// The kinds of conversation that its reader gives.
    pub(crate) kinds: &'static [SourceKind],
    /// Gives a reader if this record shows that the file is one of the source's.
    pub(crate) recognise: fn(&TopLevel) -> Option<Box<dyn Reader>>,
    /// Where its files are kept unless the user names a folder, whether or not the folders exist.
    pub(crate) default_folders: fn() -> Vec<PathBuf>,
    /// Whether a file that lies among its transcripts is none, and must not be opened as one.
    pub(crate) is_other_file: fn(&Path) -> bool,
    pub(crate) habits: Habits,
    /// For an agent, the settings that change what it costs.
    pub(crate) settings: Option<&'static AgentSettings>,
}

impl Source {
    /// A source with no folders and no habits of its own.
    pub(crate) const fn new(
        description: &'static str,
        kinds: &'static [SourceKind],
        recognise: fn(&TopLevel) -> Option<Box<dyn Reader>>,
    ) -> Self {
        Self {
            description,
            kinds,
            recognise,
            default_folders: Vec::new,
            is_other_file: |_| false,
            habits: Habits::NONE,
            settings: None,
        }
    }
}

/// The folder that the agent's environment variable names, or else these folders in the user's home.
pub(crate) fn agent_homes(variable: Option<&str>, in_home: &[&str]) -> Vec<PathBuf> {
    match variable.and_then(env::var_os) {
        Some(folder) if !folder.is_empty() => vec![PathBuf::from(folder)],
        _ => in_home.iter().filter_map(|name| Some(env::home_dir()?.join(name))).collect(),
    }
}

pub(crate) trait Reader {
    /// Takes the next line, or the whole document. A record that it refuses changes nothing.
    fn read(&mut self, json: &str) -> Result<(), Cause>;

    /// For a file that holds a server's side alone, and so no conversation.
    fn take_call_log(&mut self) -> Option<CallLog> {
        None
    }

    fn finish(self: Box<Self>, file: FileContext) -> Vec<Conversation>;
}

/// What a reader may need once it has had every record.
pub(crate) struct FileContext<'a> {
    pub(crate) path: &'a Path,
    /// For noting what cannot be read in the files beside it.
    pub(crate) skipped: &'a mut Vec<Skipped>,
    pub(crate) habits: KnownHabits<'a>,
}

/// The top-level members of a record, by which sources recognise their files.
#[derive(Deserialize)]
pub(crate) struct TopLevel<'a>(#[serde(borrow)] HashMap<Cow<'a, str>, Option<&'a RawValue>>);

impl<'a> TopLevel<'a> {
    /// Whether the member is there, and is not null.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(Option::is_some)
    }

    /// `None` if the member is missing, or of another type.
    pub(crate) fn get<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        serde_json::from_str((*self.0.get(name)?)?.get()).ok()
    }
}
