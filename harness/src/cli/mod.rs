//! The command line: one module per command.

mod any_api;
mod budget;
mod capture;
mod clean;
mod completions;
mod exit;
mod health;
mod init;
mod listen;
mod mcp;
mod placement;
mod precheck;
mod proxy;
mod report;
mod run;
mod script;
mod serve;
mod settings;
mod setup;
mod sweep;
mod up;
mod weigh;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub(crate) use exit::{Exit, OrWrongCall, WrongCall, print};
pub(crate) use settings::parse_profile;
use settings::{EnvFile, Setting};

/// Measures what an API costs an AI agent
#[derive(Parser)]
#[command(name = "toolcost", version, max_term_width = 110)]
#[command(after_help = "Examples:
  toolcost run                           the whole benchmark, with no key
  toolcost up                            a backend and MCP servers for any agent
  toolcost weigh -- npx some-mcp-server  what a server's tool definitions cost
  toolcost init my-api                   a suite for your own API")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(Box<run::Args>),
    #[command(visible_alias = "parse")]
    Report(report::Args),
    Init(init::Args),
    Script(script::Args),
    Budget(budget::Args),
    Sweep(sweep::Args),
    Placement(Box<placement::Args>),
    #[command(hide = true)]
    PlacementServer(placement::ServerArgs),
    Up(up::Args),
    Serve(serve::Args),
    Health(health::Args),
    Mcp(Box<mcp::Args>),
    Weigh(weigh::Args),
    Proxy(proxy::Args),
    Setup(setup::Args),
    Precheck(precheck::Args),
    Capture(capture::Args),
    Clean(clean::Args),
    Completions(completions::Args),
}

pub(crate) fn main() -> ExitCode {
    exit::code(parse().and_then(|(command, settings)| {
        for setting in &settings {
            eprintln!("Using {setting}.");
        }
        let runtime = tokio::runtime::Runtime::new()?;
        let exit = runtime.block_on(command.run(&settings));
        // Tasks are dropped, and their children with them, but a read of stdin is not waited for.
        runtime.shutdown_timeout(std::time::Duration::from_millis(200));
        exit
    }))
}

/// `.env` is read before any thread starts, since it changes the environment.
fn parse() -> anyhow::Result<(Command, Vec<Setting>)> {
    let env_file = EnvFile::load();
    let mut definition = Cli::command();
    let matches = definition.get_matches_mut();
    let command = Cli::from_arg_matches(&matches)?.command;
    let chosen = matches.subcommand().and_then(|(name, matches)| {
        let definition = definition.find_subcommand(name)?;
        // A command that takes no setting is not stopped by another project's `.env`.
        definition.get_arguments().find_map(clap::Arg::get_env).map(|_| (definition, matches))
    });
    match chosen {
        Some((definition, matches)) => Ok((command, env_file?.taken(definition, matches))),
        None => Ok((command, Vec::new())),
    }
}

impl Command {
    async fn run(self, settings: &[Setting]) -> anyhow::Result<Exit> {
        match self {
            Self::Run(args) => run::run(*args, settings).await,
            Self::Report(args) => report::run(args).await,
            Self::Init(args) => init::run(&args),
            Self::Script(args) => script::run(&args),
            Self::Budget(args) => budget::run(args).await,
            Self::Sweep(args) => sweep::run(args).await,
            Self::Placement(args) => placement::run(*args).await,
            Self::PlacementServer(args) => placement::serve(args).await,
            Self::Up(args) => up::run(args).await,
            Self::Serve(args) => serve::run(args).await,
            Self::Health(args) => health::run(args).await,
            Self::Mcp(args) => mcp::run(*args).await,
            Self::Weigh(args) => weigh::run(args).await,
            Self::Proxy(args) => proxy::run(args).await,
            Self::Setup(args) => setup::run(args).await,
            Self::Precheck(args) => precheck::run(args).await,
            Self::Capture(args) => capture::run(args).await,
            Self::Clean(args) => clean::run(&args),
            Self::Completions(args) => completions::run(&args),
        }
    }
}
