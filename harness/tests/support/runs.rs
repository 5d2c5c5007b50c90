//! Reading the airline suite's run folders.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;
use toolcost_proxy::Log;

use super::Sandbox;

pub(crate) struct RunFolder(pub(crate) PathBuf);

impl RunFolder {
    /// `null` for a run that has none.
    pub(crate) fn ending(&self) -> Value {
        let manifest = fs::read(self.0.join("run.json")).unwrap();
        serde_json::from_slice::<Value>(&manifest).unwrap()["ending"].take()
    }

    pub(crate) fn log(&self) -> Log {
        Log::read(&self.0).unwrap()
    }

    /// Asserts the outcome, and that the detail says something.
    #[track_caller]
    pub(crate) fn assert_ended(&self, outcome: &str, detail: &str) {
        let ending = self.ending();
        assert_eq!(ending["outcome"], outcome, "{ending}");
        assert!(ending["detail"].as_str().unwrap_or_default().contains(detail), "{ending}");
    }
}

impl Sandbox {
    /// The runs that have a `run.json`, by name.
    pub(crate) fn runs(&self) -> Vec<RunFolder> {
        let suites = fs::read_dir(self.path("runs")).into_iter().flatten();
        let entries = suites.flat_map(|suite| fs::read_dir(suite.unwrap().path()).unwrap());
        let mut folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        folders.retain(|folder| folder.join("run.json").exists());
        folders.sort();
        folders.into_iter().map(RunFolder).collect()
    }

    #[track_caller]
    pub(crate) fn only_run(&self) -> RunFolder {
        let mut runs = self.runs();
        assert_eq!(runs.len(), 1);
        runs.remove(0)
    }

    /// The text of every file in the working folder and the home.
    pub(crate) fn everything_written(&self) -> String {
        text_under(&self.path(".."))
    }
}

fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned(),
    }
}

/// Polls until something has happened, and fails if it never does.
#[track_caller]
pub(crate) fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    for _ in 0..60_000 {
        if has_happened() {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("waited in vain until {what}");
}

/// For a test that must get to some point, and hang there, before a run's `--timeout` is up.
///
/// `attempt` is given the seconds of that limit, and returns `None` if the time was up too early.
/// The limit then doubles, so a slow machine makes the test longer and does not make it fail.
#[track_caller]
pub(crate) fn with_enough_time<T>(what: &str, attempt: impl FnMut(u32) -> Option<T>) -> T {
    match [2, 4, 8, 16, 32, 64, 128].into_iter().find_map(attempt) {
        Some(result) => result,
        None => panic!("no time limit was long enough until {what}"),
    }
}
