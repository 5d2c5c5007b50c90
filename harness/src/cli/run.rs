//! `toolcost run`.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use toolcost_analysis::observed::Ending;
use toolcost_analysis::record::{OutDir, RunKey};
use toolcost_bill::dollars;
use toolcost_bill::price::how_to_add;
use toolcost_engine::Setup;
use toolcost_engine::estimate::{CostEstimate, estimate};
use toolcost_engine::matrix::{Job, MOST_QUESTIONS, Matrix, Request, Shard};
use toolcost_engine::runner::{FailedRun, OnRunEnd, PreparedRuns, Runner};
use toolcost_report::{plain, write_results};
use toolcost_suite::{Cell, Gateway};
use toolcost_tasks::airline::{Airline, HealthCheck, Hosting};
use toolcost_tasks::{built_ins, built_ins_with};

use super::confirm::confirm_spending;
use super::exit::{Exit, print};
use super::notice::notice;
use super::selection_args::SelectionArgs;
use super::settings::Setting;
use super::setup_args::SetupArgs;
use super::shutdown::Shutdown;
use super::stack_args::LocationArgs;

/// Run a suite's tasks over its conditions, then report
///
/// With no model named, it runs the two scripted models: that costs nothing and needs no network.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost run
  toolcost run --conditions M-R1,M-G1 --tasks M3 --seed 1 --seed 2
  toolcost run --model claude-haiku-4-5 --budget 5 --dry-run
  toolcost run --conditions M-R1,M-A1 --questions 8
  toolcost run --stack
  toolcost run --suite my-api --model openai/NAME --base-url http://127.0.0.1:8080")]
pub(crate) struct Args {
    /// airline, github, or the folder of your own suite
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    #[command(flatten)]
    selection: SelectionArgs,
    /// Repetitions of each run [default: 1 for scripted models, 3 for real ones]
    #[arg(long, value_name = "N", env = "REPS")]
    reps: Option<NonZeroU32>,
    /// Draw the data and the samples from this seed; repeat it for several
    #[arg(long = "seed", value_name = "N", value_delimiter = ',')]
    seeds: Vec<u64>,
    /// Ask so many of the selected tasks in one conversation, in an order drawn from the seed
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..=MOST_QUESTIONS.into()))]
    questions: Option<u32>,
    /// Print the plan and run nothing
    #[arg(long, env = "DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,
    /// Start paid runs without asking
    #[arg(long, short)]
    yes: bool,
    /// The folder that gets runs/ and results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Runs at a time [default: one per core for scripted models, 1 for real ones]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Make only this machine's share of the runs
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten, next_help_heading = "Models and agents")]
    setup: SetupArgs,
    /// Put Apollo Router, from PATH, in front of the subgraphs
    #[arg(long, help_heading = "Backend", conflicts_with_all = ["stack", "urls", "port_offset"])]
    router: bool,
    /// Measure the stack that `toolcost up` or compose is running, not an embedded one
    #[arg(long, help_heading = "Backend")]
    stack: bool,
    #[command(flatten, next_help_heading = "Backend")]
    location: LocationArgs,
}

pub(crate) async fn run(args: Args, settings: &[Setting]) -> anyhow::Result<Exit> {
    let (matrix, setup) = plan(&args, settings).await?;
    let out = OutDir::new(&args.out);
    if args.dry_run {
        print(proposal(&PreparedRuns::preview(matrix, &setup, &out)?.matrix, &setup, true).await?)?;
        return Ok(Exit::Success);
    }
    let mut prepared = PreparedRuns::lock(matrix, &setup, &out)?;
    if prepared.matrix.jobs().any(Job::is_paid) {
        setup.check_ready()?;
        notice(proposal(&prepared.matrix, &setup, !args.yes).await?);
        if !args.yes {
            confirm_spending()?;
        }
    }

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")?;
    let progress = ProgressBar::new(prepared.matrix.jobs().count() as u64).with_style(style);
    let on_run_end = Some(show_progress(progress.clone()));
    let halt = Shutdown::halting()?;
    let runner = Runner { jobs: args.jobs, on_run_end, halt, ..Runner::new(setup.into(), out) };
    let endings = prepared.run(&runner).await;
    progress.finish_and_clear();
    conclude(&prepared, &runner, &endings?)
}

/// Paid runs are slow, so each gets a line, also in a log where no bar is drawn.
fn show_progress(bar: ProgressBar) -> OnRunEnd {
    Box::new(move |job, ending| {
        bar.inc(1);
        bar.set_message(job.key.to_string());
        if job.is_paid() {
            let (done, all) = (bar.position(), bar.length().unwrap_or_default());
            bar.suspend(|| notice(format!("[{done}/{all}] {}: {}", job.key, ending.reason)));
        }
    })
}

async fn plan(args: &Args, settings: &[Setting]) -> anyhow::Result<(Matrix, Setup)> {
    let suite = built_ins().load(&args.suite)?;
    let setup = args.setup.resolve().await?;
    let mut request = Request {
        selection: args.selection.selection(),
        seeds: args.seeds.clone(),
        reps: args.reps,
        shard: args.shard,
        questions: args.questions.and_then(NonZeroU32::new),
        ..Request::default()
    };

    let gateway = if args.router { Gateway::ApolloRouter } else { Gateway::Embedded };
    let stack = args.location.running_stack(args.stack).await?;
    if let Some(running) = stack.as_ref().map(HealthCheck::running).transpose()? {
        request.selection.profile = Some(running.profile_for(request.selection.profile)?);
    }
    let is_running = stack.is_some();
    let hosting = stack.map_or(Hosting::Own { gateway, latency: Duration::ZERO }, Hosting::Running);

    let matrix = Matrix::plan(&built_ins_with(Airline::hosted(hosting)), suite, &request, &setup)?;

    let skipped = |cells: &[Cell], why: &str| {
        if !cells.is_empty() {
            notice(format!("Skipping {}: {why}.", cells.iter().join(", ")));
        }
    };
    let is_set = |variable| settings.iter().any(|setting| setting.variable == variable);
    if is_set("CONDITIONS") {
        skipped(&matrix.not_named, "not in CONDITIONS");
    }
    if let Some(profile) = request.selection.profile {
        let cause = match (is_running, is_set("PAYLOAD_PROFILE")) {
            (true, _) => "the stack's profile",
            (false, true) => "PAYLOAD_PROFILE",
            (false, false) => "--profile",
        };
        skipped(&matrix.other_profile, &format!("{cause} is {profile}"));
    }
    for skip in matrix.skips() {
        notice(format!("Skipping: {skip}."));
    }
    Ok((matrix, setup))
}

/// The plan, and what it may cost.
async fn proposal(matrix: &Matrix, setup: &Setup, is_awaited: bool) -> anyhow::Result<String> {
    let mut lines = vec![matrix.to_string().trim_end().to_owned()];
    if matrix.jobs().any(Job::is_paid) {
        for (model, estimate) in estimate(matrix, setup, is_awaited).await? {
            let figures = match estimate {
                CostEstimate::Unpriced => {
                    format!(
                        "none, as the model has no price, so no spending limit can stop it. {}",
                        how_to_add(&model)
                    )
                }
                CostEstimate::Unplanned => {
                    "none, as some of these runs have no scripted plan, or one that fails"
                        .to_owned()
                }
                CostEstimate::NotReplayed => {
                    "none; --dry-run replays the scripts for one".to_owned()
                }
                CostEstimate::OnlyWrites => {
                    "none, as replaying these tasks would change your data".to_owned()
                }
                CostEstimate::Modelled { expert, naive, writing_runs } => format!(
                    "about {} if it works as the scripted expert does{}{}. That is modelled \
                     and no ceiling: a real model can cost far more",
                    dollars(expert),
                    naive
                        .map(|usd| format!(", {} as the naive one", dollars(usd)))
                        .unwrap_or_default(),
                    match writing_runs {
                        0 => String::new(),
                        runs => format!(", without the runs that write ({runs})"),
                    }
                ),
            };
            lines.push(format!("Estimate for {model}: {figures}."));
        }
        let limit = |usd: Option<f64>| usd.map_or("none".to_owned(), dollars);
        let (each, total) = (setup.spend_limit.per_run(), setup.spend_limit.total());
        lines.push(format!(
            "Spending limits: {} a run (--per-run-budget), {} in all (--budget), of which {} is spent.",
            limit(each),
            limit(total),
            dollars(setup.spend_limit.spent())
        ));
    }
    Ok(lines.join("\n"))
}

/// Reports, and says which of this invocation's runs failed.
fn conclude(
    prepared: &PreparedRuns,
    runner: &Runner,
    endings: &[(RunKey, Ending)],
) -> anyhow::Result<Exit> {
    const SHOWN: usize = 10;

    let (out, pricing) = (&runner.out, (&runner.setup.prices).into());
    let built =
        write_results(std::slice::from_ref(out), out, &prepared.matrix.suite.name, pricing)?;
    print(&built.text)?;
    built.damaged.iter().for_each(|problem| notice(format!("error: {problem}")));

    let failures = prepared.failures(endings, &built.rows).into_iter();
    let failures = failures.map(|FailedRun { key, cause }| format!("  {key}: {}", plain(&cause)));
    let failures = failures.sorted().collect_vec();
    if !failures.is_empty() {
        let listed = failures.iter().take(SHOWN).join("\n");
        let more = if failures.len() > SHOWN { "\n  and more: see detail in raw.csv" } else { "" };
        notice(format!("{} of {} runs failed:\n{listed}{more}", failures.len(), endings.len()));
    }
    runner.check_resets()?;
    Ok(if failures.is_empty() && built.damaged.is_empty() { Exit::Success } else { Exit::Failed })
}
