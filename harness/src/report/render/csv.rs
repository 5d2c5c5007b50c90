//! `raw.csv`, with a row per run, and `summary.csv`, with a row per cell and task.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::plain;
use crate::grade::{Part, Row, Tokens};
use crate::report::study::{Panel, Runs, Spread, Study};

type Record = Map<String, Value>;

/// The columns of `raw.csv` that `summary.csv` gives a mean and a standard deviation of.
const SUMMARISED: [&str; 27] = [
    "inference_calls",
    "tool_calls",
    "tool_errors",
    "empty_results",
    "input_tokens",
    "output_tokens",
    "cache_read_input_tokens",
    "cache_creation_input_tokens",
    "total_input_tokens",
    "definition_tokens",
    "tool_result_tokens",
    "pass_through_tokens",
    "pass_through_tokens_ex_discovery",
    "forced_serial_depth",
    "discovery_depth",
    "peak_context_tokens",
    "answer_f1",
    "best_constant_f1",
    "coverage",
    "cost_usd",
    "cost_cold_usd",
    "cost_uncached_usd",
    "cost_repriced_usd",
    "backend_requests",
    "backend_bytes",
    "wall_s",
    "agent_active_s",
];

pub(crate) fn raw_csv(rows: &[Row]) -> anyhow::Result<Vec<u8>> {
    write(rows.iter().map(raw))
}

/// A sweep's rows, each after the knob and its value.
pub(crate) fn swept_csv<'a>(
    knob: &str,
    rows: impl Iterator<Item = (u32, &'a Row)>,
) -> anyhow::Result<Vec<u8>> {
    write(rows.map(|(value, row)| {
        record(&json!({ "knob": knob, "value": value })).into_iter().chain(raw(row)).collect()
    }))
}

fn raw(row: &Row) -> Record {
    let mut record = record(&row.id);
    record.extend(self::record(&row.figures));
    for (way, count) in [("once", Tokens::once as fn(_) -> _), ("billed", Tokens::carried)] {
        let tokens = row.bill.as_ref().map(|bill| bill.whole(count));
        for (at, part) in Part::VARIANTS.iter().enumerate() {
            let name = format!("{way}_{}_tokens", text(&json!(part)));
            record.insert(name, json!(tokens.as_ref().map(|tokens| tokens[at].1)));
        }
    }
    record
}

pub(crate) fn summary_csv(study: &Study) -> anyhow::Result<Vec<u8>> {
    write(study.panels.iter().flat_map(|panel| {
        let pairs = panel.cells.iter().cartesian_product(&panel.tasks);
        pairs.filter_map(|(cell, task)| summary(panel, panel.runs(cell, task)))
    }))
}

fn summary(panel: &Panel, runs: Runs) -> Option<Record> {
    let id = &runs.0.first()?.id;
    let ratio = panel.against_baseline(&id.cell, &[&id.task_id]);
    let (low, high) = ratio.and_then(|ratio| ratio.interval).unzip();
    let measured = runs.measured().map(|row| record(&row.figures)).collect_vec();
    let mut record = record(id);
    record.retain(|name, _| !["seed", "rep"].contains(&name.as_str()));
    record.extend(self::record(&json!({
        "unable": runs.is_unable(),
        "runs": runs.attempts().count(),
        "answered": measured.len(),
        "correct": runs.attempts().next().map(|_| runs.correct()),
        "exceeds_context": runs.attempts().filter_map(|row| row.figures.exceeds_context).max(),
        "baseline": panel.baseline,
        "ratio_of": panel.measure,
        "ratio": ratio.map(|ratio| ratio.value),
        "ratio_low": low,
        "ratio_high": high,
    })));
    for name in SUMMARISED {
        let spread =
            Spread::of(&measured.iter().filter_map(|row| row[name].as_f64()).collect_vec());
        record.insert(format!("{name}_mean"), json!(spread.map(|it| it.mean)));
        record.insert(format!("{name}_sd"), json!(spread.and_then(|it| it.deviation)));
    }
    Some(record)
}

fn record(columns: &impl Serialize) -> Record {
    match json!(columns) {
        Value::Object(record) => record,
        _ => Record::new(),
    }
}

fn write(records: impl Iterator<Item = Record>) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (at, record) in records.enumerate() {
        if at == 0 {
            writer.write_record(record.keys())?;
        }
        writer.write_record(record.values().map(text))?;
    }
    Ok(writer.into_inner()?)
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet runs what begins like a formula, unless a quote comes first.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", plain(text))
        }
        Value::String(text) => plain(text),
        Value::Array(items) => items.iter().map(text).join(" "),
        Value::Number(number) if number.is_f64() => number
            .as_f64()
            .map(|float| ((float * 1e9).round() / 1e9 + 0.0).to_string())
            .unwrap_or_default(),
        other => other.to_string(),
    }
}
