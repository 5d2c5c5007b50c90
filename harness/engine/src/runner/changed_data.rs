//! A file in the suite's folder that says that the data has not been reset since a task wrote. It
//! outlives a process that is killed, so that the next one resets the data first.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::PathBuf;

use toolcost_suite::Suite;

const FILE: &str = ".needs-reset";

/// The file stays unless it is [removed](Self::remove).
pub(super) struct ChangedData {
    path: PathBuf,
    /// Its lock tells others that the writing is still under way.
    _file: File,
}

impl ChangedData {
    /// `None` in a folder that cannot be written.
    pub(super) fn mark(suite: &Suite) -> Option<Self> {
        let path = suite.folder()?.join(FILE);
        let mut file = File::create(&path).ok()?;
        writeln!(
            file,
            "A task has written. The next toolcost run resets the data, and removes this file."
        )
        .ok();
        file.try_lock_shared().ok();
        Some(Self { path, _file: file })
    }

    /// The mark of a process that has ended.
    pub(super) fn left_behind(suite: &Suite) -> Option<Self> {
        let path = suite.folder()?.join(FILE);
        let file = File::open(&path).ok()?;
        let is_in_use = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (!is_in_use).then_some(Self { path, _file: file })
    }

    pub(super) fn remove(self) {
        fs::remove_file(self.path).ok();
    }
}
