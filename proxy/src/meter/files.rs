//! Writing a log folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::{CALLS_FILE, CallRecord, Log, ReadError, TOOL_IO_FILE, ToolIo};

/// Why records cannot be kept.
#[derive(Debug, thiserror::Error)]
pub enum LogError {
    /// The folder or a file cannot be written.
    #[error("cannot write {}", path.display())]
    Write {
        /// The folder or file.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// Another proxy has the folder.
    #[error("another proxy is writing {}; stop it, or choose another folder", .0.display())]
    Busy(PathBuf),
    /// The records that are already there cannot be added to.
    #[error(transparent)]
    Earlier(#[from] ReadError),
    /// The thread that writes could not be started, or did not come to its end.
    #[error("the metering thread failed")]
    Thread(#[source] io::Error),
}

/// On Windows a lock bars readers too, so it is not on the log itself.
const LOCK_FILE: &str = ".proxy.lock";

pub(super) struct LogFiles {
    _lock: Lock,
    calls: LineFile,
    tool_io: LineFile,
}

impl LogFiles {
    /// Opens both files for appending, and returns what they hold.
    pub(super) fn open(folder: &Path) -> Result<(Self, Log), LogError> {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        let _lock = Lock::take(folder)?;
        let calls = LineFile::open(folder.join(CALLS_FILE))?;
        let tool_io = LineFile::open(folder.join(TOOL_IO_FILE))?;
        Ok((Self { _lock, calls, tool_io }, Log::read(folder)?))
    }

    /// Writes the call last, so that one which is on disk has all its tool traffic there too.
    pub(super) fn append(&mut self, call: &CallRecord, tool_io: &[ToolIo]) -> Result<(), LogError> {
        self.tool_io.append(tool_io).map_err(unwritable(&self.tool_io.path))?;
        self.calls.append(&[call]).map_err(unwritable(&self.calls.path))
    }
}

struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    fn take(folder: &Path) -> Result<Self, LogError> {
        let path = folder.join(LOCK_FILE);
        let file = File::create(&path).map_err(unwritable(&path))?;
        // A file system without locks is no reason to refuse.
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(LogError::Busy(folder.join(CALLS_FILE))),
            _ => Ok(Self { path, _file: file }),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

struct LineFile {
    path: PathBuf,
    file: File,
}

impl LineFile {
    fn open(path: PathBuf) -> Result<Self, LogError> {
        let opened = File::options().read(true).append(true).create(true).open(&path);
        let file = opened.map_err(unwritable(&path))?;
        let mut lines = Self { path, file };
        lines.drop_torn_line().map_err(unwritable(&lines.path))?;
        Ok(lines)
    }

    /// Removes what a crash left of a last line, which would spoil the next one.
    fn drop_torn_line(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        let length = self.file.metadata()?.len();
        (&self.file).take(length).read_to_end(&mut bytes)?;
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        if whole < bytes.len() {
            // Windows does not shorten a file that is open for appending.
            File::options().write(true).open(&self.path)?.set_len(whole as u64)?;
        }
        Ok(())
    }

    fn append(&mut self, records: &[impl Serialize]) -> io::Result<()> {
        let mut lines = Vec::new();
        for record in records {
            serde_json::to_writer(&mut lines, record)?;
            lines.push(b'\n');
        }
        self.file.write_all(&lines)
    }
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> LogError {
    move |source| LogError::Write { path: path.to_owned(), source }
}
