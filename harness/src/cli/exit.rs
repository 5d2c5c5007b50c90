//! How a command ends: its output and its exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// The end of a command that did its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Success,
    /// A gate or some runs failed, and the command has said which.
    Failed,
}

/// A mistake in the arguments or in a file that they name. It exits with 2, any other error with 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct WrongCall(pub(crate) String);

pub(crate) trait OrWrongCall<T> {
    /// Blames the error on the call.
    fn or_wrong_call(self) -> Result<T, WrongCall>;
}

impl<T, E: Into<anyhow::Error>> OrWrongCall<T> for Result<T, E> {
    fn or_wrong_call(self) -> Result<T, WrongCall> {
        self.map_err(|error| WrongCall(format!("{:#}", error.into())))
    }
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
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}
