//! Turns a suite and a request into runs.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::{Itertools, iproduct};
use sha2::{Digest, Sha256};
use toolcost_analysis::record::RunKey;
use toolcost_suite::{AgentSettings, Cell, Condition, Generate, Instance, Strategy, Suite};

use super::job::Job;
use super::questions;
use super::select::{self, Selection};
use super::shard::Shard;
use crate::agent::Agent;
use crate::built_in::{BuiltIns, InUse};
use crate::error::{Error, OrUsageError, UsageError};
use crate::setup::Setup;

pub const DEFAULT_SEED: u64 = 1;
/// Real models vary from run to run. Scripted ones do not.
const REAL_REPS: u32 = 3;

/// What a command asks for.
#[derive(Clone, Default)]
pub struct Request {
    pub selection: Selection,
    /// With none, the default seed.
    pub seeds: Vec<u64>,
    pub reps: Option<NonZeroU32>,
    pub shard: Option<Shard>,
    /// Ask so many of the selected tasks in one conversation.
    pub questions: Option<NonZeroU32>,
    /// Ask the selected tasks at this size in place of their own.
    pub size: Option<u32>,
}

pub struct Matrix {
    pub suite: Arc<Suite>,
    pub(crate) built_ins: InUse,
    pub batches: Vec<Batch>,
    /// Default cells that `--conditions` left out.
    pub not_named: Vec<Cell>,
    /// Cells that the payload profile left out.
    pub other_profile: Vec<Cell>,
    /// For each scripted model, the cells and tasks that it has no plan for.
    pub unplanned: Unplanned,
    /// The cells that this agent or this conversation cannot have, by the reason.
    pub unfit: BTreeMap<String, IndexSet<Cell>>,
}

type Unplanned = BTreeMap<(String, Cell), IndexSet<String>>;

/// The runs of one seed, which share their data.
pub struct Batch {
    pub seed: u64,
    /// `None` for data that is not ours.
    pub data_hash: Option<String>,
    pub jobs: Vec<Job>,
}

impl Matrix {
    pub fn of(suite: Arc<Suite>, built_ins: InUse, batches: Vec<Batch>) -> Self {
        Self {
            suite,
            built_ins,
            batches,
            not_named: vec![],
            other_profile: vec![],
            unplanned: BTreeMap::new(),
            unfit: BTreeMap::new(),
        }
    }

    /// Runs are ordered so that a matrix cut short has covered its cells evenly.
    pub fn plan(
        built_ins: &BuiltIns,
        suite: Arc<Suite>,
        request: &Request,
        setup: &Setup,
    ) -> Result<Self, Error> {
        let select::Cells { chosen, not_named, other_profile } = request.selection.cells(&suite)?;
        let count = request.questions.map(NonZeroU32::get);
        if count.is_some() && !matches!(setup.agent, Agent::BuiltIn) {
            let cause =
                "--questions needs the built-in agent, as an outside one is given a single prompt";
            return Err(UsageError(cause.into()).into());
        }
        let cells = chosen
            .into_iter()
            .map(|(condition, cell)| (Arc::new(condition.clone()), cell))
            .collect_vec();
        let in_use =
            built_ins.in_use(cells.iter().map(|(condition, _)| &**condition), suite.generated_by());
        let asked = count.map_or(suite.clone(), |count| suite.in_conversations(count).into());
        let mut matrix = Self { not_named, other_profile, ..Self::of(asked, in_use, Vec::new()) };
        let mut unplannable = Unplanned::new();
        let default_seed = request.seeds.is_empty().then_some(DEFAULT_SEED);
        for seed in request.seeds.iter().copied().chain(default_seed).unique() {
            let data_hash = matrix.built_ins.data_hash(seed)?;
            let instances = instances(&suite, request, &built_ins.generate(&suite, seed))?;
            let order =
                count.map(|count| questions::in_order(&instances, count, seed)).transpose()?;
            let instances =
                order.as_ref().unwrap_or(&instances).iter().unique_by(|one| &one.id).collect_vec();
            let mut jobs = Vec::new();
            for (model, instance, (condition, cell)) in iproduct!(&setup.models, &instances, &cells)
            {
                if let Some(why) = why_unfit(condition, &setup.agent, order.as_deref()) {
                    matrix.unfit.entry(why).or_default().insert(cell.clone());
                    continue;
                }
                let key = RunKey {
                    suite: matrix.suite.name.clone(),
                    model: model.name(),
                    agent: setup.agent.name().to_owned(),
                    cell: cell.clone(),
                    task_id: instance.id.clone(),
                    seed,
                    rep: 1,
                };
                let plan = model.strategy().and_then(|strategy| condition.plan(instance, strategy));
                let (model, condition, instance) =
                    (model.clone(), condition.clone(), Arc::clone(instance));
                let job = Job { key, model, condition, instance, plan, follow_ups: Vec::new() };
                // Users' scripts are the expert's, so nobody can give the naive model a plan.
                let can_be_planned = job.model.strategy() != Some(Strategy::Naive)
                    || job.instance.planner.is_some() && job.condition.built_in_api().is_some();
                if !can_be_planned
                    || job.is_scripted() && job.plan.is_none() && job.unable().is_none()
                {
                    let RunKey { model, cell, task_id, .. } = job.key;
                    let list =
                        if can_be_planned { &mut matrix.unplanned } else { &mut unplannable };
                    list.entry((model, cell)).or_default().insert(task_id);
                } else {
                    jobs.extend(repetitions(&job, request.reps));
                }
            }
            if let Some(order) = &order {
                jobs = questions::join(jobs, order);
            }
            jobs.sort_by_key(|job| job.key.rep);
            matrix.batches.push(Batch { seed, data_hash, jobs });
        }
        if count.is_some() {
            // Seeds draw different questions, and a cell must not be spared the ones that it lacks.
            let (unfit, unplanned) = (matrix.unfit.clone(), matrix.unplanned.clone());
            matrix.retain(|Job { key, .. }| {
                !unfit.values().any(|cells| cells.contains(&key.cell))
                    && !unplanned.contains_key(&(key.model.clone(), key.cell.clone()))
            });
        }
        if matrix.jobs().next().is_none() {
            if matrix.unplanned.is_empty() {
                matrix.unplanned = unplannable;
            }
            return Err(matrix.why_empty().into());
        }
        if let Some(shard) = request.shard {
            let mut positions = 0..;
            matrix.retain(|_| positions.next().is_some_and(|position| shard.holds(position)));
        }
        Ok(matrix)
    }

    /// Fails if the expected answers would not be those of the data that is served.
    pub(crate) fn verify(&self) -> Result<(), Error> {
        self.batches.iter().try_for_each(|batch| self.built_ins.verify(&self.suite, batch.seed))
    }

    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.batches.iter().flat_map(|batch| &batch.jobs)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Job) -> bool) {
        for batch in &mut self.batches {
            batch.jobs.retain(&mut keep);
        }
    }

    /// The digest of all that a job's model is told, and of how its writes are checked.
    pub(crate) fn prompt_hash(suite: &Suite, job: &Job) -> String {
        let check = job.instance.state.as_ref().map(|state| state.script.source());
        let prompts = job.instances().map(|instance| instance.prompt.as_str());
        let mut parts = [suite.system_prompt.as_str()].into_iter().chain(prompts).chain(check);
        hex::encode(Sha256::digest(parts.join("\0")))
    }

    /// `None` for a suite with no scripts of its own.
    pub(crate) fn scripts_hash(suite: &Suite) -> Option<String> {
        let texts =
            suite.conditions.iter().flat_map(Condition::script_texts).sorted().dedup().join("\0");
        (!texts.is_empty()).then(|| hex::encode(Sha256::digest(texts)))
    }
}

/// `order` holds the questions of a conversation.
fn why_unfit(
    condition: &Condition,
    agent: &Agent,
    order: Option<&[Arc<Instance>]>,
) -> Option<String> {
    let AgentSettings { tool_search, sub_agent } = condition.agent;
    if tool_search && !sub_agent && !agent.has_tool_search() {
        return Some(format!("the template of {} has no `tool_search`", agent.name()));
    }
    let tasks = order?.iter().map(|instance| &instance.task).unique().sorted();
    match tasks.filter(|task| condition.unable.contains_key(*task)).join(", ") {
        _ if condition.varies_by_task() => Some("the tools differ from task to task".into()),
        unable if unable.is_empty() => None,
        unable => Some(format!("unable to answer {unable}, which --tasks can leave out")),
    }
}

fn instances(
    suite: &Suite,
    request: &Request,
    generate: Generate<'_>,
) -> Result<Vec<Arc<Instance>>, UsageError> {
    let listed = request.selection.instances(suite, suite.instances(generate).or_usage_error()?)?;
    let instances = match request.size {
        None => listed,
        Some(n) => {
            let tasks = listed.iter().map(|instance| &instance.task).unique();
            tasks.map(|task| suite.instance(task, n, generate)).try_collect().or_usage_error()?
        }
    };
    Ok(instances.into_iter().map(Arc::new).collect())
}

fn repetitions(job: &Job, asked: Option<NonZeroU32>) -> impl Iterator<Item = Job> {
    let usual = if job.is_scripted() { 1 } else { REAL_REPS };
    (1..=asked.map_or(usual, NonZeroU32::get))
        .map(|rep| Job { key: RunKey { rep, ..job.key.clone() }, ..job.clone() })
}
