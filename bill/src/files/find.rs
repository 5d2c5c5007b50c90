//! Finds the files that may hold conversations.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::sources;
use crate::transcript::records::is_compressed;
use crate::transcript::skipped::{Cause, Skipped};

/// In a folder, only files with these endings are opened, with or without a `.zst` after them.
const EXTENSIONS: [&str; 4] = ["jsonl", "json", "ndjson", "record"];

#[derive(Debug, thiserror::Error)]
#[error("cannot open {}; name a transcript, or a folder that holds some", path.display())]
pub struct FindError {
    path: PathBuf,
    source: io::Error,
}

#[derive(Clone, Debug)]
pub struct Found {
    pub path: PathBuf,
    pub bytes: u64,
    /// Whether the user named the file itself, and not a folder that holds it.
    pub is_named: bool,
}

/// The files at and under these paths, each once and in order, and the folders that cannot be read.
pub fn find(paths: &[PathBuf]) -> Result<(Vec<Found>, Vec<Skipped>), FindError> {
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        let about =
            fs::metadata(path).map_err(|source| FindError { path: path.clone(), source })?;
        if !about.is_dir() {
            files.push(Found { path: path.clone(), bytes: about.len(), is_named: true });
            continue;
        }
        let is_entered = |entry: &DirEntry| {
            entry.depth() == 0
                || !matches!(entry.file_name().to_str(), Some(".git" | "node_modules"))
        };
        for entry in WalkDir::new(path).follow_links(true).into_iter().filter_entry(is_entered) {
            match entry {
                Ok(entry) if entry.file_type().is_file() && may_be_transcript(entry.path()) => {
                    let bytes = entry.metadata().map_or(0, |about| about.len());
                    files.push(Found { path: entry.into_path(), bytes, is_named: false });
                }
                Err(error) if error.loop_ancestor().is_none() => {
                    let path = error.path().unwrap_or(path);
                    Skipped::note(&mut skipped, path, None, Cause::Unreadable);
                }
                _ => {}
            }
        }
    }
    let mut seen = HashSet::new();
    let files = files.into_iter().sorted_by(|a, b| a.path.cmp(&b.path)).filter(|file| {
        seen.insert(dunce::canonicalize(&file.path).unwrap_or_else(|_| file.path.clone()))
    });
    Ok((files.collect(), skipped))
}

fn may_be_transcript(path: &Path) -> bool {
    let plain =
        if is_compressed(path) { Path::new(path.file_stem().unwrap_or_default()) } else { path };
    !sources::ALL.iter().any(|source| (source.is_other_file)(path))
        && plain.extension().is_some_and(|ending| EXTENSIONS.iter().any(|known| ending == *known))
}
