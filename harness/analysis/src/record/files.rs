//! Reading and writing record files, with errors that name the file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toolcost_proxy::ReadError;

use super::FORMAT;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error(
        "cannot write {}: {cause}. Free some space, or choose a writable folder with --out",
        path.display()
    )]
    Write { path: PathBuf, cause: io::Error },
    #[error(
        "{} is damaged: {cause}. Restore it, or move its run folder away and run again",
        path.display()
    )]
    Damaged { path: PathBuf, cause: String },
    #[error(
        "{} is in record format {found}, and this toolcost reads formats up to {FORMAT}. Upgrade toolcost",
        path.display()
    )]
    Newer { path: PathBuf, found: u32 },
    #[error(
        "another toolcost is using {}. Wait for it to end, or choose another folder with --out",
        path.display()
    )]
    Busy { path: PathBuf },
}

impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io { path, source } => Self::Read { path, cause: source },
            ReadError::Damaged { path, line, source } => {
                Self::damaged(&path, format!("line {line}: {source}"))
            }
            ReadError::TooNew { path, version } => Self::Newer { path, found: version },
        }
    }
}

impl RecordError {
    pub fn read(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.into(), cause }
    }

    pub fn write(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.into(), cause }
    }

    pub fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.into(), cause: cause.to_string() }
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, RecordError> {
    let bytes = fs::read(path).map_err(RecordError::read(path))?;
    serde_json::from_slice(&bytes).map_err(|cause| RecordError::damaged(path, cause))
}

/// Reads one value per line.
pub(super) fn read_lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, RecordError> {
    let bytes = fs::read(path).map_err(RecordError::read(path))?;
    serde_json::Deserializer::from_slice(&bytes)
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|cause| RecordError::damaged(path, cause))
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), RecordError> {
    let mut bytes =
        serde_json::to_vec_pretty(value).map_err(|cause| RecordError::write(path)(cause.into()))?;
    bytes.push(b'\n');
    write_atomically(path, &bytes)
}

/// Replaces a file in one step, so that a kill or a full disk leaves the old content whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), RecordError> {
    stream_atomically(path, |file| file.write_all(bytes))
}

/// As [`write_atomically`], for content that is too large to hold.
pub fn stream_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Result<(), RecordError> {
    let draft = path.with_added_extension("draft");
    let written = fs::File::create(&draft)
        .map(std::io::BufWriter::new)
        .and_then(|mut file| write(&mut file).and_then(|()| file.flush()))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    written.map_err(RecordError::write(path))
}
