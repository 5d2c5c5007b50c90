//! The bill for other programs.

use std::fs;
use std::path::Path;

use serde_json::Value;
use toolcost_analysis::metrics::{ColumnValue, Columns, columns};
use toolcost_analysis::record::{RecordError, write_atomically};
use toolcost_bill::cost::Excerpt;
use toolcost_bill::summary::{Bill, CallLogResult, ResultRow};

use super::{page, words};
use crate::error::ReportError;
use crate::render;

pub const PAGE_FILE: &str = "bill.html";

const HEADER: [&str; 13] = [
    "conversation",
    "source",
    "project",
    "modelled",
    "time",
    "turn",
    "server",
    "tool",
    "tokens",
    "times_carried",
    "cost_usd",
    "carrying_usd",
    "waste",
];

/// Writes the JSON and the CSV into a folder, and the page if there is a conversation to show.
pub fn write_all(bill: &Bill, folder: &Path) -> Result<(), ReportError> {
    fs::create_dir_all(folder).map_err(RecordError::write(folder))?;
    let figures = json(bill)?;
    write_atomically(&folder.join("bill.json"), format!("{figures:#}\n").as_bytes())?;
    write_atomically(&folder.join("bill.csv"), &csv(bill)?)?;
    if bill.conversations == 0 {
        // An earlier bill's page would pass for this one's.
        let page = folder.join(PAGE_FILE);
        if page.exists() {
            fs::remove_file(&page).map_err(RecordError::write(&page))?;
        }
        return Ok(());
    }
    Ok(write_atomically(&folder.join(PAGE_FILE), page::page(bill, figures)?.as_bytes())?)
}

/// The figures, with the sentences that must go with them.
pub fn json(bill: &Bill) -> Result<Value, ReportError> {
    let mut figures = serde_json::to_value(bill)?;
    for (at, finding) in bill.findings.iter().enumerate() {
        let (summary, advice) = words::finding(finding);
        figures["findings"][at]["summary"] = summary.into();
        figures["findings"][at]["advice"] = advice.into();
    }
    figures["notes"] = words::notes(bill).into();
    Ok(figures)
}

/// A row for each tool result.
pub fn csv(bill: &Bill) -> Result<Vec<u8>, ReportError> {
    let served = bill.served.as_ref().map_or(&[][..], |served| &served.results);
    if bill.results.is_empty() && served.is_empty() {
        return Ok((HEADER.join(",") + "\n").into());
    }
    let rows = bill.results.iter().map(|result| row(bill, result));
    Ok(render::csv(rows.chain(served.iter().map(served_row)))?)
}

fn row(bill: &Bill, result: &ResultRow) -> Columns {
    let conversation = &bill.by_conversation[result.conversation];
    let values: [ColumnValue; HEADER.len()] = [
        conversation.id.as_str().into(),
        serde_json::json!(conversation.source).as_str().into(),
        conversation.project.as_deref().into(),
        conversation.is_modelled.into(),
        result.time.map(|time| time.to_string()).into(),
        result.turn.into(),
        result.tool.server.as_deref().into(),
        result.tool.name.as_str().into(),
        result.tokens.into(),
        result.times_carried.into(),
        result.cost_usd.into(),
        result.carrying_usd.into(),
        result.waste.map(|waste| waste.to_string()).into(),
    ];
    named(values, result.excerpt.as_deref())
}

/// Its dollars stay blank, so that no estimate is summed with what was billed.
fn served_row(result: &CallLogResult) -> Columns {
    let values = HEADER.map(|column| match column {
        "source" => "call_log".into(),
        "time" => result.time.to_string().into(),
        "server" => result.server.as_str().into(),
        "tool" => result.tool.as_str().into(),
        "tokens" => result.tokens.into(),
        "waste" => result.is_error.then_some("error").into(),
        _ => ColumnValue::Unknown,
    });
    named(values, result.excerpt.as_ref())
}

fn named(values: [ColumnValue; HEADER.len()], excerpt: Option<&Excerpt>) -> Columns {
    let excerpts = excerpt.into_iter().flat_map(|excerpt| {
        columns([
            ("arguments", excerpt.arguments.as_str().into()),
            ("result", excerpt.result.as_str().into()),
        ])
    });
    HEADER.map(str::to_owned).into_iter().zip(values).chain(excerpts).collect()
}
