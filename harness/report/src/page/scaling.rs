//! How each task's cost grows with the number of records that it asks about.

use itertools::Itertools;
use toolcost_analysis::metrics::Unit;
use toolcost_analysis::study::{Panel, SizedTask, Study};

use super::content::{Block, Section, Table, View};
use super::names::Names;
use super::titles::modelled_mark;
use crate::chart::{Chart, LineChart, Series};
use crate::number::{self, blank_or, capitalised};

pub(super) fn section<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Option<Section> {
    let tasks = panel.sized_tasks();
    let cells = study.notable(panel);
    if tasks.is_empty() || cells.is_empty() {
        return None;
    }

    let what = panel.metric.label();
    let chart = |SizedTask { task, sizes }: &SizedTask| {
        let series = |cell: &&str| {
            let point = |(n, instance): &(u32, &str)| {
                Some((f64::from(*n), panel.runs(cell, instance).mean(panel.metric)?))
            };
            Series { name: panel.name(cell), points: sizes.iter().filter_map(point).collect() }
        };
        Chart::Lines(LineChart {
            title: format!("{}: {what}{}", panel.task_name(task), modelled_mark(panel)),
            x_label: "N, the records asked about".to_owned(),
            y_label: if panel.metric.unit() == Unit::Dollars { "US dollars" } else { what }
                .to_owned(),
            series: cells.iter().map(series).collect(),
            limit: None,
        })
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
    let table = Table::new(head, panel.compared.iter().map(growth))
        .captioned(format!("{} at the largest N, over that at the smallest.", capitalised(what)));
    let figures = Block::Charts(tasks.iter().map(chart).collect(), vec![table]);
    Some(Section::of(panel, "Scaling with N", vec![figures]).on(View::Tasks))
}
