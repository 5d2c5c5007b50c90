//! Runs JavaScript where it can be killed: a model's, for `run_code`, a suite's scripts, and task tools.
//! jq filters run there too.

mod engine;
mod integers;
mod jq;
mod process;
mod protocol;
mod runner;
mod script;
mod spares;
mod worker;

pub(crate) use process::filter;
pub use process::set_code_worker;
pub(crate) use protocol::{
    Author, Job, MAX_COMPUTING, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_REQUESTS, UNFINISHED_LISTS,
    Via, WaitingCall,
};
pub(crate) use runner::Runner;
pub use script::{Progress, RunningScript, ScriptCall, ScriptError};
pub use worker::{CODE_WORKER_ARGUMENT, code_worker};
