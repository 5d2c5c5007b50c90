//! Where each cell of a panel stands.

use itertools::Itertools;

use super::panel::Panel;
use super::runs::Runs;
use super::stats::Estimate;

#[derive(Clone, Debug)]
pub struct Standing<'a> {
    pub cell: &'a str,
    /// Against the baseline, over the shared tasks.
    pub ratio: Option<Estimate>,
    /// Correct runs and attempts, over all tasks.
    pub correct: usize,
    pub attempts: usize,
    /// Those of the correct runs that only saw the facts.
    pub facts_seen: usize,
    /// Tasks that the suite lists as beyond this cell.
    pub unable: usize,
    pub overflows: bool,
    /// What all attempts on the shared tasks cost, failed ones too, over the correct ones.
    pub dollars_per_correct: Option<f64>,
}

impl Standing<'_> {
    pub fn has_failure(&self) -> bool {
        self.correct < self.attempts
    }
}

impl<'a> Panel<'a> {
    /// Cheapest first. Cells with no ratio come last.
    pub fn standings(&self) -> Vec<Standing<'a>> {
        let cost = |standing: &Standing| standing.ratio.map_or(f64::INFINITY, |ratio| ratio.value);
        let standings = self.cells.iter().map(|cell| self.standing(cell));
        standings.sorted_by(|left, right| cost(left).total_cmp(&cost(right))).collect()
    }

    fn standing(&self, cell: &'a str) -> Standing<'a> {
        let shared = || self.shared.iter().map(|task| self.runs(cell, task));
        let spent: Option<f64> =
            shared().flat_map(Runs::attempts).map(|row| row.figures.cost_usd).sum();
        let bought: usize = shared().map(Runs::correct).sum();
        Standing {
            cell,
            ratio: self.against_baseline(cell, &self.shared),
            correct: self.across(cell).map(Runs::correct).sum(),
            attempts: self.across(cell).flat_map(Runs::attempts).count(),
            facts_seen: self.across(cell).map(Runs::facts_seen).sum(),
            unable: self.across(cell).filter(|runs| runs.is_unable()).count(),
            overflows: self.across(cell).any(Runs::overflows),
            dollars_per_correct: spent.filter(|_| bought > 0).map(|spent| spent / bought as f64),
        }
    }
}
