//! `toolcost bill`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use toolcost_analysis::trim::FromBill;
use toolcost_bill::cost::Scenario;
use toolcost_bill::price::{GivenPrice, PriceTable};
use toolcost_bill::summary::{Bill, Finding, Options, Period, Problem, Project, now};
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_fields::trim::Rules;
use toolcost_report::bill as report;

use super::exit::{Exit, print};
use super::notice::notice;
use super::transcripts::{bill_of, default_paths};

/// Trimming is tried on the most expensive servers whose results are at least this share of the bill.
const SERVERS_TRIED: usize = 3;
const LEAST_SERVER_SHARE: f64 = 0.01;

/// Show where the money went in your agents' conversations, and what would have saved the most
#[derive(clap::Args)]
#[command(
    after_help = "It only reads, and needs no key and no network. Without --excerpts, its output has names and
figures, and no text of any message, argument or result. Keys that look like data are shown as *.

Examples:
  toolcost bill --since 7d             the last week of Claude Code and Codex
  toolcost bill --since 7d --compare   that week beside the week before it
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
    /// Compare the period with the period of the same length before it
    #[arg(long, requires = "since")]
    compare: bool,
    /// Only projects whose name holds this text, or those in this folder. May be repeated
    #[arg(long, value_name = "NAME")]
    project: Vec<String>,
    /// Price every call as if this model had made it
    #[arg(long, value_name = "MODEL")]
    model: Option<String>,
    /// A YAML file of model prices, which add to or replace the built-in prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// A model's dollars per million tokens: MODEL=INPUT,OUTPUT,CACHE_READ,CACHE_WRITE. May be repeated
    #[arg(long, value_name = "MODEL=RATES")]
    price: Vec<GivenPrice>,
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
    let mut prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    args.price.iter().for_each(|given| prices.add(given));
    args.model.as_deref().map(|model| prices.require(model)).transpose().or_usage_error()?;
    let now = now().or_usage_error()?;
    let period =
        Period::parse(args.since.as_deref(), args.until.as_deref(), &now).or_usage_error()?;
    let options = Options {
        scenario: Scenario { model: args.model.as_deref(), ..Scenario::as_billed(&prices) },
        previous: args.compare.then(|| period.previous(&now)).transpose().or_usage_error()?,
        period,
        projects: args.project.iter().map(|name| Project::named(name)).collect(),
        has_excerpts: args.excerpts,
    };
    let paths = if args.paths.is_empty() { default_paths()? } else { args.paths.clone() };
    let mut bill = bill_of(&paths, &options)?;
    for finding in trimming(&bill, &paths, args) {
        bill.add_finding(finding);
    }
    if args.json {
        print_with(|out| report::write_json(&bill, out))?;
    } else if args.csv {
        print_with(|out| report::write_csv(&bill, out))?;
        report::notes(&bill).into_iter().for_each(notice);
    } else {
        let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        print(report::terminal(&bill, &report::command(typed)))?;
    }
    match &args.out {
        Some(folder) => write_files(&bill, folder)?,
        None if args.json || args.csv || bill.conversations == 0 => {}
        None => notice("\nAdd --out DIR for a page with every tool, field and call."),
    }
    Ok(Exit::Success)
}

/// A reader that has had enough, as `head` has, is no error.
fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn write_files(bill: &Bill, folder: &Path) -> anyhow::Result<()> {
    report::write_all(bill, folder)?;
    notice(match bill.conversations {
        0 => format!(
            "\nWrote bill.json and bill.csv in {}. There is no page, as that shows model calls.",
            folder.display()
        ),
        _ => format!(
            "\nOpen {} for every tool, field and call.",
            folder.join(report::PAGE_FILE).display()
        ),
    });
    Ok(())
}

/// The servers on which the rules that `toolcost trim` would write pay, each with that command.
fn trimming(bill: &Bill, paths: &[PathBuf], args: &Args) -> Vec<Finding> {
    let least = bill.cost_usd.map(|usd| usd * LEAST_SERVER_SHARE);
    let large = bill.servers.iter().filter(|row| row.calls > 0 && row.results_usd > least);
    let findings = large.take(SERVERS_TRIED).filter_map(|row| {
        let learned = FromBill::learn(bill, Some(&row.name), Rules::default());
        let usd = learned.expected_usd().filter(|usd| *usd > 0.0)?;
        let prices = args.prices.as_ref().map(|file| file.display().to_string());
        let flags = [
            ("server", Some(&row.name)),
            ("since", args.since.as_ref()),
            ("until", args.until.as_ref()),
            ("prices", prices.as_ref()),
        ];
        let flags =
            flags.into_iter().chain(args.project.iter().map(|name| ("project", Some(name))));
        let flags = flags.chain(args.price.iter().map(|given| ("price", Some(&given.text))));
        let flags = flags.filter_map(|(flag, value)| Some([format!("--{flag}"), value?.clone()]));
        let paths = paths.iter().map(|path| path.display().to_string());
        let command =
            report::command(["trim".to_owned()].into_iter().chain(paths).chain(flags.flatten()));
        let problem = Problem::UntrimmedServer { server: row.name.clone() };
        Some(Finding::change(problem, learned.dropped.len(), Some(usd), command, bill.cost_usd))
    });
    findings.collect()
}
