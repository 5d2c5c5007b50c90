//! `toolcost bill`.

use std::path::PathBuf;

use anyhow::bail;
use jiff::ZonedDateTime;
use toolcost_bill::cost::Scenario;
use toolcost_bill::price::PriceTable;
use toolcost_bill::summary::{Options, Period, Project};
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_report::bill as report;

use super::exit::{Exit, print};
use super::notice::notice;
use super::transcripts::bill_of;

/// Show where the money went in your agents' conversations: by server, tool and field
#[derive(clap::Args)]
#[command(
    after_help = "It only reads, and needs no key and no network. Without --excerpts, its output has names and
figures, and no text of any message, argument or result. Keys that look like data are shown as *.

Examples:
  toolcost bill --since 7d             the last week of Claude Code and Codex
  toolcost bill --out bill             also write bill/bill.html, to open in a browser
  toolcost bill --project . --json     the conversations in this folder, as JSON
  toolcost bill logs trajectory.json   a proxy's log, and a trajectory
  toolcost bill calls                  the tool calls that `up --log-dir calls` recorded"
)]
pub(crate) struct Args {
    /// Transcripts, or folders that hold some [default: the folders of Claude Code and Codex]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only calls from this time on: a day (2026-03-14), a moment, or how long ago (7d)
    #[arg(long, value_name = "TIME")]
    since: Option<String>,
    /// Only calls up to this time. A day is included
    #[arg(long, value_name = "TIME")]
    until: Option<String>,
    /// Only projects whose name holds this text, or those in this folder. May be repeated
    #[arg(long, value_name = "NAME")]
    project: Vec<String>,
    /// Price every call as if this model had made it
    #[arg(long, value_name = "MODEL")]
    model: Option<String>,
    /// A price table to lay over the built-in one
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// Print the whole bill as JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, with a row for each tool result
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write bill.html, bill.json and bill.csv into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Add samples of arguments and results to the page, the JSON and the CSV. They may hold secrets
    #[arg(long)]
    excerpts: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    if args
        .out
        .as_ref()
        .and_then(|out| out.extension())
        .is_some_and(|ending| ["html", "json", "csv"].iter().any(|known| ending == *known))
    {
        bail!(UsageError(
            "--out names a folder, which gets bill.html, bill.json and bill.csv".into()
        ));
    }
    let prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    args.model.as_deref().map(|model| prices.require(model)).transpose().or_usage_error()?;
    let options = Options {
        scenario: Scenario { model: args.model.as_deref(), ..Scenario::as_billed(&prices) },
        period: Period::parse(args.since.as_deref(), args.until.as_deref(), &ZonedDateTime::now())
            .or_usage_error()?,
        projects: args.project.iter().map(|name| Project::named(name)).collect(),
        has_excerpts: args.excerpts,
    };
    let bill = bill_of(&args.paths, &options)?;
    if args.json {
        print(format_args!("{:#}", report::json(&bill)?))?;
    } else if args.csv {
        print(String::from_utf8_lossy(&report::csv(&bill)?))?;
        report::notes(&bill).into_iter().for_each(notice);
    } else {
        print(report::terminal(&bill))?;
    }
    match args.out.as_ref().filter(|_| bill.conversations > 0 || bill.served.is_some()) {
        Some(folder) if bill.conversations == 0 => {
            report::write_all(&bill, folder)?;
            notice(format!(
                "\nWrote bill.json and bill.csv in {}. There is no page, as that shows model calls.",
                folder.display()
            ));
        }
        Some(folder) => {
            report::write_all(&bill, folder)?;
            notice(format!(
                "\nOpen {} for every tool, field and call.",
                folder.join(report::PAGE_FILE).display()
            ));
        }
        None if args.json || args.csv || bill.conversations == 0 => {}
        None => notice("\nAdd --out DIR for a page with every tool, field and call."),
    }
    Ok(Exit::Success)
}
