//! The whole results of calls that may have written, on disk. Such a call cannot be made again, and
//! a conversation may be resumed after the wrapper has restarted.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use toolcost_fields::trim::{Original, is_result_id};

/// As long as Claude Code keeps a conversation.
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const MAX_BYTES: u64 = 1 << 30;
const BETWEEN_SWEEPS: Duration = Duration::from_secs(60 * 60);
const FORMAT_VERSION: u32 = 1;

pub struct Archive {
    /// `None` for a user with no home.
    folder: Option<PathBuf>,
    /// When old files were last removed, and the bytes of all the files now.
    used: Mutex<Option<(Instant, u64)>>,
}

/// The first line of a result's file. The result's text follows it.
#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    withheld: Vec<String>,
}

impl Archive {
    /// In the user's folder for programs' state. Nothing is made there until a result is saved.
    pub fn for_user() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let base = base.map(|base| base.state_dir().unwrap_or_else(|| base.cache_dir()));
        Self {
            folder: base.map(|base| base.join("toolcost").join("withheld")),
            used: Mutex::default(),
        }
    }

    /// Fails when the archive is full, since a result that is still young must not give way.
    pub(super) fn save(&self, original: &Original) -> io::Result<()> {
        let folder =
            self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;

        let mut used = self.used.lock();
        let (swept_at, bytes) = match used.filter(|(at, _)| at.elapsed() < BETWEEN_SWEEPS) {
            Some(known) => known,
            None => (Instant::now(), sweep(folder)?),
        };
        let with_this = bytes + original.text.len() as u64;
        let fits = with_this <= MAX_BYTES;
        *used = Some((swept_at, if fits { with_this } else { bytes }));
        if !fits {
            return Err(io::Error::other(format!(
                "{} has reached its limit of {} MiB. Delete old files there",
                folder.display(),
                MAX_BYTES >> 20
            )));
        }
        drop(used);

        // Only its owner can read such a file.
        let mut file = NamedTempFile::new_in(folder)?;
        let header = Header { version: FORMAT_VERSION, withheld: original.withheld.clone() };
        file.write_all((serde_json::to_string(&header)? + "\n").as_bytes())?;
        file.write_all(original.text.as_bytes())?;
        file.persist(folder.join(original.id()))?;
        Ok(())
    }

    pub(super) fn load(&self, id: &str) -> Option<Original> {
        let path = self.folder.as_ref().filter(|_| is_result_id(id))?.join(id);
        let file = fs::read_to_string(path).ok()?;
        let (header, text) = file.split_once('\n')?;
        let Header { withheld, .. } = serde_json::from_str(header).ok()?;
        // A damaged file has another digest.
        Some(Original::new(text.to_owned(), withheld)).filter(|original| original.id() == id)
    }
}

/// Removes the results that are too old, and gives the bytes of the rest.
fn sweep(folder: &std::path::Path) -> io::Result<u64> {
    let mut bytes = 0;
    for entry in fs::read_dir(folder)?.flatten() {
        // Another wrapper may have just removed it.
        let Ok(facts) = entry.metadata() else { continue };
        let is_old = facts.modified()?.elapsed().is_ok_and(|age| age > MAX_AGE);
        if !is_old || fs::remove_file(entry.path()).is_err() {
            bytes += facts.len();
        }
    }
    Ok(bytes)
}
