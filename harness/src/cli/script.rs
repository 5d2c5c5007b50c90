//! `toolcost script`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use itertools::Itertools;
use toolcost_analysis::metrics::Outcome;
use toolcost_analysis::price::PriceTable;
use toolcost_analysis::record::{OutDir, Run, RunFolder};
use toolcost_analysis::row::Row;
use toolcost_mcp_servers::Tool;
use toolcost_tasks::{Expected, PlannedCall, Script, Suite, missing_facts};

use super::{Exit, OrWrongCall, WrongCall, print};
use crate::matrix::Selection;

/// Keep the calls of finished runs, to be replayed with no model
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Save(Save),
}

/// Save a correct run of each condition and task as a script in the suite's folder
///
/// Of several correct runs it takes the one with the fewest calls. `toolcost run` replays scripts
/// when no model is named, and so does `toolcost budget`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost script save --suite shop
  toolcost script save --suite shop --tasks late-orders --force
  toolcost script save --suite shop runs/shop/tools_buyer_claude-haiku-4-5_builtin_s1_r2")]
struct Save {
    /// The folder of your suite
    #[arg(long)]
    suite: PathBuf,
    /// The folders of the runs to choose from [default: all of the suite's runs under --out]
    #[arg(value_name = "RUN")]
    runs: Vec<PathBuf>,
    /// The folder that holds runs/
    #[arg(long, value_name = "DIR", default_value = ".", conflicts_with = "runs")]
    out: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Replace scripts that exist
    #[arg(long)]
    force: bool,
}

/// A run, and whether it may be saved.
struct Candidate {
    run: Run,
    outcome: Outcome,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let Action::Save(save) = &args.action;
    let suite = Suite::load(&save.suite).or_wrong_call()?;
    if suite.folder().is_none() {
        let cause = format!("{} is built in and has its own plans", suite.name);
        return Err(WrongCall(cause + ". Name the folder of your suite").into());
    }
    let mut exit = Exit::Success;
    let pairs =
        save.candidates(&suite)?.into_iter().sorted_by(|(one, _), (other, _)| one.cmp(other));
    for ((condition, task), candidates) in pairs {
        let path = suite.script_path(&condition, &task).unwrap_or_default();
        let exists = path.exists() || path.with_extension("yml").exists();
        let line = match best(&candidates) {
            _ if exists && !save.force => format!("kept {}; --force replaces it", path.display()),
            Some(run) => write(run, &path)?,
            None => {
                exit = Exit::Failed;
                let outcomes = candidates.iter().map(|it| it.outcome).sorted().dedup().join(", ");
                format!("not saved, as no run made a call and was correct ({outcomes})")
            }
        };
        print(format!("{condition} {task}: {line}"))?;
    }
    Ok(exit)
}

impl Save {
    /// The chosen runs, by condition and instance.
    fn candidates(
        &self,
        suite: &Suite,
    ) -> anyhow::Result<HashMap<(String, String), Vec<Candidate>>> {
        let folders = match self.runs.as_slice() {
            [] => OutDir::new(&self.out).suite(&suite.name).runs()?,
            named => named.iter().map(RunFolder::new).collect(),
        };
        let mut runs = Vec::new();
        for folder in folders {
            match Run::load(&folder) {
                Ok(run) => runs.push(run),
                Err(error) if self.runs.is_empty() => eprintln!("Skipped a run: {error}"),
                Err(error) => return Err(error).or_wrong_call()?,
            }
        }
        runs.retain(|run| run.manifest.key.suite == suite.name && suite.still_asks(&run.task));
        let cells = self.selection.cells(suite)?.chosen;
        let asked =
            runs.iter().map(|run| run.task.clone()).unique_by(|task| task.id.clone()).collect_vec();
        let tasks =
            if asked.is_empty() { asked } else { self.selection.instances(suite, asked)? };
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
        let candidates = candidates.into_group_map();
        if candidates.is_empty() {
            return Err(WrongCall(format!(
                "found no run of {}'s tasks as they now stand. Make some with `toolcost run --suite {} \
                 --model NAME`, or name their folder with --out",
                suite.name,
                self.suite.display()
            ))
            .into());
        }
        Ok(candidates)
    }
}

fn best(candidates: &[Candidate]) -> Option<&Run> {
    let correct = candidates.iter().filter(|it| it.outcome == Outcome::Correct).map(|it| &it.run);
    let result_bytes = |run: &Run| run.served.iter().map(|call| call.text.len()).sum::<usize>();
    // A replay only repeats the script that is being replaced, so any real model's run comes first.
    let rank = |run: &&Run| (run.manifest.usage_source, run.served.len(), result_bytes(run));
    correct.filter(|run| !run.served.is_empty()).min_by_key(rank)
}

/// Writes the run's script, and says what was done.
fn write(run: &Run, path: &Path) -> anyhow::Result<String> {
    let key = &run.manifest.key;
    let turns = turns(run);
    let summary = format!("{} call(s) in {} turn(s)", turns.concat().len(), turns.len());
    let text = format!(
        "# yaml-language-server: $schema=../../script.schema.json\n# The calls of {:?}.\n{}",
        key.model,
        Script::new(turns).to_yaml()?
    );
    // The suite refuses two scripts for one task.
    let other_spelling = path.with_extension("yml");
    let path = if other_spelling.exists() { &other_spelling } else { path };
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))?;

    let results = run.served.iter().map(|call| call.text.as_str()).collect_vec();
    let missing = missing_facts(&run.task, &results);
    if !missing.is_empty() {
        eprintln!(
            "warning: the replay of {} {} will fail, as no result holds: {}. If the model works that out, \
             say what it rests on under the task's `facts`",
            key.cell,
            key.task_id,
            missing.join("; ")
        );
    } else if matches!(run.task.expected, Expected::Verdicts { .. })
        && run.task.evidence.facts.is_empty()
    {
        eprintln!(
            "warning: {} has no `facts`, so a replay cannot notice a changed verdict",
            key.task_id
        );
    }
    Ok(format!("saved {summary} to {}", path.display()))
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
