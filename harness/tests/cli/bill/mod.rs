//! `toolcost bill`.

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
