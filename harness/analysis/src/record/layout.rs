//! Where records live under `--out`.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use sha2::{Digest, Sha256};
use toolcost_bill::sources::RunFacts;
use toolcost_proxy::{CALLS_FILE, TOOL_IO_FILE};

use super::results::{Results, ResultsDir};
use super::{FORMAT, Manifest, RecordError, RunKey, read_json};

/// Paid attempts that did not finish are kept in this folder of their suite.
const UNFINISHED: &str = "unfinished";

/// The folder that `--out` names.
#[derive(Clone, Debug)]
pub struct OutDir(PathBuf);

impl OutDir {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn runs(&self) -> PathBuf {
        self.0.join("runs")
    }

    pub(super) fn all_results(&self) -> PathBuf {
        self.0.join("results")
    }

    pub fn results(&self, of: Results<'_>) -> ResultsDir {
        ResultsDir::new(self.all_results().join(file_name(&of.name())))
    }

    pub fn suite(&self, suite: &str) -> SuiteDir {
        SuiteDir(self.runs().join(file_name(suite)))
    }

    /// The suites that have a folder of runs here, by name.
    pub fn suites(&self) -> Result<Vec<SuiteDir>, RecordError> {
        Ok(subfolders(&self.runs())?.into_iter().map(SuiteDir).collect())
    }
}

/// `runs/<suite>/`.
#[derive(Clone, Debug)]
pub struct SuiteDir(PathBuf);

impl SuiteDir {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// `suite.json`: what the report needs to know of the suite as a whole.
    pub fn outline(&self) -> PathBuf {
        self.0.join("suite.json")
    }

    pub fn run(&self, key: &RunKey) -> RunFolder {
        let RunKey { model, agent, cell, task_id, seed, rep, .. } = key;
        let parts = [&cell.to_string(), task_id, model, agent].map(|part| file_name(part));
        RunFolder(self.0.join(format!("{}_s{seed}_r{rep}", parts.join("_"))))
    }

    /// Every run's folder, by name.
    pub fn runs(&self) -> Result<Vec<RunFolder>, RecordError> {
        let folders = subfolders(&self.0)?.into_iter();
        Ok(folders.filter(|path| !path.ends_with(UNFINISHED)).map(RunFolder).collect())
    }

    /// Paid attempts that were cut short and then repeated. They cost money but measure nothing.
    pub fn unfinished(&self) -> Result<Vec<RunFolder>, RecordError> {
        Ok(subfolders(&self.0.join(UNFINISHED))?.into_iter().map(RunFolder).collect())
    }

    /// Moves an attempt out of the way of its repetition.
    pub fn set_aside(&self, attempt: &RunFolder) -> Result<(), RecordError> {
        let shelf = self.0.join(UNFINISHED);
        fs::create_dir_all(&shelf).map_err(RecordError::write(&shelf))?;
        let name = shelf.join(attempt.0.file_name().unwrap_or_default());
        let mut number = 1;
        while name.with_added_extension(number.to_string()).exists() {
            number += 1;
        }
        let place = name.with_added_extension(number.to_string());
        fs::rename(&attempt.0, &place).map_err(RecordError::write(&place))
    }

    /// Removes the folder of a suite that has no runs left.
    pub fn remove(&self) -> Result<(), RecordError> {
        fs::remove_dir_all(&self.0).map_err(RecordError::write(&self.0))
    }

    /// Creates the folder and keeps other processes out of it until the file is dropped.
    pub fn lock(&self) -> Result<File, RecordError> {
        fs::create_dir_all(&self.0).map_err(RecordError::write(&self.0))?;
        let path = self.0.join(".lock");
        let file = File::create(&path).map_err(RecordError::write(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(RecordError::Busy { path: self.0.clone() }),
            Err(TryLockError::Error(cause)) => Err(RecordError::Write { path, cause }),
        }
    }
}

/// One run's folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunFolder(PathBuf);

impl RunFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn manifest_file(&self) -> PathBuf {
        self.0.join(RunFacts::MANIFEST_FILE)
    }

    pub fn task_file(&self) -> PathBuf {
        self.0.join("task.json")
    }

    /// `task.json` as it was when the run was made, if it has been corrected since.
    pub fn original_task_file(&self) -> PathBuf {
        self.0.join("task.original.json")
    }

    /// Every question, in a run that has several.
    pub fn questions_file(&self) -> PathBuf {
        self.0.join("questions.json")
    }

    pub fn tools_file(&self) -> PathBuf {
        self.0.join(RunFacts::TOOLS_FILE)
    }

    pub fn served_file(&self) -> PathBuf {
        self.0.join("mcp.jsonl")
    }

    pub fn log_files(&self) -> [PathBuf; 3] {
        [self.served_file(), self.0.join(CALLS_FILE), self.0.join(TOOL_IO_FILE)]
    }

    /// A hidden folder beside this one, in which it can be prepared.
    pub fn draft(&self) -> Self {
        self.hidden("draft")
    }

    /// Hides the folder first, so that a kill leaves no half of a run to be read.
    pub fn remove(&self) -> Result<(), RecordError> {
        let hidden = self.hidden("removed").0;
        fs::remove_dir_all(&hidden).ok();
        fs::rename(&self.0, &hidden)
            .and_then(|()| fs::remove_dir_all(&hidden))
            .map_err(RecordError::write(&self.0))
    }

    fn hidden(&self, state: &str) -> Self {
        let name = self.0.file_name().unwrap_or_default().display();
        Self(self.0.with_file_name(format!(".{name}.{state}")))
    }

    /// Reads `run.json` alone, which is cheap.
    pub fn manifest(&self) -> Result<Manifest, RecordError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }

        let path = self.manifest_file();
        match read_json::<Versioned>(&path)?.format {
            found if found > FORMAT => Err(RecordError::Newer { path, found }),
            _ => read_json(&path),
        }
    }
}

/// A name that is safe in a path. One that had to be changed ends in a digest of the original, so
/// that two names never share a folder.
fn file_name(name: &str) -> String {
    let safe: String = name
        .chars()
        .take(40)
        .map(|c| if c.is_ascii_alphanumeric() || "-@.".contains(c) { c } else { '-' })
        .collect();
    let safe = safe.trim_matches('.');
    if safe == name && !name.is_empty() {
        return name.to_owned();
    }
    format!("{safe}-{}", hex::encode(&Sha256::digest(name)[..4]))
}

/// The visible folders in a folder, sorted. A folder that does not exist has none.
pub(super) fn subfolders(parent: &Path) -> Result<Vec<PathBuf>, RecordError> {
    let entries = match fs::read_dir(parent) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(RecordError::read(parent))?,
    };
    let mut folders = Vec::new();
    for entry in entries {
        let entry = entry.map_err(RecordError::read(parent))?;
        if entry.path().is_dir() && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            folders.push(entry.path());
        }
    }
    folders.sort();
    Ok(folders)
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn names_that_differ_never_share_a_folder_or_leave_their_parent() {
        let names = ["openai/gpt", "openai:gpt", "openai-gpt", "openai_gpt", "..", "../x", ""];
        let folders: std::collections::HashSet<_> = names.map(file_name).into();
        assert_eq!(folders.len(), names.len());
        assert!(folders.iter().all(|name| !name.contains('/') && !name.starts_with('.')));
        assert_eq!(file_name("M3@20"), "M3@20");
    }
}
