//! The planner: which runs a call asks for. It starts nothing and writes nothing.

mod describe;
mod select;
mod shard;

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::{Itertools, iproduct};
use sha2::{Digest, Sha256};
use toolcost_analysis::record::RunKey;
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_tasks::{Cell, Condition, Instance, Plan, Suite, Truth};

use crate::cli::{OrWrongCall, WrongCall};
use crate::model::Model;
use crate::trial::Setup;

pub(crate) use select::Selection;
pub(crate) use shard::Shard;

/// Real models vary from run to run. Scripted ones do not.
const REAL_REPS: u32 = 3;

/// What a call asks for.
#[derive(Clone, Default)]
pub(crate) struct Request {
    pub(crate) selection: Selection,
    /// With none, the default seed.
    pub(crate) seeds: Vec<u64>,
    pub(crate) reps: Option<NonZeroU32>,
    pub(crate) shard: Option<Shard>,
    /// The data's size and shape. Its seed is not read.
    pub(crate) data: FixtureConfig,
    /// Ask the selected tasks at this size in place of their own.
    pub(crate) size: Option<u32>,
}

pub(crate) struct Matrix {
    pub(crate) suite: Arc<Suite>,
    pub(crate) batches: Vec<Batch>,
    /// Default cells that `--conditions` left out.
    pub(crate) not_named: Vec<Cell>,
    /// Cells that the payload profile left out.
    pub(crate) other_profile: Vec<Cell>,
    /// For each scripted model, the cells and tasks that it has no plan for.
    pub(crate) unplanned: BTreeMap<(String, Cell), IndexSet<String>>,
}

/// The runs of one seed, which share their data.
pub(crate) struct Batch {
    /// Absent for a suite that has nothing to do with the airline.
    pub(crate) fixtures: Option<Arc<Fixtures>>,
    pub(crate) jobs: Vec<Job>,
}

/// One run to be made.
#[derive(Clone)]
pub(crate) struct Job {
    pub(crate) key: RunKey,
    pub(crate) model: Model,
    pub(crate) condition: Arc<Condition>,
    pub(crate) instance: Arc<Instance>,
    /// What a scripted model follows.
    pub(crate) plan: Option<Plan>,
}

impl Job {
    /// What the surface lacks, if the suite says that it cannot answer.
    pub(crate) fn unable(&self) -> Option<&str> {
        self.condition.unable.get(&self.instance.task).map(String::as_str)
    }

    pub(crate) fn is_scripted(&self) -> bool {
        self.model.strategy().is_some()
    }

    /// Whether making the run costs money.
    pub(crate) fn is_paid(&self) -> bool {
        !self.is_scripted() && self.unable().is_none()
    }
}

impl Matrix {
    pub(crate) fn of(suite: Arc<Suite>, batches: Vec<Batch>) -> Self {
        Self {
            suite,
            batches,
            not_named: vec![],
            other_profile: vec![],
            unplanned: BTreeMap::new(),
        }
    }

    /// Runs are ordered so that a matrix cut short has covered its cells evenly.
    pub(crate) fn plan(
        suite: Arc<Suite>,
        request: &Request,
        setup: &Setup,
    ) -> Result<Self, WrongCall> {
        let select::Cells { chosen, not_named, other_profile } = request.selection.cells(&suite)?;
        let cells = chosen.into_iter().map(|(it, cell)| (Arc::new(it.clone()), cell)).collect_vec();
        let is_airline =
            suite.needs_fixtures() || cells.iter().any(|(it, _)| it.surface.is_airline());
        let mut matrix = Self { not_named, other_profile, ..Self::of(suite, Vec::new()) };
        let default_seed = request.seeds.is_empty().then_some(FixtureConfig::default().seed);
        for seed in request.seeds.iter().copied().chain(default_seed).unique() {
            let draw = || Fixtures::generate(FixtureConfig { seed, ..request.data }).map(Arc::new);
            let fixtures = is_airline.then(draw).transpose().or_wrong_call()?;
            let instances = instances(&matrix.suite, request, fixtures.as_deref())?;
            let mut jobs = Vec::new();
            for (model, instance, (condition, cell)) in iproduct!(&setup.models, &instances, &cells)
            {
                let key = RunKey {
                    suite: matrix.suite.name.clone(),
                    model: model.name(),
                    agent: setup.agent.name().to_owned(),
                    cell: cell.clone(),
                    task_id: instance.id.clone(),
                    seed,
                    rep: 1,
                };
                let plan = model.strategy().and_then(|way| Plan::find(condition, instance, way));
                let (model, condition, instance) =
                    (model.clone(), condition.clone(), instance.clone());
                let job = Job { key, model, condition, instance, plan };
                if job.is_scripted() && job.plan.is_none() && job.unable().is_none() {
                    let RunKey { model, cell, task_id, .. } = job.key;
                    matrix.unplanned.entry((model, cell)).or_default().insert(task_id);
                } else {
                    jobs.extend(repetitions(&job, request.reps));
                }
            }
            jobs.sort_by_key(|job| job.key.rep);
            matrix.batches.push(Batch { fixtures, jobs });
        }
        if matrix.jobs().next().is_none() {
            return Err(matrix.why_empty());
        }
        if let Some(shard) = request.shard {
            let mut positions = 0..;
            matrix.retain(|_| positions.next().is_some_and(|position| shard.holds(position)));
        }
        Ok(matrix)
    }

    pub(crate) fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.batches.iter().flat_map(|batch| &batch.jobs)
    }

    pub(crate) fn retain(&mut self, mut keep: impl FnMut(&Job) -> bool) {
        for batch in &mut self.batches {
            batch.jobs.retain(&mut keep);
        }
    }

    /// The digest of all that a job's model is told.
    pub(crate) fn prompt_hash(suite: &Suite, instance: &Instance) -> String {
        let parts = [suite.system_prompt.as_str(), "\0", instance.prompt.as_str()];
        hex::encode(Sha256::digest(parts.concat()))
    }
}

fn instances(
    suite: &Suite,
    request: &Request,
    fixtures: Option<&Fixtures>,
) -> Result<Vec<Arc<Instance>>, WrongCall> {
    let fetched = crate::github::answers(suite).or_wrong_call()?;
    let truth = Truth { fixtures, fetched: fetched.as_ref() };
    let listed = request.selection.instances(suite, suite.instances(truth).or_wrong_call()?)?;
    let instances = match request.size {
        None => listed,
        Some(n) => {
            let tasks = listed.iter().map(|instance| &instance.task).unique();
            tasks.map(|task| suite.instance(task, n, truth)).try_collect().or_wrong_call()?
        }
    };
    Ok(instances.into_iter().map(Arc::new).collect())
}

fn repetitions(job: &Job, asked: Option<NonZeroU32>) -> impl Iterator<Item = Job> {
    let usual = if job.is_scripted() { 1 } else { REAL_REPS };
    (1..=asked.map_or(usual, NonZeroU32::get))
        .map(|rep| Job { key: RunKey { rep, ..job.key.clone() }, ..job.clone() })
}
