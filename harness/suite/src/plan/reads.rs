//! The fields that a script or a plan read.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolcost_fields::trim::is_within;

/// By tool, dotted paths with no array indexes. The paths that lead to one are there too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reads(BTreeMap<String, BTreeSet<String>>);

impl Reads {
    pub fn has(&self, tool: &str, path: &str) -> bool {
        self.0.get(tool).is_some_and(|paths| paths.contains(path))
    }

    pub fn of(&self, tool: &str) -> impl Iterator<Item = &str> {
        self.0.get(tool).into_iter().flatten().map(String::as_str)
    }
}

/// A result that is read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Source {
    /// Its place among the exchanges.
    pub(crate) position: usize,
    pub(crate) tool: Arc<str>,
}

/// Reads as they are made.
#[derive(Debug, Default)]
pub(crate) struct ReadLog(Mutex<BTreeMap<Source, BTreeSet<String>>>);

impl ReadLog {
    pub(crate) fn note(&self, source: &Source, path: &str) {
        let mut reads = self.0.lock();
        if !path.is_empty() && !reads.get(source).is_some_and(|paths| paths.contains(path)) {
            reads.entry(source.clone()).or_default().insert(path.into());
        }
    }

    /// Notes every field inside the value at this path.
    pub(crate) fn note_all(&self, source: &Source, path: &str, value: &Value) {
        for item in value.as_array().into_iter().flatten() {
            self.note_all(source, path, item);
        }
        for (name, inner) in value.as_object().into_iter().flatten() {
            let path = joined(path, name);
            self.note(source, &path);
            self.note_all(source, &path, inner);
        }
    }

    pub(super) fn by_result(self) -> BTreeMap<Source, BTreeSet<String>> {
        self.0.into_inner()
    }

    pub(super) fn by_tool(self) -> Reads {
        let mut reads = Reads::default();
        for (source, paths) in self.by_result() {
            reads.0.entry(source.tool.to_string()).or_default().extend(paths);
        }
        reads
    }
}

pub(crate) fn joined(path: &str, name: &str) -> String {
    if path.is_empty() { name.into() } else { format!("{path}.{name}") }
}

/// The paths that no other lies inside.
pub(super) fn leaves<'p>(paths: &[&'p str]) -> Vec<&'p str> {
    let is_last = |path: &&str| !paths.iter().any(|other| other != path && is_within(other, path));
    paths.iter().copied().filter(is_last).collect()
}
