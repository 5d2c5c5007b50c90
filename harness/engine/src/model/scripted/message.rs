//! A scripted reply as the Messages API writes it.

use axum::Json;

use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use toolcost_proxy::{Invocation, Reply};

use super::events::Events;

pub(super) struct Message<'a> {
    pub(super) id: String,
    pub(super) model: &'a str,
    pub(super) usage: Value,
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
        Json(self.envelope(content, Some(self.stop_reason()))).into_response()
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
        let mut events = Events::default();
        events.send("message_start", json!({"message": self.envelope(Vec::new(), None)}));
        for (index, (start, delta)) in blocks.into_iter().enumerate() {
            events.send("content_block_start", json!({"index": index, "content_block": start}));
            events.send("content_block_delta", json!({"index": index, "delta": delta}));
            events.send("content_block_stop", json!({"index": index}));
        }
        let delta = json!({"stop_reason": self.stop_reason(), "stop_sequence": null});
        events.send(
            "message_delta",
            json!({"delta": delta, "usage": {"output_tokens": self.usage["output_tokens"]}}),
        );
        events.send("message_stop", json!({}));
        events.into_response()
    }

    fn envelope(&self, content: Vec<Value>, stop_reason: Option<&str>) -> Value {
        let mut usage = self.usage.clone();
        if stop_reason.is_none() {
            usage["output_tokens"] = 1.into();
        }
        json!({
            "id": self.id,
            "type": "message",
            "role": "assistant",
            "model": self.model,
            "content": content,
            "stop_reason": stop_reason,
            "stop_sequence": null,
            "usage": usage,
        })
    }

    fn stop_reason(&self) -> &'static str {
        if self.reply.calls.is_empty() { "end_turn" } else { "tool_use" }
    }
}

fn tool_use(call: &Invocation, input: &Value) -> Value {
    json!({"type": "tool_use", "id": call.id, "name": call.name, "input": input})
}
