//! What earlier invocations left in a suite's folder, and how it bears on this one.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_analysis::price::PriceTable;
use toolcost_analysis::record::{
    Manifest, RecordError, RunFolder, RunKey, SuiteDir, UsageSource, write_json,
};
use toolcost_proxy::Log;
use toolcost_suite::Cell;

use crate::error::{Error, UsageError};
use crate::matrix::Matrix;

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
        prices: &PriceTable,
    ) -> Result<Self, RecordError> {
        let planned: HashMap<_, _> = matrix.jobs().map(|job| (suite.run(&job.key), job)).collect();
        let paid: HashSet<_> =
            matrix.jobs().filter(|job| job.is_paid()).map(|job| &job.key).collect();
        let cost = |folder: &RunFolder, manifest: &Manifest| {
            let calls = paid.contains(&manifest.key).then(|| Log::read_calls(folder.path()).ok());
            let spent = |call| prices.spent_on(call, &manifest.key.model);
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
            if job.is_none() || is_finished(&manifest) {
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

    /// Keeps only runs that had this matrix's data and prompts.
    pub(super) fn match_questions(&mut self, matrix: &Matrix) -> Result<(), Error> {
        let (mut fixtures, mut prompts) = (HashMap::new(), HashMap::new());
        for batch in &matrix.batches {
            for job in batch.jobs.iter().unique_by(|job| &job.key.task_id) {
                fixtures.insert(job.key.seed, batch.data_hash.as_deref());
                let hash = Matrix::prompt_hash(&matrix.suite, &job.instance);
                prompts.insert((job.key.seed, job.key.task_id.clone()), hash);
            }
        }
        self.keep_comparable("fixtures", |Manifest { key, hashes, .. }| {
            fixtures.get(&key.seed).is_none_or(|hash| *hash == hashes.fixtures.as_deref())
        })?;
        self.keep_comparable("prompts", |Manifest { key, hashes, .. }| {
            prompts.get(&(key.seed, key.task_id.clone())).is_none_or(|hash| *hash == hashes.prompt)
        })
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
                "{} earlier run(s) of a real model, such as {}, had other {what}, so they cannot \
                 share a report with these. Choose another folder with --out, or undo the change",
                paid.count(),
                first.path().display()
            );
            return Err(UsageError(message).into());
        }
        if !stale.is_empty() {
            tracing::info!(
                "Removed {} earlier scripted run(s) that had other {what}.",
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
    let log = Log::read(folder.path()).ok()?;
    Some(Ending {
        reason: EndReason::Answered,
        detail: None,
        answer: Some(log.answer()?.to_owned()),
        served_model: log.turns().next_back()?.model.clone(),
        notes: vec!["toolcost was killed after the answer, so the wall time is unknown".into()],
        wall_s: None,
    })
}
