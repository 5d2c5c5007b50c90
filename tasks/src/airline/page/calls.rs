//! The live view of agents' calls, the feed that fills it, and the view of one call.

use std::sync::Arc;

use askama::Template;
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toolcost_proxy::TOKENIZER;
use toolcost_report::plain;

use super::frame::{Page, PageError, Section, framed};
use super::site::Site;
use super::text::{number, readable, refusal_by_agents};
use crate::airline::recent_calls::{CallId, MOST_CALLS, RecentCall, Since, Start};
use crate::airline::servers::Server;

const ROW_ARGUMENT_BYTES: usize = 120;

/// Which calls are asked for.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Window {
    /// Only calls after this moment count.
    since: Option<CallId>,
    /// The feed's reader has the calls up to this one already.
    after: Option<CallId>,
}

#[derive(Deserialize)]
pub(super) struct Restart {
    /// Given by the link that starts the count again.
    from_now: Option<String>,
}

#[derive(Template)]
#[template(path = "calls.html")]
struct CallsView {
    since: CallId,
    most_calls: String,
    log_file: Option<String>,
}

#[derive(Template)]
#[template(path = "call.html")]
struct CallView<'a> {
    call: &'a RecentCall,
    server: Option<&'a Server>,
    warning: Option<String>,
    tokens: String,
    arguments: String,
    result: String,
}

#[derive(Serialize)]
pub(super) struct Feed {
    tokenizer: &'static str,
    /// The first call that the totals hold.
    oldest: Option<CallId>,
    /// Whether they lack earlier calls, which are no longer kept.
    is_partial: bool,
    servers: Vec<ServerTotal>,
    /// Oldest first.
    calls: Vec<Row>,
}

#[derive(Serialize)]
struct ServerTotal {
    id: String,
    name: String,
    calls: usize,
    result_tokens: u64,
    definition_tokens: Option<u64>,
}

#[derive(Serialize)]
struct Row {
    id: CallId,
    server: String,
    tool: String,
    arguments: String,
    is_error: bool,
    tokens: u64,
}

pub(super) async fn view(
    State(site): State<Arc<Site>>,
    Query(window): Query<Window>,
    Query(restart): Query<Restart>,
) -> Page {
    if restart.from_now.is_some() {
        let address = format!("/calls?since={}", site.watch.recent.now());
        return Ok(Redirect::to(&address).into_response());
    }
    let view = CallsView {
        since: window.since.unwrap_or(0),
        most_calls: number(MOST_CALLS as u64),
        log_file: site.watch.log.as_ref().map(|log| log.path().display().to_string()),
    };
    framed(Section::Calls, "Live calls", &view)
}

pub(super) async fn feed(
    State(site): State<Arc<Site>>,
    Query(window): Query<Window>,
) -> Json<Feed> {
    let Since { calls, is_partial } = site.watch.recent.since(window.since.unwrap_or(0));
    let mut servers = IndexMap::new();
    for call in &calls {
        let server = site.counted_as(&call.server);
        let total = servers.entry(&call.server).or_insert_with(|| ServerTotal {
            id: call.server.clone(),
            name: server.map_or(&call.server, |server| &server.name).clone(),
            calls: 0,
            result_tokens: 0,
            definition_tokens: server.map(Server::definition_tokens),
        });
        total.calls += 1;
        total.result_tokens += call.tokens;
    }
    let new = calls.iter().filter(|call| window.after.is_none_or(|seen| call.id > seen));
    let rows = new.map(|call| Row {
        id: call.id,
        server: call.server.clone(),
        tool: one_line(&call.tool),
        arguments: one_line(&Start::of(&call.arguments.text, ROW_ARGUMENT_BYTES)),
        is_error: call.is_error,
        tokens: call.tokens,
    });
    Json(Feed {
        tokenizer: TOKENIZER,
        oldest: calls.first().map(|call| call.id),
        is_partial,
        servers: servers.into_values().collect(),
        calls: rows.collect(),
    })
}

pub(super) async fn one(State(site): State<Arc<Site>>, Path(id): Path<String>) -> Page {
    let call = id.parse().ok().and_then(|id| site.watch.recent.get(id)).ok_or_else(|| {
        let most = number(MOST_CALLS as u64);
        PageError::NotFound(format!(
            "This call is not among the latest {most} since the stack started."
        ))
    })?;
    let view = CallView {
        call: &call,
        server: site.counted_as(&call.server),
        warning: refusal_by_agents(call.tokens),
        tokens: format!("{} tokens ({TOKENIZER})", number(call.tokens)),
        arguments: readable(&call.arguments),
        result: readable(&call.result),
    };
    framed(Section::Calls, &format!("A call to {}", one_line(&call.tool)), &view)
}

fn one_line(start: &Start) -> String {
    format!("{}{}", plain(&start.text), if start.is_cut() { "…" } else { "" })
}
