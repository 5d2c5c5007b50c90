//! The built-in loop against each provider's format.

use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use toolcost_proxy::WireFormat;

use crate::support::item_suite::{diligent, rest};
use crate::support::provider::{CALL_USD, Call, DUMMY_KEY, Provider, SERVED_MODEL, refuse};
use crate::support::{Launch, Sandbox};

#[test]
fn both_formats_fill_the_same_columns_and_the_key_is_written_nowhere() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    let printed = provider.run(&sandbox, "--model claude-haiku-4-5,openai/local").exits(0);

    let rows = sandbox.rows("airline");
    assert_eq!(rows.len(), 2);
    for row in rows {
        for (column, value) in [
            ("model", SERVED_MODEL),
            ("usage_source", "provider"),
            ("stop_cause", ""),
            ("correct", "false"),
            ("inference_calls", "2"),
            ("tool_calls", "2"),
            ("input_tokens", "20000"),
            ("cache_read_input_tokens", "8000"),
            ("output_tokens", "400"),
            ("peak_context_tokens", "14000"),
        ] {
            assert_eq!(row[column], value, "{column}");
        }
        assert!((row["cost_usd"].parse::<f64>().unwrap() - 2.0 * CALL_USD).abs() < 1e-9);
    }
    for call in provider.calls() {
        let key = call.headers.get("x-api-key").or(call.headers.get("authorization")).unwrap();
        assert!(key.to_str().unwrap().ends_with(DUMMY_KEY));
    }
    let everything = sandbox.everything_written() + &printed.stdout + &printed.stderr;
    assert!(everything.contains(SERVED_MODEL) && !everything.contains(DUMMY_KEY));
}

#[test]
fn on_responses_nothing_is_stored_and_reasoning_goes_back_encrypted() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    provider.run(&sandbox, "--model openai/gpt-5.6 --api responses").exits(0);

    let last = provider.calls().pop().unwrap();
    assert_eq!((last.format, last.results.len()), (WireFormat::Responses, 2));
    assert!(
        last.body["stream"] == true
            && last.body["store"] == false
            && last.body.get("temperature").is_none()
    );
    assert_eq!(last.body["include"], json!(["reasoning.encrypted_content"]));
    assert_eq!(last.body["input"][1]["encrypted_content"], "c2VhbGVk");
    let row = &sandbox.rows("airline")[0];
    assert_eq!(
        [&row["tool_results"], &row["input_tokens"], &row["outcome"]],
        ["2", "20000", "wrong"]
    );
}

#[test]
fn a_server_that_wants_max_completion_tokens_gets_that() {
    let provider = Provider::start(|call| match call.body.get("max_tokens") {
        Some(_) => refuse(400, "invalid_request_error", "Use 'max_completion_tokens' instead."),
        None => call.usual(),
    });
    provider.run(&Sandbox::new(), "--model openai/deployment --max-tokens 900").exits(0);
    assert_eq!(provider.calls()[2].body["max_completion_tokens"], 900);
}

#[test]
fn the_workspace_is_named_to_anthropic_alone() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(|call| call.say("[]")));
    let mut run = provider.run(&sandbox, "--model claude-haiku-4-5,openai/local");
    run.env("ANTHROPIC_WORKSPACE_ID", "wrkspc_1").exits(0);
    let named = provider
        .calls()
        .into_iter()
        .map(|call| call.headers.get("anthropic-workspace-id").cloned());
    assert_eq!(named.collect::<Vec<_>>(), [Some("wrkspc_1".parse().unwrap()), None]);
}

#[test]
fn an_error_result_with_no_text_gets_some_on_messages() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(diligent));
    sandbox.item_suite(sandbox.shell_server("text=; error=true"), 1, "Widget");
    provider.run_items(&sandbox, "").exits(0);
    assert_eq!(provider.calls()[1].results, ["The tool failed and gave no message."]);
}

#[test]
fn more_tools_than_chat_completions_takes_are_refused_before_any_call() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(|call| call.say("{}")));
    sandbox.item_suite(rest("http://127.0.0.1:1"), 1, "Widget");
    let paths: Value =
        (0..129).map(|n| (format!("/r{n}"), json!({"get": {"responses": {}}}))).collect();
    sandbox.write("s/api.json", json!({"openapi": "3.0.3", "paths": paths}).to_string());
    let stderr = provider.run_items(&sandbox, "--model claude-haiku-4-5,openai/m").exits(2).stderr;
    assert!(stderr.contains("129 tools") && provider.calls().is_empty(), "{stderr}");
    provider.run_items(&sandbox, "--model openai/m --max-tools 129").exits(0);
}

#[test]
fn thinking_goes_back_whole_and_two_breakpoints_follow_the_conversation() {
    let provider =
        Provider::start(|call| if call.index < 3 { call.use_tools() } else { call.say("[]") });
    provider.run(&Sandbox::new(), "").exits(0);

    let last = provider.calls().pop().unwrap().body;
    let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVk"});
    assert_eq!(last["messages"][1]["content"][0], thinking);
    let is_marked = |message: &Value| message.to_string().contains("cache_control");
    let marked: Vec<_> = last["messages"].as_array().unwrap().iter().map(is_marked).collect();
    assert_eq!(marked, [false, false, false, false, true, false, true]);
    assert!(is_marked(&last["system"]));
}

#[test]
fn a_models_mistaken_calls_come_back_as_errors_and_are_not_made() {
    let provider = Provider::start(|call| match call.index {
        0 => call.call(&[
            ("AircraftDetail", r#"{"id":"AC-00"#),
            ("Teleport", "{}"),
            ("CrewDetail", ""),
        ]),
        _ => call.say("[]"),
    });
    let sandbox = Sandbox::new();
    provider.run(&sandbox, "").exits(0);

    let results = provider.calls().remove(1).results;
    assert!(results[0].contains("not one complete JSON object"), "{results:?}");
    assert!(results[1].contains("unknown tool"), "{results:?}");
    let served = std::fs::read_to_string(sandbox.only_run().0.join("mcp.jsonl")).unwrap();
    assert!(served.lines().count() == 1 && served.contains("CrewDetail"), "{served}");
    assert_eq!(sandbox.rows("airline")[0]["tool_errors"], "3");
}

#[test]
fn temperature_zero_is_sent_only_where_it_is_accepted_and_the_record_says_so() {
    for (model, sent) in [
        ("claude-haiku-4-5", &[true, true][..]),
        ("claude-opus-4-7", &[false, false]),
        ("openai/picky", &[true, false, false]),
    ] {
        let provider = Provider::start(|call| {
            if call.body["model"] == "picky" && call.body.get("temperature").is_some() {
                return refuse(400, "invalid_request_error", "Unsupported value: 'temperature'");
            }
            call.usual()
        });
        let sandbox = Sandbox::new();
        provider.run(&sandbox, &format!("--model {model}")).exits(0);

        let calls = provider.calls();
        assert_eq!(
            calls.iter().map(|call| call.body["temperature"] == 0).collect::<Vec<_>>(),
            sent
        );
        let notes = sandbox.only_run().ending()["notes"].to_string();
        assert_eq!(notes.contains("no temperature was sent"), !sent[1], "{model}");
    }
}

#[test]
fn what_cannot_work_is_refused_before_any_call() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    for (flags, cause) in [
        ("--model openai/local --budget 1", "has no price"),
        ("--model scripted-expert", "--base-url needs a real model"),
        ("--api responses", "add --model openai/NAME"),
        ("--agent gosse", "goose, claude-code"),
        ("--per-run-budget free", "an amount above zero"),
    ] {
        let stderr = provider.run(&sandbox, flags).exits(2).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
    let stderr =
        provider.run(&sandbox, "").env("ANTHROPIC_API_KEY", "“pasted key”").exits(2).stderr;
    assert!(stderr.contains("ANTHROPIC_API_KEY") && !stderr.contains("pasted"), "{stderr}");
    assert_eq!(provider.calls().len(), 0);
}

#[test]
fn precheck_passes_when_usage_is_reported_and_the_cache_reads_back() {
    let printed = Sandbox::new().toolcost("precheck --model scripted-expert").exits(0).stdout;
    let lines: Vec<_> = printed.lines().collect();
    assert!(lines[0].contains("(modelled)") && lines[1].contains("cache read 0,"), "{printed}");
    assert!(!lines[2].contains("cache read 0,") && lines[3].contains("passed"), "{printed}");
}

#[test]
fn precheck_fails_on_any_error_on_missing_usage_and_on_a_cache_that_does_not_read() {
    fn plain(usage: Value) -> Response {
        axum::Json(json!({"content": [], "usage": usage})).into_response()
    }
    let check = |answer: fn(&Call) -> Response, cause: &str| {
        let (sandbox, provider) = (Sandbox::new(), Provider::start(answer));
        let printed =
            provider.toolcost(&sandbox, "precheck --model claude-haiku-4-5").exits(1).stdout;
        assert!(printed.contains("FAILED") && printed.contains(cause), "{printed}");
        assert!(provider.calls().len() <= 2);
    };
    check(|_| refuse(529, "overloaded_error", "Overloaded"), "HTTP 529");
    check(
        |call| if call.index == 0 { call.say("OK") } else { refuse(429, "rate", "Slow") },
        "HTTP 429",
    );
    check(|_| plain(json!(null)), "reports no usage");
    check(|_| plain(json!({"input_tokens": 4300, "output_tokens": 2})), "nothing from the cache");
    check(|call| call.say("No."), "did not call the tool");
}
