//! Measures what an API costs an AI agent.

mod agent;
mod cli;
mod grade;
mod loopback;
mod model;
mod price;
mod record;
mod report;
mod trial;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
