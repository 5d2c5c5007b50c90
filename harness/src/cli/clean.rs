//! `toolcost clean`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Exit, print};
use crate::record::{OutDir, RecordError, SuiteDir, UsageSource, subfolders};

/// What toolcost writes into a folder of results. Anything else there is the user's.
const RESULT_FILES: &[&str] = &[
    "calls.jsonl",
    "context.png",
    "headline.png",
    "raw.csv",
    "report.html",
    "summary.csv",
    "summary.md",
    "summary_charts.png",
];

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

#[derive(Default)]
struct Tally {
    removed: usize,
    kept: usize,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let out = OutDir::new(&args.out);
    let (mut tally, mut suites) = (Tally::default(), Vec::new());
    for suite in out.suites()?.into_iter().filter(|suite| suite.outline().exists()) {
        clean_runs(&suite, args.paid, &mut tally)?;
        suites.extend(suite.path().file_name().map(|name| name.display().to_string()));
    }
    let results = args.out.join("results");
    for folder in subfolders(&results)? {
        let name = folder.file_name().unwrap_or_default().display().to_string();
        if name.starts_with("capture-") {
            remove_files(&folder, |file| file.ends_with(".json"))?;
        } else if name != "published"
            && (suites.contains(&name) || name == "placement" || name.starts_with("sweep-"))
        {
            remove_files(&folder, |file| RESULT_FILES.contains(&file))?;
        }
    }
    // These go only if nothing is left in them.
    fs::remove_dir(out.runs()).ok();
    fs::remove_dir(results).ok();

    print(format!("Removed {} run(s) and their results.", tally.removed))?;
    if tally.kept > 0 {
        print(format!(
            "Kept {} that were or may have been paid for: `toolcost report` reports on them, and \
             --paid removes them.",
            tally.kept
        ))?;
    }
    Ok(Exit::Success)
}

fn clean_runs(suite: &SuiteDir, paid: bool, tally: &mut Tally) -> Result<(), RecordError> {
    let _lock = suite.lock()?;
    let kept_before = tally.kept;
    for run in suite.runs()?.into_iter().chain(suite.unfinished()?) {
        let is_free = run.manifest().is_ok_and(|it| it.usage_source == UsageSource::Modelled);
        if is_free || paid && run.manifest_file().exists() {
            run.remove()?;
            tally.removed += 1;
        } else {
            tally.kept += 1;
        }
    }
    if tally.kept == kept_before {
        suite.remove()?;
    }
    Ok(())
}

/// Removes the matching files, and the folder if that empties it.
fn remove_files(folder: &Path, is_ours: impl Fn(&str) -> bool) -> Result<(), RecordError> {
    for entry in fs::read_dir(folder).map_err(RecordError::read(folder))? {
        let entry = entry.map_err(RecordError::read(folder))?;
        if entry.file_name().to_str().is_some_and(&is_ours) {
            fs::remove_file(entry.path()).map_err(RecordError::write(&entry.path()))?;
        }
    }
    fs::remove_dir(folder).ok();
    Ok(())
}
