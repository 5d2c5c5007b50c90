use http::StatusCode;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::WireFormat::{ChatCompletions, Messages, Responses};
use crate::*;

fn sse(events: &[Value]) -> String {
    events.iter().map(|event| format!("data: {event}\n\n")).collect()
}

fn read(format: WireFormat, body: &str) -> Reply {
    Reply::read_decoded(format, StatusCode::OK, body.as_bytes())
}

fn usage(format: WireFormat, reply: &Reply) -> Usage {
    format.usage(reply.usage.as_ref().unwrap()).unwrap()
}

/// A Messages stream with one block, less its last `dropped` events.
fn one_block(block: Value, deltas: &[Value], dropped: usize) -> String {
    let mut events = vec![
        json!({"type": "message_start", "message": {"model": "served", "usage": {
            "input_tokens": 7, "output_tokens": 1, "cache_read_input_tokens": 100,
            "cache_creation_input_tokens": 30,
            "cache_creation": {"ephemeral_1h_input_tokens": 20}}}}),
        json!({"type": "ping"}),
        json!({"type": "content_block_start", "index": 0, "content_block": block}),
    ];
    events.extend(
        deltas
            .iter()
            .map(|delta| json!({"type": "content_block_delta", "index": 0, "delta": delta})),
    );
    events.extend([
        json!({"type": "content_block_stop", "index": 0}),
        json!({"type": "message_delta", "delta": {}, "usage": {"output_tokens": 5}}),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {
            "input_tokens": null, "output_tokens": 9, "cache_read_input_tokens": 100}}),
        json!({"type": "message_stop"}),
    ]);
    sse(&events[..events.len() - dropped])
}

fn tool_call(pieces: &[&str], dropped: usize) -> String {
    let deltas: Vec<_> = pieces
        .iter()
        .map(|json| json!({"type": "input_json_delta", "partial_json": json}))
        .collect();
    one_block(json!({"type": "tool_use", "id": "t", "name": "get", "input": {}}), &deltas, dropped)
}

#[test]
fn later_usage_replaces_earlier_usage_and_is_never_added() {
    let reply = read(Messages, &tool_call(&["{\"n\"", ":1}"], 0));
    let expected = Usage {
        input: 7,
        output: 9,
        cache_read: Some(100),
        cache_write: Some(30),
        cache_write_1h: Some(20),
        reasoning: None,
    };
    assert_eq!(usage(Messages, &reply), expected);
    assert_eq!(reply.calls[0].input, json!({"n": 1}));
    assert_eq!((reply.model.as_deref(), reply.fault), (Some("served"), None));
}

#[test]
fn empty_arguments_are_an_empty_object_and_cut_off_ones_stay_an_error() {
    assert_eq!(read(Messages, &tool_call(&[""], 0)).calls[0].input, json!({}));
    let cut = read(Messages, &tool_call(&["{\"n\":"], 0));
    assert_eq!(cut.calls[0].input, json!("{\"n\":"));
    assert_eq!(cut.message["content"][0]["input"], json!({}));
}

#[test]
fn an_error_event_fails_the_reply_and_keeps_its_partial_usage() {
    let error = json!({"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}});
    let reply = read(Messages, &(tool_call(&["{}"], 3) + &sse(&[error])));
    assert_eq!(reply.fault, Some(Fault::new(FaultKind::Provider, "Busy")));
    assert_eq!((usage(Messages, &reply).prompt(), reply.calls.len()), (137, 0));
}

#[test]
fn a_stream_that_stops_at_any_byte_makes_no_call() {
    let whole = tool_call(&["{}"], 0);
    for length in 0..whole.trim_end().len() {
        let reply = read(Messages, &whole[..length]);
        assert!(reply.fault.is_some() && reply.calls.is_empty(), "{length}");
    }
}

#[test]
fn thinking_is_kept_whole_with_its_signature_and_is_not_text() {
    let deltas = [
        json!({"type": "thinking_delta", "thinking": "Hm, "}),
        json!({"type": "thinking_delta", "thinking": "yes."}),
        json!({"type": "signature_delta", "signature": "c2ln"}),
    ];
    let reply = read(Messages, &one_block(json!({"type": "thinking", "thinking": ""}), &deltas, 0));
    let block = json!({"type": "thinking", "thinking": "Hm, yes.", "signature": "c2ln"});
    assert_eq!((&reply.message["content"], reply.text.as_str()), (&json!([block]), ""));
}

#[test]
fn line_ends_comments_and_unknown_fields_change_nothing() {
    let clean = tool_call(&["{}"], 0);
    let odd = format!(": hello\nnovel: field\n\n{}", clean.replace("data: ", "data:"));
    assert_eq!(read(Messages, odd.replace('\n', "\r\n").trim_end()), read(Messages, &clean));
}

#[test]
fn a_reply_that_broke_its_schema_makes_no_call() {
    let stream = tool_call(&["{}"], 0)
        .replace(r#""stop_reason":"tool_use""#, r#""stop_reason":"schema_enforcement_failed""#);
    let reply = read(Messages, &stream);
    assert_eq!((reply.fault.unwrap().kind, reply.calls.len()), (FaultKind::Provider, 0));
}

fn chat_stream(pieces: &[Value]) -> String {
    let chunk = |choice: Value| json!({"model": "m", "usage": null, "choices": [choice]});
    let mut events: Vec<_> =
        pieces.iter().map(|piece| chunk(json!({"delta": {"tool_calls": [piece]}}))).collect();
    events.push(chunk(json!({"index": 0, "delta": {}, "finish_reason": "tool_calls"})));
    events.push(json!({"choices": [], "usage": {"prompt_tokens": 1000, "completion_tokens": 20,
        "prompt_tokens_details": {"cached_tokens": 900}}}));
    sse(&events) + "data: [DONE]\n\n"
}

#[test]
fn chat_calls_are_joined_by_index_and_usage_comes_last() {
    let reply = read(
        ChatCompletions,
        &chat_stream(&[
            json!({"index": 0, "id": "a", "function": {"name": "get", "arguments": "{\"n\""}}),
            json!({"index": 1, "id": "b", "function": {"name": "put", "arguments": ""}}),
            json!({"index": 0, "function": {"arguments": ":1}"}}),
        ]),
    );
    let calls: Vec<_> = reply.calls.iter().map(|call| (&*call.id, &call.input)).collect();
    assert_eq!(calls, [("a", &json!({"n": 1})), ("b", &json!({}))]);
    let usage = usage(ChatCompletions, &reply);
    assert_eq!((usage.input, usage.cache_read, usage.prompt()), (100, Some(900), 1000));
}

#[test]
fn chat_calls_that_share_an_index_stay_apart_and_keep_their_extras() {
    let piece = |id| {
        json!({"index": 0, "id": id, "extra": {"signature": id},
        "function": {"name": "get", "arguments": "{}"}})
    };
    let reply = read(ChatCompletions, &chat_stream(&[piece("a"), piece("b")]));
    assert_eq!(reply.calls.len(), 2);
    assert_eq!(reply.message["tool_calls"][1]["extra"]["signature"], "b");
}

#[test]
fn responses_read_the_same_streamed_or_not() {
    let call = json!({"type": "function_call", "id": "fc", "call_id": "a", "name": "get",
        "arguments": "{}"});
    let said = json!({"type": "message", "content": [{"type": "output_text", "text": "On it."}]});
    let body = |output: Value| {
        json!({"model": "m", "status": "completed", "error": null,
        "output": output, "usage": {"input_tokens": 5, "output_tokens": 2}})
    };
    let plain = read(Responses, &body(json!([said, call])).to_string());
    assert_eq!((&*plain.text, &*plain.calls[0].id, &plain.fault), ("On it.", "a", &None));
    for last_output in [json!([said, call]), json!([])] {
        let stream = sse(&[
            json!({"type": "response.created", "response": {"model": "m", "usage": null}}),
            json!({"type": "response.output_item.done", "item": said}),
            json!({"type": "response.output_item.done", "item": call}),
            json!({"type": "response.completed", "response": body(last_output)}),
        ]);
        assert_eq!(read(Responses, &stream), plain);
    }
}

#[test]
fn a_success_that_is_no_reply_is_unreadable() {
    for body in ["<html>Sign in</html>", "{\"status\":\"ok\"}", "{]"] {
        assert_eq!(read(Messages, body).fault.unwrap().kind, FaultKind::Unreadable, "{body}");
    }
}

#[test]
fn errors_are_told_apart() {
    use FaultKind::*;
    for (status, error, kind) in [
        (401, json!({"message": "invalid x-api-key"}), BadKey),
        (400, json!({"message": "Your credit balance is too low"}), NoCredit),
        (429, json!({"code": "insufficient_quota"}), NoCredit),
        (429, json!({"details": {"error_code": "enforced_spend_limit_reached"}}), NoCredit),
        (429, json!({"type": "rate_limit_error"}), RateLimited),
        (400, json!({"message": "prompt is too long: 201000 tokens"}), ContextOverflow),
        (400, json!({"type": "exceed_context_size_error"}), ContextOverflow),
        (400, json!({"message": "max_tokens: too large"}), Rejected),
        (404, json!("no such model"), NotFound),
        (529, json!({"type": "overloaded_error"}), Provider),
    ] {
        let body = json!({"error": error}).to_string();
        let fault = fault::of_response(StatusCode::from_u16(status).unwrap(), body.as_bytes());
        assert_eq!(fault.kind, kind, "{body}");
    }
}

/// JSON made of the formats' own words, in any arrangement.
fn jumbled() -> impl Strategy<Value = Value> {
    let words = "type index delta message usage content content_block input text choices item \
        tool_calls function id response output message_start content_block_start tool_use \
        content_block_delta input_json_delta partial_json message_stop response.output_item.done";
    let word = prop::sample::select(words.split_whitespace().collect::<Vec<_>>());
    let leaf = prop_oneof![
        Just(Value::Null),
        (0..3).prop_map(Value::from),
        word.clone().prop_map(Value::from)
    ];
    leaf.prop_recursive(4, 40, 6, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec((word.clone(), inner), 0..8).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_events_give_a_fault_or_a_reply_but_never_both_a_fault_and_calls(
        events in prop::collection::vec(jumbled(), 1..6),
    ) {
        for &format in WireFormat::ALL {
            for body in [sse(&events), events[0].to_string()] {
                let reply = read(format, &body);
                prop_assert!(reply.fault.is_none() || reply.calls.is_empty());
            }
        }
    }
}

#[test]
fn groq_streams_its_usage_under_a_key_of_its_own() {
    let last = json!({"choices": [{"delta": {}, "finish_reason": "stop"}],
        "x_groq": {"usage": {"prompt_tokens": 7, "completion_tokens": 2}}});
    assert_eq!(usage(ChatCompletions, &read(ChatCompletions, &sse(&[last]))).input, 7);
}

#[test]
fn a_refusal_is_a_stop_reason_in_every_format() {
    let declined = json!({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]});
    for (format, body) in [
        (Messages, json!({"content": [], "stop_reason": "refusal"})),
        (
            ChatCompletions,
            json!({"choices": [{"message": {"refusal": "No."}, "finish_reason": "stop"}]}),
        ),
        (ChatCompletions, json!({"choices": [{"message": {}, "finish_reason": "content_filter"}]})),
        (Responses, json!({"status": "completed", "output": [declined]})),
    ] {
        assert_eq!(
            read(format, &body.to_string()).stop_reason(),
            Some(StopReason::Refusal),
            "{body}"
        );
    }
}
