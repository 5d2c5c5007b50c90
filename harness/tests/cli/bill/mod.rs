//! `toolcost bill`.

mod agrees_with_report;
mod claude_code;
mod codex;
mod fields;
mod files;
mod findings;
mod options;
mod other_sources;
mod privacy;
mod properties;
mod shares;
mod stream;
