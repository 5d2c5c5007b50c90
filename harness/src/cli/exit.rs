//! How a command ends: its output and its exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::{ExitCode, ExitStatus};

use toolcost_engine::UsageError;

use super::notice::notice;

/// The end of a command that did its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Success,
    /// A gate or some runs failed, and the command has said which.
    Failed,
    /// The exit status of the wrapped server.
    Like(ExitStatus),
}

/// Writes results to stdout, ending in one newline. Unlike `println!`, it does not panic when the
/// reader, such as `head`, has left.
pub(crate) fn print(text: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", text.to_string().trim_end_matches('\n')) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub(super) fn code(result: anyhow::Result<Exit>) -> ExitCode {
    match result {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Failed) => ExitCode::FAILURE,
        Ok(Exit::Like(status)) => toolcost_process::exit_like(status),
        Err(error) => {
            notice(format!("error: {error:#}"));
            let is_usage = error.is::<UsageError>()
                || matches!(error.downcast_ref(), Some(toolcost_engine::Error::Usage(_)));
            ExitCode::from(if is_usage { 2 } else { 1 })
        }
    }
}
