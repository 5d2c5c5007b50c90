//! Replies of Anthropic Messages.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{Reply, invocation, list, string, text_of};
use crate::{Fault, FaultKind};

type Object = Map<String, Value>;

pub(super) fn read(body: &Value) -> Reply {
    let mut content = list(&body["content"]).to_vec();
    let mut calls = Vec::new();
    for block in content.iter_mut().filter(|block| block.get("input").is_some()) {
        let call = invocation(&block["id"], &block["name"], &block["input"]);
        // The API takes back only an object, even for arguments that it cut off itself.
        block["input"] = if call.input.is_object() { call.input.clone() } else { json!({}) };
        if block["type"] == "tool_use" {
            calls.push(call);
        }
    }
    // Nor does it take back the empty text blocks that it sometimes sends.
    content.retain(|block| block["type"] != "text" || block["text"] != "");
    let stop_reason = string(&body["stop_reason"]);
    Reply {
        fault: (stop_reason.as_deref() == Some("schema_enforcement_failed"))
            .then(|| Fault::new(FaultKind::Provider, "the reply did not keep to its schema")),
        stop_reason,
        text: text_of(&content, "text"),
        calls,
        message: json!({"role": "assistant", "content": content}),
        ..Reply::with_model_and_usage(body)
    }
}

/// The reply that a stream spells out, and whether the stream came to its end.
pub(super) fn assemble(events: Vec<Value>) -> (Reply, bool) {
    let mut body = Object::new();
    let mut usage = Object::new();
    let mut blocks = BTreeMap::<Option<u64>, Object>::new();
    let mut finished = false;
    for event in &events {
        let index = event["index"].as_u64();
        match event["type"].as_str().unwrap_or_default() {
            "message_start" => {
                replace_known(&mut body, &event["message"]);
                replace_known(&mut usage, &event["message"]["usage"]);
            }
            "content_block_start" => {
                blocks
                    .insert(index, event["content_block"].as_object().cloned().unwrap_or_default());
            }
            "content_block_delta" => extend(blocks.entry(index).or_default(), &event["delta"]),
            "message_delta" => {
                replace_known(&mut body, &event["delta"]);
                replace_known(&mut usage, &event["usage"]);
            }
            "message_stop" => finished = true,
            _ => {}
        }
    }
    body.insert("content".into(), blocks.into_values().collect());
    if !usage.is_empty() {
        body.insert("usage".into(), usage.into());
    }
    (read(&body.into()), finished)
}

/// Counters in a stream are running totals: a later value replaces, and a null changes nothing.
fn replace_known(target: &mut Object, update: &Value) {
    let known = update.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    target.extend(known.map(|(key, value)| (key.clone(), value.clone())));
}

fn extend(block: &mut Object, delta: &Value) {
    let (field, piece) = match delta["type"].as_str().unwrap_or_default() {
        "text_delta" => ("text", &delta["text"]),
        "thinking_delta" => ("thinking", &delta["thinking"]),
        "signature_delta" => ("signature", &delta["signature"]),
        "input_json_delta" => ("input", &delta["partial_json"]),
        "citations_delta" => ("citations", &delta["citation"]),
        _ => return,
    };
    match (block.entry(field).or_insert(Value::Null), piece) {
        (Value::String(text), Value::String(more)) => text.push_str(more),
        (start, Value::String(_)) => *start = piece.clone(),
        (Value::Array(citations), Value::Object(_)) => citations.push(piece.clone()),
        (start, Value::Object(_)) => *start = json!([piece]),
        _ => {}
    }
}
