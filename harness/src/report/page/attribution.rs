//! The reason for each saving.

use itertools::Itertools;

use super::{Block, Section, Table, ranking};
use crate::report::chart::{Figure, HeatMap, Tile};
use crate::report::number::{count, percent};
use crate::report::study::{Attribution, Load, Study};

pub(super) fn section(study: &Study) -> Option<Section> {
    let attribution = study.attribution()?;
    let mark = if attribution.is_modelled { " (modelled)" } else { "" };
    let mut way = attribution.rungs.iter().map(|rung| {
        let cell = rung.cell.as_deref().unwrap_or("the task's cheapest cell");
        format!("{} ({cell}, {})", rung.name, rung.model)
    });
    let about = format!(
        "Each step is the difference in data results between two measured runs: {}. Discovery is the change in \
         tool definitions and look-ups from first to last. The split depends on the order of the steps: whichever \
         comes first takes the saving that two would share.",
        way.join(" → "),
    );
    let tables = vec![
        table(&attribution, "Tokens of definitions and results, each counted once.", |load| {
            load.tokens
        }),
        table(&attribution, "Tool calls.", |load| load.calls),
    ];
    let maps = vec![
        map(&attribution, "tokens", mark, |load| load.tokens),
        map(&attribution, "calls", mark, |load| load.calls),
    ];
    let blocks = vec![Block::Text(about), Block::Figures(maps, tables)];
    Some(Section::new(format!("Where the saving comes from{mark}"), blocks))
}

fn signed(change: f64, write: fn(f64) -> String) -> String {
    format!("{}{}", if change > 0.0 { "+" } else { "" }, write(change))
}

fn table(attribution: &Attribution, caption: &str, figure: fn(Load) -> f64) -> Table {
    let steps = attribution.steps().map(ranking::capitalised);
    let head = ["Task", "Start"]
        .map(String::from)
        .into_iter()
        .chain(steps)
        .chain(["End", "Best cell"].map(String::from));
    let rows = attribution.tasks.iter().map(|descent| {
        let changes = descent.changes.iter().map(|change| signed(figure(*change), count));
        let end = [count(figure(descent.end)), descent.best.to_owned()];
        [descent.task.to_owned(), count(figure(descent.start))]
            .into_iter()
            .chain(changes)
            .chain(end)
            .collect()
    });
    Table::new(head, rows).captioned(caption)
}

fn map(attribution: &Attribution, unit: &str, mark: &str, figure: fn(Load) -> f64) -> Figure {
    let rows = attribution.tasks.iter().map(|descent| {
        let share = |load: Load| figure(load) / figure(descent.start).max(1.0);
        let change =
            |load: &Load| Tile { text: signed(share(*load), percent), shade: Some(share(*load)) };
        let left = Tile { text: percent(share(descent.end)), shade: None };
        (
            format!("{} → {}", descent.task, descent.best),
            descent.changes.iter().map(change).chain([left]).collect(),
        )
    });
    Figure::Heat(HeatMap {
        title: format!("Change in {unit} at each step, as a share of the start{mark}"),
        key: "Blue saves, orange adds. The split depends on the order of the steps.".to_owned(),
        columns: attribution.steps().chain(["left"]).map(str::to_owned).collect_vec(),
        rows: rows.collect(),
        opens_runs: false,
    })
}
