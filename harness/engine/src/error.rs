//! Why the engine could not do its job.

use std::error::Error as StdError;
use std::io;
use std::path::PathBuf;

use itertools::Itertools;
use tokio::task::JoinError;
use toolcost_analysis::collect::CollectError;
use toolcost_analysis::record::RecordError;
use toolcost_bill::call_log::CallLogError;
use toolcost_bill::price::PriceError;
use toolcost_mcp_servers::CallError;
use toolcost_suite::BoxError;

/// A mistake in a command's arguments, or in a file that they name. The program exits with 2 for
/// it, and with 1 for any other error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Usage(#[from] UsageError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Collect(#[from] CollectError),
    #[error(transparent)]
    Price(#[from] PriceError),
    #[error(transparent)]
    CallLog(#[from] CallLogError),
    #[error(transparent)]
    Call(#[from] CallError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Crashed(#[from] JoinError),
    /// A built-in suite's own failure.
    #[error(transparent)]
    BuiltIn(BoxError),
    #[error("the suite lists all these tasks as ones that these conditions cannot answer")]
    AllUnable,
    #[error(
        "rules can be learned only from scripts that answer their tasks, and these do not:\n  {0}"
    )]
    NotAnswered(String),
    #[error("cannot read the suite's {file}; --update rewrites it")]
    PinnedTools { file: String, source: BoxError },
    #[error(
        "the server of {cell} failed and cannot be restarted: {cause}. Finished runs are kept, and the same command resumes"
    )]
    Restart { cell: String, cause: String },
    #[error(
        "{0}. No more runs that write were made, and the data may be left changed. Fix the suite's \
         `reset`, and run it once by hand"
    )]
    Reset(String),
    #[error("interrupted")]
    Interrupted,
    #[error("cannot write {}", path.display())]
    Write { path: PathBuf, source: BoxError },
    #[error(
        "stopped after {done} of {planned} runs: {}. Finished runs are kept: the same command \
         resumes, and `toolcost report` reports on them",
        reason.as_deref().unwrap_or("interrupted")
    )]
    Stopped { done: usize, planned: usize, reason: Option<String> },
}

pub trait OrUsageError<T> {
    /// Blames the error on the command's arguments.
    fn or_usage_error(self) -> Result<T, UsageError>;
}

impl<T, E: Into<BoxError>> OrUsageError<T> for Result<T, E> {
    fn or_usage_error(self) -> Result<T, UsageError> {
        self.map_err(|error| UsageError(with_causes(&*error.into())))
    }
}

/// An error followed by its causes, on one line.
pub fn with_causes(error: &dyn StdError) -> String {
    std::iter::successors(Some(error), |&error| error.source()).join(": ")
}
