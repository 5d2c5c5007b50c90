//! `toolcost trim`, and `toolcost mcp --trim`.

mod from_suite;
mod from_transcripts;
mod process;
mod properties;
mod recovery;
mod relay;
mod remote;
mod results;
mod rules;
mod same_bytes;
mod write_back;
