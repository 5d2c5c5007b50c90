//! Replies of OpenAI Responses.

use serde_json::{Map, Value};

use super::{Reply, fault, invocation, list, string, text_of};

pub(super) fn read(body: &Value) -> Reply {
    let output = list(&body["output"]);
    let calls = output.iter().filter_map(|item| {
        let input = match item["type"].as_str()? {
            "function_call" => &item["arguments"],
            "custom_tool_call" => &item["input"],
            _ => return None,
        };
        Some(invocation(&item["call_id"], &item["name"], input))
    });
    Reply {
        stop_reason: string(&body["incomplete_details"]["reason"]).or(string(&body["status"])),
        text: text_of(output.iter().flat_map(|item| list(&item["content"])), "output_text"),
        calls: calls.collect(),
        message: output.into(),
        fault: fault::within(body),
        ..Reply::with_model_and_usage(body)
    }
}

/// The reply that a stream spells out, and whether the stream came to its end.
pub(super) fn assemble(events: Vec<Value>) -> (Reply, bool) {
    let mut body = Map::new();
    let mut items = Vec::new();
    let mut finished = false;
    for mut event in events {
        if let Some(Value::Object(response)) = event.get_mut("response").map(Value::take) {
            body = response;
        }
        match event["type"].as_str().unwrap_or_default() {
            "response.output_item.done" => items.push(event["item"].take()),
            "response.completed" | "response.incomplete" | "response.failed" => finished = true,
            _ => {}
        }
    }
    // The last event repeats the whole output, unless it never came or the server spares itself.
    if body.get("output").is_none_or(|output| list(output).is_empty()) {
        body.insert("output".into(), items.into());
    }
    (read(&body.into()), finished)
}
