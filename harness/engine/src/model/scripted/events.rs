//! A stream of server-sent events, as both providers write them.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde_json::Value;

#[derive(Default)]
pub(super) struct Events(String);

impl Events {
    pub(super) fn send(&mut self, kind: &str, mut event: Value) {
        event["type"] = kind.into();
        self.0 += &format!("event: {kind}\ndata: {event}\n\n");
    }
}

impl IntoResponse for Events {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "text/event-stream")], self.0).into_response()
    }
}
