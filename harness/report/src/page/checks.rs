//! The results held against something: the suite's predictions, and the scripted expert.

use itertools::Itertools;
use toolcost_analysis::metrics::Metric;
use toolcost_analysis::study::{Distance, Panel, Study};
use toolcost_suite::{Expectation, Strategy};

use super::content::{Block, Section, Table, View};
use super::names::{Names, quoted};
use super::titles::title;
use crate::number::{blank_or, capitalised, estimate, listed};

pub(super) fn expectations(study: &Study) -> Option<Section> {
    let panels = study.panels.iter().filter(|panel| !panel.key.apart).collect_vec();
    let rows = study.outline.compare.expectations.iter().map(|expected| {
        let Expectation { claim, measure, cell, against, below, tasks, model, .. } = expected;
        let scope = blank_or((!tasks.is_empty()).then_some(tasks), |tasks| {
            format!(
                " on {}",
                listed(tasks.iter().map(|task| quoted(&study.outline.task_name(task))))
            )
        });
        let by = blank_or(model.as_ref(), |model| format!(", for {model}"));
        let metric = match Metric::of_column(&measure.0) {
            Some(Metric::PassThroughTokens) => "result tokens not in the answer",
            Some(Metric::PassThroughTokensExDiscovery) => "data tokens not in the answer",
            metric => metric.map_or("", Metric::label),
        };
        let [cell, against] = [cell, against].map(|cell| quoted(&study.outline.cell_name(cell)));
        let test = format!("{metric} of {cell} ÷ {against} below {below}{scope}{by}");
        let findings = panels.iter().map(|panel| {
            let (finding, ratio) = panel.score(expected);
            finding.to_string() + &blank_or(ratio, |ratio| format!(", at {}", estimate(ratio)))
        });
        [claim.clone(), test].into_iter().chain(findings).collect()
    });
    let head = ["Expectation", "Test"]
        .map(String::from)
        .into_iter()
        .chain(panels.iter().map(|panel| title(study, panel)));
    let table = Table::new(head, rows);
    (!table.rows.is_empty() && !panels.is_empty())
        .then(|| Section::new("Expectations", vec![Block::Table(table)]).on(View::Notes))
}

/// For real models, and for the expert itself under another agent.
pub(super) fn distance_from_expert(study: &Study) -> Option<Section> {
    let expert = study.panel_of(&Strategy::Expert.model_name())?;
    let table = |panel: &Panel| {
        let row = |Distance { cell, tasks, correct, attempts, ratios }| {
            let lead = [panel.name(cell), tasks.to_string(), format!("{correct}/{attempts}")];
            lead.into_iter().chain(ratios.map(|ratio| blank_or(ratio, estimate))).collect()
        };
        let names = Distance::METRICS.map(|metric| capitalised(metric.label()));
        let head = ["Condition", "Tasks", "Right"].map(String::from).into_iter().chain(names);
        let table = Table::new(head, panel.distances_from(expert).into_iter().map(row));
        let caption = format!("{} ÷ {}.", title(study, panel), title(study, expert));
        (!table.rows.is_empty()).then(|| Block::Table(table.captioned(caption)))
    };
    let tables = study.panels.iter().filter_map(table).collect_vec();
    (!tables.is_empty())
        .then(|| Section::new("Distance from the scripted expert", tables).on(View::Ranking))
}
