//! The log that a long-lived server keeps of the calls that it answers: a header, then a line for
//! each call. It shows no model, and so no usage.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use jiff::Timestamp;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(crate) const FORMAT_VERSION: u32 = 1;
const FILE_PREFIX: &str = "calls-";

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}", path.display())]
pub struct CallLogError {
    path: PathBuf,
    source: io::Error,
}

impl CallLogError {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self { path: path.into(), source }
    }
}

/// The first line.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Header {
    /// The format's version, under the name by which the file is recognised.
    pub toolcost_call_log: u32,
    /// The tokens of each server's tool definitions.
    pub definition_tokens: IndexMap<String, u64>,
}

/// One call, as it was answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedCall {
    pub time: Timestamp,
    pub server: String,
    pub tool: String,
    pub arguments: Map<String, Value>,
    pub text: String,
    pub is_error: bool,
    pub duration_ms: f64,
}

/// One file, as it was read.
#[derive(Debug, Default)]
pub struct CallLog {
    pub header: Header,
    pub calls: Vec<LoggedCall>,
}

/// One file, as it is written.
pub struct CallLogWriter {
    path: PathBuf,
    /// With the bytes that may still be written.
    file: Mutex<(File, u64)>,
}

impl CallLogWriter {
    /// Starts a new file in the folder, so that earlier logs and other servers' are left alone.
    /// Writing fails once the folder's logs together would pass `max_bytes`.
    pub fn create(
        folder: &Path,
        definition_tokens: IndexMap<String, u64>,
        max_bytes: u64,
    ) -> Result<Self, CallLogError> {
        fs::create_dir_all(folder).map_err(CallLogError::at(folder))?;
        let earlier = fs::read_dir(folder).map_err(CallLogError::at(folder))?.flatten();
        let earlier =
            earlier.filter(|file| file.file_name().to_string_lossy().starts_with(FILE_PREFIX));
        let used: u64 = earlier.flat_map(|file| file.metadata()).map(|file| file.len()).sum();
        let room =
            max_bytes.checked_sub(used).ok_or_else(full).map_err(CallLogError::at(folder))?;
        let started = Timestamp::now().strftime("%Y%m%dT%H%M%S");
        let path = folder.join(format!("{FILE_PREFIX}{started}-{}.jsonl", std::process::id()));
        let file = File::create_new(&path).map_err(CallLogError::at(&path))?;
        let writer = Self { path, file: Mutex::new((file, room)) };
        writer.write(&Header { toolcost_call_log: FORMAT_VERSION, definition_tokens })?;
        Ok(writer)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&self, call: &LoggedCall) -> Result<(), CallLogError> {
        self.write(call)
    }

    /// One write per line, so that a kill leaves whole lines.
    fn write(&self, record: &impl Serialize) -> Result<(), CallLogError> {
        let write = || -> io::Result<()> {
            let mut line = serde_json::to_vec(record)?;
            line.push(b'\n');
            let (file, room) = &mut *self.file.lock();
            // A log that ends is of more use than one with gaps.
            let left = std::mem::take(room).checked_sub(line.len() as u64);
            *room = left.ok_or_else(full)?;
            file.write_all(&line)
        };
        write().map_err(CallLogError::at(&self.path))
    }
}

fn full() -> io::Error {
    io::Error::other("the folder's logs have reached --log-limit; raise that, or remove old logs")
}
