//! Finds a suite's run folders, merges those of several shards, and grades them in parallel.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use indexmap::IndexMap;
use indexmap::map::Entry;
use itertools::Itertools;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use toolcost_suite::{Instance, Outline};

use crate::grade::{Grading, Pricing, grade};
use crate::metrics::Outcome;
use crate::observed::{EndReason, ObservedRun};
use crate::record::{
    Manifest, OutDir, RecordError, Run, RunFolder, SuiteDir, UsageSource, read_json,
};
use crate::row::{Row, cell_place, task_place};

/// Why a suite's runs cannot be reported on.
#[derive(Debug, thiserror::Error)]
pub enum CollectError {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("there are no runs in {places}. Make some with `toolcost run`, or name their folder")]
    NoRuns { places: String },
    #[error("no run can be read:\n{}", .0.iter().join("\n"))]
    AllDamaged(Vec<RecordError>),
    #[error(
        "{} and {} have the same seed but different {what}, so they cannot be compared. \
         Move one of them away, or report on their folders one at a time",
        first.display(),
        second.display()
    )]
    NotComparable { first: PathBuf, second: PathBuf, what: &'static str },
}

/// Everything that a report is made from.
pub struct Collection {
    pub outline: Outline,
    /// In the suite's order.
    pub rows: Vec<Row>,

    pub system_prompt: String,
    /// The wording of each task, from its first instance.
    pub prompts: IndexMap<String, String>,
    /// Settings that bear on the figures, by agent.
    pub settings: BTreeMap<String, BTreeSet<String>>,
    /// The paid attempts that were cut short and repeated.
    pub unfinished: Spent,
    /// Finished runs that a second folder also holds, with other records.
    pub duplicates: usize,
    /// Whether some modelled runs had their usage counted by family, and some not.
    pub mixes_counters: bool,
    /// Why each run folder that is left out cannot be read.
    pub damaged: Vec<RecordError>,
}

/// What some runs cost together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub runs: usize,
    /// Of the runs whose cost is known. `None` if there is none.
    pub usd: Option<f64>,
    pub unknown_runs: usize,
}

impl Spent {
    fn on(costs: impl IntoIterator<Item = Option<f64>>) -> Self {
        let costs = costs.into_iter().collect_vec();
        Self {
            runs: costs.len(),
            usd: costs.iter().flatten().copied().reduce(|sum, cost| sum + cost),
            unknown_runs: costs.iter().filter(|cost| cost.is_none()).count(),
        }
    }
}

/// What is kept of a run while the others are graded.
struct Kept<T> {
    row: Row,
    detail: Option<T>,
    prompt: Option<String>,
}

impl Collection {
    /// Only one run per core is in memory at a time, so `detail` takes what else is wanted of each.
    /// Its results come back in the order of the rows.
    pub fn gather<T: Send>(
        sources: &[OutDir],
        suite: &str,
        pricing: Pricing,
        detail: impl Fn(&ObservedRun, &Instance, &Grading) -> Option<T> + Sync,
    ) -> Result<(Self, Vec<Option<T>>), CollectError> {
        let suites = sources.iter().map(|source| source.suite(suite)).collect_vec();
        let mut damaged = Vec::new();
        let (found, duplicates) = find(&suites, &mut damaged)?;
        let Some((_, first)) = found.first() else {
            let places = suites.iter().map(|suite| suite.path().display()).join(", ");
            return Err(match damaged.as_slice() {
                [] => CollectError::NoRuns { places },
                _ => CollectError::AllDamaged(damaged),
            });
        };
        ensure_comparable(&found)?;
        let outline = outline(&suites, &first.key.suite)?;

        let graded = found.par_iter().map(|(folder, manifest)| match Run::load(folder) {
            Ok(run) => {
                let questions =
                    run.by_question(pricing.prices).into_iter().map(|(task, observed)| {
                        let grading = grade(&observed, task, &pricing);
                        let detail = detail(&observed, task, &grading);
                        let prompt = Some(task.prompt.clone());
                        Kept { row: Row::graded(&run, task, grading), detail, prompt }
                    });
                Ok(questions.collect())
            }
            // A run that was killed as it began has no logs, and that is no damage.
            Err(_) if manifest.ending.is_none() => {
                Ok(vec![Kept { row: Row::interrupted(manifest), detail: None, prompt: None }])
            }
            Err(error) => Err(error),
        });
        let graded: Vec<_> = graded.collect();
        let mut kept = Vec::new();
        let served = served_models(&found);
        for ((_, manifest), graded) in found.iter().zip(graded) {
            match graded {
                Ok(mut questions) => {
                    if let Some([model]) =
                        served.get(manifest.key.model.as_str()).map(Vec::as_slice)
                    {
                        questions.iter_mut().for_each(|one| one.row.id.model = (*model).to_owned());
                    }
                    kept.extend(questions);
                }
                Err(problem) => damaged.push(problem),
            }
        }
        if kept.is_empty() {
            return Err(CollectError::AllDamaged(damaged));
        }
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
        let (rows, details) = kept.into_iter().map(|run| (run.row, run.detail)).unzip();
        let manifests = found.iter().map(|(_, manifest)| manifest);
        let modelled = manifests.filter(|manifest| manifest.usage_source == UsageSource::Modelled);
        let collection = Self {
            mixes_counters: !modelled.map(|manifest| manifest.settings.is_some()).all_equal(),
            system_prompt: first.system_prompt.clone(),
            unfinished: unfinished_costs(&suites, pricing)?,
            outline,
            rows,
            prompts,
            settings,
            duplicates,
            damaged,
        };
        Ok((collection, details))
    }

    /// How many runs were made, which leaves out those listed as unable.
    pub fn runs_made(&self) -> usize {
        self.rows.iter().filter(|row| row.figures.outcome != Outcome::UNABLE).count()
    }

    /// What the finished runs of real models cost.
    pub fn paid_runs(&self) -> Spent {
        let paid = self.rows.iter().filter(|row| {
            row.id.usage_source == UsageSource::Provider && row.figures.inference_calls.is_some()
        });
        Spent::on(paid.map(Row::spent))
    }
}

/// Grades one suite's runs, for their rows alone. A damaged run is an error.
pub fn rows(source: &OutDir, suite: &str, pricing: Pricing) -> Result<Vec<Row>, CollectError> {
    let (collection, _) =
        Collection::gather(std::slice::from_ref(source), suite, pricing, |_, _, _| None::<()>)?;
    match collection.damaged.into_iter().next() {
        Some(damage) => Err(damage.into()),
        None => Ok(collection.rows),
    }
}

/// The names of the suites that have runs in a folder.
pub fn suite_names(source: &OutDir) -> Result<Vec<String>, RecordError> {
    let mut names = Vec::new();
    for suite in source.suites()? {
        let runs = suite.runs()?;
        let recorded = runs.iter().find_map(|run| Some(run.manifest().ok()?.key.suite));
        let folder = runs.first().and(suite.path().file_name());
        names.extend(recorded.or(folder.map(|name| name.to_string_lossy().into_owned())));
    }
    Ok(names)
}

/// One folder for each run. Where two hold the same run, a finished one wins, then the first.
fn find(
    suites: &[SuiteDir],
    damaged: &mut Vec<RecordError>,
) -> Result<(Vec<(RunFolder, Manifest)>, usize), RecordError> {
    let is_final = |manifest: &Manifest| {
        manifest.ending.as_ref().is_some_and(|ending| ending.reason.is_final())
    };
    let mut found = IndexMap::new();
    let mut duplicates = 0;
    for folder in suites.iter().map(SuiteDir::runs).flatten_ok() {
        let folder = folder?;
        let manifest = match folder.manifest() {
            Ok(manifest) => manifest,
            Err(error) => {
                damaged.push(error);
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
fn ensure_comparable(found: &[(RunFolder, Manifest)]) -> Result<(), CollectError> {
    let mut first = HashMap::new();
    for (folder, Manifest { key, hashes, ending, .. }) in found {
        if ending.as_ref().is_some_and(|ending| ending.reason == EndReason::Unable) {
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
            if other_hash != hash {
                let (first, second) = (other.path().into(), folder.path().into());
                return Err(CollectError::NotComparable { first, second, what });
            }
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
            location: None,
            description: String::new(),
            conditions: Vec::new(),
            tasks: IndexMap::new(),
            task_names: Default::default(),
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

fn unfinished_costs(suites: &[SuiteDir], pricing: Pricing) -> Result<Spent, RecordError> {
    let folders: Vec<_> = suites.iter().map(SuiteDir::unfinished).flatten_ok().try_collect()?;
    let costs =
        folders.par_iter().map(|folder| Row::of(&Run::load(folder).ok()?, &pricing).spent());
    Ok(Spent::on(costs.collect::<Vec<_>>()))
}

fn place(outline: &Outline, row: &Row) -> impl Ord + use<> {
    let id = &row.id;
    (
        id.usage_source,
        id.model.clone(),
        row.figures.requested_model.clone(),
        id.agent.clone(),
        cell_place(outline, row),
        task_place(outline, row),
        id.seed,
        id.rep,
        row.figures.position,
    )
}
