//! A conversation's questions one by one, and the contexts of parents and their sub-agents.

use itertools::Itertools;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::metrics::{Metric, Outcome};
use toolcost_analysis::questions::conversations;
use toolcost_analysis::row::Row;
use toolcost_analysis::study::{Panel, PanelKey, Standing};

use super::content::{Block, Section, Table, View};
use super::detail::typical_table;
use super::names::Names;
use super::ranking::{OVERFLOW_LEGEND, overflow_mark};
use crate::number::{self, blank_or};

/// Each cell's first conversation. `raw.csv` has them all.
pub(super) fn by_position(collection: &Collection, panel: &Panel) -> Option<Section> {
    let is_own = |rows: &Vec<&Row>| PanelKey::of(&collection.outline, rows[0]) == panel.key;
    let own = conversations(&collection.rows).into_iter().filter(is_own).collect_vec();
    let seed = own.first()?[0].id.seed;
    let shown =
        own.iter().filter(|rows| rows[0].id.seed == seed).unique_by(|rows| &rows[0].id.cell);
    let shown = shown.collect_vec();
    let figure = |row: &Row| {
        let cost = blank_or(row.get(panel.metric), number::writer(panel.metric));
        let mark = overflow_mark(row.figures.exceeds_context == Some(true));
        match row.figures.outcome {
            Outcome::Correct => cost + mark,
            outcome => format!("{cost} {outcome}").trim().to_owned(),
        }
    };
    let line = |(at, first): (usize, &&Row)| {
        let figures = shown.iter().map(|rows| blank_or(rows.get(at).copied(), figure));
        [(at + 1).to_string(), panel.task_name(&first.id.task_id)]
            .into_iter()
            .chain(figures)
            .collect()
    };
    let head = ["Position", "Task"]
        .map(String::from)
        .into_iter()
        .chain(shown.iter().map(|rows| panel.name(&rows[0].id.cell)));
    let caption = format!(
        "The {} of each question, with all that it carried from those before, in the first run of seed {seed}.",
        panel.metric.label()
    );
    let mut blocks = vec![Block::Table(
        Table::new(head, shown[0].iter().enumerate().map(line)).captioned(caption),
    )];
    if shown.iter().copied().flatten().any(|row| row.figures.exceeds_context == Some(true)) {
        blocks.push(Block::Text(OVERFLOW_LEGEND.to_owned()));
    }
    Some(Section::of(panel, "Question by question", blocks).on(View::Tasks))
}

pub(super) fn sub_agents(panel: &Panel, standings: &[Standing]) -> Option<Section> {
    let has_parent =
        |one: &&Standing| panel.typical_metric(one.cell, Metric::ParentContextTokens).is_some();
    let columns = [
        ("Parent's context", Metric::ParentContextTokens),
        ("Largest context", Metric::PeakContextTokens),
        ("Cost", Metric::CostUsd),
        ("Sub-agents' cost", Metric::SubAgentCostUsd),
    ];
    let table = typical_table(panel, standings.iter().filter(has_parent), &columns)?;
    let table = table.captioned(format!(
        "Peak tokens and dollars per {}. The cost includes the sub-agents'.",
        panel.unit()
    ));
    (!table.rows.is_empty())
        .then(|| Section::of(panel, "Parents and sub-agents", vec![Block::Table(table)]))
}
