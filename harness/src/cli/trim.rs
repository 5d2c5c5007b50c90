//! `toolcost trim`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use jiff::ZonedDateTime;
use toolcost_analysis::record::write_atomically;
use toolcost_analysis::trim::FromBill;
use toolcost_bill::cost::Scenario;
use toolcost_bill::price::PriceTable;
use toolcost_bill::summary::{Options, Period, Project};
use toolcost_engine::matrix::Selection;
use toolcost_engine::trim::Learner;
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_fields::trim::Encoding;
use toolcost_report::trim as report;
use toolcost_suite::Suite;
use toolcost_suite::kind::ConditionKind;
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};
use super::notice::{as_text, notice};
use super::shutdown::Shutdown;
use super::transcripts::bill_of;

const USUAL_FILE: &str = "trim.yaml";

/// Learn which fields to withhold from a server's results, and what that saves
///
/// It writes rules for you to review, which `toolcost mcp --trim` serves. It needs no key.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true), after_help = "Examples:
  toolcost trim --suite my-api --conditions tools    keep what the suite's scripts read
  toolcost trim ~/.claude/projects --server github   drop the dearest fields never seen used")]
pub(crate) struct Args {
    /// Transcripts to learn from, or folders that hold some
    #[arg(group = "source", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The suite to learn from: airline, or the folder of your own
    #[arg(group = "source", long)]
    suite: Option<PathBuf>,
    /// Where to write the rules [default: trim.yaml, in the suite's folder if it has one]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// How to write lists of like records [default: table for a suite, json for transcripts]
    #[arg(long, value_parser = ["json", "table"])]
    encoding: Option<String>,
    /// The conditions or cells to learn from [default: the first]
    #[arg(long, value_name = "LIST", num_args = 1.., conflicts_with = "paths", help_heading = "From a suite")]
    conditions: Vec<String>,
    /// The tasks to learn from [default: those that run by default]
    #[arg(long, value_name = "LIST", num_args = 1.., conflicts_with = "paths", help_heading = "From a suite")]
    tasks: Vec<String>,
    /// Also write, for each task, the rules that the others give. A condition's `trim` can name this folder
    #[arg(long, value_name = "DIR", conflicts_with = "paths", help_heading = "From a suite")]
    left_out: Option<PathBuf>,
    /// The MCP server to learn for, if the transcripts call several
    #[arg(long, value_name = "NAME", conflicts_with = "suite", help_heading = "From transcripts")]
    server: Option<String>,
    /// Only calls from this time on, as for `toolcost bill`
    #[arg(long, value_name = "TIME", conflicts_with = "suite", help_heading = "From transcripts")]
    since: Option<String>,
    /// Only these projects, as for `toolcost bill`
    #[arg(long, value_name = "NAME", conflicts_with = "suite", help_heading = "From transcripts")]
    project: Vec<String>,
    /// A price table to lay over the built-in one
    #[arg(long, value_name = "FILE", conflicts_with = "suite", help_heading = "From transcripts")]
    prices: Option<PathBuf>,
}

impl Args {
    fn encoding(&self, usual: Encoding) -> Encoding {
        self.encoding
            .as_deref()
            .map_or(usual, |name| if name == "table" { Encoding::Table } else { Encoding::Json })
    }
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    match &args.suite {
        Some(suite) => from_suite(&args, &*built_ins().load(suite)?).await,
        None => from_transcripts(&args),
    }
}

async fn from_suite(args: &Args, suite: &Suite) -> anyhow::Result<Exit> {
    let learner = Learner {
        built_ins: &built_ins(),
        suite,
        selection: Selection {
            conditions: args.conditions.clone(),
            tasks: args.tasks.clone(),
            profile: None,
        },
        encoding: args.encoding(Encoding::Table),
        // With nothing to reset, Ctrl-C may as well end the process.
        halt: suite.reset.as_ref().map(|_| Shutdown::halting()).transpose()?.unwrap_or_default(),
    };
    let tried = learner.learn().await?;
    print(report::suite_text(&tried))?;
    if !tried.failures.is_empty() {
        notice(format!(
            "With the rules these runs fail, so nothing was written:\n  {}",
            tried.failures.join("\n  ")
        ));
        return Ok(Exit::Failed);
    }
    let file = args
        .file
        .clone()
        .unwrap_or_else(|| suite.folder().unwrap_or(Path::new("")).join(USUAL_FILE));
    save(&file, &report::suite_file(&tried))?;
    for (folder, (task, learned)) in itertools::iproduct!(&args.left_out, &tried.left_out) {
        write(&folder.join(format!("{task}.yaml")), &report::left_out_file(task, learned))?;
    }
    let cell = tried.outcomes.first().map(|outcome| outcome.cell.as_str()).unwrap_or_default();
    let server = match Selection::one(suite, cell)?.0.kind {
        ConditionKind::StdioServer(_) | ConditionKind::HttpServer(_) => {
            report::OUTSIDE_SERVER.map(String::from).to_vec()
        }
        _ => {
            let place =
                suite.folder().map(absolute).transpose()?.unwrap_or_else(|| suite.name.clone());
            vec!["--suite".into(), place, cell.into()]
        }
    };
    conclude(&suite.name, &file, &server)
}

fn from_transcripts(args: &Args) -> anyhow::Result<Exit> {
    let prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    let options = Options {
        scenario: Scenario::as_billed(&prices),
        period: Period::parse(args.since.as_deref(), None, &ZonedDateTime::now())
            .or_usage_error()?,
        projects: args.project.iter().map(|name| Project::named(name)).collect(),
        has_excerpts: false,
    };
    let bill = bill_of(&args.paths, &options)?;
    if bill.conversations == 0 && bill.served.is_some() {
        let cause = "a server's log does not show which fields the model used. Name the agent's own \
            transcripts, or learn from a suite with --suite";
        return Err(UsageError(cause.into()).into());
    }
    let learned = FromBill::of(&bill, args.server.as_deref(), args.encoding(Encoding::Json));
    let learned = learned.map_err(|servers| UsageError(report::servers_text(&servers)))?;
    if learned.dropped.is_empty() {
        print(
            "No large field went unused in these conversations, so nothing was written. `toolcost bill` shows them all.",
        )?;
        return Ok(Exit::Success);
    }
    print(report::bill_text(&bill, &learned))?;
    let file = args.file.clone().unwrap_or(USUAL_FILE.into());
    save(&file, &report::bill_file(&bill, &learned))?;
    conclude(learned.server.unwrap_or("server"), &file, &report::OUTSIDE_SERVER.map(String::from))
}

fn conclude(name: &str, file: &Path, server: &[String]) -> anyhow::Result<Exit> {
    let settings = report::settings_text(name, &absolute(file)?, server);
    print(as_text(&format!("\nWrote {}. Review it.\n{settings}", file.display())))?;
    Ok(Exit::Success)
}

fn absolute(path: &Path) -> std::io::Result<String> {
    Ok(std::path::absolute(path)?.display().to_string())
}

/// A file that is there may hold a person's changes, so it is kept beside the new one.
fn save(file: &Path, text: &str) -> anyhow::Result<()> {
    if std::fs::read(file).is_ok_and(|earlier| earlier != text.as_bytes()) {
        let mut names = (1..).map(|number| file.with_added_extension(format!("old{number}")));
        let kept = names.find(|name| !name.exists()).unwrap_or_default();
        std::fs::copy(file, &kept).with_context(|| format!("cannot write {}", kept.display()))?;
        notice(format!("The earlier rules are in {}.", kept.display()));
    }
    write(file, text)
}

fn write(file: &Path, text: &str) -> anyhow::Result<()> {
    let folder = file.parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(write_atomically(file, text.as_bytes())?)
}
