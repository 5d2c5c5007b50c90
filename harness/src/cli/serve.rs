//! `toolcost serve`.

use std::net::{Ipv4Addr, SocketAddr};

use toolcost_tasks::airline::{ServiceSettings, StackPart, StartedBy, part_app};

use super::exit::{Exit, print};
use super::listen::serve_at;
use super::parse::one_of;
use super::shutdown::Shutdown;
use super::stack_args::{DataArgs, LocationArgs, McpAccess};

/// Serve one part of the stack, as a container does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost serve fleet-rest --profile lean
  toolcost serve fleet-subgraph --listen 0.0.0.0:5002
  toolcost serve mcp --url router=http://127.0.0.1:4100")]
pub(crate) struct Args {
    #[arg(ignore_case = true, value_parser = one_of::<StackPart>())]
    part: StackPart,
    /// The address to listen on [default: the part's port on 127.0.0.1]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    location: LocationArgs,
    #[command(flatten)]
    access: McpAccess,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let Args { part, listen, data, location, access } = args;
    let location = location.location();
    let settings = ServiceSettings {
        started_by: StartedBy::Serve,
        // A container's own path would mean nothing to an agent outside it.
        program: "toolcost".into(),
        profile: data.profile,
        seed: data.seed,
        ports: location.ports,
        access: access.rules(),
        log: None,
    };
    let app = part_app(part, || data.backend(), &location, settings).await?;
    let address = listen.unwrap_or((Ipv4Addr::LOCALHOST, location.ports.of(part)?).into());
    let (_server, origin) = serve_at(address, "--listen", app).await?;
    print(format!("Ready at {origin}/ ({part})"))?;
    std::future::pending().await
}
