//! OpenAI Chat Completions.

use serde_json::{Value, json};

use super::codec::{Codec, Opening, ToolDefinition, ToolOutput, Writer};
use super::json::{Object, append, checked, invocation, list, model_and_usage, string, text_of};
use super::openai::Totals;
use super::read_request::{self, HistoryField};
use crate::Reply;
use crate::extras::Extras;
use crate::reply::StopReason;
use crate::request::Request;
use crate::usage::Usage;

const TOTALS: Totals = Totals { prompt: "prompt_tokens", output: "completion_tokens" };

pub(super) struct ChatCompletions;

impl Codec for ChatCompletions {
    fn path(&self) -> &'static str {
        "/v1/chat/completions"
    }

    fn marks_errors(&self) -> bool {
        false
    }

    fn stop_reasons(&self) -> &'static [(&'static str, StopReason)] {
        &[
            ("stop", StopReason::Finished),
            ("tool_calls", StopReason::Finished),
            ("length", StopReason::TokenLimit),
            ("content_filter", StopReason::Refusal),
        ]
    }

    fn read_request(&self, body: &[u8]) -> serde_json::Result<Request> {
        read_request::read(body, HistoryField::Messages)
    }

    fn read_reply(&self, body: &Value) -> Reply {
        checked(read(body), body, "choices")
    }

    fn assemble_stream(&self, events: Vec<Value>) -> (Reply, bool) {
        assemble(events)
    }

    fn read_usage(&self, usage: &Value) -> Option<Usage> {
        TOTALS.usage(usage)
    }

    fn read_extras(&self, usage: &Value) -> Extras {
        TOTALS.extras(usage)
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}

impl Writer for ChatCompletions {
    fn headers(&self, key: &str) -> Vec<(&'static str, String)> {
        vec![("authorization", format!("Bearer {key}"))]
    }

    fn open(&self, opening: &Opening<'_>) -> Object {
        let system = opening.system.map(|text| json!({"role": "system", "content": text}));
        // OpenAI has renamed the cap, and compatible servers have not all followed.
        let cap = if opening.is_providers_own { "max_completion_tokens" } else { "max_tokens" };

        let mut body = Object::new();
        body.insert("stream_options".into(), json!({"include_usage": true}));
        body.extend(opening.max_tokens.map(|tokens| (cap.into(), tokens.into())));
        append(
            &mut body,
            "tools",
            opening.tools.iter().map(|tool| self.definition(tool)).collect(),
        );
        append(&mut body, "messages", system.into_iter().collect());
        self.add_question(&mut body, opening.prompt);
        body
    }

    fn add_question(&self, body: &mut Object, prompt: &str) {
        append(body, "messages", vec![json!({"role": "user", "content": prompt})]);
    }

    fn definition(&self, tool: &ToolDefinition<'_>) -> Value {
        let ToolDefinition { name, description, input_schema } = tool;
        json!({"type": "function",
            "function": {"name": name, "description": description, "parameters": input_schema}})
    }

    fn add_reply(&self, body: &mut Object, message: Value) {
        append(body, "messages", vec![message]);
    }

    fn add_results(&self, body: &mut Object, results: Vec<ToolOutput>) {
        let message = |result: ToolOutput| {
            let mut message = json!({"role": "tool", "tool_call_id": result.call_id});
            message["content"] = result.text.into();
            message
        };
        append(body, "messages", results.into_iter().map(message).collect());
    }

    fn adapt(&self, body: &mut Object, refusal: &str) -> bool {
        let cap =
            refusal.contains("max_completion_tokens").then(|| body.shift_remove("max_tokens"));
        cap.flatten().map(|cap| body.insert("max_completion_tokens".into(), cap)).is_some()
    }
}

fn read(body: &Value) -> Reply {
    let choice = &body["choices"][0];
    let message = &choice["message"];
    let calls = list(&message["tool_calls"]).iter().map(|call| {
        invocation(&call["id"], &call["function"]["name"], &call["function"]["arguments"])
    });
    let refusal = string(&message["refusal"]).filter(|refusal| !refusal.is_empty());
    let stop_reason = refusal.as_ref().map(|_| "refusal".into());
    Reply {
        provider_stop_reason: stop_reason.or(string(&choice["finish_reason"])),
        text: refusal
            .or(string(&message["content"]))
            .unwrap_or_else(|| text_of(list(&message["content"]), "text")),
        calls: calls.collect(),
        message: message.clone(),
        ..model_and_usage(body)
    }
}

fn assemble(events: Vec<Value>) -> (Reply, bool) {
    let mut message = Object::from_iter([("role".into(), "assistant".into())]);
    let mut calls = Vec::new();
    let [mut model, mut usage, mut tier, mut finish_reason] = [&Value::Null; 4];
    for event in &events {
        let first = list(&event["choices"])
            .iter()
            .find(|choice| choice["index"].as_u64().is_none_or(|index| index == 0));
        let choice = first.unwrap_or(&Value::Null);
        let reported = event.pointer("/x_groq/usage").unwrap_or(&event["usage"]);
        for (latest, update) in [
            (&mut model, &event["model"]),
            (&mut usage, reported),
            (&mut tier, &event["service_tier"]),
            (&mut finish_reason, &choice["finish_reason"]),
        ] {
            if !update.is_null() && update != "" {
                *latest = update;
            }
        }
        extend(&mut message, &choice["delta"]);
        for piece in list(&choice["delta"]["tool_calls"]) {
            extend(call_for(&mut calls, piece), piece);
        }
    }
    message.entry("content").or_insert(Value::Null);
    if !calls.is_empty() {
        message.insert("tool_calls".into(), calls.into_iter().map(|(_, call)| call).collect());
    }
    let finished = !finish_reason.is_null() || events.last().is_some_and(|last| last == "[DONE]");
    let choice = json!({"message": message, "finish_reason": finish_reason});
    let body = json!({"model": model, "usage": usage, "service_tier": tier, "choices": [choice]});
    (read(&body), finished)
}

/// The call that a piece belongs to. Some servers give every call the same index, or none, so a
/// new id also starts a new call.
fn call_for<'a>(calls: &'a mut Vec<(Option<u64>, Object)>, piece: &Value) -> &'a mut Object {
    let index = piece["index"].as_u64();
    let id = piece["id"].as_str().filter(|id| !id.is_empty());
    let known = calls.iter().rposition(|(at, call)| {
        *at == index && id.zip(call.get("id")).is_none_or(|(id, known)| known == id)
    });
    let position = known.unwrap_or_else(|| {
        calls.push((index, Object::from_iter([("type".into(), "function".into())])));
        calls.len() - 1
    });
    &mut calls[position].1
}

/// Adds a delta to what came before, keeping fields that only some servers send and want back.
fn extend(target: &mut Object, delta: &Value) {
    for (key, piece) in delta.as_object().into_iter().flatten() {
        if piece.is_null() || matches!(key.as_str(), "index" | "tool_calls") {
            continue;
        }
        let is_repeated = matches!(key.as_str(), "role" | "id" | "type" | "name");
        match (target.entry(key).or_insert(Value::Null), piece) {
            (Value::String(text), _) if is_repeated && !text.is_empty() => {}
            (Value::String(text), Value::String(more)) => text.push_str(more),
            (Value::Array(items), Value::Array(more)) => items.extend_from_slice(more),
            (Value::Object(fields), _) => extend(fields, piece),
            (start, _) => *start = piece.clone(),
        }
    }
}
