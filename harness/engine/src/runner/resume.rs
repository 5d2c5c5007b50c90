//! What earlier invocations left in a suite's folder, and how it bears on this one.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_analysis::record::{
    Manifest, RecordError, Run, RunFolder, RunKey, RunSettings, SuiteDir, UsageSource, read_json,
    write_json,
};
use toolcost_proxy::Log;
use toolcost_suite::{Cell, Suite};

use super::settings;
use crate::error::{Error, UsageError};
use crate::matrix::{Job, Matrix};
use crate::setup::Setup;

/// The earlier runs that this invocation does not make again, so that its report will mix them in.
#[derive(Default)]
pub(super) struct EarlierRuns {
    kept: Vec<(RunFolder, Manifest)>,
    /// The paid runs that were killed between their answer and their ending.
    recovered: HashSet<RunFolder>,
    /// What every earlier attempt at the matrix's runs cost, as far as their logs can be priced.
    pub(super) spent: f64,
}

impl EarlierRuns {
    /// Reads the folder and changes nothing in it.
    pub(super) fn read(
        suite: &SuiteDir,
        matrix: &Matrix,
        setup: &Setup,
    ) -> Result<Self, RecordError> {
        let planned: HashMap<_, _> = matrix.jobs().map(|job| (suite.run(&job.key), job)).collect();
        let paid: HashSet<_> =
            matrix.jobs().filter(|job| job.is_paid()).map(|job| &job.key).collect();
        let cost = |folder: &RunFolder, manifest: &Manifest| {
            let calls = paid.contains(&manifest.key).then(|| Log::read_calls(folder.path()).ok());
            let spent = |call| setup.prices.spent_on(call, &manifest.key.model);
            calls.iter().flatten().flatten().filter_map(spent).sum::<f64>()
        };

        let mut earlier = Self::default();
        for folder in suite.unfinished()? {
            earlier.spent += folder.manifest().map_or(0.0, |manifest| cost(&folder, &manifest));
        }
        for folder in suite.runs()? {
            let job = planned.get(&folder);
            if job.is_some_and(|job| job.is_scripted()) {
                continue;
            }
            let mut manifest = match folder.manifest() {
                Ok(manifest) => manifest,
                Err(error) if job.is_some() => return Err(error),
                // The report names it.
                Err(_) => continue,
            };
            earlier.spent += cost(&folder, &manifest);
            if manifest.ending.is_none() {
                manifest.ending = answered_before_the_kill(&folder);
                if manifest.ending.is_some() && manifest.usage_source == UsageSource::Provider {
                    earlier.recovered.insert(folder.clone());
                }
            }
            let has_more_room = |job: &&Job| {
                settings::has_more_room(&folder, &manifest, &settings::current(&job.model, setup))
            };
            if job.is_none_or(|job| is_finished(&manifest) && !has_more_room(job)) {
                earlier.kept.push((folder, manifest));
            }
        }
        Ok(earlier)
    }

    /// Writes the endings that were read from the logs of killed runs.
    pub(super) fn save_recovered(&self) -> Result<(), RecordError> {
        let mut recovered = self.kept.iter().filter(|(folder, _)| self.recovered.contains(folder));
        recovered.try_for_each(|(folder, manifest)| write_json(&folder.manifest_file(), manifest))
    }

    /// Takes the finished runs out of the matrix, and returns how many there were.
    pub(super) fn skip_finished(&self, matrix: &mut Matrix) -> usize {
        let finished: HashSet<&RunKey> =
            self.kept.iter().map(|(_, manifest)| &manifest.key).collect();
        let before = matrix.jobs().count();
        matrix.retain(|job| !finished.contains(&job.key));
        before - matrix.jobs().count()
    }

    /// Keeps only runs that had this matrix's data, scripts and prompts.
    pub(super) fn match_questions(&mut self, matrix: &Matrix) -> Result<(), Error> {
        let (mut fixtures, mut prompts) = (HashMap::new(), HashMap::new());
        for batch in &matrix.batches {
            for job in batch.jobs.iter().unique_by(|job| &job.key.task_id) {
                fixtures.insert(job.key.seed, batch.data_hash.as_deref());
                let hash = Matrix::prompt_hash(&matrix.suite, job);
                prompts.insert((job.key.seed, job.key.task_id.clone()), hash);
            }
        }
        let suite = &matrix.suite;
        let is_in_suite = |key: &RunKey| {
            let task = key.task_id.split('@').next();
            suite.cells().contains(&key.cell)
                && (suite.questions.is_some()
                    || suite.tasks.iter().any(|known| Some(known.id.as_str()) == task))
        };
        self.keep_comparable("tasks or conditions", |manifest| {
            manifest.usage_source == UsageSource::Provider || is_in_suite(&manifest.key)
        })?;
        if let Some((folder, _)) =
            self.kept.iter().find(|(_, manifest)| !is_in_suite(&manifest.key))
        {
            tracing::warn!(
                "the report includes paid runs of a task or condition that the suite no longer has, such as {}",
                folder.path().display()
            );
        }
        self.keep_comparable("fixtures", |Manifest { key, hashes, .. }| {
            fixtures.get(&key.seed).is_none_or(|hash| *hash == hashes.fixtures.as_deref())
        })?;
        let scripts = Matrix::scripts_hash(suite);
        self.keep_comparable("scripts or task tools", |Manifest { hashes, .. }| {
            hashes.scripts.is_none() || hashes.scripts == scripts
        })?;
        self.keep_comparable("prompts", |Manifest { key, hashes, .. }| {
            prompts.get(&(key.seed, key.task_id.clone())).is_none_or(|hash| *hash == hashes.prompt)
        })
    }

    /// Keeps only runs of this invocation's models and agent that reached them in the same way.
    pub(super) fn match_settings(&mut self, setup: &Setup, suite: &Suite) -> Result<(), Error> {
        let now: HashMap<_, _> = setup
            .models
            .iter()
            .map(|model| (model.name(), settings::current(model, setup)))
            .collect();
        let agrees = |manifest: &Manifest, same: fn(&RunSettings, &RunSettings) -> bool| {
            let now =
                now.get(&manifest.key.model).filter(|_| manifest.key.agent == setup.agent.name());
            let pair = manifest.settings.as_ref().zip(now).filter(|_| is_finished(manifest));
            pair.is_none_or(|(then, now)| same(then, now))
        };
        self.keep_comparable("servers or APIs (--base-url, --api)", |manifest| {
            agrees(manifest, |then, now| then.server == now.server && then.api == now.api)
        })?;
        self.keep_comparable("models for sub-agents (--sub-agent-model)", |manifest| {
            let condition = suite.condition(&manifest.key.cell.condition);
            !condition.is_some_and(|condition| condition.agent.sub_agent)
                || agrees(manifest, |then, now| then.sub_agent_model == now.sub_agent_model)
        })?;
        self.keep_comparable("versions or templates of the agent", |manifest| {
            agrees(manifest, |then, now| then.agent == now.agent)
        })
    }

    /// Gives the kept runs the suite's present expected answers, so that they are graded again.
    pub(super) fn update_tasks(&self, matrix: &Matrix) -> Result<(), RecordError> {
        let tasks: HashMap<_, _> =
            matrix.jobs().map(|job| ((job.key.seed, &job.key.task_id), job)).collect();
        let mut updated = 0;
        for (folder, Manifest { key, .. }) in &self.kept {
            let Some(job) = tasks.get(&(key.seed, &key.task_id)) else { continue };
            let (file, task) = match matrix.suite.questions {
                Some(_) => (folder.questions_file(), json!(job.instances().collect_vec())),
                None => (folder.task_file(), json!(job.instance)),
            };
            // The report names a run whose task cannot be read.
            let Ok(stored) = read_json::<Value>(&file) else { continue };
            if stored != task {
                if !folder.original_task_file().exists() {
                    write_json(&folder.original_task_file(), &stored)?;
                }
                write_json(&file, &task)?;
                updated += 1;
            }
        }
        if updated > 0 {
            tracing::info!(
                "Earlier runs whose expected answer or evidence has changed are graded again: {updated}."
            );
        }
        Ok(())
    }

    /// Keeps only runs that had these tools.
    pub(super) fn match_tools(&mut self, tools: &HashMap<&Cell, &str>) -> Result<(), Error> {
        self.keep_comparable("tool surfaces", |Manifest { key, hashes, .. }| {
            tools.get(&key.cell).is_none_or(|hash| *hash == hashes.tools)
        })
    }

    /// A scripted run that differs is free, and is removed. A paid one stops the invocation.
    fn keep_comparable(
        &mut self,
        what: &str,
        is_comparable: impl Fn(&Manifest) -> bool,
    ) -> Result<(), Error> {
        let stale =
            self.kept.extract_if(.., |(_, manifest)| !is_comparable(manifest)).collect_vec();
        let paid =
            stale.iter().filter(|(_, manifest)| manifest.usage_source == UsageSource::Provider);
        if let [(first, _), ..] = paid.clone().collect_vec().as_slice() {
            let message = format!(
                "earlier runs of a real model ({}, such as {}) had other {what}, so they cannot \
                 share a report with these. Choose another folder with --out, or undo the change",
                paid.count(),
                first.path().display()
            );
            return Err(UsageError(message).into());
        }
        if !stale.is_empty() {
            tracing::info!(
                "Removed the earlier scripted runs that had other {what}: {}.",
                stale.len()
            );
        }
        Ok(stale.iter().try_for_each(|(folder, _)| folder.remove())?)
    }
}

fn is_finished(manifest: &Manifest) -> bool {
    manifest.ending.as_ref().is_some_and(|ending| ending.reason.is_final())
}

fn answered_before_the_kill(folder: &RunFolder) -> Option<Ending> {
    // A run whose records are not whole cannot be graded, whatever its model said.
    // Nor can one whose writes were never checked, or that had more to ask.
    let run = Run::load(folder).ok()?;
    let log = (run.task.state.is_none() && run.questions.is_empty()).then_some(run.log)?;
    Some(Ending {
        reason: EndReason::Answered,
        detail: None,
        answer: Some(log.answer()?.to_owned()),
        served_model: log.turns().next_back()?.model.clone(),
        notes: vec!["toolcost was killed after the answer, so the wall time is unknown".into()],
        wall_s: None,
        replay: None,
        state: None,
    })
}
