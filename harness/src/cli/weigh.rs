//! `toolcost weigh`.

use std::path::PathBuf;

use anyhow::Context;
use toolcost_analysis::price::{DEFAULT_PRICED_MODEL, PriceTable};
use toolcost_analysis::weigh::DefinitionCost;
use toolcost_engine::OrUsageError;
use toolcost_mcp_servers::{Client, ToolSet};
use toolcost_report::{warning_text, weigh_text};
use toolcost_suite::without_model_keys;
use url::Url;

use super::any_api::Headers;
use super::exit::{Exit, print};
use super::notice::notice;
use super::parse::parse_url;
use super::shutdown::Shutdown;

/// Show what any MCP server's tool definitions cost on every turn
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("server").required(true), after_help = "Examples:
  toolcost weigh -- npx -y @modelcontextprotocol/server-memory
  toolcost weigh -- toolcost mcp M-R1
  toolcost weigh https://mcp.example.com/mcp --header 'Authorization: Bearer ${TOKEN}' --json
  toolcost weigh --strict --max-tokens 5000 -- ./my-server")]
pub(crate) struct Args {
    /// The address of a server on Streamable HTTP
    #[arg(group = "server", value_parser = parse_server_url)]
    url: Option<Url>,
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
    /// A price table to lay over the built-in one
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// Exit with 1 if the definitions have more tokens than this
    #[arg(long, value_name = "N")]
    max_tokens: Option<u64>,
    /// Exit with 1 if model APIs would refuse a tool
    #[arg(long)]
    strict: bool,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    // The server has a process group of its own, which Ctrl-C reaches only through us.
    Shutdown::watch()?.or(weigh(args)).await.context("interrupted")?
}

async fn weigh(args: Args) -> anyhow::Result<Exit> {
    let prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    let price = prices.require(&args.priced_as).or_usage_error()?;
    let client = connect(&args).await?;
    client.close().await;
    let instructions = client.instructions().unwrap_or_default();
    let cost = DefinitionCost::of(client.tools(), &instructions, &args.priced_as, price);

    print(if args.json {
        serde_json::to_string_pretty(&cost)?
    } else {
        weigh_text(&cost).to_string()
    })?;
    client.notices().iter().for_each(|text| notice(format!("note: {text}")));
    cost.warnings.iter().for_each(|warning| notice(format!("warning: {}", warning_text(warning))));
    let tokens = cost.definition_tokens;
    if let Some(most) = args.max_tokens.filter(|most| tokens > *most) {
        notice(format!(
            "failed: the definitions have {tokens} tokens, and --max-tokens allows {most}"
        ));
        return Ok(Exit::Failed);
    }
    let is_refused = cost.warnings.iter().any(|warning| warning.refused);
    Ok(if args.strict && is_refused { Exit::Failed } else { Exit::Success })
}

async fn connect(args: &Args) -> anyhow::Result<Client> {
    if let Some(url) = &args.url {
        return Ok(Client::url(url, &args.headers.resolve()?).await?);
    }
    let (program, arguments) = args.command.split_first().context("the command is empty")?;
    let mut command = without_model_keys(program);
    command.args(arguments);
    Ok(Client::command(command).await?)
}

fn parse_server_url(text: &str) -> Result<Url, String> {
    parse_url(text)
        .map_err(|cause| format!("{cause}; for a command, write `toolcost weigh -- {text}`"))
}
