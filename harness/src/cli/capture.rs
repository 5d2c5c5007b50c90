//! `toolcost capture`.

use std::path::PathBuf;

use itertools::Itertools;
use toolcost_analysis::record::OutDir;
use toolcost_engine::capture::{Captured, capture};
use toolcost_engine::matrix::Selection;
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};

/// Write each condition's tools and sample replies, and fail if the tools have changed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost capture
  toolcost capture --suite my-api --update")]
pub(crate) struct Args {
    /// airline, github, or the folder of your own suite
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    /// The conditions to check [default: those that run by default]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    conditions: Vec<String>,
    /// Accept today's tools, and record them in the suite's surfaces/ folder
    #[arg(long)]
    update: bool,
    /// The folder that gets results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let built_ins = built_ins();
    let suite = built_ins.load(&args.suite)?;
    let selection = Selection { conditions: args.conditions, ..Selection::default() };
    let Captured { cells, folder, drift } =
        capture(&built_ins, &suite, &selection, &OutDir::new(args.out), args.update).await?;
    print(format!("Captured {cells} cells in {}", folder.path().display()))?;
    if drift.is_empty() {
        print("Every tool surface is as pinned.")?;
        return Ok(Exit::Success);
    }
    print(format!("{}\nIf that is meant, pin it with --update.", drift.iter().join("\n")))?;
    Ok(Exit::Failed)
}
