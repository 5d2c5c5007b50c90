//! The run folder: all that grading needs, written as it happens.
//!
//! `runs/<suite>/<run>/` holds `run.json`, `task.json`, `tools.json`, `mcp.jsonl`, `proxy.jsonl`
//! and `tool_io.jsonl`. `run.json` carries the format version of the whole folder.

mod clean;
mod files;
mod layout;
mod manifest;
mod observe;
mod questions;
mod result_costs;
mod results;
mod run;
mod served;

pub use clean::{Cleaned, clean};
pub use files::{RecordError, read_json, stream_atomically, write_atomically, write_json};
pub use layout::{OutDir, RunFolder, SuiteDir};
pub use manifest::{
    BUILT_IN_AGENT, CONVERSATION, FORMAT, Hashes, Manifest, RunKey, RunSettings, UsageSource,
};
pub use results::{ResultFile, Results, ResultsDir};
pub use run::Run;
pub use served::ServedCall;
