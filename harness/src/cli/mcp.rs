//! `toolcost mcp`.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use toolcost_engine::{OrUsageError, UsageError};
use toolcost_fields::trim::Rules;
use toolcost_mcp_servers::Wrapped;
use toolcost_mcp_servers::{Client, ToolSet, http_router, serve_stdio};
use toolcost_wrapper::HttpAccess;
use toolcost_wrapper::policy::{Archive, Lean, Policy};
use toolcost_wrapper::relay::{HttpRelay, Upstream, relay_stdio};

use super::any_api::AnyApi;
use super::cell_args::CellArgs;
use super::exit::{Exit, print};
use super::listen::serve_at;
use super::outside_server;
use super::parse::parse_url;
use super::shutdown::Shutdown;
use super::stack_args::McpAccess;

/// Serve any API as an MCP server, or wrap another MCP server, on stdio or HTTP
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost mcp M-R1-lean
  toolcost mcp M-G1 --http 127.0.0.1:8001
  toolcost mcp M-R2 --stack
  toolcost mcp --openapi api.yaml --base-url https://api.example.com --mode code
  toolcost mcp code --suite my-api --http 0.0.0.0:8001 --token-env MCP_TOKEN
  toolcost mcp --endpoint https://example.com/graphql --header 'Authorization: Bearer ${TOKEN}'
  toolcost mcp --openapi api.yaml --base-url https://api.example.com --task-tools tools
  toolcost mcp --task-tools tools -- npx -y some-mcp-server
  toolcost mcp --select --max-reply-bytes 40000 -- npx -y some-mcp-server
  toolcost mcp --trim trim.yaml -- npx -y some-mcp-server
  toolcost mcp --trim trim.yaml https://mcp.example.com/mcp")]
pub(crate) struct Args {
    /// A suite's condition (M-G1), a condition in one profile (M-R1-lean), or the URL of a server to wrap
    #[arg(conflicts_with = "any_api", value_name = "CONDITION_OR_URL")]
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
    /// Listen beyond loopback with no token. Whoever reaches the port then uses your credentials
    #[arg(long, requires = "http", conflicts_with = "token_env")]
    no_token: bool,
    #[command(flatten)]
    access: McpAccess,
    #[command(flatten)]
    any_api: AnyApi,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let token = args.token_env.as_deref().map(token_in).transpose()?;
    let rules = args.trim.as_deref().map(Rules::read).transpose().or_usage_error()?;
    let access = HttpAccess { token, ..args.access.rules() };
    let Some(upstream) = upstream(&args)? else {
        return until_shutdown(serve_own(&args, rules, &access)).await;
    };
    args.any_api.task_tools.check_for_server(false)?;
    let upstream = with_task_tools(upstream, &args).await?;
    let policy = policy(rules.unwrap_or_default(), args.any_api.lean.over(Lean::default()));
    let Some(address) = args.http else {
        // A process gets the signals, and decides when to end.
        let is_process = upstream.is_process();
        let relay =
            async { Ok(relay_stdio(upstream, policy).await?.map_or(Exit::Success, Exit::Like)) };
        return if is_process { relay.await } else { until_shutdown(relay).await };
    };
    require_token(&args, address)?;
    let relay = HttpRelay::new(upstream, policy);
    let exit = until_shutdown(listen(address, relay.router(&access))).await;
    relay.close().await;
    exit
}

/// The server is asked for its tools first, so that a bad file is refused before any agent connects.
async fn with_task_tools(upstream: Upstream, args: &Args) -> anyhow::Result<Upstream> {
    if !args.any_api.task_tools.is_given() {
        return Ok(upstream);
    }
    let client = match args.command.split_first() {
        Some((program, arguments)) => {
            let mut command = toolcost_process::command(program);
            command.args(arguments);
            Client::command(command).await?
        }
        None => {
            let url = parse_url(args.cell.as_deref().unwrap_or_default()).map_err(UsageError)?;
            outside_server::at_url(&url, &args.any_api.headers).await?
        }
    };
    client.close().await;
    Ok(upstream.with_tools(args.any_api.task_tools.relayed(client.tools()).await?))
}

async fn until_shutdown(job: impl Future<Output = anyhow::Result<Exit>>) -> anyhow::Result<Exit> {
    Shutdown::watch()?.or(job).await.unwrap_or(Ok(Exit::Success))
}

fn policy(rules: Rules, lean: Lean) -> Policy {
    Policy::new(rules).with_lean(lean).with_archive(Archive::for_user())
}

/// The tools behind the wrapper, if there is anything for it to do.
pub(super) fn wrapped(
    tools: Arc<dyn ToolSet>,
    rules: Option<Rules>,
    lean: Lean,
) -> Arc<dyn ToolSet> {
    if rules.is_none() && !lean.is_on() {
        return tools;
    }
    Arc::new(Wrapped::new(tools, policy(rules.unwrap_or_default(), lean)))
}

/// Serves a cell, or an API by its document.
async fn serve_own(args: &Args, rules: Option<Rules>, access: &HttpAccess) -> anyhow::Result<Exit> {
    let (tools, rules, usual, cell) = match &args.cell {
        // A cell is served as it is measured.
        Some(name) => {
            args.any_api.task_tools.check_for_server(true)?;
            let (cell, rules, lean) = args.of_cell.open(name, rules).await?;
            (cell.server.shared_tools(), rules, lean, Some(cell))
        }
        None => {
            let usual = AnyApi::usual_lean(rules.is_some());
            (args.any_api.tools().await?, rules, usual, None)
        }
    };
    let tools = wrapped(tools, rules, args.any_api.lean.over(usual));
    let Some(address) = args.http else {
        serve_stdio(tools).await?;
        return Ok(Exit::Success);
    };
    if cell.as_ref().is_none_or(|cell| cell.is_users_own) {
        require_token(args, address)?;
    }
    listen(address, http_router(tools, access)).await
}

/// The server to wrap, if one is named.
fn upstream(args: &Args) -> anyhow::Result<Option<Upstream>> {
    let headers = args.any_api.headers.resolve()?;
    Ok(match (args.command.split_first(), &args.cell) {
        (Some((program, arguments)), _) => {
            Some(Upstream::command(program.clone(), arguments.to_vec()))
        }
        (None, Some(url)) if url.contains("://") => {
            Some(Upstream::url(parse_url(url).map_err(UsageError)?, headers)?)
        }
        (None, Some(_)) if !headers.is_empty() => anyhow::bail!(UsageError(
            "--header cannot be used with a cell, whose suite gives its headers".into(),
        )),
        _ => None,
    })
}

/// A user's API or server is not offered to the network unguarded, unless the user says so.
fn require_token(args: &Args, address: SocketAddr) -> Result<(), UsageError> {
    if args.token_env.is_some() || args.no_token || address.ip().to_canonical().is_loopback() {
        return Ok(());
    }
    Err(UsageError(format!(
        "whoever can reach {address} could call your API with your credentials. Require a token with \
         --token-env VARIABLE, or listen on 127.0.0.1. If something else guards the port, add --no-token"
    )))
}

async fn listen(address: SocketAddr, app: axum::Router) -> anyhow::Result<Exit> {
    toolcost_process::raise_open_file_limit();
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
