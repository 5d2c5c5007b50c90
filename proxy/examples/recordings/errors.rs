//! How far estimates are from bills, by group.

use std::collections::BTreeMap;
use std::fmt;

use sha2::{Digest, Sha256};

/// For each group, the estimate over the bill, less one.
#[derive(Default)]
pub(crate) struct Errors(BTreeMap<String, Vec<f64>>);

impl Errors {
    /// Only the half of the recordings that no constant was fitted on is kept.
    pub(crate) fn add(&mut self, group: String, recording: &str, estimate: u64, billed: u64) {
        if Sha256::digest(recording)[31] % 2 == 1 && billed > 0 {
            self.0.entry(group).or_default().push(estimate as f64 / billed as f64 - 1.0);
        }
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "| Counter, and what it counted | Cases | Median error | 90th percentile | Median bias |"
        )?;
        writeln!(f, "|---|--:|--:|--:|--:|")?;
        for (group, errors) in &self.0 {
            let sizes: Vec<_> = errors.iter().map(|error| error.abs()).collect();
            let (median, high, bias) =
                (percentile(&sizes, 50), percentile(&sizes, 90), percentile(errors, 50));
            writeln!(
                f,
                "| {group} | {} | {median:.1}% | {high:.1}% | {bias:+.1}% |",
                errors.len()
            )?;
        }
        Ok(())
    }
}

/// By nearest rank, in percent.
fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1] * 100.0
}
