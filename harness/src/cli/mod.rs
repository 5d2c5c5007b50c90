//! The command line: one module per command.

mod any_api;
mod bill;
mod budget;
mod call;
mod capture;
mod cell_args;
mod clean;
mod commands;
mod completions;
mod confirm;
mod exit;
mod grade;
mod health;
mod help;
mod init;
mod lean_args;
mod listen;
mod log;
mod mcp;
mod notice;
mod outside_server;
mod parse;
mod placement;
mod precheck;
mod proxy;
mod report;
mod run;
mod script;
mod selection_args;
mod serve;
mod settings;
mod setup;
mod setup_args;
mod shutdown;
mod stack_args;
mod sweep;
mod task_tool_args;
mod transcripts;
mod trim;
mod up;
mod weigh;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use commands::{Cli, Command};
use notice::notice;
use settings::{EnvFile, Setting};

pub(crate) fn main() -> ExitCode {
    log::show_notices();
    exit::code(parse().and_then(|(command, settings)| {
        for setting in &settings {
            notice(format!("Using {setting}."));
        }
        // A server behind the wrapper must get the limit that the agent gave.
        if !matches!(command, Command::Mcp(_)) {
            toolcost_process::raise_open_file_limit();
        }
        let runtime = match command {
            Command::Proxy(_) => toolcost_proxy::Proxy::runtime()?,
            _ => tokio::runtime::Runtime::new()?,
        };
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
