//! `toolcost mcp`.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use toolcost_engine::Backends;
use toolcost_engine::matrix::{DEFAULT_SEED, Selection};
use toolcost_mcp_servers::{ToolSet, http_router, serve_stdio};
use toolcost_suite::{Profile, Reach};
use toolcost_tasks::airline::{Airline, Hosting};
use toolcost_tasks::{built_ins, built_ins_with};

use super::any_api::AnyApi;
use super::exit::{Exit, print};
use super::listen::serve_at;
use super::parse::parse_profile;
use super::shutdown::Shutdown;
use super::stack_args::{LocationArgs, McpAccess};

/// Serve one MCP server, on stdio or HTTP
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost mcp M-R1-lean
  toolcost mcp M-G1 --http 127.0.0.1:8001
  toolcost mcp M-R2 --stack
  toolcost mcp --openapi api.yaml --base-url https://api.example.com --mode code
  toolcost mcp --endpoint https://example.com/graphql --header 'Authorization: Bearer ${TOKEN}'")]
pub(crate) struct Args {
    /// A condition (M-G1) or a cell (M-R1-lean)
    #[arg(conflicts_with_all = ["any_api", "header"])]
    cell: Option<String>,
    /// The suite that it belongs to
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    /// The payload profile, if the cell's name gives none [default: fat, or the running stack's]
    #[arg(long, env = "PAYLOAD_PROFILE", value_parser = parse_profile)]
    profile: Option<Profile>,
    /// The seed that the embedded backend's data is drawn from
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Use the stack that `toolcost up` or compose is running, not an embedded backend
    #[arg(long)]
    stack: bool,
    #[command(flatten)]
    location: LocationArgs,
    /// Serve Streamable HTTP at this address, not stdio
    #[arg(long, value_name = "ADDR")]
    http: Option<SocketAddr>,
    #[command(flatten)]
    access: McpAccess,
    #[command(flatten)]
    any_api: AnyApi,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let (tools, _backends) = match &args.cell {
        Some(cell) => cell_tools(&args, cell).await?,
        None => (args.any_api.tools().await?, None),
    };
    let Some(address) = args.http else {
        serve_stdio(tools).await?;
        return Ok(Exit::Success);
    };

    let app = http_router(tools, &args.access.rules());
    let (_server, origin) = serve_at(address, "--http", app).await?;
    print(format!("Ready at {origin}/mcp"))?;
    std::future::pending().await
}

async fn cell_tools(
    args: &Args,
    name: &str,
) -> anyhow::Result<(Arc<dyn ToolSet>, Option<Backends>)> {
    let suite = built_ins().load(&args.suite)?;
    let (condition, mut profile) = Selection::one(&suite, name)?;
    let stack = match condition.built_in_api() {
        Some(_) => args.location.running_stack(args.stack).await?,
        None => None,
    };
    if stack.is_none() {
        let usual = condition.profiles.first();
        profile = profile.or(usual.map(|usual| args.profile.unwrap_or(*usual)));
    }
    let airline = Airline::hosted(stack.map(Hosting::Running).unwrap_or_default());
    let backends = built_ins_with(airline).in_use([condition], []).start(args.seed).await?;
    Ok((backends.open(condition, profile, Reach::Directly).await?, Some(backends)))
}
