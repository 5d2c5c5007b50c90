//! What could not be read. None of it quotes the file.

use std::path::Path;

use serde::{Serialize, Serializer};
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Cause {
    #[strum(to_string = "not JSON")]
    NotJson,
    #[strum(to_string = "cut short, or still being written")]
    Unfinished,
    #[strum(to_string = "not in the expected shape")]
    Misshapen,
    #[strum(to_string = "an unknown kind of line that holds usage")]
    UnknownKind,
    #[strum(to_string = "larger than 256 MB")]
    TooLarge,
    #[strum(to_string = "written by a later toolcost")]
    TooNew,
    #[strum(to_string = "cannot be read")]
    Unreadable,
    #[strum(to_string = "in no format that toolcost reads")]
    UnknownFormat,
}

/// For a line of a kind that its reader does not know. Agents add kinds of bookkeeping with nearly
/// every version, so the line is noted only if it counts tokens.
pub(crate) fn pass_over(json: &str) -> Result<(), Cause> {
    let counts = ["input_tokens\"", "inputTokens\"", "prompt_tokens\""];
    if counts.iter().any(|count| json.contains(count)) { Err(Cause::UnknownKind) } else { Ok(()) }
}

impl From<serde_json::Error> for Cause {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            serde_json::error::Category::Data => Self::Misshapen,
            serde_json::error::Category::Eof => Self::Unfinished,
            _ => Self::NotJson,
        }
    }
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A file, or the lines of a file, that were skipped for one cause.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Skipped {
    pub file: String,
    /// The first of the lines, from 1. `None` for the whole file.
    pub line: Option<usize>,
    pub cause: Cause,
    /// How many lines.
    pub count: usize,
}

impl Skipped {
    pub(crate) fn note(all: &mut Vec<Self>, file: &Path, line: Option<usize>, cause: Cause) {
        let file = file.display().to_string();
        match all.iter_mut().find(|known| known.cause == cause && known.file == file) {
            Some(known) => known.count += 1,
            None => all.push(Self { file, line, cause, count: 1 }),
        }
    }
}
