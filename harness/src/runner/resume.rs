//! What earlier invocations left in a suite's folder, and how it bears on this one.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_analysis::price::PriceTable;
use toolcost_analysis::record::{
    Manifest, RecordError, RunFolder, RunKey, SuiteDir, UsageSource, write_json,
};
use toolcost_proxy::Log;
use toolcost_tasks::Cell;

use crate::cli::WrongCall;
use crate::matrix::Matrix;

/// The earlier runs that this invocation does not make again, so that its report will mix them in.
#[derive(Default)]
pub(crate) struct Earlier(Vec<(RunFolder, Manifest)>);

impl Earlier {
    /// Reads the folder and changes nothing in it.
    pub(crate) fn read(suite: &SuiteDir, matrix: &Matrix) -> Result<Self, RecordError> {
        let planned: HashMap<_, _> = matrix.jobs().map(|job| (suite.run(&job.key), job)).collect();
        let mut kept = Vec::new();
        for folder in suite.runs()? {
            let job = planned.get(&folder);
            if job.is_some_and(|job| job.is_scripted()) {
                continue;
            }
            match folder.manifest() {
                Ok(manifest) => kept.push((folder, manifest)),
                Err(error) if job.is_some() => return Err(error),
                // The report names it.
                Err(_) => {}
            }
        }
        for (folder, manifest) in &mut kept {
            manifest.ending = manifest.ending.take().or_else(|| answered_before_the_kill(folder));
        }
        kept.retain(|(folder, manifest)| !planned.contains_key(folder) || is_finished(manifest));
        Ok(Self(kept))
    }

    /// Takes the finished runs out of the matrix, and returns how many there were.
    pub(crate) fn skip_finished(&self, matrix: &mut Matrix) -> usize {
        let finished: HashSet<&RunKey> = self.0.iter().map(|(_, manifest)| &manifest.key).collect();
        let before = matrix.jobs().count();
        matrix.retain(|job| !finished.contains(&job.key));
        before - matrix.jobs().count()
    }

    /// Completes the records of runs that were killed between their answer and their ending.
    pub(crate) fn mend(&self) -> Result<(), RecordError> {
        for (folder, manifest) in &self.0 {
            if manifest.usage_source == UsageSource::Provider && folder.manifest()? != *manifest {
                write_json(&folder.manifest_file(), manifest)?;
            }
        }
        Ok(())
    }

    /// Keeps only runs that had this matrix's data and prompts.
    pub(crate) fn match_questions(&mut self, matrix: &Matrix) -> anyhow::Result<()> {
        let (mut fixtures, mut prompts) = (HashMap::new(), HashMap::new());
        for batch in &matrix.batches {
            for job in batch.jobs.iter().unique_by(|job| &job.key.task_id) {
                fixtures.insert(job.key.seed, batch.fixtures.as_ref().map(|it| it.hash()));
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
    pub(super) fn match_tools(&mut self, tools: &HashMap<&Cell, &str>) -> anyhow::Result<()> {
        self.keep_comparable("tool surfaces", |Manifest { key, hashes, .. }| {
            tools.get(&key.cell).is_none_or(|hash| *hash == hashes.tools)
        })
    }

    /// A scripted run that differs is free, and is removed. A paid one stops the invocation.
    fn keep_comparable(
        &mut self,
        what: &str,
        is_comparable: impl Fn(&Manifest) -> bool,
    ) -> anyhow::Result<()> {
        let stale = self.0.extract_if(.., |(_, manifest)| !is_comparable(manifest)).collect_vec();
        let paid = stale.iter().filter(|(_, it)| it.usage_source == UsageSource::Provider);
        if let [(first, _), ..] = paid.clone().collect_vec().as_slice() {
            let message = format!(
                "{} earlier run(s) of a real model, such as {}, had other {what}, so they cannot \
                 share a report with these. Choose another folder with --out, or undo the change",
                paid.count(),
                first.path().display()
            );
            return Err(WrongCall(message).into());
        }
        if !stale.is_empty() {
            eprintln!("Removed {} earlier scripted run(s) that had other {what}.", stale.len());
        }
        Ok(stale.iter().try_for_each(|(folder, _)| folder.remove())?)
    }

    /// What every earlier attempt at the matrix's runs cost, as far as their logs can be priced.
    pub(crate) fn spent(
        suite: &SuiteDir,
        matrix: &Matrix,
        prices: &PriceTable,
    ) -> Result<f64, RecordError> {
        let paid: HashSet<_> =
            matrix.jobs().filter(|job| job.is_paid()).map(|job| &job.key).collect();
        if paid.is_empty() {
            return Ok(0.0);
        }
        let cost = |folder: RunFolder| {
            paid.get(&folder.manifest().ok()?.key)?;
            let calls = Log::read_calls(folder.path()).ok()?;
            Some(calls.iter().filter_map(|call| prices.cost_of(call)).sum::<f64>())
        };
        Ok(suite.runs()?.into_iter().chain(suite.unfinished()?).filter_map(cost).sum())
    }
}

fn is_finished(manifest: &Manifest) -> bool {
    manifest.ending.as_ref().is_some_and(|ending| ending.outcome.is_final())
}

fn answered_before_the_kill(folder: &RunFolder) -> Option<Ending> {
    let log = Log::read(folder.path()).ok()?;
    Some(Ending {
        outcome: EndReason::Answered,
        detail: None,
        answer: Some(log.answer()?.to_owned()),
        served_model: log.turns().next_back()?.model.clone(),
        notes: vec!["toolcost was killed after the answer, so the wall time is unknown".into()],
        wall_s: None,
    })
}
