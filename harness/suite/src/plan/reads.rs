//! The fields that a script or a plan read.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// By tool, dotted paths with no array indexes. The paths that lead to one are there too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reads(BTreeMap<String, BTreeSet<String>>);

impl Reads {
    pub fn has(&self, tool: &str, path: &str) -> bool {
        self.0.get(tool).is_some_and(|paths| paths.contains(path))
    }
}

/// Reads as they are made.
#[derive(Debug, Default)]
pub(crate) struct ReadLog(Mutex<Reads>);

impl ReadLog {
    pub(crate) fn note(&self, tool: &str, path: &str) {
        let mut reads = self.lock();
        if !path.is_empty() && !reads.has(tool, path) {
            reads.0.entry(tool.into()).or_default().insert(path.into());
        }
    }

    /// Notes every field inside the value at this path.
    pub(crate) fn note_all(&self, tool: &str, path: &str, value: &Value) {
        for item in value.as_array().into_iter().flatten() {
            self.note_all(tool, path, item);
        }
        for (name, inner) in value.as_object().into_iter().flatten() {
            let path = joined(path, name);
            self.note(tool, &path);
            self.note_all(tool, &path, inner);
        }
    }

    pub(super) fn take(&self) -> Reads {
        std::mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Reads> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn joined(path: &str, name: &str) -> String {
    if path.is_empty() { name.into() } else { format!("{path}.{name}") }
}
