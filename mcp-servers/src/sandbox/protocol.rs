//! What the server and a script's process say to each other, a line of JSON each. The server sends
//! the [`Work`], and then a list of responses for each [`Event::Calls`].

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::integers;

/// In processor time, so that neither a slow API nor a busy machine counts against a script.
pub(crate) const MAX_COMPUTING: Duration = Duration::from_secs(3);
/// The same for a jq filter.
pub(super) const MAX_FILTERING: Duration = Duration::from_secs(6);
/// The line that a worker writes before it ends for taking longer.
pub(super) const OUT_OF_TIME: &str = "out of time";
pub(crate) const MAX_MEMORY_BYTES: usize = 64 << 20;
pub(crate) const MAX_REQUESTS: usize = 2000;
pub(crate) const MAX_OUTPUT_BYTES: usize = 100_000;

/// The whole of a served call, waiting for the API included.
pub(super) const MAX_DURATION: Duration = Duration::from_secs(60);
/// The function that names the calls of a task tool whose lists had more pages than it read.
pub(crate) const UNFINISHED_LISTS: &str = "__unfinishedLists";

/// What the message of an uncaught error starts with.
pub(super) const THREW: &str = "The code threw ";

#[derive(Serialize, Deserialize)]
pub(super) enum Work {
    Script(Job),
    /// It is answered with the output or the error, and no [`Event`].
    Filter {
        filter: String,
        json: String,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) code: String,
    pub(crate) author: Author,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Author {
    /// The code came through `run_code`.
    Model,
    /// It is a suite's script. Its clock stands still, and what it reads is noted.
    User { now_ms: f64 },
    /// It is a task tool. The lists that it reads are watched.
    TaskTool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Event {
    /// The script waits for these, and has read so much.
    Calls(Vec<WaitingCall>, Vec<(usize, String)>),
    Finished {
        result: Result<String, Stop>,
        read: Vec<(usize, String)>,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WaitingCall {
    pub(crate) via: Via,
    /// The argument of `request`, or else a list of a name or a query and its arguments.
    pub(super) json: String,
}

impl WaitingCall {
    pub(crate) fn arguments<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&integers::within_64_bits(&self.json)).ok()
    }
}

/// The global through which a call was made.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Via {
    Request,
    Api,
    Tools,
    GraphQl,
}

/// Why a script gave no result, in words for the model that wrote it.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Stop {
    #[error("The code was stopped after {MAX_COMPUTING:?} of computing. Look for an endless loop.")]
    Time,
    #[error("The code did not finish within {MAX_DURATION:?}. Make fewer requests.")]
    Late,
    #[error("The code ran out of memory ({} MiB). Hold less data at once.", MAX_MEMORY_BYTES >> 20)]
    Memory,
    #[error(
        "The code was stopped at the limit of {MAX_REQUESTS} requests. Ask for several records in each."
    )]
    Requests,
    #[error(
        "The code returned {0} bytes, over the limit of {MAX_OUTPUT_BYTES}. Return only what is needed."
    )]
    Output(usize),
    #[error("The code returned nothing. End it with `return`; console output is not shown.")]
    NoValue,
    #[error("The code waits for a promise that nothing will settle.")]
    Stuck,
    /// With no memory left for an error, QuickJS throws null, or a value that it cannot write.
    #[error("The code threw null, or ran out of memory ({} MiB).", MAX_MEMORY_BYTES >> 20)]
    ThrewNull,
    #[error("{THREW}{0}")]
    Threw(String),
    #[error(
        "The code returned before all its calls were made ({0} not sent). Put `await` before each call."
    )]
    Unawaited(usize),
    #[error("The JavaScript engine failed: {0}.")]
    Engine(String),
}
