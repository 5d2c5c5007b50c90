//! Apollo MCP Server, as a child process on stdio.

use std::fs;
use std::sync::Arc;

use serde_json::{Map, json};
use tokio::process::Command;
use toolcost_mcp_servers::ToolSet;
use toolcost_tasks::{Condition, OperationFile};

use super::api::Graph;
use super::{Holding, outside};
use crate::programs::Program;

pub(super) async fn start(
    graph: &Graph,
    operations: &[OperationFile],
    condition: &Condition,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(Program::APOLLO_MCP_SERVER.locate()?);
    command.arg("config.yaml").current_dir(folder.path()).env_clear();

    fs::write(folder.path().join("schema.graphql"), graph.schema.text())?;
    fs::create_dir(folder.path().join("operations"))?;
    for file in operations {
        let path = folder.path().join("operations").join(&file.name);
        fs::write(path.with_extension("graphql"), &file.text)?;
    }
    // Credentials travel in the environment, so that they are never on disk.
    let mut headers = Map::new();
    for (index, (name, value)) in graph.options.headers.iter().enumerate() {
        command.env(format!("HEADER_{index}"), value.to_str()?);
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
    fs::write(folder.path().join("config.yaml"), serde_saphyr::to_string(&configuration)?)?;
    Ok(Arc::new(Holding(outside::on_stdio(command, condition).await?, folder)))
}
