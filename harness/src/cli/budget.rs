//! `toolcost budget`: writes a suite's exact figures, and fails when they move.

use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_analysis::budget::{Budget, Measured, Scope};
use toolcost_analysis::record::OutDir;
use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_engine::{OrUsageError, UsageError, budget};
use toolcost_report::plain;
use toolcost_suite::Suite;
use toolcost_tasks::airline::Airline;
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};

/// Pin a suite's calls and tokens, and fail when they move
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
    /// Write the calls, definition tokens and result tokens of each cell and task
    Update(Update),
    /// Measure again, and exit with 1 on any change or missing fact
    Check(Place),
}

#[derive(clap::Args)]
struct Update {
    #[command(flatten)]
    place: Place,
    /// Cover these conditions or cells, or `all` [default: as the budget does now]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    conditions: Option<Vec<String>>,
    /// Cover these tasks or instances, or `all` [default: as the budget does now]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    tasks: Option<Vec<String>>,
    /// Draw the airline's data from this seed [default: as the budget does now]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
struct Place {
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
        Action::Check(place) => check(&place).await,
    }
}

async fn update(args: Update) -> anyhow::Result<Exit> {
    let (suite, path) = args.place.open()?;
    let earlier = path.exists().then(|| read(&suite, &path)).transpose()?;
    let usual = Scope { seed: DEFAULT_SEED, ..Scope::default() };
    let usual = earlier.as_ref().map_or(usual, |budget| budget.scope.clone());
    let scope = Scope {
        conditions: args.conditions.unwrap_or(usual.conditions),
        tasks: args.tasks.unwrap_or(usual.tasks),
        seed: args.seed.unwrap_or(usual.seed),
    };
    let now = args.place.measure(&suite, scope).await?;
    if !now.failures.is_empty() {
        say(&now.failures, "A run that fails has no budget, so nothing was written.")?;
        return Ok(Exit::Failed);
    }
    now.budget.write(&path)?;
    let changes = earlier
        .map(|earlier| toolcost_analysis::budget::changes(&earlier, &now, None))
        .unwrap_or_default();
    say(
        &changes,
        &format!(
            "Wrote the modelled figures of {} run(s) to {}.",
            now.budget.runs(),
            path.display()
        ),
    )?;
    Ok(Exit::Success)
}

async fn check(place: &Place) -> anyhow::Result<Exit> {
    let (suite, path) = place.open()?;
    let stored = read(&suite, &path)?;
    let now = place.measure(&suite, stored.scope.clone()).await?;
    let changes = toolcost_analysis::budget::changes(&stored, &now, suite.tolerance);
    let file = path.display();
    let verdict = match (now.failures.len(), changes.len()) {
        (0, 0) => {
            let within = suite.tolerance.map_or("exactly".to_owned(), |tolerance| {
                format!("to within {:.1}%", tolerance * 100.0)
            });
            print(format!("All {} run(s) match {file} {within}.", stored.runs()))?;
            return Ok(Exit::Success);
        }
        (0, changes) => format!(
            "{changes} change(s) against {file}. If they are meant, run `toolcost budget update`."
        ),
        (failures, _) => format!(
            "{failures} run(s) no longer answer their task. Mend the API, the script or the expected answer."
        ),
    };
    say(&[now.failures, changes].concat(), &verdict)?;
    Ok(Exit::Failed)
}

fn read(suite: &Suite, path: &std::path::Path) -> Result<Budget, UsageError> {
    let budget = Budget::read(path).or_usage_error()?;
    if budget.suite != suite.name {
        let (file, theirs, ours) = (path.display(), budget.suite, &suite.name);
        return Err(UsageError(format!(
            "{file} is the budget of the suite {theirs:?}, not of {ours:?}. Name the right one with --suite or --file"
        )));
    }
    Ok(budget)
}

fn say(lines: &[String], verdict: &str) -> std::io::Result<()> {
    print(lines.iter().map(|line| plain(line)).chain([verdict.to_owned()]).join("\n"))
}

impl Place {
    fn open(&self) -> Result<(Arc<Suite>, PathBuf), UsageError> {
        let suite = built_ins(Airline::default()).load(&self.suite)?;
        let beside = suite.folder().map(|folder| folder.join("budget.yaml"));
        let path = self
            .file
            .clone()
            .or(beside)
            .unwrap_or_else(|| format!("budgets/{}.yaml", suite.name).into());
        Ok((suite, path))
    }

    async fn measure(&self, suite: &Arc<Suite>, scope: Scope) -> anyhow::Result<Measured> {
        let from = self.from.as_ref().map(OutDir::new);
        Ok(budget::measure(&built_ins(Airline::default()), suite, scope, from).await?)
    }
}
