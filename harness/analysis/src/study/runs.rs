//! The runs of one cell on one task, over all seeds and repetitions.

use super::stats::{self, Estimate, Paired, Spread};
use crate::grade::TokenBill;
use crate::metrics::{Metric, Outcome, Proof};
use crate::row::Row;

#[derive(Clone, Copy, Debug, Default)]
pub struct Runs<'a>(pub &'a [&'a Row]);

impl<'a> Runs<'a> {
    pub fn attempts(self) -> impl Iterator<Item = &'a Row> {
        self.0.iter().copied().filter(|row| row.is_attempt())
    }

    pub fn measured(self) -> impl Iterator<Item = &'a Row> {
        self.0.iter().copied().filter(|row| row.is_measured())
    }

    pub fn correct(self) -> usize {
        self.attempts().filter(|row| row.figures.outcome == Outcome::Correct).count()
    }

    pub fn facts_seen(self) -> usize {
        self.attempts().filter(|row| row.figures.proof == Some(Proof::FactsSeen)).count()
    }

    pub fn is_unable(self) -> bool {
        self.0.iter().any(|row| row.figures.outcome == Outcome::UNABLE)
    }

    pub fn has_failure(self) -> bool {
        self.correct() < self.attempts().count()
    }

    pub fn overflows(self) -> bool {
        self.attempts().any(|row| row.figures.exceeds_context == Some(true))
    }

    /// Whether it was tried, and every attempt was right and fitted the window.
    pub fn can_win(self) -> bool {
        self.attempts().next().is_some() && self.attempts().all(Row::can_win)
    }

    /// Over the measured runs for which the figure is known.
    pub fn spread(self, figure: impl Fn(&Row) -> Option<f64>) -> Option<Spread> {
        Spread::of(&self.measured().filter_map(figure).collect::<Vec<_>>())
    }

    pub fn mean(self, metric: Metric) -> Option<f64> {
        self.spread(|row| row.get(metric)).map(|spread| spread.mean)
    }

    pub fn bill(self) -> Option<TokenBill> {
        TokenBill::mean(self.measured().filter_map(|row| row.bill.as_ref()))
    }

    /// Both sides' figures, on the seeds that both ran.
    fn pair(self, other: Self, metric: Metric) -> Paired {
        let mut paired = Paired::new();
        for (side, runs) in [self, other].into_iter().enumerate() {
            for row in runs.measured() {
                paired.entry(row.id.seed).or_default()[side].extend(row.get(metric));
            }
        }
        paired.retain(|_, sides| sides.iter().all(|reps| !reps.is_empty()));
        paired
    }
}

/// The geometric mean of first ÷ second over the pairs. `None` if any pair has no ratio.
pub(super) fn ratio<'a>(
    pairs: impl IntoIterator<Item = (Runs<'a>, Runs<'a>)>,
    metric: Metric,
) -> Option<Estimate> {
    let tasks: Vec<_> = pairs.into_iter().map(|(above, below)| above.pair(below, metric)).collect();
    stats::ratio(&tasks)
}
