//! A panel's ranking as a table and as bars, and its heat map of cells by tasks.

use itertools::Itertools;
use toolcost_analysis::metrics::{Metric, Unit};
use toolcost_analysis::study::{Estimate, Panel, Runs, Standing, Study};

use super::content::Table;
use super::names::Names;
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

/// `cost ÷ baseline`.
pub(super) fn ratio_name(panel: &Panel) -> String {
    format!("{} ÷ baseline", panel.metric.label())
}

/// What a cell cannot do or got wrong. Blank if there is nothing.
pub(super) fn limits(panel: &Panel, standing: &Standing) -> String {
    let able = panel.tasks.len().saturating_sub(standing.unable);
    let limits = [
        (standing.unable > 0).then(|| format!("answers {able} of {}", panel.tasks.len())),
        standing.has_failure().then(|| format!("only {}", right_in_words(standing))),
        (standing.facts_seen > 0 && !standing.has_failure()).then(|| right_in_words(standing)),
        standing.overflows.then(|| "overflows the context".to_owned()),
    ];
    limits.into_iter().flatten().join(", ")
}

/// `55% less`, as the sentences have it.
pub(super) fn against_baseline(panel: &Panel, standing: &Standing) -> String {
    match panel.baseline == Some(standing.cell) {
        true => "baseline".to_owned(),
        false => blank_or(standing.ratio, number::difference),
    }
}

pub(super) fn leaders<'a>(panel: &Panel<'a>) -> Vec<&'a str> {
    panel.winners(panel.overall(&panel.compared))
}

pub(super) fn marks(standing: &Standing, leaders: &[&str]) -> String {
    let star = if leaders.contains(&standing.cell) { " ★" } else { "" };
    let cross = if standing.has_failure() { " ✗" } else { "" };
    format!("{star}{cross}{}", overflow_mark(standing.overflows))
}

pub(super) fn label(panel: &Panel, standing: &Standing, leaders: &[&str]) -> String {
    panel.name(standing.cell) + &marks(standing, leaders)
}

pub(super) fn table(panel: &Panel, standings: &[Standing]) -> Table {
    let leaders = leaders(panel);
    let typical = [
        (if panel.is_of_conversations() { "In all" } else { "Per task" }, Metric::CostUsd),
        ("Tokens in", Metric::TotalInputTokens),
        ("Results", Metric::ToolResultTokens),
        ("Not in answer", Metric::PassThroughTokens),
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
            label(panel, standing, &leaders),
            panel.id_beside_name(standing.cell),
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
    let head = ["Condition", "Id", right_heading(panel), "Unable", &ratio]
        .into_iter()
        .chain(typical.map(|(name, _)| name));
    let caption = "Results are the tokens that tools returned, and the next column those of them \
                   that are not in the answer.";
    let table = Table::new(head.chain(["Mean per correct"]), standings.iter().map(row)).trimmed();
    table.captioned(caption)
}

/// How to read these standings' figures and marks.
pub(super) fn legend(panel: &Panel, shown: &[Standing]) -> String {
    let scope = match panel.shared.len() {
        0 => "No task was answered by every condition, so there are no means.".to_owned(),
        _ if panel.is_of_conversations() => {
            "Figures are for the whole conversation, which is right only if every answer is."
                .to_owned()
        }
        shared if shared == panel.tasks.len() => {
            format!("Figures are geometric means over {}.", counted(shared, "task"))
        }
        shared => format!(
            "Figures are geometric means over the {shared} of {} tasks that every condition answers; {} counts every task that it can answer.",
            panel.tasks.len(),
            right_heading(panel),
        ),
    };
    let intervals = if panel.varies() { " Intervals are at 95%." } else { "" };
    let marks = marks_legend(panel, shown);
    format!("A condition is one way of offering the API as tools. {scope}{intervals} {marks}")
        .trim_end()
        .to_owned()
}

fn marks_legend(panel: &Panel, shown: &[Standing]) -> String {
    let any = |applies: fn(&Standing) -> bool| shown.iter().any(applies);
    let has_facts_seen = any(|standing| standing.facts_seen > 0);
    let star = if has_facts_seen {
        "★ Cheapest that always passes."
    } else {
        "★ Cheapest that is always right."
    };
    let has_winner = panel.cells.iter().flat_map(|cell| panel.across(cell)).any(Runs::can_win);
    [
        (panel.cells.len() > 1 && has_winner, star),
        (has_facts_seen, FACTS_SEEN_LEGEND),
        (any(|standing| standing.unable > 0), "Unable: tasks that its tools cannot answer."),
        (any(|standing| standing.has_failure()), "✗ Some runs were wrong or gave no answer."),
        (any(|standing| standing.overflows), OVERFLOW_LEGEND),
    ]
    .into_iter()
    .filter_map(|(applies, sentence)| applies.then_some(sentence))
    .join(" ")
}

fn baseline_name(panel: &Panel) -> String {
    panel.baseline.map_or("the baseline".to_owned(), |baseline| panel.quoted(baseline))
}

/// Every condition, with its id and its marks.
pub(super) fn bars(study: &Study, panel: &Panel, standings: &[Standing]) -> Chart {
    let (mut chart, leaders) = (short_bars(study, panel, standings, None), leaders(panel));
    for (bar, standing) in chart.bars.iter_mut().zip(standings) {
        (bar.label, bar.id) =
            (label(panel, standing, &leaders), panel.id_beside_name(standing.cell));
    }
    Chart::Bars(chart)
}

/// `plain_rest` is the cell that the sentences call so.
pub(super) fn short_bars(
    study: &Study,
    panel: &Panel,
    standings: &[Standing],
    plain_rest: Option<&str>,
) -> BarChart {
    let bar = |standing: &Standing| {
        let condition = study.condition(standing.cell);
        let has_learned = condition.is_some_and(|own| own.left_out.is_some());
        let notes = [
            limits(panel, standing),
            if has_learned { "learned on these tasks" } else { "" }.into(),
        ];
        // The bar itself shows the interval.
        let ratio = standing.ratio.map(|ratio| Estimate { interval: None, ..ratio });
        let change = against_baseline(panel, &Standing { ratio, ..standing.clone() });
        Bar {
            label: panel.name(standing.cell)
                + if plain_rest == Some(standing.cell) { " (plain REST)" } else { "" },
            id: String::new(),
            hint: blank_or(condition, |own| own.description.clone()),
            value: standing.ratio.map(|ratio| ratio.value),
            interval: standing.ratio.and_then(|ratio| ratio.interval),
            text: blank_or(panel.typical_metric(standing.cell, panel.metric), |figure| {
                number::charted_text(panel.metric, figure)
            }),
            change,
            note: notes.iter().filter(|note| !note.is_empty()).join(", "),
            tone: study.protocol(standing.cell).into(),
            is_muted: !panel.is_always_right(standing.cell),
        }
    };
    let title = match panel.metric.unit() {
        Unit::Dollars => format!("Cost of 1,000 typical {}s", panel.unit()),
        _ => format!("{} of a typical {}", capitalised(panel.metric.label()), panel.unit()),
    };
    BarChart { title: title + modelled_mark(panel), bars: standings.iter().map(bar).collect() }
}

pub(super) fn map(panel: &Panel, standings: &[Standing]) -> Chart {
    let winners = |task: &&str| panel.winners(panel.contest(&panel.cells, &[task]));
    let winners = panel.tasks.iter().map(winners).collect_vec();
    let tiles = |standing: &Standing| {
        let tiles = panel.tasks.iter().zip(&winners);
        let tiles = tiles.map(|(task, winners)| tile(panel, standing.cell, task, winners));
        (panel.name(standing.cell), tiles.collect())
    };
    Chart::Heat(HeatMap {
        title: format!(
            "{} on each task, as a multiple of that of {}{}",
            capitalised(panel.metric.label()),
            baseline_name(panel),
            modelled_mark(panel)
        ),
        key: format!(
            "0.25 is a quarter as much. Green is cheaper, and red is more expensive. {}",
            marks_legend(panel, standings)
        ),
        columns: panel.tasks.iter().map(|task| panel.task_name(task)).collect(),
        rows: standings.iter().map(tiles).collect(),
    })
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
    let opens = (!runs.0.is_empty()).then(|| (cell.to_owned(), task.to_owned()));
    Tile { text: figure + &marks, shade: ratio.map(Tile::shade_of), opens }
}
