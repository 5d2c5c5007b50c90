//! Reads what agents and proxies have recorded into conversations. It only reads, and what it
//! cannot read is skipped and noted.
//!
//! A new kind of file needs a module with a [`reader::Reader`], and a line in [`file`].

mod atif;
mod builder;
mod call_log;
mod claude_code;
mod codex;
mod content;
mod file;
mod find;
mod otel;
mod proxy_log;
mod reader;
mod records;
mod skipped;

pub use file::{Transcript, read};
pub use find::{FindError, Found, find, usual_folders};
pub use skipped::{Cause, Skipped};
