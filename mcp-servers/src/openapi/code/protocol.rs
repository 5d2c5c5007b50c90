//! What the server and a script's process say to each other, a line of JSON each. The server sends
//! a [`Job`], and then a list of responses for each [`Event::Requests`].

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Defaults;

pub(super) const MAX_COMPUTING: Duration = Duration::from_secs(3);
pub(super) const MAX_MEMORY_BYTES: usize = 64 << 20;
pub(super) const MAX_REQUESTS: usize = 2000;
pub(super) const MAX_OUTPUT_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) code: String,
    pub(super) defaults: Defaults,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Event {
    /// The script waits for these requests, each the JSON of an argument of `request`.
    Requests(Vec<String>),
    Finished(Result<String, Stop>),
}

/// Why a script gave no result, in words for the model that wrote it.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub(super) enum Stop {
    #[error("The code was stopped after {MAX_COMPUTING:?} of computing. Look for an endless loop.")]
    Time,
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
    #[error("The code threw {0}")]
    Threw(String),
}
