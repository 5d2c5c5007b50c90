//! OpenAI Responses.

use serde_json::{Map, Value};

use super::codec::Codec;
use super::json::{checked, invocation, list, model_and_usage, string, text_of};
use super::openai;
use super::read_request::{self, HistoryField};
use crate::reply::StopReason;
use crate::request::Request;
use crate::usage::Usage;
use crate::{Reply, fault};

pub(super) struct Responses;

impl Codec for Responses {
    fn path(&self) -> &'static str {
        "/v1/responses"
    }

    fn marks_errors(&self) -> bool {
        false
    }

    fn stop_reasons(&self) -> &'static [(&'static str, StopReason)] {
        &[("completed", StopReason::Finished), ("max_output_tokens", StopReason::TokenLimit)]
    }

    fn read_request(&self, body: &[u8]) -> serde_json::Result<Request> {
        read_request::read(body, HistoryField::Input)
    }

    fn read_reply(&self, body: &Value) -> Reply {
        checked(read(body), body, "output")
    }

    fn assemble_stream(&self, events: Vec<Value>) -> (Reply, bool) {
        assemble(events)
    }

    fn read_usage(&self, usage: &Value) -> Option<Usage> {
        openai::usage(usage, "input_tokens", "output_tokens")
    }
}

fn read(body: &Value) -> Reply {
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
        provider_stop_reason: string(&body["incomplete_details"]["reason"])
            .or(string(&body["status"])),
        text: text_of(output.iter().flat_map(|item| list(&item["content"])), "output_text"),
        calls: calls.collect(),
        message: output.into(),
        fault: fault::within(body),
        ..model_and_usage(body)
    }
}

fn assemble(events: Vec<Value>) -> (Reply, bool) {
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
