//! GraphQL over HTTP, and GraphiQL for a browser.

use std::collections::HashMap;
use std::sync::Arc;

use apollo_compiler::response::GraphQLError;
use async_graphql::http::GraphiQLSource;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, OriginalUri, State};
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use super::graph::Graph;
use super::operation::{Request, refusal};
use crate::limits;
use crate::store::Store;

const JSON: &str = "application/json";
const GRAPHQL_JSON: &str = "application/graphql-response+json";

#[derive(Clone)]
struct Served {
    graph: Arc<Graph>,
    store: Store,
}

pub(crate) fn data_routes(graph: Arc<Graph>, store: Store) -> Router {
    let endpoint = get(by_get).post(by_post).layer(DefaultBodyLimit::max(limits::BODY_BYTES));
    Router::new()
        .route("/", endpoint.clone())
        .route("/graphql", endpoint)
        .with_state(Served { graph, store })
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
        return Html(GraphiQLSource::build().title("Airline graph").endpoint("/graphql").finish())
            .into_response();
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
    if !mentions(&headers, CONTENT_TYPE, JSON) {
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
    if mentions(headers, ACCEPT, GRAPHQL_JSON) { GRAPHQL_JSON } else { JSON }
}

fn mentions(headers: &HeaderMap, name: HeaderName, media_type: &str) -> bool {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values
        .flat_map(|value| value.split([',', ';']))
        .any(|part| part.trim().eq_ignore_ascii_case(media_type))
}
