//! Servers and programs that are not ours.

use std::ffi::OsStr;
use std::sync::Arc;

use anyhow::Context;
use indexmap::IndexMap;
use tokio::process::Command;
use toolcost_mcp_servers::{Client, ToolSet};
use toolcost_tasks::{Condition, Program, Template};

use super::api;
use crate::model::KEY_VARIABLES;

/// A program with this process's environment less the models' keys.
pub(crate) fn without_model_keys(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for key in KEY_VARIABLES {
        command.env_remove(key);
    }
    command
}

/// Fills in the program's variables once, and gives a way to start it any number of times.
pub(super) fn launcher(program: &Program) -> anyhow::Result<impl Fn() -> Command + use<>> {
    let mut words = program.command.iter().map(api::text);
    let name = words.next().context("the command is empty")??;
    let arguments: Vec<_> = words.collect::<Result<_, _>>()?;
    let variables = program.env.iter().map(|(name, value)| Ok((name.clone(), api::text(value)?)));
    let variables: Vec<_> = variables.collect::<anyhow::Result<_>>()?;
    let folder = program.folder.clone();
    Ok(move || {
        let mut command = without_model_keys(&name);
        command.args(&arguments).envs(variables.iter().cloned());
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        command
    })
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
