//! `toolcost placement`.

use std::path::PathBuf;

use anyhow::Context;
use toolcost_analysis::record::{OutDir, ResultFile, Results};
use toolcost_engine::{OrUsageError, Setup};
use toolcost_placement::{MaintenanceHours, PROBES, Placement, Rules, measure, summary};

use super::confirm::confirm_spending;
use super::exit::{Exit, print};
use super::notice::notice;
use super::parse::one_of;
use super::setup_args::SetupArgs;
use super::shutdown::Shutdown;

/// Compare one tool inside the agent's process with the same tool on three kinds of MCP server
///
/// It needs no key. With a real model, it also measures whether instructions hidden in the data
/// are acted on.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost placement
  toolcost placement --rules AGENTS.md --operating-hours 12 --copy-hours 3 --consumers 5
  toolcost placement --model claude-haiku-4-5 --budget 2")]
pub(crate) struct Args {
    /// The folder that gets results/placement/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Draw the data and the conversations from this seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// A text file of standing rules, to price in the system prompt and as a skill
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Start paid runs without asking
    #[arg(long, short)]
    yes: bool,
    #[command(flatten, next_help_heading = "Your own figures")]
    hours: HoursArgs,
    #[command(flatten, next_help_heading = "Models and agents")]
    setup: SetupArgs,
}

/// One of the servers that `toolcost placement` starts
#[derive(clap::Args)]
pub(crate) struct ServerArgs {
    #[arg(value_parser = one_of::<Placement>())]
    placement: Placement,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let rules = args.rules.as_deref().map(Rules::read).transpose().or_usage_error()?;
    let setup = args.setup.resolve().await?;
    agree_to_pay(&setup, args.yes)?;
    let folder = OutDir::new(&args.out).results(Results::Placement);
    folder.create()?;

    notice("Measuring four placements.");
    let measured = Shutdown::watch()?.or(measure(args.seed, &setup, folder.path())).await;
    let measured =
        measured.context("stopped. Any finished model runs are kept for the next time")??;
    let priced =
        setup.models.iter().min_by_key(|model| model.is_scripted()).context("no model is named")?;
    let HoursArgs { operating_hours, copy_hours, consumers } = args.hours;
    let hours = MaintenanceHours { server: operating_hours, copy: copy_hours, teams: consumers };
    let summary = summary(&measured, priced, rules.as_ref(), hours);
    folder.write(ResultFile::PlacementCalls, measured.calls_jsonl()?)?;
    folder.write(ResultFile::Summary, summary.markdown())?;
    print(summary.terminal())?;
    notice(format!("Wrote {}.", folder.path().display()));
    Ok(if measured.problems().is_empty() { Exit::Success } else { Exit::Failed })
}

pub(crate) async fn serve(args: ServerArgs) -> anyhow::Result<Exit> {
    toolcost_placement::serve(args.placement, print).await?;
    Ok(Exit::Success)
}

fn agree_to_pay(setup: &Setup, yes: bool) -> anyhow::Result<()> {
    let real = setup.models.iter().filter(|model| !model.is_scripted());
    let names: Vec<_> = real.map(|model| model.name()).collect();
    if names.is_empty() {
        return Ok(());
    }
    setup.check_ready()?;
    let runs = PROBES * Placement::ALL.len();
    notice(format!(
        "This makes {runs} short runs of {}, less any that are finished.",
        names.join(" and of ")
    ));
    if yes { Ok(()) } else { confirm_spending() }
}

/// What cannot be measured here. None has a default.
#[derive(clap::Args)]
struct HoursArgs {
    /// Hours a month that it takes to operate one shared server
    #[arg(long, value_name = "HOURS", value_parser = hours)]
    operating_hours: Option<f64>,
    /// Hours a month that it takes one team to maintain an in-process copy
    #[arg(long, value_name = "HOURS", value_parser = hours)]
    copy_hours: Option<f64>,
    /// Teams that use the tool
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    consumers: Option<u32>,
}

fn hours(text: &str) -> Result<f64, &'static str> {
    let hours = text.trim().parse::<f64>().ok();
    hours.filter(|hours| (0.01..=1e6).contains(hours)).ok_or("give hours above zero, such as 7.5")
}
