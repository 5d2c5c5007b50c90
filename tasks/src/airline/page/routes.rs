//! The address of each view.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use toolcost_report::BASE_STYLE;

use super::frame::PageError;
use super::site::Site;
use super::{attempts, calls, graph, overview, server, task, tool};
use crate::airline::stack::LOOK;

const STYLE: &str = include_str!("../../../templates/page.css");
const SCRIPT: &str = include_str!("../../../templates/page.js");
/// Of a pasted answer or a GraphQL query.
const BODY_BYTES: usize = 1 << 20;

/// All of them have the Host and Origin checks of the MCP servers.
pub(crate) fn routes(site: Site) -> Router {
    let access = site.settings.access.clone();
    let style = ([(CONTENT_TYPE, "text/css; charset=utf-8")], [BASE_STYLE, STYLE].concat());
    let script = ([(CONTENT_TYPE, "text/javascript; charset=utf-8")], SCRIPT);
    let routes = Router::new()
        .route("/", get(overview::view))
        .route("/mcp", get(Redirect::to("/")).fallback(no_such_path))
        .route("/mcp/{server}", get(server::view).fallback(no_such_path))
        .route("/mcp/{server}/", get(server::view).fallback(no_such_path))
        .route("/try/{server}/{tool}", get(tool::view))
        .route("/tasks", get(task::list))
        .route("/tasks/{task}", get(task::view).post(task::grade))
        .route("/tasks/{task}/attempts", get(attempts::fragment).post(task::start))
        .route("/calls", get(calls::view))
        .route("/calls.json", get(calls::feed))
        .route("/calls/{id}", get(calls::one))
        .route("/graphql", get(graph::console).post(graph::forward))
        .route("/schema.graphql", get(graph::schema))
        .route("/page.css", get(style))
        .route("/page.js", get(script))
        .merge(LOOK.routes())
        .fallback(no_such_path)
        .layer(DefaultBodyLimit::max(BODY_BYTES));
    access.guard(routes.with_state(Arc::new(site)))
}

pub(crate) fn wants_html(headers: &HeaderMap) -> bool {
    let mut accepted = headers.get_all(ACCEPT).into_iter().filter_map(|value| value.to_str().ok());
    accepted.any(|types| types.contains("text/html"))
}

async fn no_such_path(State(site): State<Arc<Site>>, headers: HeaderMap) -> Response {
    let message = format!("No such path. Use /mcp/CONDITION, with one of {}.\n", site.server_ids());
    if wants_html(&headers) {
        return PageError::NotFound(message).into_response();
    }
    (StatusCode::NOT_FOUND, message).into_response()
}
