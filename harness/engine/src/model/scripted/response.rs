//! A scripted reply as the Responses API writes it.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use toolcost_proxy::{Invocation, Reply};

use super::events::Events;

pub(super) struct ResponseObject<'a> {
    pub(super) id: String,
    pub(super) model: &'a str,
    pub(super) usage: Value,
    /// Either text or calls.
    pub(super) reply: Reply,
    /// The request's body, which says in which namespace each tool is.
    pub(super) request: &'a Value,
}

impl ResponseObject<'_> {
    pub(super) fn plain(&self) -> Response {
        Json(self.envelope("completed", &self.items(), &self.usage)).into_response()
    }

    pub(super) fn streamed(&self) -> Response {
        let (mut events, items) = (Events::default(), self.items());
        let begun = self.envelope("in_progress", &[], &Value::Null);
        events.send("response.created", json!({"response": begun}));
        for (index, item) in items.iter().enumerate() {
            for kind in ["response.output_item.added", "response.output_item.done"] {
                events.send(kind, json!({"output_index": index, "item": item}));
            }
        }
        let whole = self.envelope("completed", &items, &self.usage);
        events.send("response.completed", json!({"response": whole}));
        events.into_response()
    }

    fn envelope(&self, status: &str, output: &[Value], usage: &Value) -> Value {
        json!({"id": self.id, "object": "response", "created_at": 0, "model": self.model,
            "status": status, "output": output, "usage": usage})
    }

    fn items(&self) -> Vec<Value> {
        if !self.reply.calls.is_empty() {
            return self.reply.calls.iter().map(|call| self.function_call(call)).collect();
        }
        let text = json!({"type": "output_text", "text": self.reply.text, "annotations": []});
        vec![json!({"type": "message", "id": format!("msg_{}", self.id), "role": "assistant",
            "status": "completed", "content": [text]})]
    }

    fn function_call(&self, call: &Invocation) -> Value {
        let mut item = json!({"type": "function_call", "id": format!("fc_{}", call.id),
            "call_id": call.id, "name": call.name, "arguments": call.input.to_string()});
        if let Some(namespace) = self.namespace_of(&call.name) {
            item["namespace"] = namespace.clone();
        }
        item
    }

    fn namespace_of(&self, tool: &str) -> Option<&Value> {
        fn tools(holder: &Value) -> impl Iterator<Item = &Value> {
            holder["tools"].as_array().into_iter().flatten()
        }
        let items = self.request["input"].as_array().into_iter().flatten();
        let mut groups = items.chain([self.request]).flat_map(tools);
        groups.find(|group| tools(group).any(|own| own["name"] == tool))?.get("name")
    }
}
