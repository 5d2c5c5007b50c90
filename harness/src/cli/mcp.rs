//! `toolcost mcp`.

use std::net::SocketAddr;
use std::sync::Arc;

use toolcost_engine::UsageError;
use toolcost_mcp_servers::{HttpAccess, http_router, serve_stdio};

use super::any_api::AnyApi;
use super::cell_args::CellArgs;
use super::exit::{Exit, print};
use super::listen::serve_at;
use super::notice::notice;
use super::shutdown::Shutdown;
use super::stack_args::McpAccess;

/// Serve one MCP server, on stdio or HTTP
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost mcp M-R1-lean
  toolcost mcp M-G1 --http 127.0.0.1:8001
  toolcost mcp M-R2 --stack
  toolcost mcp --openapi api.yaml --base-url https://api.example.com --mode code
  toolcost mcp --openapi api.yaml --base-url https://api.example.com --http 0.0.0.0:8001 --token-env MCP_TOKEN
  toolcost mcp --endpoint https://example.com/graphql --header 'Authorization: Bearer ${TOKEN}'")]
pub(crate) struct Args {
    /// A condition (M-G1) or a cell (M-R1-lean)
    #[arg(conflicts_with_all = ["any_api", "header"])]
    cell: Option<String>,
    #[command(flatten)]
    of_cell: CellArgs,
    /// Serve Streamable HTTP at this address, not stdio
    #[arg(long, value_name = "ADDR")]
    http: Option<SocketAddr>,
    /// Require the bearer token that this environment variable holds
    #[arg(long, value_name = "VARIABLE", requires = "http")]
    token_env: Option<String>,
    #[command(flatten)]
    access: McpAccess,
    #[command(flatten)]
    any_api: AnyApi,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(serve(args)).await.unwrap_or(Ok(Exit::Success))
}

async fn serve(args: Args) -> anyhow::Result<Exit> {
    let token = args.token_env.as_deref().map(token_in).transpose()?;
    let (tools, cell) = match &args.cell {
        Some(name) => args.of_cell.open(name).await.map(|cell| (cell.tools.clone(), Some(cell)))?,
        None => (args.any_api.tools().await?, None),
    };
    let Some(address) = args.http else {
        serve_stdio(tools).await?;
        return Ok(Exit::Success);
    };

    let is_users_own = cell.as_ref().is_none_or(|cell| cell.is_users_own);
    if is_users_own && token.is_none() && !address.ip().to_canonical().is_loopback() {
        notice(format!(
            "warning: whoever can reach {address} can call your API with your credentials, since no \
             token is required. Add --token-env VARIABLE, or listen on 127.0.0.1"
        ));
    }
    let app = http_router(tools, &HttpAccess { token, ..args.access.rules() });
    let (_server, origin) = serve_at(address, "--http", app).await?;
    print(format!("Ready at {origin}/mcp"))?;
    std::future::pending().await
}

/// The message does not repeat the name, in case the token itself was given in its place.
fn token_in(variable: &str) -> Result<Arc<str>, UsageError> {
    let token = std::env::var(variable).unwrap_or_default();
    match token.trim() {
        "" => {
            Err("is empty or not set. Give its name, without `$`, and set it to a long random text")
        }
        token if !token.bytes().all(|byte| byte.is_ascii_graphic()) => Err(
            "holds a space or a character that a header cannot carry. Use ASCII letters and digits",
        ),
        token => Ok(token.into()),
    }
    .map_err(|cause| UsageError(format!("the variable that --token-env names {cause}")))
}
