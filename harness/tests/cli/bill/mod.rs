//! `toolcost bill`.

mod agrees_with_report;
mod claude_code;
mod claude_code_versions;
mod codex;
mod codex_today;
mod fields;
mod files;
mod findings;
mod options;
mod other_sources;
mod privacy;
mod properties;
mod savings;
mod shares;
mod stream;
