//! Finds out whether a script's answer depends on its results, where no read could be seen: they
//! were text or errors, or the server ran the script. No call is made.

use std::time::SystemTime;

use itertools::Itertools;
use toolcost_mcp_servers::{Progress, RunningScript};

const MOST_LITERALS: usize = 24;

pub(super) async fn ignores_results(source: &str, now: SystemTime, answer: &str) -> bool {
    let is_same = |(other, has_read): &(String, bool)| other.trim() == answer.trim() && !has_read;
    if !returned(source, now, Ok("{}")).await.as_ref().is_some_and(is_same) {
        return false;
    }
    // A script may compare a result with a text or a number of its own, or search it for one.
    let numbers = source.split(|c: char| !c.is_ascii_digit());
    let literals = source
        .split(['"', '\'', '`'])
        .skip(1)
        .step_by(2)
        .chain(numbers)
        .unique()
        .take(MOST_LITERALS)
        .collect_vec();
    // Whether a call fails is an answer too, as to "does it exist?".
    for result in literals.into_iter().chain([source]).map(Ok).chain([Err("HTTP 404 Not Found")]) {
        if !returned(source, now, result).await.as_ref().is_none_or(is_same) {
            return false;
        }
    }
    true
}

/// What it returns if every call has this result, and whether it read any. `None` if it fails.
pub(super) async fn returned(
    source: &str,
    now: SystemTime,
    result: Result<&str, &str>,
) -> Option<(String, bool)> {
    let result = || result.map(|body| body.to_owned().into()).map_err(str::to_owned);
    let mut script = RunningScript::start(source, now).await.ok()?;
    loop {
        match script.next().await.ok()? {
            Progress::Waiting { calls, .. } => {
                script.answer(&calls.iter().map(|_| result()).collect::<Vec<_>>()).await.ok()?;
            }
            Progress::Returned { answer, read } => return Some((answer, !read.is_empty())),
        }
    }
}
