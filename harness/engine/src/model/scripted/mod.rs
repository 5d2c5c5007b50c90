//! A Messages and Responses server that follows a plan, and bills by what it is sent.

mod cache;
mod events;
mod message;
mod player;
mod response;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::json;
use toolcost_proxy::{Block, BlockKind, Invocation, Reply, Request, WireFormat};
use toolcost_suite::{Exchange, ShownTool, Step};

use cache::{Cache, MOST_BREAKPOINTS};
use message::Message;
use response::ResponseObject;

pub(crate) use cache::BillingRules;
pub(crate) use player::Player;

/// The reply to a side call, such as an agent's request for a title.
const SIDE_REPLY: &str = "Scripted run";

/// One run's scripted model. It starts with an empty cache, and keeps no other state.
pub(super) struct ScriptedModel {
    name: String,
    player: Option<Arc<Player>>,
    rules: BillingRules,
    cache: Mutex<Cache>,
}

impl ScriptedModel {
    pub(super) fn new(name: String, player: Option<Arc<Player>>, rules: BillingRules) -> Self {
        Self { name, player, rules, cache: Mutex::default() }
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn reply(&self, blocks: Vec<Block>) -> Reply {
        let (tools, exchanges) = shown(blocks);
        let made = exchanges.len();
        let step = match &self.player {
            _ if tools.is_empty() => Step::Answer { text: SIDE_REPLY.into(), read: None },
            Some(player) => player.next(&tools, exchanges).await,
            None => Step::GiveUp("there is no plan for this task".into()),
        };
        let mut reply = Reply::default();
        match step {
            Step::Answer { text, .. } => reply.text = text,
            Step::GiveUp(reason) => reply.text = format!("{}{reason}", Step::GIVING_UP),
            Step::Calls(calls) => {
                let numbered = calls.into_iter().zip(made + 1..);
                reply.calls.extend(numbered.map(|(call, number)| Invocation {
                    id: format!("toolu_{number:05}"),
                    name: call.name,
                    input: call.input,
                }));
            }
        }
        reply
    }
}

/// The tools on offer, and the finished calls in the order in which they were made.
fn shown(blocks: Vec<Block>) -> (Vec<ShownTool>, Vec<Exchange>) {
    let (mut tools, mut calls) = (Vec::new(), Vec::new());
    let mut results = HashMap::<String, VecDeque<_>>::new();
    for block in blocks {
        match block.kind {
            BlockKind::Tool { name, description, input_schema } => {
                tools.push(ShownTool { name, description, input_schema });
            }
            BlockKind::ToolCall(call) => calls.push(call),
            BlockKind::ToolResult { id, is_error } => {
                let result = (without_timing(block.text), is_error == Some(true));
                results.entry(id).or_default().push_back(result);
            }
            BlockKind::Text | BlockKind::Other => {}
        }
    }
    let exchanges = calls.into_iter().filter_map(|Invocation { id, name, input }| {
        let (result, is_error) = results.get_mut(&id)?.pop_front()?;
        Some(Exchange { name, input, result, is_error })
    });
    (tools, exchanges.collect())
}

/// Codex puts a call's duration before its result. A real model reads past that.
fn without_timing(result: String) -> String {
    let timed = result.strip_prefix("Wall time: ").and_then(|rest| rest.split_once("\nOutput:"));
    timed.map(|(_, output)| output.trim_start().to_owned()).unwrap_or(result)
}

pub(super) fn router(script: ScriptedModel) -> Router {
    Router::new()
        .route("/v1/messages", post(create))
        .route("/v1/messages/count_tokens", post(count_tokens))
        .route("/v1/responses", post(respond))
        .fallback(async || Invalid("scripted models speak only Messages and Responses".into()))
        .layer(DefaultBodyLimit::disable())
        .with_state(Arc::new(script))
}

async fn create(
    State(script): State<Arc<ScriptedModel>>,
    body: Bytes,
) -> Result<Response, Invalid> {
    let request = parse(&body)?;
    let input = script.cache().serve(script.rules, &request);
    let id = format!("msg_{:05}", request.blocks.len());
    let reply = script.reply(request.blocks).await;
    let usage = input.messages_usage(script.rules, script.rules.counter.reply(&reply));
    let message = Message { id, model: &script.name, usage, reply };
    Ok(if request.stream { message.streamed() } else { message.plain() })
}

async fn respond(
    State(script): State<Arc<ScriptedModel>>,
    body: Bytes,
) -> Result<Response, Invalid> {
    let request = WireFormat::Responses.read_request(&body)?;
    let input = script.cache().serve_unasked(script.rules, &request);
    let id = format!("resp_{:05}", request.blocks.len());
    let reply = script.reply(request.blocks).await;
    let usage = input.responses_usage(script.rules, script.rules.counter.reply(&reply));
    let response = ResponseObject {
        id,
        model: &script.name,
        usage,
        reply,
        request: &serde_json::from_slice(&body)?,
    };
    Ok(if request.stream { response.streamed() } else { response.plain() })
}

async fn count_tokens(
    State(script): State<Arc<ScriptedModel>>,
    body: Bytes,
) -> Result<Response, Invalid> {
    let whole = script.rules.prefixes(&parse(&body)?).pop();
    Ok(Json(json!({"input_tokens": whole.map_or(0, |whole| whole.tokens)})).into_response())
}

fn parse(body: &[u8]) -> Result<Request, Invalid> {
    let request = WireFormat::Messages.read_request(body)?;
    if request.breakpoints().count() > MOST_BREAKPOINTS {
        return Err(Invalid(format!("at most {MOST_BREAKPOINTS} blocks may have cache_control")));
    }
    Ok(request)
}

struct Invalid(String);

impl From<serde_json::Error> for Invalid {
    fn from(cause: serde_json::Error) -> Self {
        Self(cause.to_string())
    }
}

impl IntoResponse for Invalid {
    fn into_response(self) -> Response {
        let error = json!({"type": "invalid_request_error", "message": self.0});
        (StatusCode::BAD_REQUEST, Json(json!({"type": "error", "error": error}))).into_response()
    }
}
