//! Makes the runs that a budget covers.

use std::sync::Arc;

use toolcost_analysis::budget::{Measured, Scope, read_runs};
use toolcost_analysis::price::PriceTable;
use toolcost_analysis::record::OutDir;
use toolcost_suite::{Strategy, Suite};

use crate::built_in::BuiltIns;
use crate::error::Error;
use crate::matrix::{Matrix, Request, Selection};
use crate::runner::Runner;
use crate::setup::Setup;

/// Takes a budget's figures: from runs that `toolcost run` has made in `from`, or else from new
/// ones, in a folder that is thrown away.
pub async fn measure(
    built_ins: &BuiltIns,
    suite: &Arc<Suite>,
    scope: Scope,
    from: Option<OutDir>,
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
            let runner = Runner::new(Arc::new(setup), OutDir::new(scratch.path()));
            runner.measure(&matrix).await?;
            runner.out
        }
    };
    Ok(read_runs(suite, scope, matrix.jobs().map(|job| &job.key), &out, &prices)?)
}
