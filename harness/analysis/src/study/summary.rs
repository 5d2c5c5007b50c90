//! The lines of `summary.csv`: one for each cell and task.

use itertools::Itertools;

use super::comparison::Study;
use super::panel::Panel;
use super::runs::Runs;
use crate::metrics::{Columns, Metric, columns};

impl Study<'_> {
    pub fn summary(&self) -> impl Iterator<Item = Columns> {
        self.panels.iter().flat_map(|panel| {
            let pairs = panel.cells.iter().cartesian_product(&panel.tasks);
            pairs.filter_map(|(cell, task)| line(panel, panel.runs(cell, task)))
        })
    }
}

fn line(panel: &Panel, runs: Runs) -> Option<Columns> {
    let id = &runs.0.first()?.id;
    let ratio = panel.against_baseline(&id.cell, &[&id.task_id]);
    let (low, high) = ratio.and_then(|ratio| ratio.interval).unzip();
    let mut line = id.columns();
    line.retain(|(name, _)| !["seed", "rep"].contains(&name.as_str()));
    line.extend(columns([
        ("unable", runs.is_unable().into()),
        ("runs", runs.attempts().count().into()),
        ("answered", runs.measured().count().into()),
        ("correct", runs.attempts().next().map(|_| runs.correct()).into()),
        (
            "exceeds_context",
            runs.attempts().filter_map(|row| row.figures.exceeds_context).max().into(),
        ),
        ("baseline", panel.baseline.into()),
        ("ratio_of", panel.metric.column().into()),
        ("ratio", ratio.map(|ratio| ratio.value).into()),
        ("ratio_low", low.into()),
        ("ratio_high", high.into()),
    ]));
    for metric in Metric::SUMMARISED {
        let (name, spread) = (metric.column(), runs.spread(|row| row.get(*metric)));
        line.push((format!("{name}_mean"), spread.map(|spread| spread.mean).into()));
        line.push((format!("{name}_sd"), spread.and_then(|spread| spread.deviation).into()));
    }
    line.push(("requested_model".into(), panel.key.requested_model.into()));
    Some(line)
}
