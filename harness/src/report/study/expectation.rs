//! Scores the predictions that a suite made ahead of the run.

use itertools::Itertools;
use strum::Display;
use toolcost_tasks::Expectation;

use super::Study;
use super::panel::Panel;
use super::stats::Estimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum Finding {
    #[strum(to_string = "confirmed")]
    Confirmed,
    #[strum(to_string = "refuted")]
    Refuted,
    #[strum(to_string = "untested: not run")]
    NotRun,
    #[strum(to_string = "untested: some runs failed")]
    Failures,
    #[strum(to_string = "untested: too close to call")]
    TooClose,
}

pub(crate) struct Scored<'a> {
    pub(crate) expectation: &'a Expectation,
    /// `None` if no model that it is about was run.
    pub(crate) panel: Option<&'a Panel<'a>>,
    pub(crate) tasks: usize,
    pub(crate) ratio: Option<Estimate>,
    pub(crate) finding: Finding,
}

impl Study<'_> {
    /// Every expectation, once for each model that it is about.
    pub(crate) fn expectations(&self) -> Vec<Scored<'_>> {
        let mut all = Vec::new();
        for expectation in &self.outline.compare.expectations {
            let concerns = |panel: &&Panel| {
                !panel.key.apart
                    && expectation.model.as_ref().is_none_or(|model| panel.is_of(model))
            };
            let mut panels = self.panels.iter().filter(concerns).peekable();
            if panels.peek().is_none() {
                all.push(Scored {
                    expectation,
                    panel: None,
                    tasks: 0,
                    ratio: None,
                    finding: Finding::NotRun,
                });
            }
            all.extend(panels.map(|panel| score(expectation, panel)));
        }
        all
    }
}

fn score<'a>(expectation: &'a Expectation, panel: &'a Panel<'a>) -> Scored<'a> {
    let Expectation { cell, against, below, measure, tasks: named, .. } = expectation;
    let is_named = |task: &str| {
        named.is_empty()
            || named.iter().any(|name| name == task || task.split('@').next() == Some(name))
    };
    let sides = |task: &str| [cell, against].map(|cell| panel.runs(cell, task));
    let tried = |task: &str| sides(task).iter().all(|runs| runs.attempts().next().is_some());
    let tasks =
        panel.tasks.iter().copied().filter(|task| is_named(task) && tried(task)).collect_vec();
    let ratio = panel.ratio(cell, against, &tasks, *measure);
    let finding = match ratio {
        _ if tasks.iter().flat_map(|task| sides(task)).any(|runs| runs.has_failure()) => {
            Finding::Failures
        }
        None => Finding::NotRun,
        Some(Estimate { interval: Some((low, high)), .. }) if low < *below && *below <= high => {
            Finding::TooClose
        }
        Some(ratio) if ratio.value < *below => Finding::Confirmed,
        Some(_) => Finding::Refuted,
    };
    Scored { expectation, panel: Some(panel), tasks: tasks.len(), ratio, finding }
}
