//! Reads transcripts into a bill, with progress.

use std::path::PathBuf;

use anyhow::bail;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use toolcost_bill::files::find;
use toolcost_bill::sources;
use toolcost_bill::summary::{Bill, Options};
use toolcost_engine::{OrUsageError, UsageError};

use super::notice::notice;

/// Claude Desktop has a folder for each conversation.
const FOLDERS_NAMED: usize = 4;

pub(super) fn bill_of(paths: &[PathBuf], options: &Options) -> anyhow::Result<Bill> {
    let (files, skipped) = find(paths).or_usage_error()?;

    let style =
        ProgressStyle::with_template("Reading {bar:30} {decimal_bytes}/{decimal_total_bytes}")?;
    let progress = ProgressBar::new(files.iter().map(|file| file.bytes).sum()).with_style(style);
    let bill = Bill::from_files(&files, skipped, options, |file| progress.inc(file.bytes));
    progress.finish_and_clear();
    if bill.files == 0 {
        let skipped =
            bill.skipped.iter().take(5).map(|one| format!("\n  {}: {}", one.file, one.cause));
        bail!("found no transcript in {}. {}{}", listed(paths), formats(), skipped.format(""));
    }
    Ok(bill)
}

/// The agents' usual folders that exist.
pub(super) fn default_paths() -> anyhow::Result<Vec<PathBuf>> {
    let usual = sources::default_folders();
    let found = usual.iter().filter(|folder| folder.is_dir()).cloned().collect_vec();
    if found.is_empty() {
        bail!(UsageError(format!(
            "none of {} exists; name a file or a folder. {}",
            listed(&usual),
            formats()
        )));
    }
    notice(
        format!("Reading {}.", listed(&found[..found.len().min(FOLDERS_NAMED)]))
            + &more(found.len()),
    );
    Ok(found)
}

fn more(folders: usize) -> String {
    let more = folders.saturating_sub(FOLDERS_NAMED);
    if more > 0 { format!(" Also {more} more folders.") } else { String::new() }
}

fn formats() -> String {
    format!("toolcost reads {}", sources::descriptions().format("; "))
}

fn listed(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.display()).join(", ")
}
