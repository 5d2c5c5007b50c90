//! Apollo MCP Server, as a child process on stdio.

use std::{fs, io};

use async_trait::async_trait;
use serde_json::{Map, json};
use tempfile::TempDir;
use tokio::process::Command;
use toolcost_mcp_servers::{Client, GraphMode};
use toolcost_process::isolated_command;
use toolcost_yaml::At;

use super::checker::Checker;
use super::graphql::{Graph, GraphEntry, GraphQl};
use super::server::{Context, OpenError, Opened, Server};
use crate::folder::OperationFile;
use crate::programs::OutsideProgram;
use crate::vocabulary::BuiltInApi;

pub const APOLLO_MCP_SERVER: OutsideProgram = OutsideProgram {
    name: "apollo-mcp-server",
    needed_for: "conditions on Apollo MCP Server",
    how_to_get: "download Apollo MCP Server 2.1.0 from github.com/apollographql/apollo-mcp-server/releases",
};

/// The same settings as the built-in server's, with `introspect` off. Without operations it offers
/// `search`, `validate` and `execute`.
#[derive(Clone, Debug, PartialEq)]
pub struct Apollo(pub GraphQl);

impl Apollo {
    pub(super) fn check(entry: &At<GraphEntry>, checker: &mut Checker<'_>) -> Option<Self> {
        if entry.mode.0 == GraphMode::Describe {
            checker.noted.add(entry, "Apollo MCP Server has the modes operations and search");
        }
        if entry.api.is_none() && entry.schema.is_none() {
            checker
                .noted
                .add(entry, "Apollo MCP Server cannot introspect an endpoint; add `schema`");
        }
        GraphQl::check(entry, checker).map(Self)
    }
}

#[async_trait(?Send)]
impl Server for Apollo {
    fn built_in_api(&self) -> Option<BuiltInApi> {
        self.0.built_in_api()
    }

    async fn open(&self, context: &Context<'_>) -> Opened {
        let (command, folder) = prepare(&self.0.api.resolve(context).await?, &self.0.operations)?;
        Ok(context.declare_kinds(Client::command(command).await?.keeping_alive(folder)))
    }
}

/// The command, and the folder that holds its settings.
fn prepare(graph: &Graph, operations: &[OperationFile]) -> Result<(Command, TempDir), OpenError> {
    let folder = tempfile::tempdir()?;
    let mut command = isolated_command(APOLLO_MCP_SERVER.locate()?);
    command.arg("config.yaml").current_dir(folder.path());

    fs::write(folder.path().join("schema.graphql"), graph.schema.text())?;
    fs::create_dir(folder.path().join("operations"))?;
    for file in operations {
        let path = folder.path().join("operations").join(&file.name);
        fs::write(path.with_extension("graphql"), &file.text)?;
    }
    // Credentials travel in the environment, so that they are never on disk.
    let mut headers = Map::new();
    for (index, (name, value)) in graph.options.headers.iter().enumerate() {
        command.env(format!("HEADER_{index}"), value.to_str().map_err(io::Error::other)?);
        headers.insert(name.to_string(), format!("${{env.HEADER_{index}}}").into());
    }
    let generic = json!({ "enabled": operations.is_empty() });
    let configuration = json!({
        "endpoint": graph.endpoint,
        "headers": headers,
        "schema": { "source": "local", "path": "schema.graphql" },
        "operations": match operations {
            [] => json!({ "source": "introspect" }),
            _ => json!({ "source": "local", "paths": ["operations"] }),
        },
        "introspection": { "search": generic, "validate": generic, "execute": generic },
        "overrides": { "mutation_mode": if graph.options.allow_writes { "all" } else { "none" } },
        "logging": { "level": "error" },
    });
    fs::write(
        folder.path().join("config.yaml"),
        serde_saphyr::to_string(&configuration).map_err(io::Error::other)?,
    )?;
    Ok((command, folder))
}
