//! Finds a suite's run folders, merges those of several shards, and grades them in parallel.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use anyhow::{bail, ensure};
use indexmap::IndexMap;
use indexmap::map::Entry;
use itertools::Itertools;
use toolcost_tasks::Outline;

use super::trace::{TraceId, Traces};
use crate::grade::{Pricing, Row, grade};
use crate::record::{self, Manifest, OutDir, RecordError, Run, RunFolder, SuiteDir, read_json};

/// Why a run folder is left out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Problem(String);

impl From<RecordError> for Problem {
    fn from(error: RecordError) -> Self {
        Self(format!("{:#}", anyhow::Error::from(error)))
    }
}

/// Everything that a report is made from.
pub(super) struct Collection {
    pub(super) outline: Outline,
    /// In the suite's order.
    pub(super) rows: Vec<Row>,
    /// Each row's trace, where one was kept.
    pub(super) traces: Vec<Option<TraceId>>,
    pub(super) system_prompt: String,
    /// The wording of each task, from its first instance.
    pub(super) prompts: IndexMap<String, String>,
    /// Settings that bear on the figures, by agent.
    pub(super) settings: BTreeMap<String, BTreeSet<String>>,
    /// The cost of each paid attempt that was cut short and repeated.
    pub(super) unfinished: Vec<Option<f64>>,
    /// Finished runs that a second folder also holds, with other records.
    pub(super) duplicates: usize,
    pub(super) damaged: Vec<Problem>,
}

/// What is kept of a run while the others are graded.
struct Kept {
    row: Row,
    trace: Option<TraceId>,
    prompt: Option<String>,
}

impl Collection {
    pub(super) fn gather(
        sources: &[OutDir],
        suite: &str,
        pricing: Pricing,
        traces: Option<&Traces>,
    ) -> anyhow::Result<Self> {
        let suites = sources.iter().map(|source| source.suite(suite)).collect_vec();
        let mut damaged = Vec::new();
        let (found, duplicates) = find(&suites, &mut damaged)?;
        let Some((_, first)) = found.first() else {
            let places = suites.iter().map(|suite| suite.path().display()).join(", ");
            ensure!(damaged.is_empty(), "no run can be read:\n{}", damaged.iter().join("\n"));
            bail!(
                "there are no runs in {places}. Make some with `toolcost run`, or name their folder"
            );
        };
        ensure_comparable(&found)?;
        let outline = outline(&suites, &first.key.suite)?;

        let graded = each_run(&found, |(folder, manifest)| match Run::load(folder) {
            Ok(run) => Ok(grade(&run, &pricing, |graded| Kept {
                trace: traces.and_then(|traces| traces.keep(&graded)),
                prompt: Some(run.task.prompt.clone()),
                row: graded.row,
            })),
            // A run that was killed as it began has no logs, and that is no damage.
            Err(_) if manifest.ending.is_none() => {
                Ok(Kept { row: Row::interrupted(manifest), trace: None, prompt: None })
            }
            Err(error) => Err(Problem::from(error)),
        });
        let mut kept = Vec::new();
        let served = served_models(&found);
        for ((_, manifest), graded) in found.iter().zip(graded) {
            match graded {
                Ok(mut run) => {
                    if let Some([model]) =
                        served.get(manifest.key.model.as_str()).map(Vec::as_slice)
                    {
                        run.row.id.model = (*model).to_owned();
                    }
                    kept.push(run);
                }
                Err(problem) => damaged.push(problem),
            }
        }
        ensure!(!kept.is_empty(), "no run can be read:\n{}", damaged.iter().join("\n"));
        kept.sort_by_cached_key(|run| place(&outline, &run.row));

        let mut prompts = IndexMap::new();
        for Kept { row, prompt, .. } in
            kept.iter().sorted_by_key(|run| task_place(&outline, &run.row))
        {
            if let Some(prompt) = prompt {
                prompts.entry(row.id.task().to_owned()).or_insert_with(|| prompt.clone());
            }
        }
        let mut settings = BTreeMap::<_, BTreeSet<_>>::new();
        for (_, manifest) in &found {
            let notes = manifest.ending.iter().flat_map(|ending| ending.notes.iter().cloned());
            settings.entry(manifest.key.agent.clone()).or_default().extend(notes);
        }
        let (rows, traces) = kept.into_iter().map(|run| (run.row, run.trace)).unzip();
        Ok(Self {
            system_prompt: first.system_prompt.clone(),
            unfinished: unfinished_costs(&suites, pricing)?,
            outline,
            rows,
            traces,
            prompts,
            settings,
            duplicates,
            damaged,
        })
    }
}

/// Maps on every core, keeping the order. Only one run per core is in memory at a time.
pub(crate) fn each_run<I: Sync, O: Send>(runs: &[I], work: impl Fn(&I) -> O + Sync) -> Vec<O> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let claim = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|at| *at < runs.len());
        std::iter::from_fn(claim).map(|at| (at, work(&runs[at]))).collect_vec()
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = (0..cores).map(|_| scope.spawn(worker)).collect_vec();
        let done = workers
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        done.kmerge_by(|left, right| left.0 < right.0).map(|(_, result)| result).collect()
    })
}

/// One folder for each run. Where two hold the same run, a finished one wins, then the first.
fn find(
    suites: &[SuiteDir],
    damaged: &mut Vec<Problem>,
) -> anyhow::Result<(Vec<(RunFolder, Manifest)>, usize)> {
    let is_final =
        |manifest: &Manifest| manifest.ending.as_ref().is_some_and(|it| it.outcome.is_final());
    let mut found = IndexMap::new();
    let mut duplicates = 0;
    for folder in suites.iter().map(SuiteDir::runs).flatten_ok() {
        let folder = folder?;
        let manifest = match folder.manifest() {
            Ok(manifest) => manifest,
            Err(error) => {
                damaged.push(error.into());
                continue;
            }
        };
        match found.entry(manifest.key.clone()) {
            Entry::Vacant(slot) => drop(slot.insert((folder, manifest))),
            Entry::Occupied(mut slot) if !is_final(&slot.get().1) => {
                drop(slot.insert((folder, manifest)))
            }
            Entry::Occupied(slot) => {
                duplicates += usize::from(is_final(&manifest) && slot.get().1 != manifest)
            }
        }
    }
    Ok((found.into_values().collect(), duplicates))
}

/// Runs of one seed share their data, those of one task its prompt, and those of one cell its tools.
fn ensure_comparable(found: &[(RunFolder, Manifest)]) -> anyhow::Result<()> {
    let mut first = HashMap::new();
    for (folder, Manifest { key, hashes, ending, .. }) in found {
        if ending.as_ref().is_some_and(|ending| ending.outcome == record::Outcome::Unable) {
            continue;
        }
        for (what, scope, hash) in [
            ("fixtures", String::new(), hashes.fixtures.as_ref()),
            ("prompts", key.task_id.clone(), Some(&hashes.prompt)),
            ("tool surfaces", key.cell.to_string(), Some(&hashes.tools)),
        ] {
            let Some(hash) = hash else { continue };
            let (other_hash, other) =
                *first.entry((what, scope, key.seed)).or_insert((hash, folder));
            ensure!(
                other_hash == hash,
                "{} and {} have the same seed but different {what}, so they cannot be compared. \
                 Move one of them away, or report on their folders one at a time",
                other.path().display(),
                folder.path().display(),
            );
        }
    }
    Ok(())
}

/// Run folders are enough to report on. Without the suite's outline there is just less to say.
fn outline(suites: &[SuiteDir], name: &str) -> Result<Outline, RecordError> {
    match suites.iter().map(SuiteDir::outline).find(|path| path.exists()) {
        Some(path) => read_json(&path),
        None => Ok(Outline {
            version: 1,
            name: name.to_owned(),
            description: String::new(),
            conditions: Vec::new(),
            tasks: IndexMap::new(),
            compare: Default::default(),
        }),
    }
}

/// The models that answered for each requested name. A run that reached none goes with its fellows.
fn served_models(found: &[(RunFolder, Manifest)]) -> HashMap<&str, Vec<&str>> {
    let served = found.iter().filter_map(|(_, manifest)| {
        Some((manifest.key.model.as_str(), manifest.ending.as_ref()?.served_model.as_deref()?))
    });
    served.unique().into_group_map()
}

fn unfinished_costs(
    suites: &[SuiteDir],
    pricing: Pricing,
) -> Result<Vec<Option<f64>>, RecordError> {
    let folders: Vec<_> = suites.iter().map(SuiteDir::unfinished).flatten_ok().try_collect()?;
    Ok(each_run(&folders, |folder| {
        grade(&Run::load(folder).ok()?, &pricing, |graded| graded.row.spent())
    }))
}

fn place(outline: &Outline, row: &Row) -> impl Ord + use<> {
    let id = &row.id;
    (
        id.usage_source,
        id.model.clone(),
        id.agent.clone(),
        cell_place(outline, row),
        task_place(outline, row),
        id.seed,
        id.rep,
    )
}

pub(super) fn cell_place(outline: &Outline, row: &Row) -> impl Ord + use<> {
    let place = outline.conditions.iter().position(|condition| condition.id == row.id.condition);
    (place.unwrap_or(usize::MAX), row.id.cell.clone())
}

pub(super) fn task_place(outline: &Outline, row: &Row) -> impl Ord + use<> {
    let task = row.id.task();
    (outline.tasks.get_index_of(task).unwrap_or(usize::MAX), task.to_owned(), row.id.n)
}
