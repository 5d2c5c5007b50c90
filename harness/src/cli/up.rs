//! `toolcost up`.

use std::fmt::Write;
use std::sync::Arc;

use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile};
use toolcost_mcp_servers::HttpServers;
use toolcost_services::BackendConfig;
use toolcost_tasks::Gateway;

use super::{Exit, print};
use crate::stack::{Hub, Layout, McpAccess, Ports, Shutdown, Stack, client_settings};

/// Serve the whole stack from one process
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost up
  toolcost up --profile lean --port-offset 100
  toolcost up --router")]
pub(crate) struct Args {
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    ports: Ports,
    /// Put Apollo Router, from PATH, in front of the subgraphs
    #[arg(long)]
    router: bool,
    #[command(flatten)]
    access: McpAccess,
}

/// What a long-lived stack serves.
#[derive(clap::Args)]
pub(super) struct DataArgs {
    /// fat ignores ?fields=, lean honours it
    #[arg(long, env = "PAYLOAD_PROFILE", default_value = "fat", value_parser = super::parse_profile)]
    pub(super) profile: PayloadProfile,
    /// The seed that the data is drawn from
    #[arg(long, default_value_t = FixtureConfig::default().seed)]
    seed: u64,
    /// Keep the data in this PostgreSQL database, not in memory
    #[arg(long, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl DataArgs {
    pub(super) fn backend(&self) -> BackendConfig {
        let fixtures = Arc::new(Fixtures::from_seed(self.seed));
        let database_url = self.database_url.clone().filter(|url| !url.is_empty());
        BackendConfig { database_url, ..BackendConfig::new(fixtures) }
    }
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let Args { data, ports, router, access } = args;
    let listener = Hub::listen(&ports).await?;
    let gateway = if router { Gateway::ApolloRouter } else { Gateway::Embedded };
    let layout = Layout { fixed: Some((data.profile, &ports)), gateway };
    let mut stack = Stack::start(data.backend(), layout).await?;
    let (hub, app) = Hub::build(&stack, data.profile, &ports, &access).await?;
    let mut servers = HttpServers::default();
    servers.serve(listener, app)?;
    print(directions(&hub, gateway)?)?;
    Err(stack.failure().await)
}

fn directions(hub: &Hub, gateway: Gateway) -> anyhow::Result<String> {
    const EXAMPLE: &str = "M-G1";
    let mut text = String::new();
    let program = std::env::current_exe()?.display().to_string();
    writeln!(text, "To connect an agent to {EXAMPLE}, over HTTP or on stdio:")?;
    for setting in client_settings(&program, EXAMPLE, &format!("{}/mcp/{EXAMPLE}", hub.origin)) {
        writeln!(text, "  {} ({})", setting.agent, setting.place)?;
        for (transport, value) in [("HTTP", setting.http), ("stdio", setting.stdio)] {
            writeln!(text, "    {transport:<6} {}", value.replace('\n', "\n           "))?;
        }
    }
    for (title, links) in [("APIs", &hub.pages), ("MCP servers", &hub.servers)] {
        writeln!(text, "\n{title}:")?;
        for link in links {
            writeln!(text, "  {:<20} {}", link.name, link.url)?;
        }
    }
    let Hub { origin, profile, .. } = hub;
    writeln!(
        text,
        "\nReady at {origin}/ (profile {profile}, gateway {gateway}). Ctrl-C stops it."
    )?;
    Ok(text)
}
