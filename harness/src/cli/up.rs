//! `toolcost up`.

use std::fmt::Write;

use toolcost_suite::Gateway;
use toolcost_tasks::airline::{McpService, WholeStack, client_settings};

use super::exit::{Exit, print};
use super::shutdown::Shutdown;
use super::stack_args::{DataArgs, McpAccess, PortArgs};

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
    ports: PortArgs,
    /// Put Apollo Router, from PATH, in front of the subgraphs
    #[arg(long)]
    router: bool,
    #[command(flatten)]
    access: McpAccess,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let Args { data, ports, router, access } = args;

    let gateway = if router { Gateway::ApolloRouter } else { Gateway::Embedded };
    let (ports, access) = (ports.ports(), access.rules());
    let mut whole =
        WholeStack::start(data.backend(), data.profile, gateway, &ports, &access).await?;
    print(directions(&whole.mcp, gateway)?)?;
    Err(whole.stack.failure().await.into())
}

fn directions(service: &McpService, gateway: Gateway) -> anyhow::Result<String> {
    const EXAMPLE: &str = "M-G1";
    let mut text = String::new();
    let program = std::env::current_exe()?.display().to_string();
    writeln!(text, "To connect an agent to {EXAMPLE}, over HTTP or on stdio:")?;
    for setting in client_settings(&program, EXAMPLE, &format!("{}/mcp/{EXAMPLE}", service.origin))
    {
        writeln!(text, "  {} ({})", setting.agent, setting.place)?;
        for (transport, value) in [("HTTP", setting.http), ("stdio", setting.stdio)] {
            writeln!(text, "    {transport:<6} {}", value.replace('\n', "\n           "))?;
        }
    }
    for (title, links) in [("APIs", &service.pages), ("MCP servers", &service.servers)] {
        writeln!(text, "\n{title}:")?;
        for link in links {
            writeln!(text, "  {:<20} {}", link.name, link.url)?;
        }
    }
    let McpService { origin, profile, .. } = service;
    writeln!(
        text,
        "\nReady at {origin}/ (profile {profile}, gateway {gateway}). Ctrl-C stops it."
    )?;
    Ok(text)
}
