use serde_json::{Value, json};

use crate::*;

fn parse(format: WireFormat, body: Value) -> Request {
    format.read_request(body.to_string().as_bytes()).unwrap()
}

fn essence(request: Request) -> Vec<(Role, BlockKind, String)> {
    request.blocks.into_iter().map(|block| (block.role, block.kind, block.text)).collect()
}

#[test]
fn one_conversation_reads_the_same_in_all_three_formats() {
    let schema = json!({"type": "object"});
    let messages = json!({
        "tools": [{"name": "get", "description": "Gets.", "input_schema": schema}],
        "system": "Be brief.",
        "messages": [
            {"role": "user", "content": "Gate?"},
            {"role": "assistant", "content": [
                {"type": "tool_use", "id": "a", "name": "get", "input": {"n": 1}}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a",
                "content": [{"type": "text", "text": "B7"}]}]}]});
    let chat = json!({
        "tools": [{"type": "function",
            "function": {"name": "get", "description": "Gets.", "parameters": schema}}],
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": [{"type": "text", "text": "Gate?"}]},
            {"role": "assistant", "content": null, "tool_calls": [{"id": "a", "type": "function",
                "function": {"name": "get", "arguments": "{\"n\": 1}"}}]},
            {"role": "tool", "tool_call_id": "a", "content": "B7"}]});
    let responses = json!({
        "tools": [{"type": "function", "name": "get", "description": "Gets.", "parameters": schema}],
        "instructions": "Be brief.",
        "input": [
            {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Gate?"}]},
            {"type": "function_call", "id": "fc_1", "call_id": "a", "name": "get",
                "arguments": "{\"n\":1}"},
            {"type": "function_call_output", "call_id": "a", "output": "B7"}]});

    let expected = essence(parse(WireFormat::Messages, messages));
    assert_eq!(expected.len(), 5);
    let result = BlockKind::ToolResult { id: "a".into(), is_error: None };
    assert_eq!(expected[4], (Role::User, result, "B7".into()));
    assert_eq!(essence(parse(WireFormat::ChatCompletions, chat)), expected);
    assert_eq!(essence(parse(WireFormat::Responses, responses)), expected);
}

#[test]
fn a_fingerprint_ignores_breakpoints_and_how_a_message_is_written() {
    let first = |content: Value| {
        parse(WireFormat::Messages, json!({"messages": [{"role": "user", "content": content}]}))
            .fingerprint(|block| block.message == Some(0))
    };
    let listed = json!([{"type": "text", "text": "Gate?", "cache_control": {"type": "ephemeral"}}]);
    assert_eq!(first(json!("Gate?")), first(listed));
    assert_ne!(first(json!("Gate?")), first(json!("Gate!")));
    assert_eq!(first(json!([])), None);
}

#[test]
fn a_top_level_cache_control_marks_the_last_block() {
    let request = parse(
        WireFormat::Messages,
        json!({"cache_control": {"type": "ephemeral"},
            "system": [{"type": "text", "text": "s", "cache_control": {"type": "ephemeral", "ttl": "1h"}}],
            "messages": [{"role": "user", "content": "a"}, {"role": "user", "content": "b"}]}),
    );
    let found: Vec<_> = request.breakpoints().collect();
    assert_eq!(found, [(0, CacheTtl::Hour), (2, CacheTtl::FiveMinutes)]);
}

#[test]
fn images_and_the_providers_own_tools_are_no_tool_results() {
    let request = parse(
        WireFormat::Messages,
        json!({"messages": [{"role": "assistant", "content": [
            {"type": "image", "source": {"type": "base64", "data": "AAAA"}},
            {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}},
            {"type": "web_search_tool_result", "tool_use_id": "s",
                "content": {"type": "web_search_tool_result_error", "error_code": "unavailable"}}]}]}),
    );
    let kinds: Vec<_> = request.blocks.into_iter().map(|block| block.kind).collect();
    assert_eq!(kinds, [BlockKind::Other, BlockKind::Other, BlockKind::Other]);
}

fn result_of(content: &str) -> Block {
    let body = format!(
        r#"{{"messages": [{{"role": "user", "content": [{{"type": "tool_result", "tool_use_id": "a", "content": {content}}}]}}]}}"#
    );
    WireFormat::Messages.read_request(body.as_bytes()).unwrap().blocks.remove(0)
}

#[test]
fn half_an_emoji_loses_nothing_else() {
    let block = result_of(r#""cut \ud83d, whole \ud83d\ude00, plain \\ud83d, tail \ude00""#);
    assert_eq!(block.text, "cut \u{fffd}, whole 😀, plain \\ud83d, tail \u{fffd}");
}

#[test]
fn documents_and_search_results_are_text_and_an_image_is_marked() {
    let text = json!([{"type": "text", "text": "words"}]);
    for (part, text, has_media) in [
        (json!({"type": "document", "source": {"type": "text", "data": "words"}}), "words", false),
        (
            json!({"type": "document", "source": {"type": "content", "content": text}}),
            "words",
            false,
        ),
        (
            json!({"type": "search_result", "source": "u", "title": "t", "content": text}),
            "t\nwords",
            false,
        ),
        (json!({"type": "document", "source": {"type": "base64", "data": "AA=="}}), "", true),
        (json!({"type": "image", "source": {"type": "base64", "data": "AA=="}}), "", true),
    ] {
        let block = result_of(&json!([part]).to_string());
        assert_eq!((block.text.as_str(), block.has_media), (text, has_media), "{part}");
    }
}

#[test]
fn tools_sent_as_an_input_item_are_definitions() {
    let tool = json!({"type": "function", "name": "get", "parameters": {"type": "object"}});
    let group = json!({"type": "namespace", "name": "api", "tools": [tool]});
    let added = json!({"type": "additional_tools", "role": "developer", "tools": [group]});
    let as_item = parse(WireFormat::Responses, json!({"input": [added]}));
    assert!(as_item.offers_tools());
    assert_eq!(essence(as_item), essence(parse(WireFormat::Responses, json!({"tools": [tool]}))));
}
