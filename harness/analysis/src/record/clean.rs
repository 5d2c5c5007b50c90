//! Removes what toolcost wrote, and nothing else.

use std::fs;
use std::path::Path;

use strum::VariantArray;

use super::files::RecordError;
use super::layout::{OutDir, SuiteDir, subfolders};
use super::manifest::UsageSource;
use super::results::{ResultFile, Results};

/// Counts of runs.
#[derive(Default)]
pub struct Cleaned {
    pub removed: usize,
    /// Those that were or may have been paid for.
    pub kept: usize,
}

/// Paid runs go only if `paid` is set. `results/published` always stays.
pub fn clean(out: &OutDir, paid: bool) -> Result<Cleaned, RecordError> {
    let (mut tally, mut suites) = (Cleaned::default(), Vec::new());
    for suite in out.suites()?.into_iter().filter(|suite| suite.outline().exists()) {
        clean_runs(&suite, paid, &mut tally)?;
        suites.extend(suite.path().file_name().map(|name| name.display().to_string()));
    }
    let is_result = |name: &str| ResultFile::VARIANTS.iter().any(|file| file.to_string() == name);
    for folder in subfolders(&out.all_results())? {
        match Results::of_folder(&folder.file_name().unwrap_or_default().to_string_lossy()) {
            Results::Capture(_) => remove_files(&folder, |name| name.ends_with(".json"))?,
            Results::Suite(name)
                if name == "published" || !suites.iter().any(|suite| suite == name) => {}
            _ => remove_files(&folder, is_result)?,
        }
    }
    // These go only if nothing is left in them.
    fs::remove_dir(out.runs()).ok();
    fs::remove_dir(out.all_results()).ok();
    Ok(tally)
}

fn clean_runs(suite: &SuiteDir, paid: bool, tally: &mut Cleaned) -> Result<(), RecordError> {
    let _lock = suite.lock()?;
    let kept_before = tally.kept;
    for run in suite.runs()?.into_iter().chain(suite.unfinished()?) {
        let is_free =
            run.manifest().is_ok_and(|manifest| manifest.usage_source == UsageSource::Modelled);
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
