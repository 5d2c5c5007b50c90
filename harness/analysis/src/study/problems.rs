//! The runs of a panel that a reader must be told about.

use itertools::Itertools;

use super::panel::Panel;
use crate::metrics::{Flag, Outcome};
use crate::row::Row;

impl<'a> Panel<'a> {
    /// The runs that were made and were not correct, by their outcome.
    pub fn failed_runs(&self) -> Vec<(Outcome, Vec<&'a Row>)> {
        let rows = self.rows.iter().map(|row| (row.figures.outcome, *row));
        let failed =
            rows.filter(|(outcome, _)| ![Outcome::Correct, Outcome::UNABLE].contains(outcome));
        failed.into_group_map().into_iter().sorted_by_key(|(outcome, _)| *outcome).collect()
    }

    /// The runs that have each flag.
    pub fn flagged_runs(&self) -> Vec<(Flag, Vec<&'a Row>)> {
        let flags = |row: &'a Row| row.figures.flags.iter().map(move |flag| (*flag, row));
        let flagged = self.rows.iter().copied().flat_map(flags);
        flagged.into_group_map().into_iter().sorted_by_key(|(flag, _)| *flag).collect()
    }
}
