//! `report.html`: one file that loads nothing else.

use askama::Template;
use serde::Serialize;
use serde_json::json;
use strum::VariantArray;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::grade::BillPart;
use toolcost_analysis::metrics::{Metric, Proof};
use toolcost_analysis::row::Row;
use toolcost_analysis::study::{PanelKey, Study};

use super::embed::{BASE_STYLE, script_data, script_hash, without_controls};
use crate::chart::{Chart, Stack, part_style};
use crate::number::{self, blank_or, percent};
use crate::page::{Block, Page};
use crate::trace::{TraceId, Traces};

const STYLE: &str = include_str!("../../templates/report.css");
const SCRIPT: &str = include_str!("../../templates/report.js");

#[derive(Template)]
#[template(path = "report.html")]
struct Html<'a> {
    page: &'a Page,
    script_hash: String,
    index: String,
    pieces: Vec<(TraceId, String)>,
}

/// A run as the page lists it. `report.js` has the same shape as a typedef.
#[derive(Serialize)]
struct Listed<'a> {
    panel: Option<usize>,
    cell: &'a str,
    task: &'a str,
    name: String,
    outcome: String,
    detail: Option<&'a str>,
    figures: Vec<(&'static str, String)>,
    trace: Option<&'a TraceId>,
}

pub(crate) fn html(
    page: &Page,
    study: &Study,
    collection: &Collection,
    traces: Traces,
    trace_ids: &[Option<TraceId>],
) -> askama::Result<String> {
    // Where questions share a conversation, that is the study's only task.
    let conversation = study.panels.first().and_then(|panel| panel.tasks.first().copied());
    let runs = collection.rows.iter().zip(trace_ids).map(|(row, trace)| Listed {
        panel: study.panels.iter().position(|panel| panel.key == PanelKey::of(study.outline, row)),
        cell: &row.id.cell,
        task: row.figures.position.and(conversation).unwrap_or(&row.id.task_id),
        name: format!(
            "seed {}, run {}{}",
            row.id.seed,
            row.id.rep,
            blank_or(row.figures.position, |at| format!(", question {at} ({})", row.id.task_id))
        ),
        outcome: match row.figures.proof {
            Some(Proof::FactsSeen) => "facts seen".to_owned(),
            _ => row.figures.outcome.to_string(),
        },
        detail: row.figures.detail.as_deref(),
        figures: figures(row),
        trace: trace.as_ref(),
    });
    let parts = BillPart::VARIANTS
        .iter()
        .map(|part| json!({"id": part, "name": part.to_string(), "colour": part_style(*part).1}));
    let index = json!({
        "panels": page.panels.iter().map(|panel| &panel.title).collect::<Vec<_>>(),
        "parts": parts.collect::<Vec<_>>(),
        "runs": runs.collect::<Vec<_>>(),
    });
    let html = Html {
        page,
        script_hash: script_hash(SCRIPT),
        index: script_data(&index),
        pieces: traces.into_pieces(),
    };
    Ok(without_controls(&html.render()?))
}

fn figures(row: &Row) -> Vec<(&'static str, String)> {
    let written = |metric| blank_or(row.get(metric), number::writer(metric));
    vec![
        ("F1", written(Metric::AnswerF1)),
        (
            "Grounded",
            blank_or(row.figures.answer_grounded, |yes| if yes { "yes" } else { "no" }.to_owned()),
        ),
        ("Cost", written(Metric::CostUsd)),
        ("Input", written(Metric::TotalInputTokens)),
        ("Results", written(Metric::ToolResultTokens)),
        ("Turns", written(Metric::InferenceCalls)),
        ("Calls", written(Metric::ToolCalls)),
        ("Errors", written(Metric::ToolErrors)),
    ]
}
