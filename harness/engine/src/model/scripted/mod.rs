//! A Messages and Responses server that follows a plan, and bills by what it is sent.

mod cache;
mod events;
mod message;
mod player;
mod response;
mod search;
mod view;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use parking_lot::Mutex;
use serde_json::json;
use toolcost_proxy::{Invocation, Reply, Request, WireFormat};
use toolcost_suite::{Step, give_up};

use cache::{Cache, MOST_BREAKPOINTS};
use message::Message;
use response::ResponseObject;
use view::View;

pub(crate) use cache::BillingRules;
pub(crate) use player::Player;

/// The reply to a side call, such as an agent's request for a title.
const SIDE_REPLY: &str = "Scripted run";

/// One run's scripted model. It starts with an empty cache.
pub(super) struct ScriptedModel {
    name: String,
    player: Option<Arc<Player>>,
    billing: Billing,
    /// For a model that requests name in place of the run's.
    other_billing: HashMap<String, Billing>,
    /// How many ids of calls it has given out.
    calls: AtomicUsize,
}

struct Billing {
    rules: BillingRules,
    cache: Mutex<Cache>,
}

impl Billing {
    fn new(rules: BillingRules) -> Self {
        Self { rules, cache: Mutex::default() }
    }
}

impl ScriptedModel {
    pub(super) fn new(name: String, player: Option<Arc<Player>>, rules: BillingRules) -> Self {
        let (billing, other_billing) = (Billing::new(rules), HashMap::new());
        Self { name, player, billing, other_billing, calls: AtomicUsize::new(0) }
    }

    pub(super) fn add_model(&mut self, name: &str, rules: BillingRules) {
        self.other_billing.insert(name.into(), Billing::new(rules));
    }

    fn billing(&self, request: &Request) -> &Billing {
        let other = request.model.as_ref().and_then(|name| self.other_billing.get(name));
        other.unwrap_or(&self.billing)
    }

    async fn reply(&self, request: &Request) -> Reply {
        let (mut searches, step) = match &self.player {
            _ if !request.offers_tools() => {
                (Vec::new(), Step::Answer { text: SIDE_REPLY.into(), read: None })
            }
            Some(player) => player.next(View::of(request)).await,
            None => (Vec::new(), give_up("there is no plan for this task")),
        };
        let next_id =
            |kind| format!("{kind}_{:05}", self.calls.fetch_add(1, Ordering::Relaxed) + 1);
        for search in searches.iter_mut().flat_map(|round| &mut round.calls) {
            search.id = next_id("srvtoolu");
        }
        let mut reply = Reply { searches, ..Reply::default() };
        match step {
            Step::Answer { text, .. } => reply.text = text,
            Step::GiveUp(reason) => reply.text = format!("{}{reason}", Step::GIVING_UP),
            Step::Calls(calls) => reply.calls.extend(calls.into_iter().map(|call| Invocation {
                id: next_id("toolu"),
                name: call.name,
                input: call.input,
            })),
        }
        reply
    }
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
    let (billing, is_streamed) = (script.billing(&request), request.stream);
    let id = format!("msg_{:05}", request.blocks.len());
    let reply = script.reply(&request).await;
    let input = billing.cache.lock().serve_passes(billing.rules, request, &reply.searches);
    let usage = input.messages_usage(billing.rules, billing.rules.counter.reply(&reply));
    let message = Message { id, model: &script.name, usage, reply };
    Ok(if is_streamed { message.streamed() } else { message.plain() })
}

async fn respond(
    State(script): State<Arc<ScriptedModel>>,
    body: Bytes,
) -> Result<Response, Invalid> {
    let request = WireFormat::Responses.read_request(&body)?;
    let billing = script.billing(&request);
    let input = billing.cache.lock().serve_unasked(billing.rules, &request);
    let id = format!("resp_{:05}", request.blocks.len());
    let reply = script.reply(&request).await;
    let usage = input.responses_usage(billing.rules, billing.rules.counter.reply(&reply));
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
    let whole = script.billing.rules.prefixes(&parse(&body)?).pop();
    Ok(Json(json!({"input_tokens": whole.map_or(0, |whole| whole.tokens)})).into_response())
}

fn parse(body: &[u8]) -> Result<Request, Invalid> {
    let request = WireFormat::Messages.read_request(body)?;
    if request.breakpoints().count() > MOST_BREAKPOINTS {
        return Err(Invalid(format!("at most {MOST_BREAKPOINTS} blocks may have cache_control")));
    }
    if request.deferred.iter().any(|tool| tool.breakpoint.is_some()) {
        return Err(Invalid("a deferred tool may not have cache_control".into()));
    }
    if !request.deferred.is_empty() && !request.offers_tools() {
        return Err(Invalid("at least one tool must not be deferred".into()));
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
