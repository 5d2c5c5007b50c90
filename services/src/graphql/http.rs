//! GraphQL over HTTP, and a console for a browser.

use std::collections::HashMap;
use std::sync::Arc;

use apollo_compiler::response::GraphQLError;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, OriginalUri, State};
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use super::console::console;
use super::graph::Graph;
use super::operation::{Request, refusal};
use crate::console::Look;
use crate::limits;
use crate::store::Store;

const JSON: &str = "application/json";
const GRAPHQL_JSON: &str = "application/graphql-response+json";

#[derive(Clone)]
struct Served {
    graph: Arc<Graph>,
    store: Store,
    look: Look,
}

pub(crate) fn data_routes(graph: Arc<Graph>, store: Store, look: Look) -> Router {
    let endpoint = get(by_get).post(by_post).layer(DefaultBodyLimit::max(limits::BODY_BYTES));
    Router::new()
        .route("/", endpoint.clone())
        .route("/graphql", endpoint)
        .merge(look.routes())
        .with_state(Served { graph, store, look })
}

pub(crate) fn document_routes(graph: Arc<Graph>) -> Router {
    Router::new().route("/schema.graphql", get(move || async move { graph.sdl() }))
}

async fn by_get(
    State(served): State<Served>,
    OriginalUri(uri): OriginalUri,
    headers: HeaderMap,
) -> Response {
    let query: HashMap<_, _> =
        url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).collect();
    let Some(text) = query.get("query") else {
        let page = console(&served.graph, served.look).map(Html);
        return page.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR).into_response();
    };
    let object = |name: &str| query.get(name).map_or(Ok(None), |text| serde_json::from_str(text));
    let request = object("variables").and_then(|variables| {
        let operation_name = query.get("operationName").map(ToString::to_string);
        Ok(Request {
            query: text.to_string(),
            operation_name,
            variables,
            _extensions: object("extensions")?,
        })
    });
    answer(served, &headers, request).await
}

async fn by_post(
    State(served): State<Served>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    if !is_json(&headers) {
        return refuse(
            &headers,
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            refusal("Send the request as application/json."),
        );
    }
    match body {
        Ok(body) if body.trim_ascii_start().starts_with(b"[") => refuse(
            &headers,
            StatusCode::BAD_REQUEST,
            refusal("Send one operation per request, not a batch of them."),
        ),
        Ok(body) => answer(served, &headers, serde_json::from_slice(&body)).await,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            let message =
                format!("The request is larger than {} bytes. Split it.", limits::BODY_BYTES);
            refuse(&headers, rejection.status(), refusal(message))
        }
        Err(rejection) => refuse(&headers, rejection.status(), refusal(rejection.body_text())),
    }
}

async fn answer(
    served: Served,
    headers: &HeaderMap,
    request: Result<Request, serde_json::Error>,
) -> Response {
    let request = match request {
        Ok(request) => request,
        Err(error) => {
            let message = format!(
                "Not a GraphQL request ({error}). Send {{\"query\": \"...\", \"variables\": {{}}}}."
            );
            return refuse(headers, StatusCode::BAD_REQUEST, refusal(message));
        }
    };
    match served.graph.execute(request, served.store).await {
        Ok(response) => ([(CONTENT_TYPE, media_type(headers))], Json(response)).into_response(),
        // Under plain JSON a status cannot be told from a proxy's, so the specification asks for 200.
        Err(errors) if media_type(headers) == JSON => refuse(headers, StatusCode::OK, errors),
        Err(errors) => refuse(headers, StatusCode::BAD_REQUEST, errors),
    }
}

fn refuse(headers: &HeaderMap, status: StatusCode, errors: Vec<GraphQLError>) -> Response {
    (status, [(CONTENT_TYPE, media_type(headers))], Json(json!({ "errors": errors })))
        .into_response()
}

fn media_type(headers: &HeaderMap) -> &'static str {
    let wanted = preference(headers, GRAPHQL_JSON);
    if wanted > 0.0 && wanted >= preference(headers, JSON) { GRAPHQL_JSON } else { JSON }
}

/// The `q` that `Accept` gives a media type, and 0 if it does not name it.
fn preference(headers: &HeaderMap, media_type: &str) -> f32 {
    let values = headers.get_all(ACCEPT).into_iter().filter_map(|value| value.to_str().ok());
    let quality = values.flat_map(|value| value.split(',')).find_map(|range| {
        let mut parts = range.split(';').map(str::trim);
        parts.next().filter(|name| name.eq_ignore_ascii_case(media_type))?;
        Some(parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0))
    });
    quality.unwrap_or(0.0)
}

fn is_json(headers: &HeaderMap) -> bool {
    let media_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    media_type.is_some_and(|value| {
        value.split([',', ';']).any(|part| part.trim().eq_ignore_ascii_case(JSON))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_media_type_is_the_one_that_the_client_prefers() {
        for (accept, chosen) in [
            ("*/*", JSON),
            ("application/json, application/graphql-response+json", GRAPHQL_JSON),
            ("application/json, application/graphql-response+json; q=0.9", JSON),
            (
                "application/json;q=0.9, application/graphql-response+json;charset=utf-8",
                GRAPHQL_JSON,
            ),
        ] {
            assert_eq!(
                media_type(&HeaderMap::from_iter([(ACCEPT, accept.parse().unwrap())])),
                chosen,
                "{accept}"
            );
        }
    }
}
