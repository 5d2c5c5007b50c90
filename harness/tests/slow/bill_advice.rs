//! Gives the real agents each setting that the bill prints, and looks for its effect in their requests.

use jiff::SignedDuration;
use serde_json::json;

use crate::bill_defaults::{LOOK_UP, SCRIPT, claude, codex};
use crate::support::provider::{Call, Provider};
use crate::support::transcript::{Transcript, lines};
use crate::support::{Launch, Sandbox};

fn action(transcript: &str, kind: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", transcript);
    sandbox.bill("a.jsonl").findings(kind)[0]["action"].as_str().unwrap().to_owned()
}

/// A model that calls a tool three times, with prompts of this size.
fn model(tool: (&'static str, &'static str), tokens: u64) -> Provider {
    Provider::start(move |call| {
        let call = call.counted().as_requested().of_size(tokens);
        if call.index < 3 && !asks_for_summary(&call) {
            call.call(&[tool])
        } else {
            call.say("Done.")
        }
    })
}

fn asks_for_summary(call: &Call) -> bool {
    let body = call.body.to_string();
    body.contains("detailed summary of the conversation")
        || body.contains("CONTEXT CHECKPOINT COMPACTION")
}

fn claudes_calls(settings: &str, tokens: u64) -> Vec<Call> {
    let (provider, sandbox) = (model(LOOK_UP, tokens), Sandbox::new());
    claude(&sandbox, &provider.url, settings).exits(0);
    provider.calls()
}

fn codexs_calls(settings: &str, tokens: u64) -> Vec<Call> {
    let (provider, sandbox) = (model(SCRIPT, tokens), Sandbox::new());
    codex(&sandbox, &provider.url, settings).exits(0);
    provider.calls()
}

#[test]
fn claude_code_changes_its_caches_lifetime() {
    let mut paused = Transcript::new("a");
    paused.ask("Go.").say("Done.").time += SignedDuration::from_mins(30);
    paused.cached = 0;
    let longer = action(&paused.ask("Go.").say("Done.").text(), "cache_lifetime");
    let mut steady = Transcript::new("a");
    steady.ask("Go.").say("Done.").lines[1]["message"]["usage"]["cache_creation"] =
        json!({"ephemeral_1h_input_tokens": 4000});
    let shorter = action(&steady.text(), "cache_lifetime");
    let lasts_an_hour = |settings: &str| {
        claudes_calls(settings, 10_000)[0].body.to_string().contains(r#""ttl":"1h""#)
    };
    assert_eq!([&longer, &shorter, ""].map(lasts_an_hour), [true, false, false]);
}

#[test]
fn claude_code_compacts_where_the_replay_does() {
    let mut long = Transcript::new("a");
    long.ask("Go.").say("Done.").size += 85_000;
    for _ in 0..60 {
        long.ask("Go.").say("Done.");
    }
    let setting = action(&long.text(), "late_compaction");
    let compacts =
        |(settings, tokens)| claudes_calls(settings, tokens).iter().any(asks_for_summary);
    assert_eq!(
        [(setting.as_str(), 68_000), (&setting, 65_000), ("", 68_000)].map(compacts),
        [true, false, false]
    );
}

#[test]
fn claude_code_stops_sending_the_tools_and_the_server_that_it_never_called() {
    let (provider, sandbox) =
        (Provider::start(|call| call.counted().as_requested().say("Done.")), Sandbox::new());
    let names = |settings: &str| {
        claude(&sandbox, &provider.url, settings).exits(0);
        let tools = provider.calls().pop().unwrap().body["tools"].as_array().unwrap().clone();
        tools.iter().map(|tool| tool["name"].clone()).collect::<Vec<_>>()
    };
    let (before, bill) = (names(""), sandbox.bill("../home/.claude/projects"));
    let [tools, server] = ["idle_tools", "idle_server"].map(|kind| bill.findings(kind)[0]);
    let idle: Vec<_> =
        tools["tools"].as_array().unwrap().iter().map(|tool| &tool["name"]).collect();
    let after = names(tools["action"].as_str().unwrap());
    assert!(
        !idle.is_empty() && idle.iter().all(|name| before.contains(name) && !after.contains(name)),
        "{after:?}"
    );
    let has_server = |settings: &str| {
        names(settings);
        provider.calls().pop().unwrap().body.to_string().contains(LOOK_UP.0)
    };
    assert_eq!(["", server["action"].as_str().unwrap()].map(has_server), [true, false]);
}

#[test]
fn codex_compacts_where_the_replay_does_and_drops_the_idle_server() {
    let line = |kind, payload| json!({"type": kind, "payload": payload});
    let tools = json!([{"name": "mcp__airline", "tools": [{"name": "AircraftDetail", "description": "One aircraft."}]}]);
    let mut rollout = vec![
        line("session_meta", json!({"id": "a"})),
        line("response_item", json!({"type": "additional_tools", "tools": tools})),
    ];
    rollout.extend((0..100).map(|at| {
        let usage = json!({"input_tokens": if at == 0 { 10_000 } else { 120_000 + at }, "output_tokens": 1});
        line("token_usage_record", json!({"model": "gpt-6.2-sol", "usage": usage}))
    }));
    let setting = action(&lines(&rollout), "late_compaction");
    let compacts = |(settings, tokens)| codexs_calls(settings, tokens).iter().any(asks_for_summary);
    assert_eq!(
        [(setting.as_str(), 101_000), (&setting, 95_000), ("", 101_000)].map(compacts),
        [true, false, false]
    );
    let has_server =
        |settings: &str| codexs_calls(settings, 10_000)[0].body.to_string().contains("airline");
    assert_eq!([&action(&lines(&rollout), "idle_server"), ""].map(has_server), [false, true]);
}
