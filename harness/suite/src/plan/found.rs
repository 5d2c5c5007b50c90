//! A part of a result, through which a built-in plan reads, so that its reads are known.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::reads::{ReadLog, Source, joined};

#[derive(Clone)]
pub struct Found<'a> {
    value: &'a Value,
    source: Source,
    path: Arc<str>,
    log: &'a ReadLog,
}

impl<'a> Found<'a> {
    pub(super) fn result(value: &'a Value, source: Source, log: &'a ReadLog) -> Self {
        Self { value, source, path: "".into(), log }
    }

    pub fn get(&self, name: &str) -> Option<Self> {
        let (value, path) = (self.value.get(name)?, joined(&self.path, name));
        self.log.note(&self.source, &path);
        Some(Self { value, path: path.into(), ..self.clone() })
    }

    pub fn first_field(&self) -> Option<Self> {
        self.get(self.value.as_object()?.keys().next()?)
    }

    /// `None` if it is not a list.
    pub fn items(&self) -> Option<Vec<Self>> {
        Some(self.value.as_array()?.iter().map(|value| Self { value, ..self.clone() }).collect())
    }

    pub fn is_null(&self) -> bool {
        self.value.is_null()
    }

    /// The value, all of which then counts as read.
    pub fn whole(&self) -> &'a Value {
        self.log.note_all(&self.source, &self.path, self.value);
        self.value
    }
}

impl fmt::Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}
