//! `toolcost script`.

use std::path::PathBuf;

use itertools::Itertools;
use toolcost_analysis::record::{OutDir, RunFolder};
use toolcost_engine::save_script::{RunSource, SaveResult, Saved, save_scripts};
use toolcost_engine::script_types::write_types;
use toolcost_report::number::counted;
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};
use super::selection_args::SelectionArgs;

/// Keep the calls of finished runs as scripts, or write an editor's type declarations
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Save(Save),
    /// Write scripts/api.d.ts, by which an editor completes the names and arguments of `api`
    Types {
        /// The folder of your suite
        #[arg(long)]
        suite: PathBuf,
    },
}

/// Save a correct run of each condition and task as a script in the suite's folder
///
/// Of several correct runs it takes the run with the fewest calls. `toolcost run` replays scripts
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
    selection: SelectionArgs,
    /// Replace scripts that exist
    #[arg(long)]
    force: bool,
}

pub(crate) async fn run(args: &Args) -> anyhow::Result<Exit> {
    match &args.action {
        Action::Save(asked) => save(asked),
        Action::Types { suite } => {
            let built_ins = built_ins();
            let path = write_types(&built_ins, &*built_ins.load(suite)?).await?;
            print(format!("Wrote {}.", path.display()))?;
            Ok(Exit::Success)
        }
    }
}

fn save(save: &Save) -> anyhow::Result<Exit> {
    let suite = built_ins().load(&save.suite)?;
    let source = match save.runs.as_slice() {
        [] => RunSource::Under(OutDir::new(&save.out)),
        named => RunSource::Named(named.iter().map(RunFolder::new).collect()),
    };
    let mut exit = Exit::Success;
    for Saved { condition, task, result } in
        save_scripts(&suite, &source, &save.selection.selection(), save.force)?
    {
        let line = match result {
            SaveResult::Written { path, calls, turns } => {
                format!(
                    "saved {} in {} to {}",
                    counted(calls, "call"),
                    counted(turns, "turn"),
                    path.display()
                )
            }
            SaveResult::Kept(path) => format!("kept {}; --force replaces it", path.display()),
            SaveResult::HasProgram(path) => {
                format!("kept {}, which proves the answer", path.display())
            }
            SaveResult::NoCorrectRun(outcomes) => {
                exit = Exit::Failed;
                format!(
                    "not saved, as no run made a call and was correct ({})",
                    outcomes.iter().join(", ")
                )
            }
        };
        print(format!("{condition} {task}: {line}"))?;
    }
    Ok(exit)
}
