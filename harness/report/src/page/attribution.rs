//! The reason for each saving.

use itertools::Itertools;
use toolcost_analysis::study::{Attribution, Study, Volume};
use toolcost_suite::Outline;

use super::content::{Block, Section, Table, View};
use super::names::quoted;
use crate::chart::{Chart, HeatMap, Tile};
use crate::number::{capitalised, count, percent};

pub(super) fn section(study: &Study) -> Option<Section> {
    let attribution = study.attribution()?;
    let outline = study.outline;
    let mark = if attribution.is_modelled { " (modelled)" } else { "" };
    let mut way = attribution.route.iter().map(|step| {
        let cell = step.cell.as_deref().map(|cell| quoted(&outline.cell_name(cell)));
        let cell = cell.unwrap_or_else(|| "the task's cheapest condition".to_owned());
        format!("{} ({cell} with {})", step.name, step.model)
    });
    let about = format!(
        "Each step is the difference in data results between two measured runs: {}. Discovery is the change in \
         tool definitions and look-ups from first to last. The split depends on the order of the steps: whichever \
         comes first takes the saving that two would share.",
        way.join(" → "),
    );
    let tables = vec![
        table(
            outline,
            &attribution,
            "Tokens of definitions and results, each counted once.",
            |volume| volume.tokens,
        ),
        table(outline, &attribution, "Tool calls.", |volume| volume.calls),
    ];
    let maps = vec![
        map(outline, &attribution, "tokens", mark, |volume| volume.tokens),
        map(outline, &attribution, "calls", mark, |volume| volume.calls),
    ];
    let blocks = vec![Block::Text(about), Block::Charts(maps, tables)];
    Some(Section::new(format!("Where the saving comes from{mark}"), blocks).on(View::Tokens))
}

fn signed(change: f64, write: fn(f64) -> String) -> String {
    format!("{}{}", if change > 0.0 { "+" } else { "" }, write(change))
}

fn table(
    outline: &Outline,
    attribution: &Attribution,
    caption: &str,
    figure: fn(Volume) -> f64,
) -> Table {
    let steps = attribution.steps().map(capitalised);
    let head = ["Task", "Start"]
        .map(String::from)
        .into_iter()
        .chain(steps)
        .chain(["End", "Cheapest"].map(String::from));
    let rows = attribution.tasks.iter().map(|task_steps| {
        let changes = task_steps.changes.iter().map(|change| signed(figure(*change), count));
        let end = [count(figure(task_steps.end)), outline.cell_name(task_steps.best)];
        [outline.task_name(task_steps.task), count(figure(task_steps.start))]
            .into_iter()
            .chain(changes)
            .chain(end)
            .collect()
    });
    Table::new(head, rows).captioned(caption)
}

fn map(
    outline: &Outline,
    attribution: &Attribution,
    unit: &str,
    mark: &str,
    figure: fn(Volume) -> f64,
) -> Chart {
    let rows = attribution.tasks.iter().map(|task_steps| {
        let share = |volume: Volume| figure(task_steps.share(volume));
        let change = |volume: &Volume| Tile {
            text: signed(share(*volume), percent),
            shade: Some(share(*volume)),
            opens: None,
        };
        let left = Tile { text: percent(share(task_steps.end)), shade: None, opens: None };
        (
            format!(
                "{} → {}",
                outline.task_name(task_steps.task),
                outline.cell_name(task_steps.best)
            ),
            task_steps.changes.iter().map(change).chain([left]).collect(),
        )
    });
    Chart::Heat(HeatMap {
        title: format!("Change in {unit} at each step, as a share of the start{mark}"),
        key: "Green saves, red adds. The split depends on the order of the steps.".to_owned(),
        columns: attribution.steps().chain(["left"]).map(str::to_owned).collect_vec(),
        rows: rows.collect(),
    })
}
