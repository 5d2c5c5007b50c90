//! Every dollar is the provider's, or is blank with a notice.

use std::future::ready;

use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::support::item_suite::{ANSWER, diligent, rest, widget_api};
use crate::support::provider::{Call, Provider};
use crate::support::{Launch, Row, Sandbox};

const PRICES: &str = "version: 1
as_of: 2026-01-01
models:
  m:
    usd: { input: 2, output: 10, cache_read: 1 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, us: 1.1 }
    web_search: 0.01
  advisor:
    usd: { input: 20, output: 100 }
";

/// The row and the printed report of a run whose one reply has these fields, and the answer.
fn billed(model: &str, mut reply: Value) -> (Row, String) {
    let message = json!({"role": "assistant", "content": ANSWER});
    reply["choices"] = json!([{"message": message, "finish_reason": "stop"}]);
    reply["content"] = json!([{"type": "text", "text": ANSWER}]);
    let provider = Provider::start(move |_| axum::Json(reply.clone()).into_response());
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&widget_api()), 1, "Widget");
    sandbox.write("prices.yaml", PRICES);
    provider.run_items(&sandbox, &format!("--model {model} --prices prices.yaml")).exits(0);
    (sandbox.rows("s").remove(0), sandbox.read("results/s/summary.md"))
}

fn messages(more: Value) -> (&'static str, Value) {
    let mut usage = json!({"input_tokens": 1000, "output_tokens": 100});
    usage.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ("anthropic/m", json!({"usage": usage}))
}

fn chat(more: Value, tier: &str) -> (&'static str, Value) {
    let mut usage = json!({"prompt_tokens": 1000, "completion_tokens": 100});
    usage.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ("openai/m", json!({"usage": usage, "service_tier": tier}))
}

#[test]
fn what_a_provider_charges_besides_plain_tokens_is_in_the_cost() {
    let step = |kind, model| json!({"type": kind, "model": model, "input_tokens": 5000, "output_tokens": 0});
    let own = json!({"type": "message", "input_tokens": 1000, "output_tokens": 100});
    let reasoning =
        json!({"total_tokens": 6100, "completion_tokens_details": {"reasoning_tokens": 5000}});
    for ((model, reply), usd) in [
        (messages(json!({"service_tier": "standard", "inference_geo": "global"})), 0.003),
        (messages(json!({"inference_geo": "us"})), 0.0033),
        (messages(json!({"server_tool_use": {"web_search_requests": 2}})), 0.023),
        (messages(json!({"iterations": [step("compaction", None), own]})), 0.013),
        (messages(json!({"iterations": [own, step("advisor_message", Some("advisor"))]})), 0.103),
        (chat(reasoning, "default"), 0.053),
        (chat(json!({"total_tokens": 6100}), "default"), 0.053),
        (chat(json!({"num_cached_tokens": 500, "queue_time": 0.1}), "on_demand"), 0.0025),
        (chat(json!({}), "flex"), 0.0015),
        (chat(json!({"cost": 0.5}), ""), 0.5),
        (chat(json!({"prompt_tokens": 300_000}), "default"), 1.2015),
        (
            chat(
                json!({"cost": 0.25, "cost_details": {}, "server_tool_use_details": {"x": 1}}),
                "",
            ),
            0.25,
        ),
    ] {
        let (row, _) = billed(model, reply.clone());
        let cost: f64 = row["cost_usd"].parse().unwrap_or_else(|_| panic!("{reply}: {row:?}"));
        assert!((cost - usd).abs() < 1e-9, "{reply}: {cost}");
    }
}

#[test]
fn usage_that_cannot_be_priced_in_full_has_no_cost_and_the_report_says_why() {
    let odd_total =
        json!({"total_tokens": 9000, "completion_tokens_details": {"reasoning_tokens": 7}});
    for ((model, reply), flag, cause) in [
        (messages(json!({"speed": "fast"})), "unpriced", "fast"),
        (chat(json!({}), "priority"), "unpriced", "priority"),
        (
            messages(json!({"server_tool_use": {"code_requests": 1}})),
            "unaccounted",
            "code_requests",
        ),
        (messages(json!({"iterations": [{"type": "new"}]})), "unaccounted", "iterations.new"),
        (
            chat(json!({"prompt_tokens_details": {"audio_tokens": 9}}), ""),
            "unaccounted",
            "audio_tokens",
        ),
        (chat(odd_total, ""), "unaccounted", "total_tokens"),
        (
            chat(json!({"completion_tokens_details": {"reasoning_tokens": 900}}), ""),
            "unaccounted",
            "reasoning_tokens",
        ),
        (chat(json!({"prompt_tokens": 0, "completion_tokens": 0}), ""), "no_usage", "no usage"),
        (("openai/new", chat(json!({}), "").1), "unpriced", "--prices FILE"),
    ] {
        let (row, summary) = billed(model, reply);
        for column in ["cost_usd", "cost_cold_usd", "cost_warm_usd", "cost_uncached_usd"] {
            assert_eq!(row[column], "", "{column} for {cause}");
        }
        assert!(row["flags"].contains(flag) && row["cost_notice"].contains(cause), "{row:?}");
        assert!(summary.contains("a cost is blank because"), "{summary}");
    }
}

#[test]
fn a_cut_stream_has_no_cost_and_counts_toward_the_limit_at_an_upper_estimate() {
    for model in ["claude-haiku-4-5", "openai/gpt-4.1"] {
        let provider = Provider::start(|call| match call.body["model"] == "gpt-4.1" {
            true => {
                Response::new("data: {\"choices\":[{\"delta\":{\"content\":\"So\"}}]}\n\n".into())
            }
            false => call.break_off(ready(Ok(String::new()))),
        });
        let sandbox = Sandbox::new();
        sandbox.item_suite(rest(&widget_api()), 9, "Widget");
        for _ in 0..2 {
            let printed =
                provider.run_items(&sandbox, &format!("--model {model} --budget 0.05")).exits(1);
            assert!(printed.stderr.contains("would pass --budget"), "{}", printed.stderr);
            assert_eq!(provider.calls().len(), 1, "{model}");
        }
    }
    let provider = Provider::start(|call| call.break_off(ready(Ok(String::new()))));
    let sandbox = Sandbox::new();
    provider.run(&sandbox, "").exits(1);
    let row = &sandbox.rows("airline")[0];
    assert!(row["cost_usd"].is_empty() && row["cost_notice"].contains("broke off"), "{row:?}");
}

#[test]
fn a_prompt_that_the_server_cut_to_its_window_is_flagged_and_left_out() {
    let long = json!({"name": "Widget", "notes": "many words ".repeat(20_000)}).to_string();
    let api = crate::support::mcp::serve(axum::Router::new().fallback(move || ready(long.clone())));
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&api), 1, "Widget");
    Provider::start(diligent).run_items(&sandbox, "--model openai/local").exits(0);
    assert!(sandbox.item_column("flags")[0].contains("prompt_cut"));
    let mut summary = csv::Reader::from_path(sandbox.path("results/s/summary.csv")).unwrap();
    assert_eq!(summary.deserialize::<Row>().next().unwrap().unwrap()["answered"], "0");
}

#[test]
fn a_real_run_shows_how_far_the_estimate_was_from_the_bill() {
    let sandbox = Sandbox::new();
    Provider::start(Call::usual).run(&sandbox, "").exits(0);
    let log = sandbox.only_run().log();
    let estimated: u64 = log.calls.iter().map(|call| call.estimated_input_tokens.unwrap()).sum();
    assert_eq!(sandbox.rows("airline")[0]["estimated_input_tokens"], estimated.to_string());
    assert!(sandbox.read("results/airline/summary.md").contains("of what the provider billed"));
}

#[test]
fn a_suite_with_scripts_has_an_estimate_for_any_priced_model() {
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&widget_api()), 2, "Widget");
    for model in ["claude-opus-5", "openai/gpt-5.5", "openai/gemini-3.5-flash"] {
        let printed = sandbox
            .toolcost(&format!("run --suite s --model {model} --reps 50 --dry-run"))
            .exits(0);
        assert!(
            printed.stdout.contains(&format!("Estimate for {model}: about $0.")),
            "{}",
            printed.stdout
        );
    }
}

#[test]
fn no_script_is_replayed_for_an_estimate_if_it_might_write() {
    let sandbox = Sandbox::new();
    sandbox.item_suite(sandbox.shell_server(": >written"), 1, "Widget");
    let printed = sandbox.toolcost("run --suite s --model claude-haiku-4-5 --dry-run").exits(0);
    assert!(printed.stderr.contains("might change your data"), "{}", printed.stderr);
    assert!(!sandbox.path("s/written").exists());
}
