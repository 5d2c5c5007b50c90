//! `toolcost trim`, and `toolcost mcp --trim`.

mod from_suite;
mod from_transcripts;
mod outlines;
mod process;
mod properties;
mod recovery;
mod relay;
mod remote;
mod results;
mod rules;
mod same_bytes;
mod selection;
mod write_back;
