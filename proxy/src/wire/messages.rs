//! Anthropic Messages.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::codec::{Codec, Opening, ToolDefinition, ToolOutput, Writer};
use super::json::{Object, append, checked, invocation, list, model_and_usage, string, text_of};
use super::read_request::{self, HistoryField};
use crate::extras::{ExtraStep, Extras};
use crate::reply::StopReason;
use crate::request::Request;
use crate::search::{ANTHROPIC_SEARCH_TOOL, SearchRound, is_hosted_search};
use crate::usage::{Usage, optional_count, token_count};
use crate::{Fault, FaultKind, Reply};

const API_VERSION: &str = "2023-06-01";
/// The API demands a cap. This leaves room for some two hundred parallel calls.
pub const DEFAULT_MAX_TOKENS: u32 = 16_384;

/// The API refuses an error result with no text.
const EMPTY_ERROR: &str = "The tool failed and gave no message.";

const KNOWN_COUNTERS: &[&str] = &[
    "input_tokens",
    "output_tokens",
    "total_tokens",
    "cache_read_input_tokens",
    "cache_creation_input_tokens",
    "cache_creation.ephemeral_5m_input_tokens",
    "cache_creation.ephemeral_1h_input_tokens",
    "output_tokens_details.thinking_tokens",
    "server_tool_use.web_search_requests",
    // These two have no fee.
    "server_tool_use.web_fetch_requests",
    "server_tool_use.tool_search_requests",
    "iterations",
];

pub(super) struct Messages;

impl Codec for Messages {
    fn path(&self) -> &'static str {
        "/v1/messages"
    }

    fn marks_errors(&self) -> bool {
        true
    }

    fn stop_reasons(&self) -> &'static [(&'static str, StopReason)] {
        &[
            ("end_turn", StopReason::Finished),
            ("stop_sequence", StopReason::Finished),
            ("tool_use", StopReason::Finished),
            ("pause_turn", StopReason::Paused),
            ("refusal", StopReason::Refusal),
            ("max_tokens", StopReason::TokenLimit),
            ("model_context_window_exceeded", StopReason::ContextWindow),
        ]
    }

    fn read_request(&self, body: &[u8]) -> serde_json::Result<Request> {
        read_request::read(body, HistoryField::Messages)
    }

    fn read_reply(&self, body: &Value) -> Reply {
        checked(read(body), body, "content")
    }

    fn assemble_stream(&self, events: Vec<Value>) -> (Reply, bool) {
        assemble(events)
    }

    fn read_usage(&self, usage: &Value) -> Option<Usage> {
        counters(usage)
    }

    fn read_extras(&self, usage: &Value) -> Extras {
        let searches = token_count(&usage["server_tool_use"]["web_search_requests"]);
        let mut extras = Extras { web_searches: searches.unwrap_or(0), ..Extras::default() };
        for tier in ["speed", "inference_geo", "service_tier"] {
            extras.add_tier(usage[tier].as_str());
        }
        extras.add_unknown(usage, KNOWN_COUNTERS);
        // The totals are those of the `message` steps alone.
        for step in list(&usage["iterations"]).iter().filter(|step| step["type"] != "message") {
            match (step["type"].as_str(), counters(step)) {
                (Some("compaction" | "advisor_message"), Some(usage)) => {
                    extras.steps.push(ExtraStep { model: string(&step["model"]), usage });
                    extras.add_unknown(step, KNOWN_COUNTERS);
                }
                (kind, usage) => {
                    let tokens = usage.map_or(1, |usage| usage.prompt() + usage.output);
                    extras.unknown.push((format!("iterations.{}", kind.unwrap_or("type")), tokens));
                }
            }
        }
        extras
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}

fn counters(usage: &Value) -> Option<Usage> {
    let count = |pointer| usage.pointer(pointer).and_then(token_count);
    Some(Usage {
        input: count("/input_tokens")?,
        output: count("/output_tokens")?,
        cache_read: optional_count(&usage["cache_read_input_tokens"])?,
        cache_write: optional_count(&usage["cache_creation_input_tokens"])?,
        cache_write_1h: count("/cache_creation/ephemeral_1h_input_tokens"),
        reasoning: count("/output_tokens_details/thinking_tokens"),
    })
}

impl Writer for Messages {
    fn headers(&self, key: &str) -> Vec<(&'static str, String)> {
        vec![("x-api-key", key.into()), ("anthropic-version", API_VERSION.into())]
    }

    fn open(&self, opening: &Opening<'_>) -> Object {
        let mut tools: Vec<_> = opening.tools.iter().map(|tool| self.definition(tool)).collect();
        let mut system = Vec::from_iter(opening.system.map(text));
        set_breakpoint(system.last_mut().or(tools.last_mut()), true);

        let mut body = Object::new();
        body.insert("max_tokens".into(), opening.max_tokens.unwrap_or(DEFAULT_MAX_TOKENS).into());
        append(&mut body, "tools", tools);
        append(&mut body, "system", system);
        self.add_question(&mut body, opening.prompt);
        body
    }

    fn add_question(&self, body: &mut Object, prompt: &str) {
        add_user_message(body, vec![text(prompt)]);
    }

    fn definition(&self, tool: &ToolDefinition<'_>) -> Value {
        let ToolDefinition { name, description, input_schema } = tool;
        json!({"name": name, "description": description, "input_schema": input_schema})
    }

    fn hosted_search(&self) -> Option<Value> {
        Some(json!({"type": "tool_search_tool_bm25_20251119", "name": ANTHROPIC_SEARCH_TOOL}))
    }

    fn add_reply(&self, body: &mut Object, message: Value) {
        append(body, "messages", vec![message]);
    }

    fn add_results(&self, body: &mut Object, results: Vec<ToolOutput>) {
        let block = |result: ToolOutput| {
            let mut block = json!({"type": "tool_result", "tool_use_id": result.call_id});
            if result.is_error {
                block["is_error"] = true.into();
            }
            let is_empty_error = result.is_error && result.text.trim().is_empty();
            block["content"] = if is_empty_error { EMPTY_ERROR.into() } else { result.text.into() };
            block
        };
        add_user_message(body, results.into_iter().map(block).collect());
    }
}

fn text(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

/// Keeps breakpoints on the last two user messages. The cache is searched only twenty positions
/// back from each, so with the last alone, a turn of many blocks would miss it.
fn add_user_message(body: &mut Object, mut blocks: Vec<Value>) {
    set_breakpoint(blocks.last_mut(), true);
    let messages = body.get_mut("messages").and_then(Value::as_array_mut).into_iter().flatten();
    let mut earlier = messages.rev().filter(|message| message["role"] == "user");
    let stale = earlier.nth(1).and_then(|message| message["content"].as_array_mut());
    set_breakpoint(stale.and_then(|blocks| blocks.last_mut()), false);
    let message = Value::from_iter([("role", "user".into()), ("content", Value::Array(blocks))]);
    append(body, "messages", vec![message]);
}

fn set_breakpoint(block: Option<&mut Value>, on: bool) {
    let Some(Value::Object(block)) = block else { return };
    if on {
        block.insert("cache_control".into(), json!({"type": "ephemeral"}));
    } else {
        block.shift_remove("cache_control");
    }
}

fn read(body: &Value) -> Reply {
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
        provider_stop_reason: stop_reason,
        text: text_of(&content, "text"),
        calls,
        searches: searches(&content),
        message: json!({"role": "assistant", "content": content}),
        ..model_and_usage(body)
    }
}

/// A round ends with the last of the results that follow one another.
fn searches(content: &[Value]) -> Vec<SearchRound> {
    let is_result = |block: &Value| block["type"] == "tool_search_tool_result";
    let stretches = content.chunk_by(|block, next| !is_result(block) || is_result(next));
    let round = |blocks: &[Value]| {
        let calls = blocks.iter().filter(|block| {
            block["type"] == "server_tool_use"
                && block["name"].as_str().is_some_and(is_hosted_search)
        });
        let found = blocks.iter().flat_map(|block| list(&block["content"]["tool_references"]));
        SearchRound {
            text: text_of(blocks, "text"),
            calls: calls
                .map(|call| invocation(&call["id"], &call["name"], &call["input"]))
                .collect(),
            found: found.filter_map(|tool| string(&tool["tool_name"])).collect(),
        }
    };
    stretches.filter(|blocks| blocks.last().is_some_and(is_result)).map(round).collect()
}

fn assemble(events: Vec<Value>) -> (Reply, bool) {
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
