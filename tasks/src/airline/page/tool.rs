//! One tool: a form that calls it, and its result in each profile.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use serde::Deserialize;
use tokio::task::spawn_blocking;
use toolcost_bill::cost::ReplyCost;
use toolcost_mcp_servers::{JsonObject, Reply, Tool};
use toolcost_proxy::TOKENIZER;
use toolcost_report::number::percent;
use toolcost_report::plain;

use super::bars::{Bar, Bars};
use super::examples::example;
use super::frame::{Page, PageError, Section, framed};
use super::site::Site;
use super::text::{number, readable, refusal_by_agents};
use crate::airline::recent_calls::Start;
use crate::airline::servers::Server;

const RESULT_BYTES: usize = 100_000;
const FIELDS_SHOWN: usize = 8;

#[derive(Deserialize)]
pub(super) struct Asked {
    /// As JSON. With none, nothing is called.
    arguments: Option<String>,
}

#[derive(Template)]
#[template(path = "tool.html")]
struct ToolView<'a> {
    server: &'a Server,
    tool: &'a Tool,
    schema: String,
    arguments: String,
    /// Why the tool was not called.
    refusal: Option<String>,
    comparison: Option<String>,
    bars: Option<Bars>,
    warning: Option<String>,
    results: Vec<Answer<'a>>,
    tokenizer: &'static str,
}

struct Answer<'a> {
    server: &'a Server,
    is_error: bool,
    tokens: u64,
    size: String,
    text: String,
    /// The largest, each with its tokens.
    fields: Vec<(String, String)>,
}

pub(super) async fn view(
    State(site): State<Arc<Site>>,
    Path((id, name)): Path<(String, String)>,
    Query(asked): Query<Asked>,
    headers: HeaderMap,
) -> Page {
    let server = site.server(&id)?;
    let tool = Tool::named(&name, server.tools.tools()).map_err(PageError::NotFound)?;
    let (mut results, mut refusal) = (Vec::new(), None);
    match asked.arguments.as_deref().map(|text| arguments_to_send(text, &headers)) {
        None => {}
        Some(Err(cause)) => refusal = Some(cause),
        Some(Ok(arguments)) => {
            let cells = site.cells_of(&server.condition);
            for server in if cells.len() > 1 { cells } else { vec![server] } {
                results.push(call(server, &name, arguments.clone()).await?);
            }
        }
    }
    let arguments = match asked.arguments {
        Some(given) => given,
        None => format!("{:#}", example(tool, &*site.fixtures().await?)),
    };
    let bar = |result: &Answer| Bar {
        name: result.server.name.clone(),
        link: None,
        tone: result.server.tone(),
        tokens: result.tokens,
        note: "tokens".into(),
    };
    let view = ToolView {
        bars: comparison(&results).map(|_| Bars(results.iter().map(bar).collect())),
        warning: results.iter().map(|result| result.tokens).max().and_then(refusal_by_agents),
        server,
        tool,
        schema: serde_json::to_string_pretty(&tool.input_schema).unwrap_or_default(),
        arguments,
        refusal,
        comparison: comparison(&results),
        results,
        tokenizer: TOKENIZER,
    };
    framed(Section::Stack, &format!("Try {name}"), &view)
}

fn arguments_to_send(text: &str, headers: &HeaderMap) -> Result<JsonObject, String> {
    // A link or an image sends no Origin, so the guard lets it by. It must not run code here.
    if headers.get("sec-fetch-site").is_some_and(|site| site == "cross-site") {
        return Err("Another site sent you here. Read the arguments, then press Call.".into());
    }
    serde_json::from_str(if text.trim().is_empty() { "{}" } else { text }).map_err(|cause| {
        format!(
            "The arguments are not a JSON object: {cause}. Write them as {{\"name\": \"value\"}}."
        )
    })
}

async fn call<'a>(
    server: &'a Server,
    tool: &str,
    arguments: JsonObject,
) -> Result<Answer<'a>, PageError> {
    let reply = server.tools.call(tool, arguments).await;
    let reply = reply.unwrap_or_else(|error| Reply::error(error.to_string()));
    let cost = spawn_blocking(move || ReplyCost::new(reply.text, reply.is_error)).await?;
    let fields = cost.fields.iter().filter(|_| !cost.is_error).take(FIELDS_SHOWN);
    Ok(Answer {
        server,
        is_error: cost.is_error,
        tokens: cost.tokens,
        size: format!("{} tokens in {} bytes", number(cost.tokens), number(cost.bytes as u64)),
        text: readable(&Start::indented(&cost.text, RESULT_BYTES)),
        fields: fields.map(|field| (plain(&field.path), number(field.tokens))).collect(),
    })
}

fn comparison(results: &[Answer<'_>]) -> Option<String> {
    let [first, second] = results else { return None };
    if first.is_error || second.is_error {
        return None;
    }
    if first.tokens == second.tokens {
        return Some(
            "Both have the same size. Lean is smaller only where a call chooses fields.".into(),
        );
    }
    let share = percent(second.tokens as f64 / first.tokens as f64);
    Some(format!(
        "“{}” takes {share} of the tokens of “{}”.",
        second.server.name, first.server.name
    ))
}
