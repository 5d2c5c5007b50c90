//! `toolcost serve`.

use std::net::{Ipv4Addr, SocketAddr};

use toolcost_services::Backend;
use toolcost_tasks::Gateway;

use super::listen::serve_at;
use super::up::DataArgs;
use super::{Exit, print};
use crate::stack::{self, Hub, Location, McpAccess, Part, Running, Shutdown, Stack};

/// Serve one part of the stack, as a container does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost serve fleet-rest --profile lean
  toolcost serve fleet-subgraph --listen 0.0.0.0:5002
  toolcost serve mcp --url router=http://127.0.0.1:4100")]
pub(crate) struct Args {
    #[arg(ignore_case = true)]
    part: Part,
    /// The address to listen on [default: the part's port on 127.0.0.1]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    access: McpAccess,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let Args { part, listen, data, location, access } = args;
    let profile = data.profile;
    let app = match stack::app(part) {
        Some(app) => app(&Backend::open(data.backend()).await?, profile),
        None => {
            // The hub outlives restarts of the other parts, so it does not ask after them.
            let running = Running { urls: location.urls()?, profile, gateway: Gateway::Embedded };
            let stack = Stack::elsewhere(running)?;
            Hub::build(&stack, profile, &location.ports, &access).await?.1
        }
    };
    let address = listen.unwrap_or((Ipv4Addr::LOCALHOST, location.ports.of(part)?).into());
    let (_server, origin) = serve_at(address, "--listen", app).await?;
    print(format!("Ready at {origin}/ ({part})"))?;
    std::future::pending().await
}
