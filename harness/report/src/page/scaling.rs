//! How each task's cost grows with the number of records that it asks about.

use itertools::Itertools;
use toolcost_analysis::metrics::Unit;
use toolcost_analysis::study::{Panel, SizedTask, Standing, Study};

use super::content::{Block, Section, Table, View};
use super::names::Names;
use super::titles::modelled_mark;
use crate::chart::{Chart, LineChart, Series};
use crate::number::{self, blank_or, capitalised};

/// More lines than this cannot be told apart.
const MOST_LINES: usize = 5;

/// `sizes` has the tasks that ask about each number of records.
pub(super) fn chart(
    study: &Study,
    panel: &Panel,
    title: String,
    sizes: &[(u32, Vec<&str>)],
    cells: &[&str],
) -> Chart {
    let series = |cell: &&str| {
        let point = |(n, tasks): &(u32, Vec<&str>)| {
            let figure = panel.typical(cell, tasks, |row| row.get(panel.metric))?;
            Some((f64::from(*n), number::charted(panel.metric, figure)))
        };
        Series {
            name: panel.name(cell),
            points: sizes.iter().filter_map(point).collect(),
            tone: Some(study.protocol(cell).into()),
        }
    };
    Chart::Lines(LineChart {
        title: title + modelled_mark(panel),
        x_label: "Records asked for".to_owned(),
        y_label: match panel.metric.unit() {
            Unit::Dollars => "Dollars for 1,000 tasks".to_owned(),
            _ => capitalised(panel.metric.label()),
        },
        series: cells
            .iter()
            .map(series)
            .filter(|line| !line.points.is_empty())
            .take(MOST_LINES)
            .collect(),
        limit: None,
    })
}

pub(super) fn section<'a>(
    study: &Study<'a>,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Option<Section> {
    let tasks = panel.sized_tasks();
    let shortlist = study.shortlist(panel, standings).into_iter().map(|standing| standing.cell);
    let sides =
        study.protocols(panel).map(|sides| [Some(sides.graphql), sides.lean_rest, sides.best_rest]);
    let cells = panel
        .baseline
        .into_iter()
        .chain(sides.into_iter().flatten().flatten())
        .chain(shortlist)
        .unique()
        .collect_vec();
    if tasks.is_empty() || cells.is_empty() {
        return None;
    }

    let what = panel.metric.label();
    let chart = |SizedTask { task, sizes }: &SizedTask| {
        let sizes = sizes.iter().map(|(n, instance)| (*n, vec![*instance])).collect_vec();
        chart(study, panel, panel.task_name(task), &sizes, &cells)
    };
    let growth = |cell: &&str| {
        let growth = tasks.iter().map(|task| blank_or(panel.growth(cell, task), number::ratio));
        std::iter::once(panel.name(cell)).chain(growth).collect()
    };
    let column = |task: &SizedTask| {
        let sizes = task.sizes.iter().map(|(n, _)| n);
        let range =
            blank_or(sizes.minmax().into_option(), |(least, most)| format!(": {most} ÷ {least}"));
        panel.task_name(task.task) + &range
    };
    let head = std::iter::once("Condition".to_owned()).chain(tasks.iter().map(column));
    let table = Table::new(head, panel.compared.iter().map(growth)).captioned(format!(
        "{} at the largest size, over that at the smallest.",
        capitalised(what)
    ));
    let figures = Block::Charts(tasks.iter().map(chart).collect(), vec![table]);
    Some(
        Section::of(panel, "How cost grows with the number of records", vec![figures])
            .on(View::Tasks),
    )
}
