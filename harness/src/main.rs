//! Measures what an API costs an AI agent.

#![allow(clippy::print_stderr, reason = "the command line prints, and no library does")]

mod cli;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
