//! The command line: one module per command.

mod completions;
mod exit;
mod precheck;
mod report;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub(crate) use exit::{Exit, OrWrongCall, WrongCall, print};

/// Measures what an API costs an AI agent.
#[derive(Parser)]
#[command(name = "toolcost", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(alias = "parse")]
    Report(report::Args),
    Precheck(precheck::Args),
    Completions(completions::Args),
}

pub(crate) fn main() -> ExitCode {
    let cli = Cli::parse();
    let runtime = tokio::runtime::Runtime::new();
    exit::code(runtime.map_err(Into::into).and_then(|runtime| {
        let exit = runtime.block_on(cli.command.run());
        // A read of stdin cannot be cancelled, and would hold the process open.
        runtime.shutdown_background();
        exit
    }))
}

impl Command {
    async fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Report(args) => report::run(args).await,
            Self::Precheck(args) => precheck::run(args).await,
            Self::Completions(args) => completions::run(&args),
        }
    }
}
