//! The results held against something: the suite's predictions, and the scripted expert.

use itertools::Itertools;
use toolcost_tasks::{Expectation, Measure};

use super::{Block, Section, Table, ranking, title};
use crate::record::UsageSource;
use crate::report::number::{self, blank_or, estimate};
use crate::report::study::{Panel, Study, ratio};

pub(super) fn expectations(study: &Study) -> Option<Section> {
    let panels = study.panels.iter().filter(|panel| !panel.key.apart).collect_vec();
    let rows = study.outline.compare.expectations.iter().map(|expected| {
        let Expectation { claim, measure, cell, against, below, tasks, model } = expected;
        let scope = blank_or((!tasks.is_empty()).then_some(tasks), |tasks| {
            format!(" on {}", tasks.join(", "))
        });
        let by = blank_or(model.as_ref(), |model| format!(", for {model}"));
        let test =
            format!("{} of {cell} ÷ {against} below {below}{scope}{by}", number::name(*measure));
        let findings = panels.iter().map(|panel| {
            let (finding, ratio) = panel.score(expected);
            finding.to_string() + &blank_or(ratio, |ratio| format!(", at {}", estimate(ratio)))
        });
        [claim.clone(), test].into_iter().chain(findings).collect()
    });
    let head = ["Expectation", "Test"]
        .map(String::from)
        .into_iter()
        .chain(panels.iter().map(|it| title(study, it)));
    let table = Table::new(head, rows);
    (!table.rows.is_empty() && !panels.is_empty())
        .then(|| Section::new("Expectations", vec![Block::Table(table)]))
}

/// For real models, and for the expert itself under another agent.
pub(super) fn distance_from_expert(study: &Study) -> Option<Section> {
    const MEASURES: [Measure; 4] = [
        Measure::TotalInputTokens,
        Measure::ToolResultTokens,
        Measure::ToolCalls,
        Measure::InferenceCalls,
    ];
    let expert = study.panel_of("scripted-expert")?;
    let is_other = |panel: &&Panel| {
        panel.key.source == UsageSource::Provider
            || panel.key.model == expert.key.model && panel.key.agent != expert.key.agent
    };
    let table = |panel: &Panel| {
        let row = |cell: &&str| {
            let pairs =
                panel.tasks.iter().map(|task| (panel.runs(cell, task), expert.runs(cell, task)));
            let pairs = pairs
                .filter(|(ours, theirs)| {
                    ours.measured().any(|row| theirs.measured().any(|it| it.id.seed == row.id.seed))
                })
                .collect_vec();
            let correct: usize = pairs.iter().map(|(ours, _)| ours.correct()).sum();
            let attempts = pairs.iter().flat_map(|(ours, _)| ours.attempts()).count();
            let ratios =
                MEASURES.map(|measure| blank_or(ratio(pairs.iter().copied(), measure), estimate));
            let lead =
                [(*cell).to_owned(), pairs.len().to_string(), format!("{correct}/{attempts}")];
            (!pairs.is_empty()).then(|| lead.into_iter().chain(ratios).collect())
        };
        let names = MEASURES.map(|measure| ranking::capitalised(number::name(measure)));
        let head = ["Cell", "Tasks", "Right"].map(String::from).into_iter().chain(names);
        let table = Table::new(head, panel.compared.iter().filter_map(row));
        let caption = format!("{} ÷ {}.", title(study, panel), title(study, expert));
        (!table.rows.is_empty()).then(|| Block::Table(table.captioned(caption)))
    };
    let tables = study.panels.iter().filter(is_other).filter_map(table).collect_vec();
    (!tables.is_empty()).then(|| Section::new("Distance from the scripted expert", tables))
}
