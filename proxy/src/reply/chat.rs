//! Replies of OpenAI Chat Completions.

use serde_json::{Map, Value, json};

use super::{Reply, invocation, list, string, text_of};

type Object = Map<String, Value>;

pub(super) fn read(body: &Value) -> Reply {
    let choice = &body["choices"][0];
    let message = &choice["message"];
    let calls = list(&message["tool_calls"]).iter().map(|call| {
        invocation(&call["id"], &call["function"]["name"], &call["function"]["arguments"])
    });
    Reply {
        stop_reason: string(&choice["finish_reason"]),
        text: string(&message["content"])
            .unwrap_or_else(|| text_of(list(&message["content"]), "text")),
        calls: calls.collect(),
        message: message.clone(),
        ..Reply::with_model_and_usage(body)
    }
}

/// The reply that a stream spells out, and whether the stream came to its end.
pub(super) fn assemble(events: Vec<Value>) -> (Reply, bool) {
    let mut message = Object::from_iter([("role".into(), "assistant".into())]);
    let mut calls = Vec::new();
    let [mut model, mut usage, mut finish_reason] = [&Value::Null; 3];
    for event in &events {
        let first = list(&event["choices"])
            .iter()
            .find(|choice| choice["index"].as_u64().is_none_or(|index| index == 0));
        let choice = first.unwrap_or(&Value::Null);
        for (latest, update) in [
            (&mut model, &event["model"]),
            (&mut usage, &event["usage"]),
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
    (read(&json!({"model": model, "usage": usage, "choices": [choice]})), finished)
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
