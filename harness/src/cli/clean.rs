//! `toolcost clean`.

use std::path::PathBuf;

use toolcost_analysis::record::{OutDir, clean};
use toolcost_report::number::counted;

use super::exit::{Exit, print};

/// Remove what toolcost wrote, keeping paid runs and results/published
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost clean
  toolcost clean --out /tmp/trial --paid")]
pub(crate) struct Args {
    /// The folder that holds runs/ and results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Remove the runs of real models too. They cannot be had again without paying
    #[arg(long)]
    paid: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let tally = clean(&OutDir::new(&args.out), args.paid)?;

    print(format!("Removed {}, and the results.", counted(tally.removed, "run")))?;
    if tally.kept > 0 {
        print(format!(
            "Kept {} that were or may have been paid for: `toolcost report` reports on them, and \
             --paid removes them.",
            tally.kept
        ))?;
    }
    Ok(Exit::Success)
}
