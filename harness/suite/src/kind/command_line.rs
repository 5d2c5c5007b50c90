//! No MCP server: one tool that runs a program with the arguments that the model adds.

use async_trait::async_trait;
use schemars::JsonSchema;
use serde::Deserialize;
use toolcost_mcp_servers::{Options, program_tool};
use toolcost_yaml::{At, List};

use super::checker::Checker;
use super::program::Program;
use super::server::{Context, Opened, Server};
use crate::open_server::OpenServer;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CommandLineEntry {
    /// The program and its fixed arguments. The model adds the rest.
    command: At<List<At<String>>>,
    /// What the model is told about it.
    description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommandLine {
    /// The program and its fixed arguments.
    pub program: Program,
    /// What the model is told about it.
    pub description: String,
}

impl CommandLine {
    pub(super) fn check(entry: &CommandLineEntry, checker: &mut Checker<'_>) -> Option<Self> {
        let description = entry.description.trim().to_owned();
        Some(Self { program: Program::check(&entry.command, checker)?, description })
    }
}

#[async_trait(?Send)]
impl Server for CommandLine {
    async fn open(&self, context: &Context<'_>) -> Opened {
        let tool = program_tool(
            self.program.launcher(context.variables)?,
            &self.description,
            &Options::default(),
        );
        Ok(OpenServer::new(tool, None))
    }
}
