//! Scores the predictions that a suite made ahead of the run.

use itertools::Itertools;
use strum::Display;
use toolcost_suite::Expectation;

use super::panel::Panel;
use super::stats::Estimate;
use crate::metrics::Metric;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Finding {
    #[strum(to_string = "confirmed")]
    Confirmed,
    #[strum(to_string = "refuted")]
    Refuted,
    #[strum(to_string = "untested")]
    NotRun,
    #[strum(to_string = "untested, as some runs failed")]
    Failures,
    #[strum(to_string = "untested, as it is too close to call")]
    TooClose,
}

impl Panel<'_> {
    /// Over those of the expectation's tasks that both of its cells were run on.
    pub fn score(&self, expectation: &Expectation) -> (Finding, Option<Estimate>) {
        let Expectation { cell, against, below, measure, tasks: named, model, .. } = expectation;
        if model.as_ref().is_some_and(|model| !self.is_of(model)) {
            return (Finding::NotRun, None);
        }
        let is_named = |task: &str| {
            named.is_empty()
                || named.iter().any(|name| name == task || task.split('@').next() == Some(name))
        };
        let sides = |task: &str| [cell, against].map(|cell| self.runs(cell, task));
        let tried = |task: &str| sides(task).iter().all(|runs| runs.attempts().next().is_some());
        let tasks =
            self.tasks.iter().copied().filter(|task| is_named(task) && tried(task)).collect_vec();
        let failed = tasks.iter().flat_map(|task| sides(task)).any(|runs| runs.has_failure());
        let metric = Metric::of_column(&measure.0);
        let ratio = metric.and_then(|metric| self.ratio(cell, against, &tasks, metric));
        let finding = match ratio {
            _ if failed => Finding::Failures,
            None => Finding::NotRun,
            Some(Estimate { interval: Some((low, high)), .. })
                if low < *below && *below <= high =>
            {
                Finding::TooClose
            }
            Some(ratio) if ratio.value < *below => Finding::Confirmed,
            Some(_) => Finding::Refuted,
        };
        (finding, ratio)
    }
}
