//! `toolcost budget`: writes a suite's exact figures, and fails when they move.

use std::cmp::Ordering;
use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_analysis::budget::{Budget, Measured, Scope, changes};
use toolcost_analysis::record::OutDir;
use toolcost_engine::UsageError;
use toolcost_engine::budget::{self, ScopeChange};
use toolcost_report::number::{count, counted, percent};
use toolcost_report::wrapped;
use toolcost_suite::Suite;
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};
use super::shutdown::Shutdown;

/// Record a suite's calls and tokens, and fail when they change
///
/// It runs the scripted models, or the suite's own scripts, so it needs no key and costs nothing.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost budget update --suite my-api
  toolcost budget check --suite my-api")]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Record today's calls and tokens for each condition and task
    Update(UpdateArgs),
    /// Measure again, and exit with 1 on any change or missing fact
    Check(FileArgs),
}

#[derive(clap::Args)]
struct UpdateArgs {
    #[command(flatten)]
    files: FileArgs,
    /// Cover these conditions, or `all` [default: as the budget does now]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    conditions: Option<Vec<String>>,
    /// Cover these tasks, or `all` [default: as the budget does now]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    tasks: Option<Vec<String>>,
    /// Draw the airline's data from this seed [default: as the budget does now]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
struct FileArgs {
    /// airline, or the folder of your own suite
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    /// The budget [default: budget.yaml in the suite's folder, or budgets/NAME.yaml]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Read the runs that `toolcost run --out DIR` made, and make none
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    match args.action {
        Action::Update(args) => update(args).await,
        Action::Check(files) => check(&files).await,
    }
}

async fn update(args: UpdateArgs) -> anyhow::Result<Exit> {
    let (suite, path) = args.files.open()?;
    let earlier = path.exists().then(|| budget::read(&suite, &path)).transpose()?;
    let asked = ScopeChange { conditions: args.conditions, tasks: args.tasks, seed: args.seed };
    let scope = asked.applied_to(earlier.as_ref());
    let now = args.files.measure(&suite, scope).await?;
    if !now.failures.is_empty() {
        say(&now.failures, "A run that fails has no budget, so nothing was written.")?;
        return Ok(Exit::Failed);
    }
    now.budget.write(&path)?;
    let changes = earlier.map(|earlier| changes(&earlier, &now, None)).unwrap_or_default();
    say(
        &changes,
        &format!(
            "Wrote the modelled figures of {} to {}.",
            counted(now.budget.runs(), "run"),
            path.display()
        ),
    )?;
    Ok(Exit::Success)
}

async fn check(files: &FileArgs) -> anyhow::Result<Exit> {
    let (suite, path) = files.open()?;
    let stored = budget::read(&suite, &path)?;
    let now = files.measure(&suite, stored.scope.clone()).await?;
    let changes = changes(&stored, &now, suite.tolerance);
    let file = path.display();
    let allows = suite.tolerance.map_or("allows none".to_owned(), |share| {
        format!("lets results move by {}", percent(share))
    });
    let verdict = match (now.failures.len(), changes.len()) {
        (0, 0) => {
            let within = suite.tolerance.map_or("exactly".to_owned(), |tolerance| {
                format!("to within {:.1}%", tolerance * 100.0)
            });
            print(format!(
                "Passed: the API costs an agent what the budget says.\n{} checked against {file}, and matched {within}.",
                counted(stored.runs(), "run")
            ))?;
            return Ok(Exit::Success);
        }
        (0, changes) if stored.is_from_another_release() => format!(
            "{} against {file}, which another release of toolcost wrote. The \
             changes may be toolcost's own, and not your API's. The upgrade step is `toolcost \
             budget update`: run it on an unchanged API, and commit the file.",
            counted(changes, "change")
        ),
        (0, changes) => format!(
            "{} against {file}, which {allows}.\nIf that is intended, run `toolcost budget update` and commit the file.\nIf not, undo the change to the API.",
            counted(changes, "change")
        ),
        (failures, _) => format!(
            "{} failed. Fix the API, the script or the expected answer.",
            counted(failures, "run")
        ),
    };
    print(wrapped(&format!("Failed: {}.", headline(&stored, &now)), "") + "\n")?;
    say(&[now.failures, changes].concat(), &format!("\n{verdict}"))?;
    Ok(Exit::Failed)
}

fn headline(stored: &Budget, now: &Measured) -> String {
    let (before, after) = stored.result_tokens_beside(&now.budget);
    let [was, is] = [before, after].map(|tokens| count(tokens as f64));
    let share = percent(after.abs_diff(before) as f64 / before.max(1) as f64);
    match after.cmp(&before) {
        _ if !now.failures.is_empty() => "some tasks can no longer be answered".into(),
        Ordering::Greater => {
            format!("an agent now reads {share} more from the API ({is} tokens, up from {was})")
        }
        Ordering::Less => format!(
            "the budget is out of date. An agent now reads {share} less from the API ({is} tokens, down from {was})"
        ),
        Ordering::Equal => {
            "the API has changed, though its results are the same size in all".into()
        }
    }
}

fn say(lines: &[String], verdict: &str) -> std::io::Result<()> {
    print(lines.iter().map(|line| wrapped(line, "- ")).chain([verdict.to_owned()]).join("\n"))
}

impl FileArgs {
    fn open(&self) -> Result<(Arc<Suite>, PathBuf), UsageError> {
        let suite = built_ins().load(&self.suite)?;
        let path = self.file.clone().unwrap_or_else(|| budget::default_path(&suite));
        Ok((suite, path))
    }

    async fn measure(&self, suite: &Arc<Suite>, scope: Scope) -> anyhow::Result<Measured> {
        let from = self.from.as_ref().map(OutDir::new);
        // With nothing to reset, Ctrl-C may as well end the process.
        let halt = suite.reset.as_ref().map(|_| Shutdown::halting()).transpose()?;
        Ok(budget::measure(&built_ins(), suite, scope, from, halt.unwrap_or_default()).await?)
    }
}
