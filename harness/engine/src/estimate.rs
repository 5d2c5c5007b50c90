//! What a matrix's paid runs might cost, from the same runs under the scripted models.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use itertools::Itertools;
use toolcost_analysis::record::RunKey;
use toolcost_suite::Strategy;

use crate::error::Error;
use crate::matrix::{Batch, Job, Matrix};
use crate::model::Model;
use crate::runner::Runner;
use crate::setup::Setup;

const STRATEGIES: [Strategy; 2] = [Strategy::Expert, Strategy::Naive];

/// What one real model's runs might cost.
pub enum CostEstimate {
    Unpriced,
    /// Some of the runs have no scripted plan.
    Unplanned,
    /// Dollars, if it works as each scripted model does.
    Modelled {
        expert: f64,
        naive: f64,
    },
}

/// An estimate for each real model, by name.
pub async fn estimate(
    matrix: &Matrix,
    setup: &Setup,
) -> Result<BTreeMap<String, CostEstimate>, Error> {
    let mut estimates = BTreeMap::new();
    let paid = matrix.jobs().filter(|job| job.is_paid());
    for (model, jobs) in paid.into_group_map_by(|job| &job.key.model) {
        let estimate = match jobs.first().and_then(|job| job.model.price()) {
            None => CostEstimate::Unpriced,
            Some(_) => match scripted_costs(matrix, setup, model, &jobs).await? {
                Some([expert, naive]) => CostEstimate::Modelled { expert, naive },
                None => CostEstimate::Unplanned,
            },
        };
        estimates.insert(model.clone(), estimate);
    }
    Ok(estimates)
}

/// The first seed stands in for the others.
async fn scripted_costs(
    matrix: &Matrix,
    setup: &Setup,
    model: &str,
    jobs: &[&Job],
) -> Result<Option<[f64; 2]>, Error> {
    let scripted = Arc::new(Setup::scripted_as(&STRATEGIES, setup.prices.clone(), model)?);
    let pair = |job: &Job| (job.key.cell.to_string(), job.key.task_id.clone());
    let Some(copies) = scripted_copies(matrix, &scripted, jobs) else { return Ok(None) };

    let mut costs: HashMap<_, Vec<Option<f64>>> = HashMap::new();
    for row in Runner::rows(&scripted, &copies, None).await? {
        let key = (row.id.model.clone(), (row.id.cell.clone(), row.id.task_id.clone()));
        costs.entry(key).or_default().push(row.figures.cost_usd);
    }
    let total = |model: String| -> Option<f64> {
        jobs.iter().map(|job| *costs.get(&(model.clone(), pair(job)))?.first()?).sum()
    };
    let totals: Option<Vec<f64>> =
        scripted.models.iter().map(|model| total(model.name())).collect();
    Ok(totals.and_then(|totals| totals.try_into().ok()))
}

/// Each cell and task of the jobs once under each scripted model, if all have plans.
fn scripted_copies(matrix: &Matrix, scripted: &Setup, jobs: &[&Job]) -> Option<Matrix> {
    let originals =
        jobs.iter().copied().unique_by(|job| (&job.key.cell, &job.key.task_id)).collect_vec();
    let mut batches = Vec::new();
    for batch in &matrix.batches {
        let of_batch = originals.iter().copied().filter(|job| job.key.seed == batch.seed);
        let copy = |(job, model): (&Job, &Model)| {
            let plan = job.condition.plan(&job.instance, model.strategy()?)?;
            let (name, agent) = (model.name(), scripted.agent.name().to_owned());
            let key = RunKey { model: name, agent, rep: 1, ..job.key.clone() };
            Some(Job { key, model: model.clone(), plan: Some(plan), ..Job::clone(job) })
        };
        let jobs = of_batch.cartesian_product(&scripted.models).map(copy).collect::<Option<_>>()?;
        batches.push(Batch { seed: batch.seed, data_hash: batch.data_hash.clone(), jobs });
    }
    Some(Matrix::of(matrix.suite.clone(), matrix.built_ins.clone(), batches))
}
