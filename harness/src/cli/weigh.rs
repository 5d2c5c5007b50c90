//! `toolcost weigh`.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use toolcost_analysis::weigh::{DefinitionCost, SettingsCost};
use toolcost_bill::price::{DEFAULT_PRICED_MODEL, ModelPrice, PriceTable};
use toolcost_engine::{OrUsageError, UsageError, list_servers};
use toolcost_mcp_servers::ToolSet;
use toolcost_report::{plain, server_name, settings_text, warning_text, weigh_text};
use toolcost_wrapper::settings::{ListedServer, read_settings};
use url::Url;

use super::any_api::Headers;
use super::confirm::confirm;
use super::exit::{Exit, print};
use super::notice::notice;
use super::outside_server;
use super::parse::parse_url;
use super::shutdown::Shutdown;

/// Show what any MCP server's tool definitions cost on every turn
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("server").required(true), after_help = "Examples:
  toolcost weigh -- npx -y @modelcontextprotocol/server-memory
  toolcost weigh -- toolcost mcp M-R1
  toolcost weigh .mcp.json
  toolcost weigh https://mcp.example.com/mcp --header 'Authorization: Bearer ${TOKEN}' --json
  toolcost weigh --strict --max-tokens 5000 -- ./my-server")]
pub(crate) struct Args {
    /// The address of a server, or the MCP settings file of Claude Code, Claude Desktop, Codex, Cursor or VS Code
    #[arg(group = "server", value_name = "URL_OR_FILE", value_parser = parse_place)]
    place: Option<Place>,
    /// The command that starts a server on stdio
    #[arg(group = "server", last = true, conflicts_with = "header")]
    command: Vec<String>,
    #[command(flatten)]
    headers: Headers,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// The model whose prices, tool preamble and context window apply
    #[arg(long, value_name = "MODEL", default_value = DEFAULT_PRICED_MODEL)]
    priced_as: String,
    /// A YAML file of model prices, which add to or replace the built-in prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// Exit with 1 if the definitions have more tokens than this
    #[arg(long, value_name = "N")]
    max_tokens: Option<u64>,
    /// Exit with 1 if model APIs would refuse a tool
    #[arg(long)]
    strict: bool,
    /// Start the servers of a settings file without asking
    #[arg(long, short)]
    yes: bool,
}

#[derive(Clone)]
enum Place {
    Url(Url),
    Settings(PathBuf),
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    let price = prices.require(&args.priced_as).or_usage_error()?;
    let servers = match &args.place {
        Some(Place::Settings(path)) => Some(confirmed_servers(path, &args)?),
        _ => None,
    };
    let weighing = async {
        match &servers {
            Some(servers) => weigh_all(servers, &args, price).await,
            None => weigh_one(&args, price).await,
        }
    };
    // A server has a process group of its own, which Ctrl-C reaches only through us.
    Shutdown::watch()?.or(weighing).await.context("interrupted")?
}

async fn weigh_one(args: &Args, price: &ModelPrice) -> anyhow::Result<Exit> {
    let client = match &args.place {
        Some(Place::Url(url)) => outside_server::at_url(url, &args.headers).await?,
        _ => outside_server::by_command(&args.command).await?,
    };
    client.close().await;
    let instructions = client.instructions().unwrap_or_default();
    let cost = DefinitionCost::of(client.tools(), &instructions, &args.priced_as, price);

    print(if args.json {
        serde_json::to_string_pretty(&cost)?
    } else {
        weigh_text(&cost).to_string()
    })?;
    client.notices().iter().for_each(|text| notice(format!("note: {text}")));
    let passed = [warn(&cost, "", args), is_within_limit(&cost, args)];
    Ok(if passed.contains(&false) { Exit::Failed } else { Exit::Success })
}

/// A settings file may be anyone's, so the user sees what it would start.
fn confirmed_servers(path: &Path, args: &Args) -> anyhow::Result<Vec<ListedServer>> {
    if !args.headers.resolve()?.is_empty() {
        bail!(UsageError(
            "a settings file gives each server its own `headers`; leave --header out".into()
        ));
    }
    let mut servers = read_settings(path).or_usage_error()?;
    for server in servers.extract_if(.., |server| server.is_disabled()) {
        notice(format!("note: {} is disabled, and is left out", plain(&server.name)));
    }
    if servers.is_empty() {
        bail!(UsageError(format!("every server of {} is disabled", path.display())));
    }
    notice("These servers are started or contacted:");
    for server in &servers {
        let project =
            server.project.as_ref().map(|folder| format!(" (in {folder})")).unwrap_or_default();
        notice(plain(&format!("  {}{project}: {}", server.name, server.shown())));
    }
    if !args.yes {
        confirm("these servers run with your rights", "Start them?")?;
    }
    Ok(servers)
}

async fn weigh_all(
    servers: &[ListedServer],
    args: &Args,
    price: &ModelPrice,
) -> anyhow::Result<Exit> {
    let cost = SettingsCost::of(list_servers(servers).await, &args.priced_as, price);
    print(if args.json {
        serde_json::to_string_pretty(&cost)?
    } else {
        settings_text(&cost).to_string()
    })?;
    let mut passed = true;
    for server in &cost.servers {
        let name = server_name(server);
        if let Some(error) = &server.error {
            notice(format!("failed: {name}: {error}"));
        }
        passed &= server.cost.as_ref().is_some_and(|own| warn(own, &format!("{name}: "), args));
    }
    passed &= cost.total.as_ref().is_none_or(|total| is_within_limit(total, args));
    Ok(if passed { Exit::Success } else { Exit::Failed })
}

/// False if a warning fails `--strict`.
fn warn(cost: &DefinitionCost, prefix: &str, args: &Args) -> bool {
    for warning in &cost.warnings {
        notice(format!("warning: {prefix}{}", warning_text(warning)));
    }
    !(args.strict && cost.warnings.iter().any(|warning| warning.refused))
}

fn is_within_limit(cost: &DefinitionCost, args: &Args) -> bool {
    let tokens = cost.definition_tokens;
    let Some(most) = args.max_tokens.filter(|most| tokens > *most) else { return true };
    notice(format!("failed: the definitions have {tokens} tokens, and --max-tokens allows {most}"));
    false
}

fn parse_place(text: &str) -> Result<Place, String> {
    if Path::new(text).is_file() {
        return Ok(Place::Settings(text.into()));
    }
    parse_url(text).map(Place::Url).map_err(|cause| {
        format!("there is no such file, and as an address: {cause}; for a command, write `toolcost weigh -- {text}`")
    })
}
