//! How far real models are from the scripted expert, and how far another agent moves the expert.

use itertools::Itertools;

use super::panel::Panel;
use super::runs::{Runs, ratio};
use super::stats::Estimate;
use crate::metrics::Metric;
use crate::record::UsageSource;

/// One cell's runs beside the expert's.
pub struct Distance<'a> {
    pub cell: &'a str,
    /// How many tasks both ran on a shared seed.
    pub tasks: usize,
    pub correct: usize,
    pub attempts: usize,
    /// For each of [`Self::METRICS`], the ratio to the expert.
    pub ratios: [Option<Estimate>; 4],
}

impl Distance<'_> {
    pub const METRICS: [Metric; 4] = [
        Metric::TotalInputTokens,
        Metric::ToolResultTokens,
        Metric::ToolCalls,
        Metric::InferenceCalls,
    ];
}

impl<'a> Panel<'a> {
    /// Empty for a panel that is neither a real model's nor the expert's under another agent.
    pub fn distances_from(&self, expert: &Self) -> Vec<Distance<'a>> {
        let is_other = self.key.source == UsageSource::Provider
            || self.key.model == expert.key.model && self.key.agent != expert.key.agent;
        let distance = |cell: &'a str| {
            let pairs =
                self.tasks.iter().map(|task| (self.runs(cell, task), expert.runs(cell, task)));
            let shares_a_seed = |(ours, theirs): &(Runs, Runs)| {
                ours.measured()
                    .any(|row| theirs.measured().any(|other| other.id.seed == row.id.seed))
            };
            let pairs = pairs.filter(shares_a_seed).collect_vec();
            (!pairs.is_empty()).then(|| Distance {
                cell,
                tasks: pairs.len(),
                correct: pairs.iter().map(|(ours, _)| ours.correct()).sum(),
                attempts: pairs.iter().flat_map(|(ours, _)| ours.attempts()).count(),
                ratios: Distance::METRICS.map(|metric| ratio(pairs.iter().copied(), metric)),
            })
        };
        self.compared.iter().copied().filter(|_| is_other).filter_map(distance).collect()
    }
}
