//! `toolcost call`.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use serde_json::json;
use toolcost_bill::cost::ReplyCost;
use toolcost_engine::{OrUsageError, UsageError, connect_to};
use toolcost_mcp_servers::task_tools::with_requests;
use toolcost_mcp_servers::{Client, JsonObject, Reply, Tool, ToolSet};
use toolcost_proxy::count_tokens;
use toolcost_report::{plain, reply_text, requests_text, tools_text};
use toolcost_wrapper::policy::Lean;
use toolcost_wrapper::settings::read_settings;

use super::any_api::AnyApi;
use super::cell_args::CellArgs;
use super::exit::{Exit, print};
use super::mcp::wrapped;
use super::notice::notice;
use super::outside_server;
use super::parse::parse_url;
use super::shutdown::Shutdown;

/// List a server's tools, or call one and see what its result costs
#[derive(clap::Args)]
#[command(
    override_usage = "toolcost call [OPTIONS] <CONDITION|URL> [TOOL] [ARGUMENTS]...
       toolcost call [OPTIONS] <SETTINGS_FILE> <SERVER> [TOOL] [ARGUMENTS]...
       toolcost call [OPTIONS] <--openapi …|--endpoint …> [TOOL] [ARGUMENTS]...
       toolcost call [OPTIONS] [TOOL] [ARGUMENTS]... -- <COMMAND>...",
    after_help = r#"Examples:
  toolcost call M-R1-fat
  toolcost call M-R1-fat getFlight id=FL-1502
  toolcost call --suite my-api rest listIssues '{"labels": ["bug"]}'
  toolcost call --openapi api.yaml --base-url https://api.example.com openapi_search query=orders
  toolcost call https://mcp.example.com/mcp --header 'Authorization: Bearer ${TOKEN}'
  toolcost call --suite my-api task-tools delayed_flights ids=FL-0513,FL-1077
  toolcost call .mcp.json github get_me
  toolcost call read_graph -- npx -y @modelcontextprotocol/server-memory"#
)]
pub(crate) struct Args {
    /// A condition, a server's URL, or an agent's settings file and a server in it, unless the server is given
    /// another way. Then the tool, and its arguments as one JSON object or as NAME=VALUE words
    #[arg(value_name = "WORDS")]
    words: Vec<String>,
    /// The command that starts a server on stdio
    #[arg(last = true, conflicts_with_all = ["any_api", "header"])]
    command: Vec<String>,
    /// Print JSON: the tools with their schemas, or the result with all its fields
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    of_cell: CellArgs,
    #[command(flatten)]
    any_api: AnyApi,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    // A server has a process group of its own, which Ctrl-C reaches only through us.
    Shutdown::watch()?.or(open_and_call(&args)).await.context("interrupted")?
}

async fn open_and_call(args: &Args) -> anyhow::Result<Exit> {
    match args.words.split_first() {
        _ if !args.command.is_empty() => {
            call_outside(outside_server::by_command(&args.command).await?, &args.words, args).await
        }
        _ if args.any_api.is_given() => {
            let lean = args.any_api.lean.over(AnyApi::usual_lean(false));
            call(&*wrapped(args.any_api.tools().await?, None, lean), &args.words, args.json).await
        }
        Some((url, words)) if url.contains("://") => {
            let url = parse_url(url).map_err(UsageError)?;
            call_outside(outside_server::at_url(&url, &args.any_api.headers).await?, words, args).await
        }
        Some((file, words)) if is_settings_file(Path::new(file)) => {
            let client = listed_server(Path::new(file), words.first()).await?;
            call_outside(client, words.get(1..).unwrap_or_default(), args).await
        }
        Some((cell, words)) => {
            if !args.any_api.headers.resolve()?.is_empty() {
                bail!(UsageError("a condition takes its `headers` from its suite, not from --header".into()));
            }
            args.any_api.task_tools.check_for_server(true)?;
            let (cell, rules, lean) = args.of_cell.open(cell, None).await?;
            call(&*wrapped(cell.server.shared_tools(), rules, args.any_api.lean.over(lean)), words, args.json).await
        }
        None => bail!(UsageError(
            "name a cell such as M-G1 or a server's URL, or give --openapi, --endpoint or `-- COMMAND`".into()
        )),
    }
}

/// One that is missing is reported as a file, and not as an unknown cell.
fn is_settings_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["json", "jsonc", "toml"].iter().any(|known| extension == *known))
}

/// The file may be anyone's, so nothing in it starts unless it is named.
async fn listed_server(file: &Path, name: Option<&String>) -> anyhow::Result<Client> {
    let servers = read_settings(file).or_usage_error()?;
    let named = servers.iter().filter(|server| Some(&server.name) == name);
    let here = std::env::current_dir()?;
    // Claude Code's own file may have one of this name for each project. The innermost project wins.
    let is_elsewhere =
        |project: &Option<String>| project.as_ref().is_some_and(|folder| !here.starts_with(folder));
    let Some(server) = named.min_by_key(|server| {
        (is_elsewhere(&server.project), Reverse(server.project.as_ref().map(String::len)))
    }) else {
        let listed: String = servers
            .iter()
            .map(|server| format!("\n  {}: {}", server.name, server.shown()))
            .collect();
        bail!(UsageError(format!("name one of its servers after {}:{listed}", file.display())));
    };
    notice(plain(&format!("{}: {}", server.name, server.shown())));
    connect_to(server).await.map_err(|cause| anyhow!("{}: {cause}", server.name))
}

async fn call_outside(client: Client, words: &[String], args: &Args) -> anyhow::Result<Exit> {
    let (client, task_tools) = (Arc::new(client), &args.any_api.task_tools);
    let exit = async {
        task_tools.check_for_server(false)?;
        let tools = task_tools.add_to(client.clone(), None).await?;
        call(&*wrapped(tools, None, args.any_api.lean.over(Lean::default())), words, args.json)
            .await
    };
    let exit = exit.await;
    client.close().await;
    client.notices().iter().for_each(|text| notice(format!("note: {text}")));
    exit
}

async fn call(tools: &dyn ToolSet, words: &[String], as_json: bool) -> anyhow::Result<Exit> {
    let Some((name, words)) = words.split_first() else {
        let listed = tools.tools().iter().map(|tool| {
            json!({"name": tool.name, "description": tool.description, "input_schema": tool.input_schema})
        });
        let json = || format!("{:#}", json!({"version": 1, "tools": listed.collect::<Vec<_>>()}));
        print(if as_json { json() } else { tools_text(tools.tools()) })?;
        return Ok(Exit::Success);
    };
    let tool = Tool::named(name, tools.tools()).map_err(UsageError)?;
    let (reply, requests) =
        with_requests(tools.call(name, arguments(tool, words).or_usage_error()?)).await;
    let Reply { text, is_error } = reply?;
    let cost = ReplyCost::new(text, is_error);
    print(match (as_json, requests.is_empty()) {
        (true, true) => serde_json::to_string_pretty(&cost)?,
        (true, false) => {
            let listed = requests.iter().map(|one| json!({"name": one.name, "arguments": one.arguments, "tokens": count_tokens(&one.text)}));
            let mut all = serde_json::to_value(&cost)?;
            all["requests"] = listed.collect();
            format!("{all:#}")
        }
        (false, true) => reply_text(&cost).to_string(),
        (false, false) => format!("{}\n\n{}", reply_text(&cost), requests_text(&requests)),
    })?;
    Ok(if cost.is_error { Exit::Failed } else { Exit::Success })
}

fn arguments(tool: &Tool, words: &[String]) -> anyhow::Result<JsonObject> {
    if let [json] = words
        && json.trim_start().starts_with('{')
    {
        return serde_json::from_str(json).map_err(|error| {
            anyhow!("the arguments are not valid JSON ({error}). Put them in single quotes, or write NAME=VALUE")
        });
    }
    let mut arguments = JsonObject::new();
    for word in words {
        let (name, text) = word.split_once('=').with_context(|| {
            format!(
                "{word:?} is no argument. Write NAME=VALUE, or one JSON object in single quotes"
            )
        })?;
        let earlier = arguments.insert(name.into(), tool.argument_from(name, text));
        ensure!(earlier.is_none(), "{name} is given twice. Write a list as {name}=a,b");
    }
    Ok(arguments)
}
