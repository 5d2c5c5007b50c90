//! The list of commands.

use clap::{CommandFactory, Parser, Subcommand};

use super::exit::Exit;
use super::settings::Setting;
use super::{
    bill, budget, call, capture, clean, completions, grade, health, help, init, mcp, placement,
    precheck, proxy, report, run, script, serve, setup, sweep, trim, up, weigh,
};

/// Find the cheapest way to offer an API to an AI agent, then serve it that way
#[derive(Parser)]
#[command(name = "toolcost", version, max_term_width = 110, help_template = help::template())]
#[command(after_help = "Examples:
  toolcost run                           the whole benchmark, with no key
  toolcost init my-api                   a suite for your own API
  toolcost mcp --select -- SERVER        smaller results from any MCP server
  toolcost bill                          where your agents' money went

A suite pairs tasks with conditions, which are ways of offering an API as tools.
`toolcost help COMMAND` lists a command's flags, with examples.")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Bill(bill::Args),
    Run(Box<run::Args>),
    #[command(visible_alias = "parse")]
    Report(report::Args),
    Init(init::Args),
    Script(script::Args),
    Budget(budget::Args),
    Trim(trim::Args),
    Sweep(sweep::Args),
    Placement(Box<placement::Args>),
    #[command(hide = true)]
    PlacementServer(placement::ServerArgs),
    Up(up::Args),
    Serve(serve::Args),
    Health(health::Args),
    Grade(grade::Args),
    Mcp(Box<mcp::Args>),
    Call(Box<call::Args>),
    Weigh(weigh::Args),
    Proxy(proxy::Args),
    Setup(setup::Args),
    Precheck(precheck::Args),
    Capture(capture::Args),
    Clean(clean::Args),
    Completions(completions::Args),
}

impl Command {
    pub(super) async fn run(self, settings: &[Setting]) -> anyhow::Result<Exit> {
        match self {
            Self::Bill(args) => bill::run(&args),
            Self::Run(args) => run::run(*args, settings).await,
            Self::Report(args) => report::run(args).await,
            Self::Init(args) => init::run(&args).await,
            Self::Script(args) => script::run(&args).await,
            Self::Budget(args) => budget::run(args).await,
            Self::Trim(args) => trim::run(args).await,
            Self::Sweep(args) => sweep::run(args).await,
            Self::Placement(args) => placement::run(*args).await,
            Self::PlacementServer(args) => placement::serve(args).await,
            Self::Up(args) => up::run(args).await,
            Self::Serve(args) => serve::run(args).await,
            Self::Health(args) => health::run(args).await,
            Self::Grade(args) => grade::run(&args),
            Self::Mcp(args) => mcp::run(*args).await,
            Self::Call(args) => call::run(*args).await,
            Self::Weigh(args) => weigh::run(args).await,
            Self::Proxy(args) => proxy::run(args).await,
            Self::Setup(args) => setup::run(args).await,
            Self::Precheck(args) => precheck::run(args).await,
            Self::Capture(args) => capture::run(args).await,
            Self::Clean(args) => clean::run(&args),
            Self::Completions(args) => completions::run(&args, Cli::command()),
        }
    }
}
