//! Finds out whether a script's answer depends on its results, where no read could be seen: they
//! were text or errors, or the server ran the script. No call is made.

use std::time::SystemTime;

use toolcost_mcp_servers::{Progress, Response, RunningScript};

pub(super) async fn ignores_results(source: &str, now: SystemTime, answer: &str) -> bool {
    let is_same = |(other, has_read): &(String, bool)| other.trim() == answer.trim() && !has_read;
    let on_empty = returned(source, now, || Ok("{}".to_owned().into())).await;
    // Whether a call fails is an answer too, as to "does it exist?".
    on_empty.as_ref().is_some_and(is_same)
        && returned(source, now, || Err("HTTP 404 Not Found".into()))
            .await
            .as_ref()
            .is_none_or(is_same)
}

/// What it returns if every call has this result, and whether it read any. `None` if it fails.
async fn returned(
    source: &str,
    now: SystemTime,
    result: fn() -> Result<Response, String>,
) -> Option<(String, bool)> {
    let mut script = RunningScript::start(source, now).await.ok()?;
    loop {
        match script.next().await.ok()? {
            Progress::Waiting(calls) => {
                script.answer(&calls.iter().map(|_| result()).collect::<Vec<_>>()).await.ok()?;
            }
            Progress::Returned { answer, read } => return Some((answer, !read.is_empty())),
        }
    }
}
