//! Measures what an API costs an AI agent.

mod agent;
mod budget;
mod capture;
mod cli;
mod github;
mod grade;
mod matrix;
mod model;
mod placement;
mod price;
mod programs;
mod record;
mod report;
mod runner;
mod stack;
mod surface;
mod sweep;
mod trial;
mod weigh;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
