//! Takes withheld fields from a result's original, and puts them back into the trimmed result.

use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;

use super::asked::Asked;
use super::filter::{Filter, Mode};
use super::original::Original;
use super::paths::Paths;
use super::rules::Encoding;
use crate::decode::json::Parts;
use crate::decode::{folded_paths, table};

/// The path of every field.
pub const EVERYTHING: &str = "*";

pub struct Recovered {
    /// Each of the result's JSON values, with only the fields and the ids beside them.
    pub values: Vec<String>,
    /// The paths that the result does not have.
    pub missing: Vec<String>,
}

impl Original {
    /// The withheld paths, the largest first, with the keys of maps as `*`.
    pub fn folded_withheld(&self) -> Vec<String> {
        let folded = folded_paths(self.withheld.iter().map(String::as_str));
        self.withheld.iter().map(|path| &folded[path.as_str()]).unique().cloned().collect()
    }

    pub fn recover(&self, paths: &[String], encoding: Encoding) -> Recovered {
        let (parts, missing) = self.with_only(paths);
        let texts = parts.values.into_iter().map(|mut value| {
            if encoding == Encoding::Table && !table::is_ambiguous(&self.text) {
                table::encode(&mut value);
            }
            value.text()
        });
        Recovered { values: texts.collect(), missing }
    }

    pub(crate) fn note_recovered(&self, path: &str) {
        let mut recovered = self.recovered.lock();
        if !recovered.iter().any(|known| known == path) {
            recovered.push(path.to_owned());
        }
    }

    /// The result with only these fields and the ids beside them, and the paths that it lacks.
    pub(crate) fn with_only(&self, paths: &[String]) -> (Parts<'_>, Vec<String>) {
        let mut parts = Parts::parse(&self.text);
        let found = paths.iter().map(|_| AtomicBool::default()).collect_vec();
        Filter::new(Mode::Recover, &found, &Asked::default()).apply(
            parts.values.iter_mut().collect(),
            &Paths::new(paths),
            &self.text,
        );
        let is_found = |flag: &AtomicBool| flag.load(Ordering::Relaxed);
        let missing = paths.iter().zip(&found).filter(|(_, flag)| !is_found(flag));
        let given = paths.iter().zip(&found).filter(|(_, flag)| is_found(flag));
        given.for_each(|(path, _)| self.note_recovered(path));
        (parts, missing.map(|(path, _)| path.clone()).collect())
    }
}

/// A trimmed result, with no notice, as it stands once these recoveries have added to it.
pub fn restored<'a>(trimmed: &'a str, recoveries: impl Iterator<Item = &'a str>) -> String {
    let decoded = |text| {
        let mut parts = Parts::parse(text);
        parts.values.iter_mut().for_each(table::decode);
        parts
    };
    let mut parts = decoded(trimmed);
    for recovery in recoveries {
        parts
            .values
            .iter_mut()
            .zip(decoded(recovery).values)
            .for_each(|(own, more)| own.merge(more));
    }
    parts.text()
}
