//! `toolcost up`.

use std::fmt::Write;
use std::path::PathBuf;

use toolcost_suite::{Gateway, Profile};
use toolcost_tasks::airline::{
    LogFolder, McpService, ServiceSettings, StartedBy, StdioCommand, WholeStack, client_settings,
};

use super::exit::{Exit, print};
use super::shutdown::Shutdown;
use super::stack_args::{DataArgs, McpAccess, PortArgs};

/// Serve the whole stack from one process
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost up
  toolcost up --profile lean --port-offset 100
  toolcost up --log-dir calls    then `toolcost bill calls`
  toolcost up --router")]
pub(crate) struct Args {
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    ports: PortArgs,
    /// Put Apollo Router, from PATH, in front of the subgraphs
    #[arg(long)]
    router: bool,
    /// Record the MCP calls in this folder, for `toolcost bill`
    #[arg(long, value_name = "DIR")]
    log_dir: Option<PathBuf>,
    /// Stop recording once the logs in that folder have this many MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024, requires = "log_dir")]
    log_limit: u32,
    #[command(flatten)]
    access: McpAccess,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let Args { data, ports, router, log_dir, log_limit, access } = args;

    let gateway = if router { Gateway::ApolloRouter } else { Gateway::Embedded };
    let settings = ServiceSettings {
        started_by: StartedBy::Up,
        program: std::env::current_exe()?.display().to_string(),
        profile: data.profile,
        seed: data.seed,
        ports: ports.ports(),
        access: access.rules(),
        log: log_dir.map(|path| LogFolder { path, max_bytes: u64::from(log_limit) << 20 }),
    };
    let mut whole = WholeStack::start(data.backend(), gateway, settings.clone()).await?;
    print(directions(&whole.mcp, &settings, gateway)?)?;
    Err(whole.stack.failure().await.into())
}

fn directions(
    service: &McpService,
    settings: &ServiceSettings,
    gateway: Gateway,
) -> anyhow::Result<String> {
    const EXAMPLE: &str = "M-G1";
    let mut text = String::new();
    let (origin, profile) = (&service.origin, settings.profile);
    let command = StdioCommand {
        program: &settings.program,
        server: EXAMPLE,
        seed: settings.seed,
        // The example has no profiles, but a reader may put another server in its place.
        profile: Some(profile).filter(|profile| *profile != Profile::Fat),
    };
    writeln!(text, "To connect an agent to {EXAMPLE}, over HTTP or on stdio:")?;
    for setting in client_settings(&command, &format!("{origin}/mcp/{EXAMPLE}")) {
        writeln!(text, "  {} ({})", setting.agent, setting.place)?;
        for (transport, value) in [("HTTP", setting.http), ("stdio", setting.stdio)] {
            writeln!(text, "    {transport:<6} {}", value.replace('\n', "\n           "))?;
        }
    }
    writeln!(text, "\nThe whole graph is at {}", service.graph)?;
    for (title, links) in [("API consoles", &service.pages), ("MCP servers", &service.servers)] {
        writeln!(text, "\n{title}:")?;
        for link in links {
            writeln!(text, "  {:<20} {}", link.name, link.url)?;
        }
    }
    if let Some(file) = &service.log_file {
        writeln!(
            text,
            "\nCalls over HTTP are recorded in {}, for `toolcost bill`.",
            file.display()
        )?;
    }
    writeln!(
        text,
        "\nReady at {origin}/ (profile {profile}, gateway {gateway}). Ctrl-C stops it."
    )?;
    Ok(text)
}
