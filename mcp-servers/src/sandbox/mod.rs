//! Runs JavaScript where it can be killed: a model's, for `run_code`, and a suite's scripts.
//! jq filters run there too.

mod engine;
mod integers;
mod jq;
mod process;
mod protocol;
mod script;
mod spares;
mod worker;

pub(crate) use process::filter;
pub use process::set_code_worker;
pub(crate) use protocol::{
    Author, Event, Job, MAX_COMPUTING, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_REQUESTS, Stop, Via,
    WaitingCall,
};
pub use script::{Progress, RunningScript, ScriptCall, ScriptError};
pub(crate) use spares::Spares;
pub use worker::{CODE_WORKER_ARGUMENT, code_worker};
