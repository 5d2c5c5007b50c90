//! The run folder: all that grading needs, written as it happens.
//!
//! `runs/<suite>/<run>/` holds `run.json`, `task.json`, `tools.json`, `mcp.jsonl`, `proxy.jsonl`
//! and `tool_io.jsonl`. `run.json` carries the format version of the whole folder.

mod ending;
mod files;
mod layout;
mod manifest;
mod run;
mod served;

pub(crate) use ending::{Ending, Outcome};
pub(crate) use files::{RecordError, read_json, write_atomically, write_json};
pub(crate) use layout::{OutDir, RunFolder, SuiteDir, subfolders};
pub(crate) use manifest::{FORMAT, Gateway, Hashes, Manifest, RunKey, UsageSource};
pub(crate) use run::Run;
pub(crate) use served::{BackendWork, ServedCall};
