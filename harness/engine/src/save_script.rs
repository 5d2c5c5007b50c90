//! Keeps the calls of a finished run as a script, to be replayed with no model.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use toolcost_analysis::metrics::Outcome;
use toolcost_analysis::record::{OutDir, Run, RunFolder};
use toolcost_analysis::row::Row;
use toolcost_bill::price::PriceTable;
use toolcost_mcp_servers::Tool;
use toolcost_suite::{Expected, PlannedCall, Script, Suite, missing_facts};

use crate::error::{Error, OrUsageError, UsageError};
use crate::matrix::Selection;

/// The runs to choose from.
pub enum RunSource {
    /// All of the suite's runs under this folder. One that cannot be read is skipped.
    Under(OutDir),
    Named(Vec<RunFolder>),
}

/// What was done for one condition and task.
pub struct Saved {
    pub condition: String,
    pub task: String,
    pub result: SaveResult,
}

pub enum SaveResult {
    Written {
        path: PathBuf,
        calls: usize,
        turns: usize,
    },
    /// A script is there already.
    Kept(PathBuf),
    /// JavaScript serves the task already, and is never replaced.
    HasProgram(PathBuf),
    /// No run made a call and was correct. They ended in these ways.
    NoCorrectRun(Vec<Outcome>),
}

/// A run, and whether it may be saved.
struct Candidate {
    run: Run,
    outcome: Outcome,
}

/// Saves the best correct run of each condition and task. `replace` overwrites scripts that exist.
pub fn save_scripts(
    suite: &Suite,
    source: &RunSource,
    selection: &Selection,
    replace: bool,
) -> Result<Vec<Saved>, Error> {
    let Some(folder) = suite.folder() else {
        let cause = format!("{} is built in and has its own plans", suite.name);
        return Err(UsageError(cause + ". Name the folder of your suite").into());
    };
    let candidates = candidates(suite, source, selection)?;
    if candidates.is_empty() {
        return Err(UsageError(format!(
            "found no run of {}'s tasks as they now stand. Make some with `toolcost run --suite {} \
             --model NAME`, or name their folder with --out",
            suite.name,
            folder.display()
        ))
        .into());
    }
    let save = |((condition, task), candidates): ((String, String), Vec<Candidate>)| {
        let path = suite.script_path(&condition, &task).unwrap_or_default();
        let exists = path.exists() || path.with_extension("yml").exists();
        let program = suite.condition(&condition).and_then(|condition| condition.program(&task));
        let result = match best(&candidates) {
            // A program proves the answer, and a list of calls would take its place.
            _ if let Some(program) = program => SaveResult::HasProgram(program.file().into()),
            _ if exists && !replace => SaveResult::Kept(path),
            Some(run) => write(run, &path)?,
            None => {
                let outcomes = candidates.iter().map(|candidate| candidate.outcome);
                SaveResult::NoCorrectRun(outcomes.sorted().dedup().collect())
            }
        };
        Ok(Saved { condition, task, result })
    };
    candidates.into_iter().sorted_by(|(one, _), (other, _)| one.cmp(other)).map(save).collect()
}

/// The chosen runs, by condition and instance.
fn candidates(
    suite: &Suite,
    source: &RunSource,
    selection: &Selection,
) -> Result<HashMap<(String, String), Vec<Candidate>>, Error> {
    let folders = match source {
        RunSource::Under(out) => out.suite(&suite.name).runs()?,
        RunSource::Named(folders) => folders.clone(),
    };
    let mut runs = Vec::new();
    for folder in folders {
        match Run::load(&folder) {
            Ok(run) if run.questions.is_empty() => runs.push(run),
            Ok(_) => {
                tracing::info!("Skipped a run with several questions, as a script is for one.")
            }
            Err(error) if matches!(source, RunSource::Under(_)) => {
                tracing::info!("Skipped a run: {error}")
            }
            Err(error) => return Err(error).or_usage_error()?,
        }
    }
    runs.retain(|run| run.manifest.key.suite == suite.name && suite.still_asks(&run.task));
    let cells = selection.cells(suite)?.chosen;
    let asked =
        runs.iter().map(|run| run.task.clone()).unique_by(|task| task.id.clone()).collect_vec();
    let tasks = if asked.is_empty() { asked } else { selection.instances(suite, asked)? };
    runs.retain(|run| {
        cells.iter().any(|(_, cell)| *cell == run.manifest.key.cell)
            && tasks.iter().any(|task| task.id == run.task.id)
    });

    let prices = PriceTable::load(None)?;
    let candidates = runs.into_iter().filter_map(|run| {
        let outcome = Row::of(&run, &(&prices).into()).figures.outcome;
        let pair = (run.manifest.key.cell.condition.clone(), run.task.id.clone());
        (outcome != Outcome::UNABLE).then_some((pair, Candidate { run, outcome }))
    });
    Ok(candidates.into_group_map())
}

fn best(candidates: &[Candidate]) -> Option<&Run> {
    let correct = candidates
        .iter()
        .filter(|candidate| candidate.outcome == Outcome::Correct)
        .map(|candidate| &candidate.run);
    let result_bytes = |run: &Run| run.served.iter().map(|call| call.text.len()).sum::<usize>();
    // A replay only repeats the script that is being replaced, so any real model's run comes first.
    let rank = |run: &&Run| (run.manifest.usage_source, run.served.len(), result_bytes(run));
    correct.filter(|run| !run.served.is_empty()).min_by_key(rank)
}

fn write(run: &Run, path: &Path) -> Result<SaveResult, Error> {
    let key = &run.manifest.key;
    let turns = turns(run);
    let (call_count, turn_count) = (turns.concat().len(), turns.len());
    let unwritten = |source| Error::Write { path: path.into(), source };
    let text = format!(
        "# yaml-language-server: $schema=../../script.schema.json\n# The calls of {:?}.\n{}",
        key.model,
        Script::new(turns).to_yaml().map_err(|cause| unwritten(cause.into()))?
    );
    // The suite refuses two scripts for one task.
    let other_spelling = path.with_extension("yml");
    let path = if other_spelling.exists() { &other_spelling } else { path };
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|cause| unwritten(cause.into()))?;

    let results = run.served.iter().map(|call| call.text.as_str()).collect_vec();
    let missing = missing_facts(&run.task, &results);
    if !missing.is_empty() {
        tracing::warn!(
            "the replay of {} {} will fail, as no result holds: {}. If the model works that out, \
             say what it rests on under the task's `facts`",
            key.cell,
            key.task_id,
            missing.join("; ")
        );
    } else if matches!(run.task.expected, Expected::Verdicts { .. })
        && run.task.evidence.facts.is_empty()
    {
        tracing::warn!(
            "{} has no `facts`, so a replay cannot notice a changed verdict",
            key.task_id
        );
    }
    Ok(SaveResult::Written { path: path.into(), calls: call_count, turns: turn_count })
}

/// The model's calls, turn by turn, by the server's names. An agent's own tools are left out.
fn turns(run: &Run) -> Vec<Vec<PlannedCall>> {
    let calls =
        run.log.tool_uses.iter().map(|used| &used.call).filter(|call| call.input.is_object());
    let by_turn = calls.chunk_by(|call| call.turn);
    let turns = by_turn.into_iter().map(|(_, calls)| {
        let planned = calls.filter_map(|call| {
            let tool = Tool::behind(&call.name, &run.tools)?;
            Some(PlannedCall { name: tool.name.clone(), input: call.input.clone() })
        });
        planned.collect_vec()
    });
    turns.filter(|turn| !turn.is_empty()).collect()
}
