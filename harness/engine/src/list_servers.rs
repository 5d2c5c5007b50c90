//! Starts the servers of a settings file, and asks each for its tools.

use futures::{StreamExt, stream};
use toolcost_analysis::weigh::Listing;
use toolcost_mcp_servers::{Client, Tool, ToolSet};
use toolcost_suite::{MODEL_KEY_VARIABLES, without_model_keys};
use toolcost_wrapper::settings::{Launch, ListedServer};

/// Most of a server's start is spent waiting, but `npx` and `docker` take memory.
const AT_ONCE: usize = 4;

/// One that fails does not stop the rest.
pub async fn list_servers(servers: &[ListedServer]) -> Vec<Listing> {
    let list = async |server: &ListedServer| Listing {
        name: server.name.clone(),
        project: server.project.clone(),
        answer: tools_of(server).await,
    };
    stream::iter(servers).map(list).buffered(AT_ONCE).collect().await
}

/// Starts or contacts a server as its settings say. It gets no model's key.
pub async fn connect_to(server: &ListedServer) -> Result<Client, String> {
    let environment =
        |name: &str| std::env::var(name).ok().filter(|_| !MODEL_KEY_VARIABLES.contains(&name));
    let client = match server.launch(&environment)? {
        Launch::Url(url, headers) => Client::url(&url, &headers).await,
        Launch::Command { program, arguments, env, folder } => {
            let mut command = without_model_keys(program);
            command.args(arguments).envs(env).current_dir(folder);
            Client::command(command).await
        }
    };
    client.map_err(|error| error.to_string())
}

async fn tools_of(server: &ListedServer) -> Result<(Vec<Tool>, String), String> {
    let client = connect_to(server).await?;
    client.close().await;
    for notice in client.notices() {
        tracing::info!("note: {}: {notice}", server.name);
    }
    let offered = client.tools().iter().filter(|tool| server.offers(&tool.name));
    Ok((offered.cloned().collect(), client.instructions().unwrap_or_default()))
}
