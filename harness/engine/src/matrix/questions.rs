//! `--questions`: several tasks in one conversation.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use sha2::{Digest, Sha256};
use toolcost_analysis::record::{CONVERSATION, RunKey};
use toolcost_suite::Instance;

use super::job::Job;
use crate::error::UsageError;

pub const MOST_QUESTIONS: u32 = 200;

/// So many of the tasks that only read, in an order drawn from the seed, which starts over when they
/// run out. A shorter conversation is thus the start of a longer one.
pub(super) fn in_order(
    instances: &[Arc<Instance>],
    count: u32,
    seed: u64,
) -> Result<Vec<Arc<Instance>>, UsageError> {
    let reading = instances.iter().filter(|instance| instance.state.is_none());
    let shuffled =
        reading.sorted_by_cached_key(|one| Sha256::digest(format!("{seed} {}", one.id)).to_vec());
    match shuffled.cycle().take(count as usize).cloned().collect_vec() {
        none if none.is_empty() => Err(UsageError(
            "--questions asks only tasks that read, and every selected task writes".into(),
        )),
        order => Ok(order),
    }
}

/// One conversation for each model and cell that has a job for every question. All are asked the
/// same, so that they can be compared.
pub(super) fn join(jobs: Vec<Job>, order: &[Arc<Instance>]) -> Vec<Job> {
    let all: HashMap<_, _> = jobs.iter().map(|job| (&job.key, job)).collect();
    let conversation = |first: &Job| {
        let follow_up = |instance: &Arc<Instance>| {
            let job = all.get(&RunKey { task_id: instance.id.clone(), ..first.key.clone() })?;
            Some((job.instance.clone(), job.plan.clone()))
        };
        Some(Job {
            key: RunKey { task_id: CONVERSATION.into(), ..first.key.clone() },
            follow_ups: order.iter().skip(1).map(follow_up).collect::<Option<_>>()?,
            ..first.clone()
        })
    };
    let is_first = |job: &&Job| order.first().is_some_and(|first| first.id == job.instance.id);
    jobs.iter().filter(is_first).filter_map(conversation).collect()
}
