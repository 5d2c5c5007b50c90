//! Servers and programs that are not ours.

use std::sync::Arc;

use anyhow::Context;
use indexmap::IndexMap;
use tokio::process::Command;
use toolcost_mcp_servers::{Client, ToolSet};
use toolcost_tasks::{Condition, Program, Template};

use super::api;
use crate::model::KEY_VARIABLES;

/// The program, with this process's environment less the models' keys.
pub(super) fn command(program: &Program) -> anyhow::Result<Command> {
    let words: Vec<_> = program.command.iter().map(api::text).collect::<Result<_, _>>()?;
    let (name, arguments) = words.split_first().context("the command is empty")?;
    let mut command = Command::new(name);
    command.args(arguments);
    for key in KEY_VARIABLES {
        command.env_remove(key);
    }
    for (name, value) in &program.env {
        command.env(name, api::text(value)?);
    }
    if let Some(folder) = &program.folder {
        command.current_dir(folder);
    }
    Ok(command)
}

pub(super) async fn on_stdio(
    command: Command,
    condition: &Condition,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    Ok(declared(Client::command(command).await?, condition))
}

pub(super) async fn on_http(
    url: &Template,
    headers: &IndexMap<String, Template>,
    condition: &Condition,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    Ok(declared(Client::url(&api::url(url)?, &api::headers(headers)?).await?, condition))
}

pub(super) fn command_line(_: &Program, _: &str) -> anyhow::Result<Arc<dyn ToolSet>> {
    anyhow::bail!("command-line conditions cannot be run")
}

/// Gives the server's tools the kinds that the condition declares.
fn declared(client: Client, condition: &Condition) -> Arc<dyn ToolSet> {
    for notice in client.notices() {
        eprintln!("{}: {notice}", condition.id);
    }
    for name in condition.tool_kinds.keys() {
        if !client.tools().iter().any(|tool| tool.name == *name) {
            eprintln!(
                "{}: the suite declares the tool {name}, which the server lacks",
                condition.id
            );
        }
    }
    Arc::new(client.with_kinds(|name| condition.tool_kinds.get(name).cloned()))
}
