//! The runs of a panel that a reader must be told about.

use itertools::Itertools;
use toolcost_proxy::Family;

use super::panel::Panel;
use crate::metrics::{Flag, Metric, Outcome};
use crate::observed::EndReason;
use crate::record::UsageSource;
use crate::row::Row;

impl<'a> Panel<'a> {
    /// The runs that were made and were not correct, by their outcome.
    pub fn failed_runs(&self) -> Vec<(Outcome, Vec<&'a Row>)> {
        let rows = self.rows.iter().map(|row| (row.figures.outcome, *row));
        let failed =
            rows.filter(|(outcome, _)| ![Outcome::Correct, Outcome::UNABLE].contains(outcome));
        failed.into_group_map().into_iter().sorted_by_key(|(outcome, _)| *outcome).collect()
    }

    /// Why nothing was measured, where the cause is no limit and no choice of a model's.
    pub fn breakdown(&self) -> Option<&'a str> {
        let is_broken = |row: &&&Row| {
            matches!(
                row.figures.outcome,
                Outcome::ScriptFailed | Outcome::Stopped(EndReason::Infrastructure)
            )
        };
        self.rows
            .iter()
            .find(is_broken)
            .filter(|_| self.compared.is_empty())?
            .figures
            .detail
            .as_deref()
    }

    /// The different reasons for which costs are blank.
    pub fn cost_notices(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter_map(|row| row.figures.cost_notice.as_deref()).unique()
    }

    /// The model that the runs are repriced as, if its tokens are not those that were counted.
    pub fn repriced_across_families(&self) -> Option<&'a str> {
        let other = self.rows.iter().find_map(|row| row.figures.repriced_as.as_deref())?;
        let ran = Family::of(self.key.priced_as.unwrap_or(self.key.model));
        (ran != Family::of(other)).then_some(other)
    }

    /// For a real model: our estimate of a run's input over the billed input, in the median run,
    /// and how many runs have both.
    pub fn estimate_over_bill(&self) -> Option<(f64, usize)> {
        let ratio = |row: &&Row| {
            let billed = row.get(Metric::TotalInputTokens).filter(|tokens| *tokens > 0.0)?;
            Some(row.get(Metric::EstimatedInputTokens)? / billed)
        };
        let real = self.rows.iter().filter(|row| row.id.usage_source == UsageSource::Provider);
        let ratios = real.filter_map(ratio).sorted_by(f64::total_cmp).collect_vec();
        let middle = [ratios.len().checked_sub(1)? / 2, ratios.len() / 2];
        Some((ratios[middle[0]].midpoint(ratios[middle[1]]), ratios.len()))
    }

    /// The runs that have each flag.
    pub fn flagged_runs(&self) -> Vec<(Flag, Vec<&'a Row>)> {
        let flags = |row: &'a Row| row.figures.flags.iter().map(move |flag| (*flag, row));
        let flagged = self.rows.iter().copied().flat_map(flags);
        flagged.into_group_map().into_iter().sorted_by_key(|(flag, _)| *flag).collect()
    }
}
