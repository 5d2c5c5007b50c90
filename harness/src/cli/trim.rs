//! `toolcost trim`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use itertools::Itertools;
use toolcost_analysis::record::write_atomically;
use toolcost_analysis::trim::FromBill;
use toolcost_bill::cost::Scenario;
use toolcost_bill::price::{GivenPrice, PriceTable};
use toolcost_bill::summary::{Options, Period, Project, now};
use toolcost_engine::matrix::Selection;
use toolcost_engine::trim::Learner;
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_fields::trim::{Encoding, Rules};
use toolcost_report::trim as report;
use toolcost_suite::{Suite, Template};
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};
use super::notice::{as_text, notice};
use super::shutdown::Shutdown;
use super::transcripts::bill_of;

const USUAL_FILE: &str = "trim.yaml";
const DOES_NOT_PAY: &str = "Trimming does not pay here, so no rules were written. The notices and the added\ntool would cost more than the fields do.";

/// Learn which fields to withhold from a server's results, and what that saves
///
/// It writes rules for you to review, which `toolcost mcp --trim` serves. It needs no key.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true), after_help = "Examples:
  toolcost trim --suite my-api --conditions tools    keep what the suite's scripts read
  toolcost trim ~/.claude/projects --server github   drop the most expensive fields never seen used
  toolcost trim ~/.claude/projects --server notes -- npx -y some-mcp-server")]
pub(crate) struct Args {
    /// Transcripts to learn from, or folders that hold some
    #[arg(group = "source", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The suite to learn from: airline, or the folder of your own
    #[arg(group = "source", long)]
    suite: Option<PathBuf>,
    /// Where to write the rules [default: trim.yaml, in the suite's folder if it has one. If that file is another server's, trim-SERVER.yaml]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// How to write lists of like records [default: json, or that of the earlier rules]
    #[arg(long, value_parser = ["json", "table"])]
    encoding: Option<String>,
    /// The conditions to learn from [default: the first]
    #[arg(long, value_name = "LIST", num_args = 1.., conflicts_with = "paths", help_heading = "From a suite")]
    conditions: Vec<String>,
    /// The tasks to learn from [default: those that run by default]
    #[arg(long, value_name = "LIST", num_args = 1.., conflicts_with = "paths", help_heading = "From a suite")]
    tasks: Vec<String>,
    /// Also write one rules file per task, learned without that task. A condition's `trim` can name this folder
    #[arg(long, value_name = "DIR", conflicts_with = "paths", help_heading = "From a suite")]
    left_out: Option<PathBuf>,
    /// The MCP server to learn for, if the transcripts call several
    #[arg(long, value_name = "NAME", conflicts_with = "suite", help_heading = "From transcripts")]
    server: Option<String>,
    /// Only calls from this time on, as for `toolcost bill`
    #[arg(long, value_name = "TIME", conflicts_with = "suite", help_heading = "From transcripts")]
    since: Option<String>,
    /// Only calls up to this time, as for `toolcost bill`
    #[arg(long, value_name = "TIME", conflicts_with = "suite", help_heading = "From transcripts")]
    until: Option<String>,
    /// Only these projects, as for `toolcost bill`
    #[arg(long, value_name = "NAME", conflicts_with = "suite", help_heading = "From transcripts")]
    project: Vec<String>,
    /// A YAML file of model prices, which add to or replace the built-in prices
    #[arg(long, value_name = "FILE", conflicts_with = "suite", help_heading = "From transcripts")]
    prices: Option<PathBuf>,
    /// A model's dollars per million tokens, as for `toolcost bill`
    #[arg(
        long,
        value_name = "MODEL=RATES",
        conflicts_with = "suite",
        help_heading = "From transcripts"
    )]
    price: Vec<GivenPrice>,
    /// The server's command, or its URL and any --header, to complete the settings that are printed
    #[arg(
        last = true,
        value_name = "COMMAND",
        conflicts_with = "suite",
        help_heading = "From transcripts"
    )]
    command: Vec<String>,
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
        encoding: args.encoding(Encoding::Json),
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
    if !tried.pays() {
        print(format!("\n{DOES_NOT_PAY}"))?;
        return Ok(Exit::Success);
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
    let place = suite.folder().map(std::path::absolute).transpose()?;
    let place = place.map_or(suite.name.clone(), |folder| folder.display().to_string());
    let written =
        String::from_utf8_lossy(&suite.file("suite.yaml")?.unwrap_or_default()).into_owned();
    let variables =
        variables_in(written.lines().filter(|line| !line.trim_start().starts_with('#')));
    conclude(&suite.name, &file, &["--suite".into(), place, cell.into()], &variables)
}

fn from_transcripts(args: &Args) -> anyhow::Result<Exit> {
    let mut prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    args.price.iter().for_each(|given| prices.add(given));
    let options = Options {
        scenario: Scenario::as_billed(&prices),
        period: Period::parse(
            args.since.as_deref(),
            args.until.as_deref(),
            &now().or_usage_error()?,
        )
        .or_usage_error()?,
        previous: None,
        projects: args.project.iter().map(|name| Project::named(name)).collect(),
        has_excerpts: false,
    };
    let bill = bill_of(&args.paths, &options)?;
    if bill.conversations == 0 && bill.served.is_some() {
        let cause = "a server's log does not show which fields the model used. Name the agent's own \
            transcripts, or learn from a suite with --suite";
        return Err(UsageError(cause.into()).into());
    } else if bill.conversations == 0 {
        let cause = "no model call matches. Widen --since, --until or --project";
        return Err(UsageError(cause.into()).into());
    }
    let server = FromBill::server_in(&bill, args.server.as_deref());
    let server = server.map_err(|servers| UsageError(report::servers_text(&servers)))?;
    let file = args.file.clone().unwrap_or_else(|| file_for(server));
    let earlier = earlier_rules(&file, server)?;
    let start = Rules { encoding: args.encoding(earlier.encoding), ..earlier.clone() };
    let learned = FromBill::learn(&bill, server, start);
    let adds_fields = !learned.dropped.is_empty() && learned.pays();
    if !adds_fields && learned.corrected.tools != earlier.tools {
        save(&file, &report::corrected_file(&learned))?;
        print(format!(
            "The model has used a field that {} dropped, so that field now passes. No new rule would save money.",
            file.display()
        ))?;
        return Ok(Exit::Success);
    }
    let untouched = match earlier.tools.is_empty() {
        true => String::new(),
        false => format!("\nThe rules in {} stay as they are.", file.display()),
    };
    if learned.dropped.is_empty() {
        print(format!(
            "No large field went unused in these conversations, so nothing was written.\n`toolcost bill --out DIR` shows every field.{untouched}"
        ))?;
        return Ok(Exit::Success);
    }
    if !learned.pays() {
        print(format!("{DOES_NOT_PAY}{untouched}"))?;
        return Ok(Exit::Success);
    }
    print(report::bill_text(&bill, &learned))?;
    save(&file, &report::bill_file(&bill, &learned))?;
    let words = server_words(&args.command)?;
    let variables = variables_in(words.iter().map(String::as_str));
    conclude(server.unwrap_or("server"), &file, &words, &variables)
}

/// An agent's settings may already name the usual file for another server, so that file is left alone.
fn file_for(server: Option<&str>) -> PathBuf {
    let usual = std::fs::read_to_string(USUAL_FILE).unwrap_or_default();
    if !report::is_for_another_server(&usual, server) {
        return USUAL_FILE.into();
    }
    let name = server.unwrap_or("server").replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    format!("trim-{name}.yaml").into()
}

/// What `toolcost mcp` needs to wrap the server, from any folder.
fn server_words(command: &[String]) -> std::io::Result<Vec<String>> {
    let Some((program, arguments)) = command.split_first() else { return Ok(Vec::new()) };
    if program.contains("://") || program.starts_with("--header") {
        return Ok(command.to_vec());
    }
    let is_path = program.contains(std::path::is_separator);
    let program =
        if is_path { std::path::absolute(program)?.display().to_string() } else { program.clone() };
    Ok(["--".into(), program].into_iter().chain(arguments.iter().cloned()).collect())
}

/// The rules that the file already has for this server.
fn earlier_rules(file: &Path, server: Option<&str>) -> Result<Rules, UsageError> {
    match std::fs::read(file) {
        Ok(bytes)
            if !bytes.is_empty()
                && !report::is_for_another_server(&String::from_utf8_lossy(&bytes), server) =>
        {
            Rules::read(file).or_usage_error()
        }
        _ => Ok(Rules::default()),
    }
}

/// The names in each `${NAME}`.
fn variables_in<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let templates = texts.flat_map(str::parse::<Template>).collect_vec();
    templates.iter().flat_map(Template::variables).unique().map(str::to_owned).collect()
}

fn conclude(
    name: &str,
    file: &Path,
    server: &[String],
    variables: &[String],
) -> anyhow::Result<Exit> {
    let (program, project) = (std::env::current_exe()?, std::env::current_dir()?);
    let rules = std::path::absolute(file)?;
    let serving = report::Serving {
        name,
        program: &program,
        rules: &rules,
        server,
        variables,
        project: &project,
    };
    print(as_text(&format!("\nWrote {}. Review it.\n{}", file.display(), serving.text())))?;
    Ok(Exit::Success)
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
