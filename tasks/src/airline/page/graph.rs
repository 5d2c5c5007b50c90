//! The whole graph's console. Its queries are passed on, as the router takes none from other origins.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;
use toolcost_engine::with_causes;

use super::site::Site;
use crate::airline::stack::StackPart;

pub(super) async fn console(State(site): State<Arc<Site>>) -> Html<String> {
    Html(site.graph_console.clone())
}

pub(super) async fn schema(State(site): State<Arc<Site>>) -> String {
    site.graph_schema.clone()
}

pub(super) async fn forward(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let mut request = site.client.post(site.urls.at(StackPart::Router, "/graphql")).body(body);
    if let Some(media_type) = headers.get(CONTENT_TYPE) {
        request = request.header(CONTENT_TYPE, media_type);
    }
    let answer = async {
        let reply = request.send().await?;
        let (status, headers) = (reply.status(), [(CONTENT_TYPE, "application/json")]);
        Ok::<_, reqwest::Error>((status, headers, reply.bytes().await?).into_response())
    };
    answer.await.unwrap_or_else(|error| {
        let message = format!("The router did not answer: {}.", with_causes(&error));
        (StatusCode::BAD_GATEWAY, Json(json!({ "errors": [{ "message": message }] })))
            .into_response()
    })
}
