//! What a matrix's paid runs might cost, from the same runs under the scripted models.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_analysis::record::{OutDir, RunKey};
use toolcost_tasks::{Plan, Strategy};

use super::Runner;
use crate::matrix::{Batch, Job, Matrix};
use crate::trial::Setup;

const STRATEGIES: [Strategy; 2] = [Strategy::Expert, Strategy::Naive];

/// One line for each real model.
pub(crate) async fn estimate(matrix: &Matrix, setup: &Setup) -> anyhow::Result<Vec<String>> {
    let mut lines = Vec::new();
    for (model, jobs) in
        matrix.jobs().filter(|job| job.is_paid()).into_group_map_by(|it| &it.key.model)
    {
        let figures = match jobs.first().and_then(|job| job.model.price()) {
            None => "none, as the model has no price".to_owned(),
            Some(_) => match scripted_costs(matrix, setup, model, &jobs).await? {
                Some([expert, naive]) => format!(
                    "about ${expert:.2} if it works as the scripted expert does, ${naive:.2} as \
                     the naive one. These are modelled and no ceiling: a real model can cost far more"
                ),
                None => "none, as some of these runs have no scripted plan".to_owned(),
            },
        };
        lines.push(format!("Estimate for {model}: {figures}."));
    }
    lines.sort();
    Ok(lines)
}

/// The first seed stands in for the others.
async fn scripted_costs(
    matrix: &Matrix,
    setup: &Setup,
    model: &str,
    jobs: &[&Job],
) -> anyhow::Result<Option<[f64; 2]>> {
    let scripted = Arc::new(Setup::scripted_as(&STRATEGIES, setup.prices.clone(), model)?);
    let pair = |job: &Job| (job.key.cell.to_string(), job.key.task_id.clone());
    let Some(trial) = twins(matrix, &scripted, jobs) else { return Ok(None) };
    let folder = tempfile::tempdir()?;
    let out = OutDir::new(folder.path());
    Runner::new(scripted.clone(), out.clone()).measure(&trial).await?;
    let mut costs: HashMap<_, Vec<Option<f64>>> = HashMap::new();
    for row in toolcost_analysis::collect::rows(&out, &matrix.suite.name, (&setup.prices).into())? {
        let key = (row.id.model.clone(), (row.id.cell.clone(), row.id.task_id.clone()));
        costs.entry(key).or_default().push(row.figures.cost_usd);
    }
    let total = |model: String| -> Option<f64> {
        jobs.iter().map(|job| *costs.get(&(model.clone(), pair(job)))?.first()?).sum()
    };
    let totals: Option<Vec<f64>> = scripted.models.iter().map(|it| total(it.name())).collect();
    Ok(totals.and_then(|totals| totals.try_into().ok()))
}

/// Each cell and task of the jobs once under each scripted model, if all have plans.
fn twins(matrix: &Matrix, scripted: &Setup, jobs: &[&Job]) -> Option<Matrix> {
    let originals = jobs.iter().unique_by(|job| (&job.key.cell, &job.key.task_id)).collect_vec();
    let mut batches = Vec::new();
    for batch in &matrix.batches {
        let seed = batch.jobs.first().map(|job| job.key.seed);
        let of_batch = originals.iter().filter(|job| Some(job.key.seed) == seed);
        let twin = |(job, model): (&&&Job, &crate::model::Model)| {
            let plan = Plan::find(&job.condition, &job.instance, model.strategy()?)?;
            let (name, agent) = (model.name(), scripted.agent.name().to_owned());
            let key = RunKey { model: name, agent, rep: 1, ..job.key.clone() };
            Some(Job { key, model: model.clone(), plan: Some(plan), ..Job::clone(job) })
        };
        let jobs = of_batch.cartesian_product(&scripted.models).map(twin).collect::<Option<_>>()?;
        batches.push(Batch { fixtures: batch.fixtures.clone(), jobs });
    }
    Some(Matrix::of(matrix.suite.clone(), batches))
}
