//! Measures what an API costs an AI agent.

mod cli;
mod record;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
