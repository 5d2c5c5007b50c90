//! `toolcost run`.

use std::collections::HashSet;
use std::io::IsTerminal;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use clap::builder::BoolishValueParser;
use itertools::Itertools;
use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_analysis::record::{OutDir, RunKey};
use toolcost_report::{plain, write_results};
use toolcost_tasks::{Cell, Gateway, Suite};

use super::settings::Setting;
use super::{Exit, OrWrongCall, WrongCall, print};
use crate::matrix::{Job, Matrix, Request, Selection, Shard};
use crate::runner::{self, Backing, Earlier, Runner};
use crate::stack::{Location, Shutdown, Survey};
use crate::trial::{Setup, TrialArgs};

/// Run a suite's tasks over its conditions, then report
///
/// With no model named, it runs the two scripted models: that costs nothing and needs no network.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost run
  toolcost run --conditions M-R1,M-G1 --tasks M3 --seed 1 --seed 2
  toolcost run --model claude-haiku-4-5 --budget 5 --dry-run
  toolcost run --stack
  toolcost run --suite my-api --model openai/NAME --base-url http://127.0.0.1:8080")]
pub(crate) struct Args {
    /// airline, github, or the folder of your own suite
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Repetitions of each run [default: 1 for scripted models, 3 for real ones]
    #[arg(long, value_name = "N", env = "REPS")]
    reps: Option<NonZeroU32>,
    /// Draw the data and the samples from this seed; repeat it for several
    #[arg(long = "seed", value_name = "N", value_delimiter = ',')]
    seeds: Vec<u64>,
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
    trial: TrialArgs,
    /// Put Apollo Router, from PATH, in front of the subgraphs
    #[arg(long, help_heading = "Backend", conflicts_with_all = ["stack", "urls", "port_offset"])]
    router: bool,
    /// Measure the stack that `toolcost up` or compose is running, not an embedded one
    #[arg(long, help_heading = "Backend")]
    stack: bool,
    #[command(flatten, next_help_heading = "Backend")]
    location: Location,
}

pub(crate) async fn run(args: Args, settings: &[Setting]) -> anyhow::Result<Exit> {
    let suite = Arc::new(Suite::load(&args.suite).or_wrong_call()?);
    let setup = Arc::new(args.trial.resolve().await.or_wrong_call()?);
    let (mut matrix, backing) = plan(&args, suite, &setup, settings).await?;
    let out = OutDir::new(&args.out);
    let folder = out.suite(&matrix.suite.name);

    let _lock = (!args.dry_run).then(|| folder.lock()).transpose()?;
    let mut earlier = Earlier::read(&folder, &matrix)?;
    setup.spending.add(Earlier::spent(&folder, &matrix, &setup.prices)?);
    if !args.dry_run {
        earlier.match_questions(&matrix)?;
        earlier.mend()?;
    }
    let finished = earlier.skip_finished(&mut matrix);
    if finished > 0 {
        eprintln!("{finished} run(s) in {} are finished, and are kept.", folder.path().display());
    }
    if args.dry_run {
        print(proposal(&matrix, &setup).await?)?;
        return Ok(Exit::Success);
    }
    if matrix.jobs().any(Job::is_paid) {
        setup.check_ready().or_wrong_call()?;
        eprintln!("{}", proposal(&matrix, &setup).await?);
        if !args.yes {
            confirm()?;
        }
    }

    let runner =
        Runner { backing, jobs: args.jobs, show_progress: true, ..Runner::new(setup, out) };
    let (mut shutdown, halt) = (Shutdown::watch()?, runner.halt.clone());
    tokio::spawn(async move {
        shutdown.requested().await;
        halt.cancel();
    });
    let endings = runner.run(&matrix, &mut earlier).await?;
    conclude(&matrix, &runner, &endings)
}

async fn plan(
    args: &Args,
    suite: Arc<Suite>,
    setup: &Setup,
    settings: &[Setting],
) -> anyhow::Result<(Matrix, Backing)> {
    let mut request = Request {
        selection: args.selection.clone(),
        seeds: args.seeds.clone(),
        reps: args.reps,
        shard: args.shard,
        ..Request::default()
    };
    let mut survey = None;
    let gateway = if args.router { Gateway::ApolloRouter } else { Gateway::Embedded };
    let mut backing = Backing::Own { gateway, latency: Duration::ZERO };
    if args.stack || args.location.is_given() {
        let running = survey.insert(Survey::of_backends(args.location.urls()?).await?).running()?;
        if let Some(asked) = request.selection.profile.filter(|asked| *asked != running.profile) {
            let served = running.profile;
            bail!(WrongCall(format!(
                "the stack serves the {served} profile, not {asked}. Restart it with \
                 PAYLOAD_PROFILE={asked}, or pass --profile {served}"
            )));
        }
        request.selection.profile = Some(running.profile);
        backing = Backing::Running(running);
    }

    let matrix = Matrix::plan(suite, &request, setup)?;
    for fixtures in matrix.batches.iter().filter_map(|batch| batch.fixtures.as_deref()) {
        matrix.suite.check_stored_answers(fixtures).or_wrong_call()?;
        survey.iter().try_for_each(|survey| survey.verify(Some(fixtures)))?;
    }
    let skipped = |cells: &[Cell], why: &str| {
        if !cells.is_empty() {
            eprintln!("Skipping {}: {why}.", cells.iter().join(", "));
        }
    };
    let is_set = |variable| settings.iter().any(|setting| setting.variable == variable);
    if is_set("CONDITIONS") {
        skipped(&matrix.not_named, "not in CONDITIONS");
    }
    if let Some(profile) = request.selection.profile {
        let cause = match (&survey, is_set("PAYLOAD_PROFILE")) {
            (Some(_), _) => "the stack's profile",
            (None, true) => "PAYLOAD_PROFILE",
            (None, false) => "--profile",
        };
        skipped(&matrix.other_profile, &format!("{cause} is {profile}"));
    }
    for skip in matrix.skips() {
        eprintln!("Skipping: {skip}.");
    }
    Ok((matrix, backing))
}

/// The plan, and what it may cost.
async fn proposal(matrix: &Matrix, setup: &Setup) -> anyhow::Result<String> {
    let mut lines = vec![matrix.to_string().trim_end().to_owned()];
    if matrix.jobs().any(Job::is_paid) {
        lines.extend(runner::estimate(matrix, setup).await?);
        let limit = |usd: Option<f64>| usd.map_or("none".to_owned(), |usd| format!("${usd:.2}"));
        let (each, total) = (setup.spending.per_run_budget(), setup.spending.total_budget());
        lines.push(format!(
            "Budgets: {} a run (--per-run-budget), {} in all (--budget), of which ${:.2} is spent.",
            limit(each),
            limit(total),
            setup.spending.spent()
        ));
    }
    Ok(lines.join("\n"))
}

pub(super) fn confirm() -> anyhow::Result<()> {
    if !std::io::stdin().is_terminal() {
        bail!(WrongCall(
            "these runs cost money, and no terminal can confirm them. Add --yes".into()
        ));
    }
    eprint!("Start these paid runs? [y/N] ");
    let mut reply = String::new();
    std::io::stdin().read_line(&mut reply)?;
    match reply.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => bail!("nothing was run"),
    }
}

/// Reports, and says which of this invocation's runs failed.
fn conclude(
    matrix: &Matrix,
    runner: &Runner,
    endings: &[(RunKey, Ending)],
) -> anyhow::Result<Exit> {
    const SHOWN: usize = 10;
    if runner.halt.is_cancelled() {
        let done = endings.iter().filter(|(_, ending)| ending.outcome.is_final()).count();
        bail!(
            "stopped after {done} of {} runs: {}. Finished runs are kept: the same command \
             resumes, and `toolcost report` reports on them",
            matrix.jobs().count(),
            runner.setup.spending.halt_reason().as_deref().unwrap_or("interrupted")
        );
    }
    let (out, pricing) = (&runner.out, (&runner.setup.prices).into());
    let built = write_results(std::slice::from_ref(out), out, &matrix.suite.name, pricing)?;
    print(&built.text)?;
    built.damaged.iter().for_each(|problem| eprintln!("error: {problem}"));

    // A real model's wrong answer is a result. A script's is a fault.
    let scripted: HashSet<_> =
        matrix.jobs().filter(|it| it.is_scripted()).map(|it| &it.key).collect();
    let is_correct = |key: &RunKey| {
        built.rows.iter().any(|row| row.id.is_of(key) && row.figures.correct == Some(true))
    };
    let failure = |(key, ending): &(RunKey, Ending)| {
        let cause = match ending.outcome {
            EndReason::Unable => return None,
            EndReason::Answered if !scripted.contains(key) || is_correct(key) => return None,
            EndReason::Answered => {
                let answer = ending.answer.as_deref().unwrap_or_default();
                format!("the script's answer is wrong: {answer:.200}")
            }
            outcome if outcome.is_final() && !scripted.contains(key) => return None,
            outcome => {
                [Some(outcome.to_string()), ending.detail.clone()].iter().flatten().join(": ")
            }
        };
        Some(format!("  {key}: {}", plain(&cause)))
    };
    let failures = endings.iter().filter_map(failure).sorted().collect_vec();
    if !failures.is_empty() {
        let listed = failures.iter().take(SHOWN).join("\n");
        let more =
            if failures.len() > SHOWN { "\n  and more: see stop_cause in raw.csv" } else { "" };
        eprintln!("{} of {} runs failed:\n{listed}{more}", failures.len(), endings.len());
    }
    Ok(if failures.is_empty() && built.damaged.is_empty() { Exit::Success } else { Exit::Failed })
}
