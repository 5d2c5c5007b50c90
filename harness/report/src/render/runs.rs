//! The list of runs that `report.html` carries for its script. `runs.js` has its shape as typedefs.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::grade::BillPart;
use toolcost_analysis::metrics::{Metric, Proof};
use toolcost_analysis::row::Row;
use toolcost_analysis::study::{PanelKey, Study};

use crate::chart::part_style;
use crate::number::{self, blank_or};
use crate::page::Page;
use crate::trace::TraceId;

#[derive(Serialize)]
struct Listed<'a> {
    /// Its name in an address, which stays the same as more runs are made.
    id: String,
    panel: usize,
    cell: &'a str,
    cell_name: String,
    task: &'a str,
    task_name: String,
    /// What tells it from the other runs of its cell and task.
    name: String,
    detail: Option<&'a str>,
    figures: Vec<(&'static str, String)>,
    trace: Option<&'a TraceId>,
}

pub(super) fn index(
    page: &Page,
    study: &Study,
    collection: &Collection,
    trace_ids: &[Option<TraceId>],
) -> Value {
    let outline = study.outline;
    // Where questions share a conversation, that is the study's only task.
    let conversation = study.panels.first().and_then(|panel| panel.tasks.first().copied());
    let runs = collection.rows.iter().zip(trace_ids).filter_map(|(row, trace)| {
        let (id, position) = (&row.id, row.figures.position);
        let panel =
            study.panels.iter().position(|panel| panel.key == PanelKey::of(outline, row))?;
        let task = position.and(conversation).unwrap_or(&id.task_id);
        let model = &page.panels.get(panel)?.id;
        let question = blank_or(position, |at| format!(",q{at}"));
        let asked = blank_or(position, |at| {
            format!(", question {at} ({})", outline.task_name(&id.task_id))
        });
        Some(Listed {
            id: format!("{},{},{model},s{},r{}{question}", id.cell, id.task_id, id.seed, id.rep),
            panel,
            cell: &id.cell,
            cell_name: outline.cell_name(&id.cell),
            task,
            task_name: outline.task_name(task),
            name: format!("seed {}, run {}{asked}", id.seed, id.rep),
            detail: row.figures.detail.as_deref(),
            figures: figures(row),
            trace: trace.as_ref(),
        })
    });
    let parts = BillPart::VARIANTS
        .iter()
        .map(|part| json!({"id": part, "name": part.to_string(), "colour": part_style(*part).1}));
    let panels = page.panels.iter().zip(&study.panels).map(
        |(shown, panel)| json!({"id": shown.id, "title": shown.label, "basis": shown.basis, "baseline": panel.baseline}),
    );
    json!({"panels": panels.collect_vec(), "parts": parts.collect_vec(), "runs": runs.collect_vec()})
}

fn figures(row: &Row) -> Vec<(&'static str, String)> {
    let written = |metric| blank_or(row.get(metric), number::writer(metric));
    let yes_or_no = |fact| blank_or(fact, |yes: bool| if yes { "yes" } else { "no" }.to_owned());
    let outcome = match row.figures.proof {
        Some(Proof::FactsSeen) => "facts seen".to_owned(),
        _ => row.figures.outcome.to_string(),
    };
    vec![
        ("Outcome", outcome),
        ("Cost", written(Metric::CostUsd)),
        ("Input tokens", written(Metric::TotalInputTokens)),
        ("Tokens of results", written(Metric::ToolResultTokens)),
        ("Turns", written(Metric::InferenceCalls)),
        ("Tool calls", written(Metric::ToolCalls)),
        ("Tool errors", written(Metric::ToolErrors)),
        ("Over the context window", yes_or_no(row.figures.exceeds_context)),
        ("Answer's F1", written(Metric::AnswerF1)),
        ("Answer found in results", yes_or_no(row.figures.answer_grounded)),
    ]
}
