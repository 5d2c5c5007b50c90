//! A request that needs no session, between a client and a server that are both on HTTP.
//!
//! Its headers and its status pass as they came, and a client that closes its stream closes the server's.

use std::convert::Infallible;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures::{StreamExt, future};
use http::{HeaderMap, HeaderName, StatusCode, header};
use toolcost_text::with_causes;

use super::events::{events, has_events, whole_body};
use super::interceptor::{Interceptor, Route};
use super::link::Link;
use super::message::{INTERNAL_ERROR, Message, error};
use super::remote_server::Endpoint;

const FROM_THE_SERVER: [HeaderName; 3] =
    [header::CONTENT_TYPE, header::RETRY_AFTER, header::WWW_AUTHENTICATE];

pub(super) async fn relay(
    endpoint: &Endpoint,
    interceptor: Interceptor,
    headers: &HeaderMap,
    json: &str,
) -> Response {
    let as_json =
        |status, body| (status, [(header::CONTENT_TYPE, "application/json")], body).into_response();
    let json = &match interceptor.route(json.to_owned()) {
        Route::Server(json) => json,
        Route::Client(answer) => return as_json(StatusCode::OK, answer),
    };
    let id = Message::parse(json).id.unwrap_or_default();
    let failure = move |cause: String| {
        error(&id, INTERNAL_ERROR, &format!("the server gave no answer: {cause}"))
    };
    let response = match endpoint
        .post(json, only(headers, |name| name.as_str().starts_with("mcp-")))
        .await
    {
        Ok(response) => response,
        Err(cause) => {
            return as_json(StatusCode::BAD_GATEWAY, failure(with_causes(&cause.without_url())));
        }
    };
    let status = response.status();
    if !has_events(&response) {
        let headers = only(response.headers(), |name| FROM_THE_SERVER.contains(name));
        return match whole_body(response).await {
            Ok(body) => {
                let body = if status.is_success() { body } else { endpoint.secrets.redact(body) };
                (status, headers, interceptor.rewrite(body)).into_response()
            }
            Err(cause) => as_json(StatusCode::BAD_GATEWAY, failure(cause)),
        };
    }
    let messages = events(response).map(move |event| match event {
        Ok(event) => event.data.map(|json| interceptor.rewrite(json)),
        Err(fault) => Some(failure(fault.to_string())),
    });
    let events = messages
        .filter_map(future::ready)
        .map(|json| Ok::<_, Infallible>(Event::default().event("message").data(json)));
    (status, Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}

/// The same over a link, which is how added tools are reached.
pub(super) async fn relay_over(link: Link, interceptor: Interceptor, json: String) -> Response {
    match interceptor.route(json) {
        Route::Server(json) => link.sender.send(json).await.ok(),
        Route::Client(answer) => {
            return ([(header::CONTENT_TYPE, "application/json")], answer).into_response();
        }
    };
    let events = futures::stream::unfold(Some((link, interceptor)), async |open| {
        let (mut link, interceptor) = open?;
        let json = interceptor.rewrite(link.receiver.recv().await?);
        let is_last = Message::parse(&json).response_id().is_some();
        let event = Ok::<_, Infallible>(Event::default().event("message").data(json));
        Some((event, (!is_last).then_some((link, interceptor))))
    });
    Sse::new(events).keep_alive(KeepAlive::default()).into_response()
}

fn only(headers: &HeaderMap, is_wanted: impl Fn(&HeaderName) -> bool) -> HeaderMap {
    let wanted = headers.iter().filter(|(name, _)| is_wanted(name));
    wanted.map(|(name, value)| (name.clone(), value.clone())).collect()
}
