//! `toolcost mcp`.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_mcp_servers::{ToolSet, http_router, serve_stdio};
use toolcost_services::BackendConfig;
use toolcost_tasks::Suite;

use super::any_api::AnyApi;
use super::listen::serve_at;
use super::{Exit, OrWrongCall, WrongCall, parse_profile, print};
use crate::matrix::Selection;
use crate::stack::{Layout, Location, McpAccess, Shutdown, Stack, Survey};
use crate::surface;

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
    profile: Option<toolcost_field_spec::PayloadProfile>,
    /// The seed that the embedded backend's data is drawn from
    #[arg(long, default_value_t = FixtureConfig::default().seed)]
    seed: u64,
    /// Use the stack that `toolcost up` or compose is running, not an embedded backend
    #[arg(long)]
    stack: bool,
    #[command(flatten)]
    location: Location,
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
    let (tools, _stack) = match &args.cell {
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

async fn cell_tools(args: &Args, name: &str) -> anyhow::Result<(Arc<dyn ToolSet>, Option<Stack>)> {
    let suite = Suite::load(&args.suite).or_wrong_call()?;
    let selection = Selection { conditions: vec![name.to_owned()], ..Selection::default() };
    let cells = selection.cells(&suite)?.chosen;
    let condition =
        match cells.iter().map(|(it, _)| *it).dedup_by(|a, b| a.id == b.id).exactly_one() {
            Ok(condition) => condition,
            Err(_) => {
                return Err(WrongCall(format!("{name:?} is not one condition. Name one")).into());
            }
        };
    let named = cells.iter().find(|(_, cell)| cell.to_string().eq_ignore_ascii_case(name.trim()));
    let mut profile = named.and_then(|(_, cell)| cell.profile);
    let mut stack = None;
    if condition.surface.is_airline() {
        stack = Some(if args.stack || args.location.is_given() {
            let running = Survey::of_backends(args.location.urls()?).await?.running()?;
            Stack::elsewhere(running)?
        } else {
            let usual = condition.profiles.first();
            profile = profile.or(usual.map(|usual| args.profile.unwrap_or(*usual)));
            let fixtures = Arc::new(Fixtures::from_seed(args.seed));
            Stack::start(BackendConfig::new(fixtures), Layout::EMBEDDED).await?
        });
    }
    Ok((surface::tools(condition, profile, stack.as_ref()).await.or_wrong_call()?, stack))
}
