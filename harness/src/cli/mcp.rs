//! `toolcost mcp`.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use toolcost_engine::{OrUsageError, UsageError};
use toolcost_fields::trim::Rules;
use toolcost_mcp_servers::Wrapped;
use toolcost_mcp_servers::{USUAL_MAX_REPLY_BYTES, http_router, serve_stdio};
use toolcost_wrapper::HttpAccess;
use toolcost_wrapper::policy::Policy;
use toolcost_wrapper::relay::{Upstream, relay_router, relay_stdio};

use super::any_api::AnyApi;
use super::cell_args::CellArgs;
use super::exit::{Exit, print};
use super::listen::serve_at;
use super::notice::notice;
use super::parse::parse_url;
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
  toolcost mcp --endpoint https://example.com/graphql --header 'Authorization: Bearer ${TOKEN}'
  toolcost mcp --trim trim.yaml -- npx -y some-mcp-server
  toolcost mcp --trim trim.yaml https://mcp.example.com/mcp")]
pub(crate) struct Args {
    /// A condition (M-G1), a cell (M-R1-lean), or the URL of a server to wrap
    #[arg(conflicts_with = "any_api", value_name = "CELL_OR_URL")]
    cell: Option<String>,
    /// The command of a server on stdio to wrap
    #[arg(last = true, conflicts_with_all = ["cell", "any_api", "header"])]
    command: Vec<String>,
    /// Withhold fields of the results by these rules, which `toolcost trim` writes
    #[arg(long, value_name = "FILE")]
    trim: Option<PathBuf>,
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
    let rules = args.trim.as_deref().map(Rules::read).transpose().or_usage_error()?;
    let access = HttpAccess { token, ..args.access.rules() };
    if let Some(upstream) = upstream(&args)? {
        let policy = Policy::new(rules.unwrap_or_default());
        let Some(address) = args.http else {
            relay_stdio(upstream, policy).await?;
            return Ok(Exit::Success);
        };
        return listen(address, relay_router(upstream, policy, &access), &access, true).await;
    }

    // A result must be whole to be trimmed, and a run of a trimmed condition cuts none.
    let usual_limit = rules.is_none().then_some(USUAL_MAX_REPLY_BYTES);
    let (mut tools, cell) = match &args.cell {
        Some(name) => {
            args.of_cell.open(name).await.map(|cell| (cell.server.shared_tools(), Some(cell)))?
        }
        None => (args.any_api.tools(usual_limit).await?, None),
    };
    if let Some(rules) = rules {
        tools = Arc::new(Wrapped::new(tools, Policy::new(rules)));
    }
    let Some(address) = args.http else {
        serve_stdio(tools).await?;
        return Ok(Exit::Success);
    };
    let is_users_own = cell.as_ref().is_none_or(|cell| cell.is_users_own);
    listen(address, http_router(tools, &access), &access, is_users_own).await
}

/// The server to wrap, if one is named.
fn upstream(args: &Args) -> Result<Option<Upstream>, UsageError> {
    let headers = args.any_api.headers.resolve()?;
    Ok(match (args.command.split_first(), &args.cell) {
        (Some((program, arguments)), _) => {
            Some(Upstream::Command { program: program.clone(), arguments: arguments.to_vec() })
        }
        (None, Some(url)) if url.contains("://") => {
            Some(Upstream::Url(parse_url(url).map_err(UsageError)?, headers))
        }
        (None, Some(_)) if !headers.is_empty() => {
            return Err(UsageError(
                "--header cannot be used with a cell, whose suite gives its headers".into(),
            ));
        }
        _ => None,
    })
}

async fn listen(
    address: SocketAddr,
    app: axum::Router,
    access: &HttpAccess,
    is_users_own: bool,
) -> anyhow::Result<Exit> {
    if is_users_own && access.token.is_none() && !address.ip().to_canonical().is_loopback() {
        notice(format!(
            "warning: whoever can reach {address} can call your API with your credentials, since no \
             token is required. Add --token-env VARIABLE, or listen on 127.0.0.1"
        ));
    }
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
