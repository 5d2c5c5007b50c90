//! A scripted reply as the Messages API writes it.

use std::mem::replace;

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
        Json(self.envelope(self.content(), Some(self.stop_reason()))).into_response()
    }

    fn content(&self) -> Vec<Value> {
        let Reply { text, calls, searches, .. } = &self.reply;
        let mut content = Vec::new();
        for round in searches {
            let found =
                round.found.iter().map(|name| json!({"type": "tool_reference", "tool_name": name}));
            let found = json!({"type": "tool_search_tool_search_result", "tool_references": found.collect::<Value>()});
            for call in &round.calls {
                content.push(tool_use("server_tool_use", call));
                content.push(json!({"type": "tool_search_tool_result", "tool_use_id": call.id, "content": found}));
            }
        }
        content.extend(calls.is_empty().then(|| json!({"type": "text", "text": text})));
        content.extend(calls.iter().map(|call| tool_use("tool_use", call)));
        content
    }

    pub(super) fn streamed(&self) -> Response {
        let mut events = Events::default();
        events.send("message_start", json!({"message": self.envelope(Vec::new(), None)}));
        for (index, mut block) in self.content().into_iter().enumerate() {
            let delta = if let Some(text) = block.get_mut("text") {
                Some(json!({"type": "text_delta", "text": replace(text, "".into())}))
            } else {
                let input = block.get_mut("input").map(|input| replace(input, json!({})));
                input.map(
                    |input| json!({"type": "input_json_delta", "partial_json": input.to_string()}),
                )
            };
            events.send("content_block_start", json!({"index": index, "content_block": block}));
            if let Some(delta) = delta {
                events.send("content_block_delta", json!({"index": index, "delta": delta}));
            }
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

fn tool_use(kind: &str, call: &Invocation) -> Value {
    json!({"type": kind, "id": call.id, "name": call.name, "input": call.input})
}
