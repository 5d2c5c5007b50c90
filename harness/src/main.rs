//! Measures what an API costs an AI agent.

mod agent;
mod budget;
mod capture;
mod cli;
mod github;
mod matrix;
mod model;
mod placement;
mod programs;
mod runner;
mod stack;
mod surface;
mod sweep;
mod trial;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
