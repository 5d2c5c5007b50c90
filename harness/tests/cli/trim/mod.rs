//! `toolcost trim`, and `toolcost mcp --trim`.

mod from_suite;
mod from_transcripts;
mod recovery;
mod relay;
mod rules;
mod same_bytes;
