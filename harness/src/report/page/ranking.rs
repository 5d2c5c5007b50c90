//! A panel's first screen: the ranking and the heat map of cells by tasks.

use itertools::Itertools;
use toolcost_tasks::Measure;

use super::{Table, modelled_mark};
use crate::report::chart::{Bar, BarChart, Figure, HeatMap, Tile};
use crate::report::number::{self, blank_or, counted};
use crate::report::study::{Contest, Panel, Runs, Standing, Study};

pub(super) const OVERFLOW_LEGEND: &str = "† Some runs exceed the model's context window.";

pub(super) fn right(standing: &Standing) -> String {
    blank_or((standing.attempts > 0).then_some(standing), |it| {
        format!("{}/{}", it.correct, it.attempts)
    })
}

pub(super) fn overflow_mark(overflows: bool) -> &'static str {
    if overflows { " †" } else { "" }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `cost ÷ M-R1-fat`.
pub(super) fn ratio_name(panel: &Panel) -> String {
    format!("{} ÷ {}", number::name(panel.measure), panel.baseline.unwrap_or("baseline"))
}

/// The cells that win a contest, if there was anyone to beat.
fn leaders<'a>(panel: &Panel, contest: Option<Contest<'a>>) -> Vec<&'a str> {
    contest.filter(|_| panel.cells.len() > 1).map(|it| it.leaders().collect()).unwrap_or_default()
}

fn label(standing: &Standing, leaders: &[&str]) -> String {
    let star = if leaders.contains(&standing.cell) { " ★" } else { "" };
    let cross = if standing.correct < standing.attempts { " ✗" } else { "" };
    format!("{}{star}{cross}{}", standing.cell, overflow_mark(standing.overflows))
}

pub(super) fn table(panel: &Panel, standings: &[Standing]) -> Table {
    let leaders = leaders(panel, panel.overall(&panel.compared));
    let typical = [
        ("Per task", Measure::CostUsd),
        ("Tokens in", Measure::TotalInputTokens),
        ("Results", Measure::ToolResultTokens),
        ("Pass-through", Measure::PassThroughTokens),
        ("Calls", Measure::ToolCalls),
    ];
    let row = |standing: &Standing| {
        let figures = typical.map(|(_, measure)| {
            let figure = panel.typical(standing.cell, &panel.shared, |row| row.measure(measure));
            blank_or(figure, number::writer(measure))
        });
        let unable =
            blank_or((standing.unable > 0).then_some(standing.unable), |it| it.to_string());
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
    let head = ["Cell", "Right", "Unable", &ratio].into_iter().chain(typical.map(|(name, _)| name));
    Table::new(head.chain(["Per correct"]), standings.iter().map(row)).trimmed()
}

pub(super) fn legend(panel: &Panel) -> String {
    let every = || panel.cells.iter().flat_map(|cell| panel.across(cell));
    let scope = match panel.shared.len() {
        0 => "No task was answered by every cell, so there are no means.".to_owned(),
        shared if shared == panel.tasks.len() => {
            format!("Figures are geometric means over {}.", counted(shared, "task"))
        }
        shared => format!(
            "Figures are geometric means over the {shared} of {} tasks that every cell answers; Right counts all tasks.",
            panel.tasks.len(),
        ),
    };
    let varies = every()
        .any(|runs| runs.measured().map(|row| row.measure(panel.measure)).dedup().count() > 1);
    [
        (true, scope.as_str()),
        (varies, "Intervals are at 95%."),
        (panel.cells.len() > 1 && every().any(Runs::can_win), "★ Cheapest that is always right."),
        (every().any(Runs::has_failure), "✗ Some runs were wrong or gave no answer."),
        (every().any(Runs::overflows), OVERFLOW_LEGEND),
    ]
    .into_iter()
    .filter_map(|(applies, sentence)| applies.then_some(sentence))
    .join(" ")
}

pub(super) fn figures<'a>(
    study: &Study,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Vec<Figure> {
    let what = capitalised(&ratio_name(panel));
    let overall = leaders(panel, panel.overall(&panel.compared));
    let bar = |standing: &Standing| Bar {
        label: label(standing, &overall),
        hint: blank_or(study.condition(standing.cell), |it| it.description.clone()),
        value: standing.ratio.map(|ratio| ratio.value),
        interval: standing.ratio.and_then(|ratio| ratio.interval),
        text: blank_or(standing.ratio, |ratio| number::ratio(ratio.value)),
        note: [
            (standing.attempts, format!("{} right", right(standing))),
            (standing.unable, format!("{} unable", standing.unable)),
        ]
        .into_iter()
        .filter_map(|(count, text)| (count > 0).then_some(text))
        .join(", "),
        is_muted: !panel.is_sound(standing.cell),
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
        .map(|task| leaders(panel, panel.contest(&panel.cells, &[task])))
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
    vec![Figure::Bars(ranking), Figure::Heat(map)]
}

fn tile(panel: &Panel, cell: &str, task: &str, winners: &[&str]) -> Tile {
    /// A ratio of 1 to this has the deepest colour.
    const FULL_SHADE: f64 = 50.0;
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
    Tile { text: figure + &marks, shade: ratio.map(|ratio| ratio.log(FULL_SHADE)) }
}
