//! A Messages server that follows a plan, and bills by the request's bytes.

mod cache;
mod message;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::json;
use toolcost_proxy::{Block, BlockKind, Invocation, Reply, Request, WireFormat};
use toolcost_suite::{Exchange, Plan, ShownTool, Step};

use cache::{Cache, MOST_BREAKPOINTS};
use message::Message;

pub(crate) use cache::CacheRules;

/// The reply to a side call, such as an agent's request for a title.
const SIDE_REPLY: &str = "Scripted run";

/// One run's scripted model. It starts with an empty cache, and keeps no other state.
pub(super) struct ScriptedModel {
    name: String,
    plan: Option<Plan>,
    rules: CacheRules,
    cache: Mutex<Cache>,
}

impl ScriptedModel {
    pub(super) fn new(name: String, plan: Option<Plan>, rules: CacheRules) -> Self {
        Self { name, plan, rules, cache: Mutex::default() }
    }

    fn reply(&self, blocks: Vec<Block>) -> Reply {
        let (tools, exchanges) = shown(blocks);
        let step = match &self.plan {
            _ if tools.is_empty() => Step::Answer(SIDE_REPLY.into()),
            Some(plan) => plan.next(&tools, &exchanges),
            None => Step::GiveUp("there is no plan for this task".into()),
        };
        let mut reply = Reply::default();
        match step {
            Step::Answer(answer) => reply.text = answer,
            Step::GiveUp(reason) => reply.text = format!("I cannot answer: {reason}"),
            Step::Calls(calls) => {
                let numbered = calls.into_iter().zip(exchanges.len() + 1..);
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
    let mut results = HashMap::<String, VecDeque<String>>::new();
    for block in blocks {
        match block.kind {
            BlockKind::Tool { name, description, input_schema } => {
                tools.push(ShownTool { name, description, input_schema });
            }
            BlockKind::ToolCall(call) => calls.push(call),
            BlockKind::ToolResult { id, .. } => {
                results.entry(id).or_default().push_back(block.text)
            }
            BlockKind::Text | BlockKind::Other => {}
        }
    }
    let exchanges = calls.into_iter().filter_map(|Invocation { id, name, input }| {
        Some(Exchange { name, input, result: results.get_mut(&id)?.pop_front()? })
    });
    (tools, exchanges.collect())
}

pub(super) fn router(script: ScriptedModel) -> Router {
    Router::new()
        .route("/v1/messages", post(create))
        .route("/v1/messages/count_tokens", post(count_tokens))
        .fallback(async || Invalid("scripted models speak only Anthropic Messages".into()))
        .layer(DefaultBodyLimit::disable())
        .with_state(Arc::new(script))
}

async fn create(
    State(script): State<Arc<ScriptedModel>>,
    body: Bytes,
) -> Result<Response, Invalid> {
    let request = parse(&body)?;
    let input =
        script.cache.lock().unwrap_or_else(PoisonError::into_inner).serve(script.rules, &request);
    let id = format!("msg_{:05}", request.blocks.len());
    let message = Message { id, model: &script.name, input, reply: script.reply(request.blocks) };
    Ok(if request.stream { message.streamed() } else { message.plain() })
}

async fn count_tokens(
    State(script): State<Arc<ScriptedModel>>,
    body: Bytes,
) -> Result<Response, Invalid> {
    let whole = script.rules.prefixes(&parse(&body)?).pop();
    Ok(Json(json!({"input_tokens": whole.map_or(0, |whole| whole.tokens)})).into_response())
}

fn parse(body: &[u8]) -> Result<Request, Invalid> {
    let request =
        WireFormat::Messages.read_request(body).map_err(|cause| Invalid(cause.to_string()))?;
    if request.breakpoints().count() > MOST_BREAKPOINTS {
        return Err(Invalid(format!("at most {MOST_BREAKPOINTS} blocks may have cache_control")));
    }
    Ok(request)
}

struct Invalid(String);

impl IntoResponse for Invalid {
    fn into_response(self) -> Response {
        let error = json!({"type": "invalid_request_error", "message": self.0});
        (StatusCode::BAD_REQUEST, Json(json!({"type": "error", "error": error}))).into_response()
    }
}
