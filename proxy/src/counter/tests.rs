use serde_json::json;

use super::*;

fn estimate(format: WireFormat, body: &Value) -> Option<InputEstimate> {
    InputEstimate::of(&format.read_request(body.to_string().as_bytes()).unwrap(), format)
}

#[test]
fn a_family_is_known_by_its_name_at_any_gateway() {
    for (family, names) in [
        (Family::Claude, "claude-haiku-4-5-20251001 anthropic/claude-sonnet-4.6 claude-3-7-sonnet"),
        (Family::Claude, "claude-sonnet-4-20250514 us.anthropic.claude-opus-4-1-20250805-v1:0"),
        (Family::NewerClaude, "claude-opus-4-7 claude-sonnet-5 claude-mythos-preview"),
        (Family::Gpt, "gpt-4o-mini gpt-4.1 GPT-5-2025-08-07 openai.gpt-5.6-luna o3-mini openai/o3"),
        (Family::Unknown, "gpt-4 gpt-4-0613 gpt-3.5-turbo gpt-oss-120b qwen3 claude local"),
    ] {
        for name in names.split(' ') {
            assert_eq!(Family::of(name), family, "{name}");
        }
    }
}

#[test]
fn messages_definitions_and_calls_are_each_framed() {
    let tool = json!({"name": "get", "description": "Gets.", "input_schema": {"type": "object"}});
    let call = json!({"type": "tool_use", "id": "a", "name": "get", "input": {"x": 1, "y": 2}});
    let result = json!({"type": "tool_result", "tool_use_id": "a", "content": "ok"});
    let body = json!({"model": "claude-haiku-4-5", "tools": [tool], "system": "Be brief.",
        "messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": [call]},
            {"role": "user", "content": [result]}]});
    let text = |text: &str| Family::Claude.count(text);
    let prefix = 3 + 496 + text(&tool.to_string()) + 7 + text("Be brief.");
    let history = 3 * 4 + text("Hi") + text(r#"get{"x":1,"y":2}"#) + 36 + 2 * 13 + text("ok");
    let expected = InputEstimate { whole: prefix + history, prefix };
    assert_eq!(estimate(WireFormat::Messages, &body), Some(expected));
}

#[test]
fn an_unknown_family_or_an_image_has_no_estimate() {
    let of = |model, part: Value| {
        let body = json!({"model": model, "messages": [{"role": "user", "content": [part]}]});
        estimate(WireFormat::ChatCompletions, &body).map(|estimate| estimate.whole)
    };
    let text = json!({"type": "text", "text": "hello"});
    assert_eq!(of("gpt-4o", text.clone()), Some(3 + 4 + 1));
    assert_eq!(of("qwen3", text), None);
    assert_eq!(of("gpt-4o", json!({"type": "image_url", "image_url": {"url": "data:,"}})), None);
}

#[test]
fn openai_is_shown_a_definition_as_typescript() {
    let schema = json!({"required": ["id"], "properties": {
        "id": {"type": "integer", "description": "Which."},
        "tags": {"type": "array", "items": {"enum": ["a", "b"]}, "default": []},
    }});
    assert_eq!(
        typescript::definition("get", "Gets.", &schema),
        "// Gets.\ntype get = (_: {\n// Which.\nid: number,\ntags?: \"a\" | \"b\"[], // default: []\n}) => any;\n\n"
    );
}
