//! Runs a suite's `reset`, which restores the API's data.

use std::io::{self, Read, Seek};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use itertools::Itertools;
use tokio::process::Command;
use tokio::time::timeout;
use toolcost_process::{OnDrop, program_name, start};

const MAX_DURATION: Duration = Duration::from_secs(600);
const LINES_SHOWN: usize = 3;

#[derive(Debug, thiserror::Error)]
pub(super) enum ResetError {
    #[error("cannot run {program}: {cause}")]
    Start { program: String, cause: io::Error },
    #[error("it did not finish within {MAX_DURATION:?}")]
    Late,
    #[error("{0}{1}")]
    Failed(ExitStatus, String),
}

pub(super) async fn reset(command: Command) -> Result<(), ResetError> {
    let program = program_name(&command);
    run(command).await.unwrap_or_else(|cause| Err(ResetError::Start { program, cause }))
}

async fn run(mut command: Command) -> io::Result<Result<(), ResetError>> {
    // A file and not a pipe, which a server that it restarts would hold open.
    let mut output = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
    // Ctrl-C must not stop it halfway.
    let mut child = start(command, OnDrop::LeaveRunning)?;
    let Ok(status) = timeout(MAX_DURATION, child.wait()).await else {
        child.kill().await?;
        return Ok(Err(ResetError::Late));
    };
    let status = status?;
    if status.success() {
        return Ok(Ok(()));
    }
    let mut bytes = Vec::new();
    output.rewind()?;
    output.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    Ok(Err(ResetError::Failed(
        status,
        lines.tail(LINES_SHOWN).map(|line| format!("; {line:.200}")).join(""),
    )))
}
