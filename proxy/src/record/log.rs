//! Reading a log folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{CallRecord, LoggedCall, LoggedResult, ToolIo};

/// The file with a [`CallRecord`] on each line.
pub const CALLS_FILE: &str = "proxy.jsonl";

/// The file with a [`ToolIo`] on each line.
pub const TOOL_IO_FILE: &str = "tool_io.jsonl";

/// The version of both files' format, given on every line of [`CALLS_FILE`].
pub const RECORD_VERSION: u32 = 1;

/// Everything that one proxy recorded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    /// Every model call, in order.
    pub calls: Vec<CallRecord>,
    /// Every tool call, in order, each with its result.
    pub tool_uses: Vec<ToolUse>,
    /// Results that answer no recorded call.
    pub stray_results: Vec<LoggedResult>,
}

/// A tool call and the result that bears its id.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolUse {
    /// The call.
    pub call: LoggedCall,
    /// `None` if no request carried a result for it.
    pub result: Option<LoggedResult>,
}

/// Why a log folder cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// A file is missing or unreadable.
    #[error("cannot read {}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// A line is not a record.
    #[error("{}:{line} is damaged", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// The cause.
        source: serde_json::Error,
    },
    /// A later release wrote the file.
    #[error("{} has format version {version}; upgrade toolcost to read it", path.display())]
    TooNew {
        /// The file.
        path: PathBuf,
        /// Its version.
        version: u32,
    },
}

impl Log {
    /// Reads both files of a folder.
    pub fn read(folder: &Path) -> Result<Self, ReadError> {
        Ok(Self::new(Self::read_calls(folder)?, read_lines(&folder.join(TOOL_IO_FILE))?))
    }

    /// Reads the model calls alone.
    pub fn read_calls(folder: &Path) -> Result<Vec<CallRecord>, ReadError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let path = folder.join(CALLS_FILE);
        let calls = read_lines::<CallRecord>(&path);
        let newest = match &calls {
            Ok(calls) => calls.iter().map(|call| call.version).max(),
            // A later format need not parse as this one does.
            Err(_) => read_lines::<Versioned>(&path)?.iter().map(|line| line.version).max(),
        };
        match newest {
            Some(version) if version > RECORD_VERSION => Err(ReadError::TooNew { path, version }),
            _ => calls,
        }
    }

    /// Pairs results with calls by id, never by position. Where a server reuses an id, a result
    /// answers the latest turn's first unanswered call with it.
    pub fn new(calls: Vec<CallRecord>, tool_io: Vec<ToolIo>) -> Self {
        let mut log = Self { calls, ..Self::default() };
        let mut unanswered = HashMap::<String, Vec<usize>>::new();
        for entry in tool_io {
            match entry {
                ToolIo::Call(call) => {
                    let waiting = unanswered.entry(call.tool_use_id.clone()).or_default();
                    waiting.retain(|&index| log.tool_uses[index].call.seq == call.seq);
                    waiting.push(log.tool_uses.len());
                    log.tool_uses.push(ToolUse { call, result: None });
                }
                ToolIo::Result(result) => match unanswered.get_mut(&result.tool_use_id) {
                    Some(waiting) if !waiting.is_empty() => {
                        log.tool_uses[waiting.remove(0)].result = Some(result);
                    }
                    _ => log.stray_results.push(result),
                },
            }
        }
        log
    }

    /// The conversation's completed turns, without side calls and failures.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &CallRecord> {
        self.calls.iter().filter(|call| call.is_turn())
    }

    /// The text of the main agent's last turn, if that turn called no tool and said something.
    pub fn answer(&self) -> Option<&str> {
        let last = self.turns().rfind(|turn| turn.is_main())?;
        (last.tool_calls == 0 && !last.text.trim().is_empty()).then_some(&last.text)
    }
}

/// A last line with no line break was cut short by a crash, and is left out.
fn read_lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, ReadError> {
    let bytes = fs::read(path).map_err(|source| ReadError::Io { path: path.into(), source })?;
    let mut records = Vec::new();
    for (index, line) in bytes.split_inclusive(|&byte| byte == b'\n').enumerate() {
        match serde_json::from_slice(line) {
            Ok(record) => records.push(record),
            Err(_) if !line.ends_with(b"\n") || line.trim_ascii().is_empty() => {}
            Err(source) => {
                return Err(ReadError::Damaged { path: path.into(), line: index + 1, source });
            }
        }
    }
    Ok(records)
}
