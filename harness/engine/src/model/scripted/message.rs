//! A scripted reply as the Messages API writes it.

use axum::Json;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use toolcost_proxy::{Invocation, Reply};

use super::cache::InputTokens;

pub(super) struct Message<'a> {
    pub(super) id: String,
    pub(super) model: &'a str,
    pub(super) input: InputTokens,
    /// Either text or calls.
    pub(super) reply: Reply,
}

impl Message<'_> {
    pub(super) fn plain(&self) -> Response {
        let Reply { text, calls, .. } = &self.reply;
        let content = match calls.as_slice() {
            [] => vec![json!({"type": "text", "text": text})],
            calls => calls.iter().map(|call| tool_use(call, &call.input)).collect(),
        };
        Json(self.envelope(content, Some(self.stop_reason()), self.reply.tokens())).into_response()
    }

    pub(super) fn streamed(&self) -> Response {
        let Reply { text, calls, .. } = &self.reply;
        let blocks = match calls.as_slice() {
            [] => vec![(
                json!({"type": "text", "text": ""}),
                json!({"type": "text_delta", "text": text}),
            )],
            calls => (calls.iter())
                .map(|call| {
                    let delta =
                        json!({"type": "input_json_delta", "partial_json": call.input.to_string()});
                    (tool_use(call, &json!({})), delta)
                })
                .collect(),
        };
        let mut stream = String::new();
        let mut send = |kind: &str, mut event: Value| {
            event["type"] = kind.into();
            stream += &format!("event: {kind}\ndata: {event}\n\n");
        };
        send("message_start", json!({"message": self.envelope(Vec::new(), None, 1)}));
        for (index, (start, delta)) in blocks.into_iter().enumerate() {
            send("content_block_start", json!({"index": index, "content_block": start}));
            send("content_block_delta", json!({"index": index, "delta": delta}));
            send("content_block_stop", json!({"index": index}));
        }
        let delta = json!({"stop_reason": self.stop_reason(), "stop_sequence": null});
        send(
            "message_delta",
            json!({"delta": delta, "usage": {"output_tokens": self.reply.tokens()}}),
        );
        send("message_stop", json!({}));
        ([(CONTENT_TYPE, "text/event-stream")], stream).into_response()
    }

    fn envelope(
        &self,
        content: Vec<Value>,
        stop_reason: Option<&str>,
        output_tokens: u64,
    ) -> Value {
        json!({
            "id": self.id,
            "type": "message",
            "role": "assistant",
            "model": self.model,
            "content": content,
            "stop_reason": stop_reason,
            "stop_sequence": null,
            "usage": self.input.usage(output_tokens),
        })
    }

    fn stop_reason(&self) -> &'static str {
        if self.reply.calls.is_empty() { "end_turn" } else { "tool_use" }
    }
}

fn tool_use(call: &Invocation, input: &Value) -> Value {
    json!({"type": "tool_use", "id": call.id, "name": call.name, "input": input})
}
