//! How each task's cost grows with the number of records that it asks about.

use itertools::Itertools;

use super::{Block, Section, Table, modelled_mark, ranking};
use crate::report::chart::{Figure, LineChart, Series};
use crate::report::number::{self, blank_or};
use crate::report::study::{Panel, Study};

pub(super) fn section<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Option<Section> {
    let sized = panel.tasks.iter().filter_map(|task| {
        let id = &panel.rows.iter().find(|row| row.id.task_id == *task)?.id;
        Some((id.task(), (id.n?, *task)))
    });
    let sweeps = sized.chunk_by(|(task, _)| *task);
    let sweeps =
        sweeps.into_iter().map(|(task, sizes)| (task, sizes.map(|(_, size)| size).collect_vec()));
    let sweeps = sweeps.filter(|(_, sizes)| sizes.len() > 1).collect_vec();
    let cells = study.notable(panel);
    if sweeps.is_empty() || cells.is_empty() {
        return None;
    }

    let what = number::name(panel.measure);
    let chart = |(task, sizes): &(&str, Vec<(u32, &str)>)| {
        let series = |cell: &&str| {
            let point = |(n, instance): &(u32, &str)| {
                Some((f64::from(*n), panel.runs(cell, instance).mean(panel.measure)?))
            };
            Series { name: (*cell).to_owned(), points: sizes.iter().filter_map(point).collect() }
        };
        Figure::Lines(LineChart {
            title: format!("{task}: {what} by N{}", modelled_mark(panel)),
            x_label: "N, the records asked about".to_owned(),
            y_label: if what == "cost" { "US dollars" } else { what }.to_owned(),
            series: cells.iter().map(series).collect(),
            limit: None,
        })
    };
    let growth = |cell: &&str| {
        let growth = sweeps.iter().map(|(_, sizes)| {
            let mean = |size: Option<&(u32, &str)>| panel.runs(cell, size?.1).mean(panel.measure);
            blank_or(mean(sizes.last()).zip(mean(sizes.first())), |(last, first)| {
                number::ratio(last / first)
            })
        });
        std::iter::once((*cell).to_owned()).chain(growth).collect()
    };
    let column = |(_, sizes): &(&str, Vec<(u32, &str)>)| {
        format!("{} ÷ {}", sizes[sizes.len() - 1].1, sizes[0].1)
    };
    let head = std::iter::once("Cell".to_owned()).chain(sweeps.iter().map(column));
    let table = Table::new(head, panel.compared.iter().map(growth)).captioned(format!(
        "{} at the largest N, over that at the smallest.",
        ranking::capitalised(what)
    ));
    let figures = Block::Figures(sweeps.iter().map(chart).collect(), vec![table]);
    Some(Section::of(panel, "Scaling with N", vec![figures]))
}
