//! Conditions whose tools go to a sub-agent.

use axum::response::Response;
use serde_json::json;

use crate::support::bill::{assert_close, usd};
use crate::support::item_suite::{diligent, rest, widget_api};
use crate::support::provider::{CALL_USD, Call, Provider, refuse};
use crate::support::{Launch, Row, Sandbox, figure};

fn delegating_suite() -> Sandbox {
    let (sandbox, mut condition) = (Sandbox::new(), rest(&widget_api()));
    condition["sub_agent"] = true.into();
    sandbox.item_suite(condition, 1, "Widget");
    sandbox
}

/// A parent that repeats what it is told, over a sub-agent that behaves so.
fn parent_of(sub_agent: fn(&Call) -> Response) -> Provider {
    Provider::start(move |call| match (call.body["tools"][0]["name"].as_str(), &call.results[..]) {
        (Some("ask_sub_agent"), []) => {
            call.call(&[("ask_sub_agent", r#"{"prompt": "Name item 0."}"#)])
        }
        (Some("ask_sub_agent"), [result, ..]) => call.say(result),
        _ => sub_agent(call),
    })
}

#[test]
fn the_sub_agent_costs_what_the_plain_agent_does_and_the_parent_comes_on_top() {
    let sandbox = Sandbox::new();
    sandbox
        .toolcost("run --conditions M-R1-fat,M-A1-fat --tasks M3@5 --model scripted-expert")
        .exits(0);
    let [plain, parent]: [Row; 2] = sandbox.rows("airline").try_into().unwrap();
    assert_close(figure(&parent, "sub_agent_cost_usd"), figure(&plain, "cost_usd"));
    assert!(figure(&parent, "cost_usd") > figure(&plain, "cost_usd"));
    assert_close(figure(&parent, "cost_cold_usd"), figure(&parent, "cost_usd"));
    assert_eq!(figure(&parent, "inference_calls"), figure(&plain, "inference_calls") + 2.0);
    for column in [
        "peak_context_tokens",
        "pass_through_tokens",
        "backend_requests",
        "flags",
        "billed_unused_tokens",
    ] {
        assert_eq!(plain[column], parent[column], "{column}");
    }
    assert!(
        figure(&parent, "parent_context_tokens") < 1500.0
            && plain["parent_context_tokens"].is_empty()
    );
    assert!(sandbox.read("results/airline/summary.md").contains("Parent's context"));
}

#[test]
fn a_cheaper_sub_agent_is_priced_and_cached_as_its_own_model() {
    let run = |models: &str| {
        let sandbox = Sandbox::new();
        let run =
            format!("run --conditions M-A1-lean --tasks M3@5 --model scripted-expert {models}");
        sandbox.toolcost(&run).exits(0);
        let row = sandbox.rows("airline").remove(0);
        assert_close(usd(&sandbox.bill("runs").0), figure(&row, "cost_usd"));
        assert_close(figure(&row, "cost_cold_usd"), figure(&row, "cost_usd"));
        let own = figure(&row, "sub_agent_cost_usd");
        [figure(&row, "cost_usd") - own, own]
    };
    let (haiku, sonnet) = (run(""), run("--priced-as claude-sonnet-4-6"));
    let mixed = run("--priced-as claude-sonnet-4-6 --sub-agent-model claude-haiku-4-5");
    assert_close(mixed[0], sonnet[0]);
    assert_close(mixed[1], haiku[1]);
}

#[test]
fn a_real_sub_agent_goes_through_the_proxy_on_its_own_model() {
    let (sandbox, provider) = (delegating_suite(), parent_of(diligent));
    let models = "--model claude-sonnet-4-6 --sub-agent-model claude-haiku-4-5";
    provider.run_items(&sandbox, models).exits(0);
    let calls = provider.calls();
    let asked = Vec::from_iter(calls.iter().map(|call| call.body["model"].as_str().unwrap()));
    assert_eq!(
        asked,
        ["claude-sonnet-4-6", "claude-haiku-4-5", "claude-haiku-4-5", "claude-sonnet-4-6"]
    );
    assert!(calls.iter().all(|call| !call.headers.contains_key("toolcost-sub-agent")));
    let row = &sandbox.rows("s")[0];
    assert_eq!(
        [&row["correct"], &row["inference_calls"], &row["sub_agent_calls"]],
        ["true", "4", "2"]
    );
    assert_close(figure(row, "cost_usd"), 4.0 * CALL_USD);

    let changed = provider.run_items(&sandbox, "--model claude-sonnet-4-6").exits(2);
    assert!(changed.stderr.contains("--sub-agent-model"), "{}", changed.stderr);
    let other = provider.run_items(&sandbox, "--sub-agent-model openai/gpt-5.6").exits(2);
    assert!(other.stderr.contains("share one server"), "{}", other.stderr);
}

#[test]
fn a_sub_agents_calls_count_toward_the_limits() {
    let endless = |call: &Call| call.call(&[("getItem", r#"{"item": "0"}"#)]);
    for (limit, outcome) in [("--max-turns 3", "turn_cap"), ("--per-run-budget 0.03", "budget")] {
        let (sandbox, provider) = (delegating_suite(), parent_of(endless));
        provider.run_items(&sandbox, limit).exits(0);
        sandbox.only_run().assert_ended(outcome, limit.split(' ').next().unwrap());
        assert_eq!(provider.calls().len(), 3);
    }
}

#[test]
fn a_sub_agent_that_overflows_gives_its_parent_an_error() {
    let overflows =
        |_: &Call| refuse(400, "invalid_request_error", "prompt is too long: 9 tokens > 8 maximum");
    let (sandbox, provider) = (delegating_suite(), parent_of(overflows));
    provider.run_items(&sandbox, "").exits(0);
    let told = &provider.calls()[2].body["messages"][2]["content"][0];
    assert_eq!(told["is_error"], true);
    assert!(told["content"].as_str().unwrap().contains("prompt is too long"), "{told}");
    let row = &sandbox.rows("s")[0];
    assert_eq!(
        [&row["correct"], &row["tool_errors"], &row["exceeds_context"]],
        ["false", "1", "true"]
    );
}

#[test]
fn an_outage_under_a_sub_agent_is_not_held_against_the_condition() {
    let (sandbox, provider) =
        (delegating_suite(), parent_of(|_| refuse(529, "overloaded_error", "busy")));
    provider.run_items(&sandbox, "--retries 0").exits(1);
    assert!(provider.calls()[2].results[0].starts_with("The sub-agent failed"));
    sandbox.only_run().assert_ended("infrastructure", "in a sub-agent");
}

#[test]
fn a_dearer_sub_agents_request_is_estimated_at_its_own_price() {
    let provider = Provider::start(|call| {
        let prompt = json!({"prompt": "word ".repeat(20_000)});
        call.call(&[("ask_sub_agent", &prompt.to_string())])
    });
    let sandbox = delegating_suite();
    provider.run_items(&sandbox, "--sub-agent-model claude-opus-4-5 --per-run-budget 0.1").exits(0);
    sandbox.only_run().assert_ended("budget", "0.1");
    assert_eq!(provider.calls().len(), 1);
}
