//! The log that a long-lived server keeps of the calls that it answers: a header, then a line for
//! each call. It shows no model, and so no usage.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use toolcost_mcp_servers::JsonObject;

use crate::record::RecordError;

pub(crate) const FORMAT_VERSION: u32 = 1;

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
    pub arguments: JsonObject,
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
    file: Mutex<File>,
}

impl CallLogWriter {
    /// Starts a new file in the folder, so that earlier logs and other servers' are left alone.
    pub fn create(
        folder: &Path,
        definition_tokens: IndexMap<String, u64>,
    ) -> Result<Self, RecordError> {
        fs::create_dir_all(folder).map_err(RecordError::write(folder))?;
        let started = Timestamp::now().strftime("%Y%m%dT%H%M%S");
        let path = folder.join(format!("calls-{started}-{}.jsonl", std::process::id()));
        let file = File::create_new(&path).map_err(RecordError::write(&path))?;
        let writer = Self { path, file: Mutex::new(file) };
        writer.write(&Header { toolcost_call_log: FORMAT_VERSION, definition_tokens })?;
        Ok(writer)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&self, call: &LoggedCall) -> Result<(), RecordError> {
        self.write(call)
    }

    /// One write per line, so that a kill leaves whole lines.
    fn write(&self, record: &impl Serialize) -> Result<(), RecordError> {
        let write = || -> std::io::Result<()> {
            let mut line = serde_json::to_vec(record)?;
            line.push(b'\n');
            self.file.lock().unwrap_or_else(PoisonError::into_inner).write_all(&line)
        };
        write().map_err(RecordError::write(&self.path))
    }
}
