//! A panel's first screen: the ranking and the heat map of cells by tasks.

use itertools::Itertools;
use toolcost_analysis::metrics::Metric;
use toolcost_analysis::study::{Panel, Runs, Standing, Study};

use super::content::Table;
use super::titles::modelled_mark;
use crate::chart::{Bar, BarChart, Chart, HeatMap, Tile};
use crate::number::{self, blank_or, capitalised, counted};

pub(super) const OVERFLOW_LEGEND: &str = "† Some runs exceed the model's context window.";

pub(super) const FACTS_SEEN_LEGEND: &str = "Facts seen: a YAML script's results held the expected \
    values. That proves no answer; a JavaScript script does.";

/// `5/6`, or `5/6 facts seen` where no answer was proved.
pub(super) fn tally(correct: usize, attempts: usize, facts_seen: usize) -> String {
    match facts_seen {
        0 => format!("{correct}/{attempts}"),
        all if all == correct => format!("{correct}/{attempts} facts seen"),
        some => format!("{correct}/{attempts}, {some} of them facts seen"),
    }
}

pub(super) fn right(standing: &Standing) -> String {
    blank_or((standing.attempts > 0).then_some(standing), |standing| {
        tally(standing.correct, standing.attempts, standing.facts_seen)
    })
}

pub(super) fn right_heading(panel: &Panel) -> &'static str {
    if Runs(&panel.rows).facts_seen() > 0 { "Passed" } else { "Right" }
}

/// `5/6 right`, for a sentence.
pub(super) fn right_in_words(standing: &Standing) -> String {
    right(standing) + if standing.facts_seen == 0 { " right" } else { "" }
}

pub(super) fn overflow_mark(overflows: bool) -> &'static str {
    if overflows { " †" } else { "" }
}

/// `cost ÷ M-R1-fat`.
pub(super) fn ratio_name(panel: &Panel) -> String {
    format!("{} ÷ {}", panel.metric.label(), panel.baseline.unwrap_or("baseline"))
}

fn label(standing: &Standing, leaders: &[&str]) -> String {
    let star = if leaders.contains(&standing.cell) { " ★" } else { "" };
    let cross = if standing.has_failure() { " ✗" } else { "" };
    format!("{}{star}{cross}{}", standing.cell, overflow_mark(standing.overflows))
}

pub(super) fn table(panel: &Panel, standings: &[Standing]) -> Table {
    let leaders = panel.winners(panel.overall(&panel.compared));
    let typical = [
        (if panel.is_of_conversations() { "In all" } else { "Per task" }, Metric::CostUsd),
        ("Tokens in", Metric::TotalInputTokens),
        ("Results", Metric::ToolResultTokens),
        ("Pass-through", Metric::PassThroughTokens),
        ("Calls", Metric::ToolCalls),
    ];
    let row = |standing: &Standing| {
        let figures = typical.map(|(_, metric)| {
            let figure = panel.typical_metric(standing.cell, metric);
            blank_or(figure, number::writer(metric))
        });
        let unable =
            blank_or((standing.unable > 0).then_some(standing.unable), |unable| unable.to_string());
        [
            label(standing, &leaders),
            right(standing),
            unable,
            blank_or(standing.ratio, number::estimate),
        ]
        .into_iter()
        .chain(figures)
        .chain([blank_or(standing.dollars_per_correct, number::dollars)])
        .collect()
    };
    let ratio = capitalised(&ratio_name(panel));
    let head = ["Cell", right_heading(panel), "Unable", &ratio]
        .into_iter()
        .chain(typical.map(|(name, _)| name));
    Table::new(head.chain(["Per correct"]), standings.iter().map(row)).trimmed()
}

pub(super) fn legend(panel: &Panel) -> String {
    let every = || panel.cells.iter().flat_map(|cell| panel.across(cell));
    let scope = match panel.shared.len() {
        0 => "No task was answered by every cell, so there are no means.".to_owned(),
        _ if panel.is_of_conversations() => {
            "Figures are for the whole conversation, which is right only if every answer is."
                .to_owned()
        }
        shared if shared == panel.tasks.len() => {
            format!("Figures are geometric means over {}.", counted(shared, "task"))
        }
        shared => format!(
            "Figures are geometric means over the {shared} of {} tasks that every cell answers; {} counts all tasks.",
            panel.tasks.len(),
            right_heading(panel),
        ),
    };
    let has_facts_seen = every().any(|runs| runs.facts_seen() > 0);
    let star = if has_facts_seen {
        "★ Cheapest that always passes."
    } else {
        "★ Cheapest that is always right."
    };
    [
        (true, scope.as_str()),
        (panel.varies(), "Intervals are at 95%."),
        (panel.cells.len() > 1 && every().any(Runs::can_win), star),
        (has_facts_seen, FACTS_SEEN_LEGEND),
        (every().any(Runs::has_failure), "✗ Some runs were wrong or gave no answer."),
        (every().any(Runs::overflows), OVERFLOW_LEGEND),
    ]
    .into_iter()
    .filter_map(|(applies, sentence)| applies.then_some(sentence))
    .join(" ")
}

pub(super) fn charts<'a>(
    study: &Study,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Vec<Chart> {
    let what = capitalised(&ratio_name(panel));
    let overall = panel.winners(panel.overall(&panel.compared));
    let bar = |standing: &Standing| Bar {
        label: label(standing, &overall),
        hint: blank_or(study.condition(standing.cell), |condition| condition.description.clone()),
        value: standing.ratio.map(|ratio| ratio.value),
        interval: standing.ratio.and_then(|ratio| ratio.interval),
        text: blank_or(standing.ratio, |ratio| number::ratio(ratio.value)),
        note: [
            (standing.attempts, right_in_words(standing)),
            (standing.unable, format!("{} unable", standing.unable)),
        ]
        .into_iter()
        .filter_map(|(count, text)| (count > 0).then_some(text))
        .join(", "),
        is_muted: !panel.is_always_right(standing.cell),
    };
    let ranking = BarChart {
        title: format!(
            "{what}, over {}{}",
            counted(panel.shared.len(), "shared task"),
            modelled_mark(panel)
        ),
        bars: standings.iter().map(bar).collect(),
    };

    let winners = panel
        .tasks
        .iter()
        .map(|task| panel.winners(panel.contest(&panel.cells, &[task])))
        .collect_vec();
    let tiles = |standing: &Standing| {
        let tiles = panel
            .tasks
            .iter()
            .zip(&winners)
            .map(|(task, winners)| tile(panel, standing.cell, task, winners));
        (standing.cell.to_owned(), tiles.collect())
    };
    let map = HeatMap {
        title: format!("{what}, by task{}", modelled_mark(panel)),
        key: format!(
            "Blue is cheaper than {}, orange dearer.",
            panel.baseline.unwrap_or("the baseline")
        ),
        columns: panel.tasks.iter().map(|task| (*task).to_owned()).collect(),
        rows: standings.iter().map(tiles).collect(),
        opens_runs: true,
    };
    vec![Chart::Bars(ranking), Chart::Heat(map)]
}

fn tile(panel: &Panel, cell: &str, task: &str, winners: &[&str]) -> Tile {
    let runs = panel.runs(cell, task);
    let ratio = panel.against_baseline(cell, &[task]).map(|ratio| ratio.value);
    let figure = match ratio {
        _ if runs.is_unable() => "unable".to_owned(),
        Some(ratio) => number::ratio(ratio).replace('×', ""),
        None if runs.0.is_empty() => String::new(),
        None => "–".to_owned(),
    };
    let marks =
        [(winners.contains(&cell), "★"), (runs.has_failure(), "✗"), (runs.overflows(), "†")];
    let marks = marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).join("");
    Tile { text: figure + &marks, shade: ratio.map(Tile::shade_of) }
}
