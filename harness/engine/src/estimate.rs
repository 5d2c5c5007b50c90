//! What a matrix's paid runs might cost, from the same runs under the scripted models.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_analysis::record::RunKey;
use toolcost_analysis::row::Row;
use toolcost_suite::Strategy;

use crate::error::Error;
use crate::matrix::{Batch, Job, Matrix};
use crate::model::Model;
use crate::runner::Runner;
use crate::setup::Setup;

/// What one real model's runs might cost.
pub enum CostEstimate {
    Unpriced,
    /// Some of the runs have no scripted plan, or one that fails.
    Unplanned,
    /// The scripts would call the user's own API, and nobody is waiting for the figure.
    NotReplayed,
    /// All of the tasks write, and an estimate must not change the user's data.
    OnlyWrites,
    /// Dollars, if it works as each scripted model does.
    Modelled {
        expert: f64,
        /// Users' scripts have no naive twin.
        naive: Option<f64>,
        /// The runs that it leaves out, since their tasks write.
        writing_runs: usize,
    },
}

/// An estimate for each real model, by name. Scripts are replayed against the user's own API
/// only if the estimate is `awaited`, by a dry run or a question.
pub async fn estimate(
    matrix: &Matrix,
    setup: &Setup,
    awaited: bool,
) -> Result<BTreeMap<String, CostEstimate>, Error> {
    let mut estimates = BTreeMap::new();
    let paid = matrix.jobs().filter(|job| job.is_paid());
    for (model, jobs) in paid.into_group_map_by(|job| &job.key.model) {
        let price = jobs.first().and_then(|job| job.model.price());
        let (writing, jobs): (Vec<_>, Vec<_>) = jobs.into_iter().partition(|job| job.writes());
        let estimate = match price {
            None => CostEstimate::Unpriced,
            Some(_) if jobs.is_empty() => CostEstimate::OnlyWrites,
            Some(_)
                if !awaited && jobs.iter().any(|job| job.condition.built_in_api().is_none()) =>
            {
                CostEstimate::NotReplayed
            }
            Some(_) => {
                let cost =
                    async |strategy| scripted_cost(matrix, setup, model, &jobs, strategy).await;
                match cost(Strategy::Expert).await? {
                    Some(expert) => CostEstimate::Modelled {
                        expert,
                        naive: cost(Strategy::Naive).await?,
                        writing_runs: writing.len(),
                    },
                    None => CostEstimate::Unplanned,
                }
            }
        };
        estimates.insert(model.clone(), estimate);
    }
    Ok(estimates)
}

/// The first seed stands in for the others.
async fn scripted_cost(
    matrix: &Matrix,
    setup: &Setup,
    model: &str,
    jobs: &[&Job],
    strategy: Strategy,
) -> Result<Option<f64>, Error> {
    let scripted = Setup::scripted_as(&[strategy], setup.prices.clone(), model)?;
    let scripted = scripted.with_sub_agent(jobs.first().and_then(|job| job.model.sub_agent_name()));
    // A sub-agent's model may have no price.
    let Ok(scripted) = scripted else { return Ok(None) };
    let scripted = Arc::new(Setup { refuses_writes: true, ..scripted });
    let pair = |job: &Job| (job.key.cell.to_string(), job.key.task_id.clone());
    let Some(copies) = scripted_copies(matrix, &scripted, jobs) else { return Ok(None) };

    let rows = match Runner::rows(&scripted, &copies, None).await {
        // Such as a server that is not up yet, which a dry run does not need.
        Err(Error::Usage(cause)) => {
            tracing::warn!("the scripts cannot be replayed for an estimate: {cause}");
            return Ok(None);
        }
        rows => rows?,
    };
    let mut stopped = rows.iter().filter(|row| row.figures.stop_cause.is_some());
    if let Some(cause) = stopped.find_map(|row| row.figures.detail.as_ref()) {
        tracing::warn!("the scripts cannot be replayed for an estimate: {cause}");
    }
    let runs =
        rows.iter().into_group_map_by(|row| (row.id.cell.clone(), row.run_task().to_owned()));
    let cost = |job: &&Job| {
        let right = |row: &&Row| row.figures.cost_usd.filter(|_| row.figures.correct == Some(true));
        runs.get(&pair(job))?.iter().map(right).sum::<Option<f64>>()
    };
    Ok(jobs.iter().map(cost).sum())
}

/// Each cell and task of the jobs once under each scripted model, if all have plans.
fn scripted_copies(matrix: &Matrix, scripted: &Setup, jobs: &[&Job]) -> Option<Matrix> {
    let originals =
        jobs.iter().copied().unique_by(|job| (&job.key.cell, &job.key.task_id)).collect_vec();
    let mut batches = Vec::new();
    for batch in &matrix.batches {
        let of_batch = originals.iter().copied().filter(|job| job.key.seed == batch.seed);
        let copy = |(job, model): (&Job, &Model)| {
            let plan_for = |instance| job.condition.plan(instance, model.strategy()?);
            let plan = plan_for(&job.instance)?;
            let later =
                job.follow_ups.iter().map(|(one, _)| Some((one.clone(), Some(plan_for(one)?))));
            let follow_ups = later.collect::<Option<_>>()?;
            let (name, agent) = (model.name(), scripted.agent.name().to_owned());
            let key = RunKey { model: name, agent, rep: 1, ..job.key.clone() };
            Some(Job { key, model: model.clone(), plan: Some(plan), follow_ups, ..Job::clone(job) })
        };
        let jobs = of_batch.cartesian_product(&scripted.models).map(copy).collect::<Option<_>>()?;
        batches.push(Batch { seed: batch.seed, data_hash: batch.data_hash.clone(), jobs });
    }
    Some(Matrix::of(matrix.suite.clone(), matrix.built_ins.clone(), batches))
}
