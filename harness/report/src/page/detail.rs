//! A panel's tables for look-up.

use itertools::Itertools;
use toolcost_analysis::metrics::{Metric, Outcome, Unit};
use toolcost_analysis::row::Row;
use toolcost_analysis::study::{Panel, Runs, Standing, Study};

use super::content::{Block, Section, Table};
use super::names::Names;
use super::ranking;
use crate::number::{self, blank_or, capitalised, fraction};

/// A heading, and the metric under it.
type Column = (&'static str, Metric);

/// Each cell's geometric means of some columns, over the shared tasks.
pub(super) fn typical_table<'a, 's: 'a>(
    panel: &Panel,
    standings: impl IntoIterator<Item = &'a Standing<'s>>,
    columns: &[Column],
) -> Option<Table> {
    let row = |standing: &Standing| {
        let typical = |&(_, metric): &Column| {
            let write = if metric.unit() == Unit::Seconds {
                number::milliseconds
            } else {
                number::writer(metric)
            };
            blank_or(panel.typical_metric(standing.cell, metric), write)
        };
        [panel.name(standing.cell), ranking::right(standing)]
            .into_iter()
            .chain(columns.iter().map(typical))
            .collect()
    };
    let head = ["Condition", ranking::right_heading(panel)]
        .into_iter()
        .chain(columns.iter().map(|(name, ..)| *name));
    Some(Table::new(head, standings.into_iter().map(row)).trimmed())
        .filter(|table| table.head.len() > 2)
}

pub(super) fn caching(panel: &Panel, standings: &[Standing]) -> Option<Section> {
    let columns: [Column; 5] = [
        ("Billed", Metric::CostUsd),
        ("Cold", Metric::CostColdUsd),
        ("Uncached", Metric::CostUncachedUsd),
        ("Repriced", Metric::CostRepricedUsd),
        ("Side calls", Metric::SideCostUsd),
    ];
    let other = panel.rows.iter().find_map(|row| row.figures.repriced_as.as_ref());
    let about = format!(
        "Dollars per {}. Cold is the same trace with nothing cached by earlier runs, and uncached with no cache at all.{}",
        panel.unit(),
        blank_or(other, |model| format!(
            " Repriced is the cold trace, with the same token counts, as {model}."
        )),
    );
    let blocks = vec![Block::Text(about), Block::Table(typical_table(panel, standings, &columns)?)];
    Some(Section::of(panel, "Cost with and without the cache", blocks))
}

pub(super) fn backend(panel: &Panel, standings: &[Standing]) -> Option<Section> {
    let columns: [Column; 2] =
        [("Requests", Metric::BackendRequests), ("Bytes", Metric::BackendBytes)];
    let table = typical_table(panel, standings, &columns)?
        .captioned(format!("What a {} asks of the API behind the MCP server.", panel.unit()));
    Some(Section::of(panel, "Backend work", vec![Block::Table(table)]))
}

pub(super) fn timings(panel: &Panel, standings: &[Standing]) -> Option<Section> {
    let columns: [Column; 2] =
        [("Whole run", Metric::WallS), ("Tool calls, added up", Metric::ToolTimeS)];
    let caption = format!(
        "Milliseconds per {}. They vary with the machine and with what else was running.",
        panel.unit()
    );
    let table = typical_table(panel, standings, &columns)?.captioned(caption);
    Some(Section::new("Timings", vec![Block::Table(table)]))
}

pub(super) fn by_task(study: &Study, panel: &Panel) -> Section {
    let columns: [Column; 13] = [
        ("F1", Metric::AnswerF1),
        ("Coverage", Metric::Coverage),
        ("Cost", Metric::CostUsd),
        ("Input", Metric::TotalInputTokens),
        ("Results", Metric::ToolResultTokens),
        ("Not in answer", Metric::PassThroughTokens),
        ("Peak context", Metric::PeakContextTokens),
        ("Turns", Metric::InferenceCalls),
        ("Calls", Metric::ToolCalls),
        ("Errors", Metric::ToolErrors),
        ("Empty", Metric::EmptyResults),
        ("Depth", Metric::ForcedSerialDepth),
        ("Look-up depth", Metric::DiscoveryDepth),
    ];
    let table = |task: &&str| {
        let cells = panel.cells.iter().map(|cell| (*cell, panel.runs(cell, task)));
        let cells = cells.filter(|(_, runs)| !runs.0.is_empty()).collect_vec();
        let row = |&(cell, runs): &(&str, Runs)| {
            let spread = |&(_, metric): &Column| {
                blank_or(runs.spread(|row| row.get(metric)), |spread| {
                    number::spread(spread, number::writer(metric))
                })
            };
            let ratio = blank_or(panel.against_baseline(cell, &[task]), number::estimate);
            let lead = [
                panel.name(cell) + ranking::overflow_mark(runs.overflows()),
                outcomes(runs),
                ratio,
            ];
            lead.into_iter()
                .chain(columns.iter().map(spread))
                .chain([each_run(runs, panel.metric)])
                .collect()
        };
        let ratio = capitalised(&ranking::ratio_name(panel));
        let head = ["Condition", ranking::right_heading(panel), &ratio]
            .into_iter()
            .chain(columns.map(|(name, ..)| name))
            .chain(["Each run"]);
        let rows = || cells.iter().flat_map(|(_, runs)| runs.0);
        let question = rows().find_map(|row| study.outline.tasks.get(row.id.task()));
        let constant = panel.best_constant_f1(task);
        let caption = format!(
            "{}{}{}",
            panel.task_name(task),
            blank_or(question.filter(|question| !question.is_empty()), |question| format!(
                ": {question}"
            )),
            blank_or(constant, |f1| format!(" (the best constant answer has F1 {})", fraction(f1))),
        );
        Block::Table(Table::new(head, cells.iter().map(row)).trimmed().captioned(caption))
    };
    let about = Block::Text("Means ± standard deviation over the runs that answered.".to_owned());
    let blocks = std::iter::once(about).chain(panel.tasks.iter().map(table)).collect();
    Section { view: None, ..Section::of(panel, "Every condition on every task", blocks) }
}

/// `2/3 (1 turn_cap)`.
fn outcomes(runs: Runs) -> String {
    if runs.is_unable() {
        return Outcome::UNABLE.to_string();
    }
    let label = |row: &Row| match row.is_attempt() || !row.figures.outcome.is_answer() {
        true => row.figures.outcome.to_string(),
        false => "excluded".to_owned(),
    };
    let others =
        runs.0.iter().filter(|row| !(row.is_attempt() && row.figures.outcome == Outcome::Correct));
    let others = others
        .map(|row| label(row))
        .sorted()
        .dedup_with_count()
        .map(|(n, what)| format!("{n} {what}"))
        .join(", ");
    let others = blank_or((!others.is_empty()).then_some(others), |others| format!(" ({others})"));
    ranking::tally(runs.correct(), runs.attempts().count(), runs.facts_seen()) + &others
}

fn each_run(runs: Runs, metric: Metric) -> String {
    let figure = |row: &&Row| {
        let figure = row.get(metric).map_or("?".to_owned(), number::writer(metric));
        figure + if row.figures.outcome == Outcome::Correct { "" } else { " ✗" }
    };
    blank_or((runs.0.len() > 1 && !runs.is_unable()).then_some(runs), |runs| {
        runs.0.iter().map(figure).join("; ")
    })
}
