//! Makes the runs that a budget covers.

use std::sync::Arc;

use anyhow::ensure;
use toolcost_analysis::budget::{Measured, Scope};
use toolcost_analysis::price::PriceTable;
use toolcost_analysis::record::OutDir;
use toolcost_field_spec::FixtureConfig;
use toolcost_tasks::{Strategy, Suite};

use crate::matrix::{Matrix, Request, Selection};
use crate::runner::Runner;
use crate::trial::Setup;

/// Makes the scope's runs, in a folder that is thrown away.
pub(crate) async fn measure(
    suite: &Arc<Suite>,
    scope: Scope,
    data: FixtureConfig,
) -> anyhow::Result<Measured> {
    let (setup, matrix) = plan(suite, &scope, data)?;
    let folder = tempfile::tempdir()?;
    let out = OutDir::new(folder.path());
    Runner::new(Arc::new(setup), out.clone()).measure(&matrix).await?;
    tokio::task::block_in_place(|| read(&matrix, scope, &out))
}

/// Reads the scope's runs from a folder in which `toolcost run` has made them.
pub(crate) fn read_runs(
    suite: &Arc<Suite>,
    scope: Scope,
    out: &OutDir,
) -> anyhow::Result<Measured> {
    let (_, matrix) = plan(suite, &scope, FixtureConfig::default())?;
    read(&matrix, scope, out)
}

fn plan(suite: &Arc<Suite>, scope: &Scope, data: FixtureConfig) -> anyhow::Result<(Setup, Matrix)> {
    let setup = Setup::scripted(&[Strategy::Expert, Strategy::Naive], PriceTable::load(None)?)?;
    let selection = Selection {
        conditions: scope.conditions.clone(),
        tasks: scope.tasks.clone(),
        ..Selection::default()
    };
    let request = Request { selection, seeds: vec![scope.seed], data, ..Request::default() };
    let mut matrix = Matrix::plan(Arc::clone(suite), &request, &setup)?;
    matrix.retain(|job| job.unable().is_none());
    ensure!(
        matrix.jobs().next().is_some(),
        "the suite lists all these tasks as ones that these conditions cannot answer"
    );
    Ok((setup, matrix))
}

fn read(matrix: &Matrix, scope: Scope, out: &OutDir) -> anyhow::Result<Measured> {
    let keys = matrix.jobs().map(|job| &job.key);
    Ok(toolcost_analysis::budget::read_runs(
        &matrix.suite,
        scope,
        keys,
        out,
        &PriceTable::load(None)?,
    )?)
}
