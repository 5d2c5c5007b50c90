//! Whether task tools pay, given that they were written with the tasks in view.

use itertools::Itertools;
use toolcost_analysis::study::{MeanCosts, Panel, Study, Trade};

use super::content::{Block, Section, Table, View};
use super::names::Names;
use crate::number::{charted_text, counted, percent};

pub(super) fn section<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Option<Section> {
    let with_tools = panel.compared.iter().copied().filter(|cell| has_task_tools(study, cell));
    let blocks = with_tools.flat_map(|cell| match study.trade(panel, cell) {
        Some(trade) => {
            vec![Block::Text(verdict(panel, &trade)), Block::Table(table(panel, &trade))]
        }
        None => vec![Block::Text(unknown(panel, cell))],
    });
    let blocks = blocks.collect_vec();
    (!blocks.is_empty()).then(|| Section::of(panel, "Do task tools pay?", blocks).on(View::Summary))
}

/// What the first screen must say of a cell that it shows, if that has task tools.
pub(super) fn doubt<'a>(study: &Study<'a>, panel: &Panel<'a>, cell: &'a str) -> Option<String> {
    let verdict = || {
        study
            .trade(panel, cell)
            .map_or_else(|| unknown(panel, cell), |trade| verdict(panel, &trade))
    };
    has_task_tools(study, cell)
        .then(|| format!("The task tools were written for these tasks. {}", verdict()))
}

fn has_task_tools(study: &Study, cell: &str) -> bool {
    study.condition(cell).is_some_and(|condition| condition.task_tools.is_some())
}

fn unknown(panel: &Panel, cell: &str) -> String {
    format!(
        "To see when {} pays, run the same condition without task tools, and a task with `call`.",
        panel.quoted(cell)
    )
}

fn verdict(panel: &Panel, trade: &Trade) -> String {
    let (name, without) = (panel.quoted(trade.cell), panel.quoted(trade.without));
    match (trade.break_even(), trade.unanswered) {
        (_, None) => {
            format!("{name} has no other tools, so it cannot do a task that no tool answers.")
        }
        (None, _) => {
            format!("{name} costs no less than {without}, even on the tasks that a tool answers.")
        }
        (Some(0.0), _) => {
            format!("{name} costs no more than {without}, even on tasks that no tool answers.")
        }
        (Some(share), _) => {
            format!("{name} beats {without} once a tool answers {} of your tasks.", percent(share))
        }
    }
}

fn table(panel: &Panel, trade: &Trade) -> Table {
    let row = |what: &str, MeanCosts { tasks, with, without }: MeanCosts| {
        let basis = if tasks == 0 {
            "estimated from the definitions".into()
        } else {
            counted(tasks, "task")
        };
        vec![
            format!("{what} ({basis})"),
            charted_text(panel.metric, with),
            charted_text(panel.metric, without),
        ]
    };
    let rows = [
        Some(row("A tool answers it", trade.answered)),
        trade.unanswered.map(|costs| row("No tool answers it", costs)),
    ];
    let what = match panel.metric.unit() {
        toolcost_analysis::metrics::Unit::Dollars => "Mean cost of 1,000 tasks".to_owned(),
        _ => format!("Mean {} of a task", panel.metric.label()),
    };
    Table::new(
        [what, panel.name(trade.cell), panel.name(trade.without)],
        rows.into_iter().flatten(),
    )
}
