//! Finds a suite's budget, and makes the runs that it covers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use toolcost_analysis::budget::{Budget, Measured, Scope, read_runs};
use toolcost_analysis::record::OutDir;
use toolcost_bill::price::PriceTable;
use toolcost_suite::{Strategy, Suite};

use crate::built_in::BuiltIns;
use crate::error::{Error, OrUsageError, UsageError};
use crate::halt::Halt;
use crate::matrix::{DEFAULT_SEED, Matrix, Request, Selection};
use crate::runner::Runner;
use crate::setup::Setup;

/// What an update changes of what a budget covers. `None` leaves that part as it is.
pub struct ScopeChange {
    pub conditions: Option<Vec<String>>,
    pub tasks: Option<Vec<String>>,
    pub seed: Option<u64>,
}

impl ScopeChange {
    pub fn applied_to(self, earlier: Option<&Budget>) -> Scope {
        let default = Scope { seed: DEFAULT_SEED, ..Scope::default() };
        let scope = earlier.map_or(default, |budget| budget.scope.clone());
        Scope {
            conditions: self.conditions.unwrap_or(scope.conditions),
            tasks: self.tasks.unwrap_or(scope.tasks),
            seed: self.seed.unwrap_or(scope.seed),
        }
    }
}

/// In the suite's folder, or under `budgets/` for a built-in suite.
pub fn default_path(suite: &Suite) -> PathBuf {
    match suite.folder() {
        Some(folder) => folder.join("budget.yaml"),
        None => format!("budgets/{}.yaml", suite.name).into(),
    }
}

/// Reads a budget, which must be this suite's.
pub fn read(suite: &Suite, path: &Path) -> Result<Budget, UsageError> {
    let budget = Budget::read(path).or_usage_error()?;
    if budget.suite != suite.name {
        let (file, theirs, ours) = (path.display(), budget.suite, &suite.name);
        return Err(UsageError(format!(
            "{file} is the budget of the suite {theirs:?}, not of {ours:?}. Name the right one with --suite or --file"
        )));
    }
    Ok(budget)
}

/// Takes a budget's figures: from runs that `toolcost run` has made in `from`, or else from new
/// ones, in a folder that is thrown away.
pub async fn measure(
    built_ins: &BuiltIns,
    suite: &Arc<Suite>,
    scope: Scope,
    from: Option<OutDir>,
    halt: Halt,
) -> Result<Measured, Error> {
    let prices = PriceTable::load(None)?;
    let setup = Setup::scripted(&[Strategy::Expert, Strategy::Naive], prices.clone())?;
    let selection = Selection {
        conditions: scope.conditions.clone(),
        tasks: scope.tasks.clone(),
        profile: None,
    };
    let request = Request { selection, seeds: vec![scope.seed], ..Request::default() };
    let mut matrix = Matrix::plan(built_ins, Arc::clone(suite), &request, &setup)?;
    matrix.retain(|job| job.unable().is_none());
    if matrix.jobs().next().is_none() {
        return Err(Error::AllUnable);
    }

    let scratch;
    let out = match from {
        Some(out) => out,
        None => {
            scratch = tempfile::tempdir()?;
            let runner =
                Runner { halt, ..Runner::new(Arc::new(setup), OutDir::new(scratch.path())) };
            runner.measure(&matrix).await?;
            if runner.halt.is_set() {
                return Err(Error::Interrupted);
            }
            runner.out
        }
    };
    Ok(read_runs(suite, scope, matrix.jobs().map(|job| &job.key), &out, &prices)?)
}
