//! What is wrong with a file, and where.

use std::fmt;

use itertools::Itertools;

use crate::located::{At, Place};

/// Everything that is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problems {
    file: String,
    found: Vec<(Option<Place>, String)>,
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.found.iter().sorted_by_key(|(place, _)| *place).map(|found| match found {
            (Some(Place { line, column }), cause) => {
                format!("{}:{line}:{column}: {cause}", self.file)
            }
            (None, cause) => format!("{}: {cause}", self.file),
        });
        write!(f, "{}", lines.format("\n"))
    }
}

impl Problems {
    /// The distinct causes, without their places.
    pub fn causes(&self) -> impl Iterator<Item = &str> {
        self.found.iter().map(|(_, cause)| cause.as_str()).unique()
    }

    /// None so far.
    pub fn none(file: impl Into<String>) -> Self {
        Self { file: file.into(), found: Vec::new() }
    }

    /// One problem with the file as a whole.
    pub fn whole(file: impl Into<String>, cause: impl fmt::Display) -> Self {
        Self::one(file, None, cause.to_string())
    }

    pub(crate) fn one(file: impl Into<String>, place: Option<Place>, cause: String) -> Self {
        Self { file: file.into(), found: vec![(place, cause)] }
    }

    pub fn add<T>(&mut self, at: &At<T>, cause: impl Into<String>) {
        self.found.push((at.place, cause.into()));
    }

    /// The value, or nothing with the cause noted.
    pub fn keep<T, V>(&mut self, at: &At<T>, result: Result<V, String>) -> Option<V> {
        result.map_err(|cause| self.add(at, cause)).ok()
    }

    /// What was built, unless anything was noted on the way.
    pub fn finish<V>(self, built: Option<V>) -> Result<V, Self> {
        built.filter(|_| self.found.is_empty()).ok_or(self)
    }
}
