//! One reply in each format, as a stream's events and as a plain body.
//!
//! Each reports the call's fresh prompt tokens, 4,000 cached ones and 200 of output.

use serde_json::{Value, json};
use toolcost_proxy::WireFormat;

use super::Call;

/// A tool call's id, name and argument text.
type ToolCall<'a> = (String, &'a str, &'a str);

pub(super) fn events(call: &Call, text: &str, tools: &[(&str, &str)]) -> (Vec<Value>, Value) {
    let numbered = tools.iter().zip(call.first_id..);
    let tools: Vec<_> =
        numbered.map(|(&(name, input), n)| (format!("call_{n}"), name, input)).collect();
    match call.format {
        WireFormat::Messages => messages(call, text, &tools),
        WireFormat::ChatCompletions => chat(call, text, &tools),
        WireFormat::Responses => responses(call, text, &tools),
    }
}

pub(super) fn sse(events: &[Value]) -> String {
    let frame = |event: &Value| match event["type"].as_str() {
        Some(name) => format!("event: {name}\ndata: {event}\n\n"),
        None => format!("data: {event}\n\n"),
    };
    events.iter().map(frame).collect()
}

/// Starts with a signed block of thinking.
fn messages(call: &Call, text: &str, tools: &[ToolCall]) -> (Vec<Value>, Value) {
    let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVk"});
    let mut blocks = vec![(
        json!({"type": "thinking", "thinking": "Hm.", "signature": ""}),
        json!({"type": "signature_delta", "signature": thinking["signature"]}),
        thinking,
    )];
    blocks.extend((!text.is_empty()).then(|| {
        let block = |text| json!({"type": "text", "text": text});
        (block(""), json!({"type": "text_delta", "text": text}), block(text))
    }));
    blocks.extend(tools.iter().map(|(id, name, input)| {
        let block = |input| json!({"type": "tool_use", "id": id, "name": name, "input": input});
        let delta = json!({"type": "input_json_delta", "partial_json": input});
        (block(json!({})), delta, block(serde_json::from_str(input).unwrap_or_default()))
    }));
    let stop_reason = if tools.is_empty() { "end_turn" } else { "tool_use" };
    let message = |content: Vec<&Value>, stop_reason: Option<&str>, output: u32| {
        json!({"id": format!("msg_{}", call.index), "type": "message", "role": "assistant", "model": call.served_model,
            "content": content, "stop_reason": stop_reason, "usage": {"input_tokens": call.fresh_tokens,
            "cache_read_input_tokens": 4000, "cache_creation_input_tokens": 0, "output_tokens": output}})
    };
    let mut events = vec![json!({"type": "message_start", "message": message(vec![], None, 1)})];
    for (index, (start, delta, _)) in blocks.iter().enumerate() {
        events.extend([
            json!({"type": "content_block_start", "index": index, "content_block": start}),
            json!({"type": "content_block_delta", "index": index, "delta": delta}),
            json!({"type": "content_block_stop", "index": index}),
        ]);
    }
    let usage = json!({"cache_read_input_tokens": 4000, "output_tokens": 200});
    events.push(
        json!({"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": usage}),
    );
    events.push(json!({"type": "message_stop"}));
    (events, message(blocks.iter().map(|(.., whole)| whole).collect(), Some(stop_reason), 200))
}

fn chat(call: &Call, text: &str, tools: &[ToolCall]) -> (Vec<Value>, Value) {
    let streams_usage = call.body["stream_options"]["include_usage"] == true;
    let prompt = call.fresh_tokens + 4000;
    let calls = tools.iter().enumerate().map(|(index, (id, name, input))| {
        json!({"index": index, "id": id, "type": "function", "function": {"name": name, "arguments": input}})
    });
    let mut message = json!({"role": "assistant", "content": text});
    if !tools.is_empty() {
        message["tool_calls"] = calls.collect();
    }
    let finish_reason = if tools.is_empty() { "stop" } else { "tool_calls" };
    let usage = json!({"prompt_tokens": prompt, "completion_tokens": 200, "total_tokens": prompt + 200,
        "prompt_tokens_details": {"cached_tokens": 4000}});
    let body = |object: &str, choices: Value, usage: &Value| {
        json!({"id": "chat_1", "object": object, "created": 1, "model": call.served_model,
            "choices": choices, "usage": usage})
    };
    let chunk = |choices, usage| body("chat.completion.chunk", choices, usage);
    let mut events = vec![
        chunk(json!([{"index": 0, "delta": message}]), &Value::Null),
        chunk(json!([{"index": 0, "delta": {}, "finish_reason": finish_reason}]), &Value::Null),
    ];
    events.extend(streams_usage.then(|| chunk(json!([]), &usage)));
    let choice = json!([{"index": 0, "message": message, "finish_reason": finish_reason}]);
    (events, body("chat.completion", choice, &usage))
}

/// A tool's name may have a namespace and a slash before it.
fn responses(call: &Call, text: &str, tools: &[ToolCall]) -> (Vec<Value>, Value) {
    let said = (!text.is_empty()).then(|| {
        json!({"type": "message", "id": "msg_1", "role": "assistant", "status": "completed",
            "content": [{"type": "output_text", "text": text, "annotations": []}]})
    });
    let calls = tools.iter().map(|(id, name, input)| {
        let mut call = json!({"type": "function_call", "id": format!("fc_{id}"), "call_id": id, "name": name, "arguments": input});
        // Codex's tool for JavaScript takes text, not JSON.
        if name.ends_with("exec") {
            call = json!({"type": "custom_tool_call", "id": format!("ctc_{id}"), "call_id": id, "name": name, "input": input});
        }
        if let Some((namespace, name)) = name.split_once('/') {
            (call["namespace"], call["name"]) = (namespace.into(), name.into());
        }
        call
    });
    let reasoning =
        json!({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VhbGVk"});
    let output: Vec<_> = [reasoning].into_iter().chain(said).chain(calls).collect();
    let body = |status: &str, output: &[Value], usage: Value| {
        json!({"id": format!("resp_{}", call.index), "object": "response", "created_at": 1, "model": call.served_model,
            "status": status, "error": null, "output": output, "usage": usage})
    };
    let prompt = call.fresh_tokens + 4000;
    let usage = json!({"input_tokens": prompt, "output_tokens": 200, "total_tokens": prompt + 200,
        "input_tokens_details": {"cached_tokens": 4000}, "output_tokens_details": {"reasoning_tokens": 50}});
    let whole = body("completed", &output, usage);
    let mut events = vec![
        json!({"type": "response.created", "response": body("in_progress", &[], Value::Null)}),
    ];
    for (index, item) in output.iter().enumerate() {
        let event = |kind| json!({"type": kind, "output_index": index, "item": item});
        events.extend(["response.output_item.added", "response.output_item.done"].map(event));
    }
    events.push(json!({"type": "response.completed", "response": whole}));
    (events, whole)
}
