//! The bill for other programs.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use toolcost_analysis::metrics::{ColumnValue, Columns, columns};
use toolcost_analysis::record::{RecordError, stream_atomically, write_atomically};
use toolcost_bill::cost::Excerpt;
use toolcost_bill::summary::{Bill, CallLogResult, ResultRow};

use super::advice::Told;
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
    stream_atomically(&folder.join("bill.json"), |file| write_json(bill, file))?;
    stream_atomically(&folder.join("bill.csv"), |file| write_csv(bill, file))?;
    if bill.conversations == 0 {
        // An earlier bill's page would pass for this one's.
        let page = folder.join(PAGE_FILE);
        if page.exists() {
            fs::remove_file(&page).map_err(RecordError::write(&page))?;
        }
        return Ok(());
    }
    Ok(write_atomically(&folder.join(PAGE_FILE), page::page(bill)?.as_bytes())?)
}

/// The figures, with the sentences that must go with them.
pub fn write_json(bill: &Bill, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct WithSentences<'a> {
        #[serde(flatten)]
        bill: &'a Bill,
        findings: Vec<Told<'a>>,
        notes: Vec<String>,
    }
    let findings = bill.findings.iter().map(Told::new).collect();
    serde_json::to_writer_pretty(
        &mut *out,
        &WithSentences { bill, findings, notes: words::notes(bill) },
    )?;
    writeln!(out)
}

/// A row for each tool result.
pub fn write_csv(bill: &Bill, out: &mut dyn Write) -> io::Result<()> {
    let served = bill.served.as_ref().map_or(&[][..], |served| &served.results);
    if bill.results.is_empty() && served.is_empty() {
        return writeln!(out, "{}", HEADER.join(","));
    }
    let rows = bill.results.iter().map(|result| row(bill, result));
    render::write_csv(rows.chain(served.iter().map(served_row)), out).map_err(|error| {
        match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        }
    })
}

fn row(bill: &Bill, result: &ResultRow) -> Columns {
    let conversation = &bill.by_conversation[result.conversation];
    let values: [ColumnValue; HEADER.len()] = [
        conversation.id.as_str().into(),
        conversation.source.id.into(),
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
