//! Conditions whose definitions are held back until a search loads them.

use axum::Json;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::item_suite::{ANSWER, rest, widget_api};
use crate::support::provider::{Provider, SERVED_MODEL, refuse};
use crate::support::{Launch, Row, Sandbox, figure};

const RUN: &str = "run --model scripted-expert --conditions M-R1-lean,M-D1-lean --tasks M3@5";

fn plain_and_deferred(sandbox: &Sandbox, more: &str) -> [Row; 2] {
    sandbox.toolcost(&format!("{RUN} {more}")).exits(0);
    sandbox.rows("airline").try_into().unwrap()
}

fn deferring_suite() -> Sandbox {
    let (sandbox, mut condition) = (Sandbox::new(), rest(&widget_api()));
    condition["tool_search"] = true.into();
    sandbox.item_suite(condition, 1, "Widget");
    sandbox
}

#[test]
fn the_providers_search_adds_passes_but_no_turn_and_the_prefix_leaves_the_tools_out() {
    let sandbox = Sandbox::new();
    let [plain, deferred] = plain_and_deferred(&sandbox, "");
    for column in ["correct", "inference_calls", "tool_calls", "tool_result_tokens", "flags"] {
        assert_eq!(plain[column], deferred[column], "{column}");
    }
    let log = sandbox.runs()[0].log();
    let [first, second, last] = &log.calls[..] else { panic!("{log:?}") };
    assert_eq!((first.deferred_tools, first.loaded_tools.len()), (9, 0));
    assert_eq!(first.after_searches[0].loaded_tools, second.loaded_tools);
    assert!(last.after_searches.is_empty() && last.tools_sha == first.tools_sha);

    let passes = [first.estimated_input_tokens, first.after_searches[0].estimated_input_tokens];
    let passes = passes.map(Option::unwrap);
    assert_eq!(first.usage().unwrap().prompt(), passes[0] + passes[1]);
    assert_eq!(figure(&deferred, "prefix_tokens"), passes[0] as f64);
    assert!(figure(&deferred, "prefix_tokens") < figure(&plain, "prefix_tokens") - 2000.0);
    assert_eq!(figure(&deferred, "peak_context_tokens"), last.usage().unwrap().prompt() as f64);
    assert_eq!(deferred["estimated_input_tokens"], deferred["total_input_tokens"]);
    assert_close(figure(&deferred, "cost_cold_usd"), figure(&deferred, "cost_usd"));
}

#[test]
fn the_bill_charges_a_definition_from_the_pass_that_loads_it() {
    let sandbox = Sandbox::new();
    let [_, deferred] = plain_and_deferred(&sandbox, "");
    let run = &sandbox.runs()[0];
    let bill = sandbox.bill(run.0.to_str().unwrap());
    assert_close(usd(&bill.0), figure(&deferred, "cost_usd"));
    assert_eq!((bill.calls(), &bill.part("unknown")["tokens"]), (3, &json!(0)));

    let calls = run.log().calls;
    let loaded = &calls[2].loaded_tools;
    let per_token = |at: usize| {
        bill.tool(&loaded[at].name)["definition_usd"].as_f64().unwrap() / loaded[at].tokens as f64
    };
    assert!(per_token(0) > 1.5 * per_token(loaded.len() - 1), "the last was loaded a turn later");
    assert!(loaded.len() < 9);
    let charged = bill.list("tools").iter().filter(|tool| tool["server"] == "M-D1-lean");
    assert_eq!(charged.count(), loaded.len(), "a tool that no search found costs nothing");
    // The provider's hidden text is not the system prompt's.
    let system = calls[0].prompt_tokens.unwrap().system as f64;
    assert_near(bill.part("system prompt")["tokens"].as_f64().unwrap(), 5.0 * system, 0.15);
}

#[test]
fn a_model_whose_provider_has_no_search_gets_ours_at_the_price_of_a_turn() {
    let sandbox = Sandbox::new();
    let [plain, deferred] = plain_and_deferred(&sandbox, "--priced-as gpt-4.1");
    assert_eq!([&deferred["correct"], &deferred["flags"]], ["true", &plain["flags"]]);
    let searches = figure(&deferred, "discovery_calls");
    assert!(searches >= 1.0);
    assert_eq!(figure(&deferred, "inference_calls"), figure(&plain, "inference_calls") + searches);
}

#[test]
fn each_real_model_is_sent_the_search_that_its_server_has() {
    for (model, search) in [
        (
            "claude-haiku-4-5",
            json!({"type": "tool_search_tool_bm25_20251119", "name": "tool_search_tool_bm25"}),
        ),
        ("openai/gpt-5.6 --api responses", json!({"type": "tool_search"})),
    ] {
        let (sandbox, provider) = (deferring_suite(), Provider::start(|call| call.say(ANSWER)));
        provider.run_items(&sandbox, &format!("--model {model}")).exits(0);
        let tools = &provider.calls()[0].body["tools"];
        assert_eq!(tools[0], search);
        assert_eq!(
            (&tools[1]["name"], &tools[1]["defer_loading"]),
            (&json!("getItem"), &json!(true))
        );
        assert!(!tools.to_string().contains("cache_control"));
    }
}

#[test]
fn our_search_offers_what_it_finds_from_the_next_request_on() {
    let provider = Provider::start(|call| match call.index {
        0 => call.call(&[("search_tools", r#"{"query": "weather"}"#)]),
        1 | 2 => call.call(&[("search_tools", r#"{"query": "get an item"}"#)]),
        3 => call.call(&[("getItem", r#"{"item": "0"}"#)]),
        _ => call.say(ANSWER),
    });
    let sandbox = deferring_suite();
    provider.run_items(&sandbox, "--model openai/local").exits(0);
    let calls = provider.calls();
    let offered = calls.iter().map(|call| call.body["tools"].as_array().unwrap().len());
    assert_eq!(Vec::from_iter(offered), [1, 1, 2, 2, 2]);
    assert!(
        calls[4].results[0].contains("Nothing matches") && calls[4].results[1].contains("getItem")
    );
    let row = &sandbox.rows("s")[0];
    assert_eq!([&row["correct"], &row["discovery_calls"]], ["true", "3"]);
    assert!(!row["flags"].contains("tools"), "{row:?}");
}

#[test]
fn a_real_replys_two_passes_are_not_taken_for_one_large_context() {
    let provider = Provider::start(|call| {
        let found = json!({"type": "tool_search_tool_search_result",
            "tool_references": [{"type": "tool_reference", "tool_name": "getItem"}]});
        let (content, input): (Value, u64) = match call.index {
            0 => (
                json!([
                    {"type": "server_tool_use", "id": "s1", "name": "tool_search_tool_bm25", "input": {"query": "item"}},
                    {"type": "tool_search_tool_result", "tool_use_id": "s1", "content": found},
                    {"type": "tool_use", "id": "t1", "name": "getItem", "input": {"item": "0"}},
                ]),
                1700,
            ),
            _ => (json!([{"type": "text", "text": ANSWER}]), 1000),
        };
        let usage = json!({"input_tokens": input, "output_tokens": 50});
        Json(json!({"model": SERVED_MODEL, "content": content, "stop_reason": "end_turn", "usage": usage}))
            .into_response()
    });
    let sandbox = deferring_suite();
    provider.run_items(&sandbox, "").exits(0);
    assert_eq!(provider.calls()[1].body["messages"][1]["content"][1]["tool_use_id"], "s1");
    let row = &sandbox.rows("s")[0];
    assert_eq!(
        ["correct", "inference_calls", "total_input_tokens", "peak_context_tokens"]
            .map(|name| &row[name]),
        ["true", "2", "2700", "1000"]
    );
    assert!((750.0..850.0).contains(&figure(row, "prefix_tokens")), "{row:?}");
    assert_close(figure(row, "cost_usd"), (2700.0 + 100.0 * 5.0) / 1e6);
}

#[test]
fn a_setting_of_the_agent_is_not_served_as_if_it_were_the_servers() {
    for cell in ["M-D1", "M-A1-lean"] {
        let printed = Sandbox::new().toolcost(&format!("call {cell}")).exits(2);
        assert!(printed.stderr.contains("can only be run"), "{}", printed.stderr);
    }
}

#[test]
fn a_model_whose_provider_refuses_its_own_search_gets_ours() {
    for (model, refusals) in [("openai/gpt-5.4-nano", 0), ("openai/gpt-5.4", 1)] {
        let provider = Provider::start(|call| match call.body["tools"][0]["type"].as_str() {
            Some("tool_search") => {
                refuse(400, "invalid_request_error", "Tool 'tool_search' is not supported.")
            }
            _ => call.say(ANSWER),
        });
        let sandbox = deferring_suite();
        provider.run_items(&sandbox, &format!("--model {model} --api responses")).exits(0);
        assert_eq!(
            (provider.calls().len(), sandbox.item_column("correct")),
            (refusals + 1, vec!["true".into()])
        );
    }
}

#[test]
fn on_chat_completions_the_tools_that_were_loaded_first_give_way() {
    let queries = ["flight", "aircraft", "crew"];
    let provider = Provider::start(move |call| match queries.get(call.results.len()) {
        Some(query) => {
            call.call(&[(toolcost_mcp_servers::SEARCH_TOOL, &json!({"query": query}).to_string())])
        }
        None => call.say("[]"),
    });
    let run =
        "run --yes --conditions M-D1-lean --tasks M1@1 --reps 1 --model openai/local --max-tools 4";
    provider.toolcost(&Sandbox::new(), run).exits(0);
    for call in &provider.calls()[1..] {
        let names: Vec<_> = call.body["tools"]
            .as_array()
            .unwrap()
            .iter()
            .map(|tool| tool["function"]["name"].as_str().unwrap())
            .collect();
        let promised = call
            .results
            .last()
            .unwrap()
            .trim_start_matches("You can now call ")
            .trim_end_matches('.');
        assert!(names.len() <= 4 && names[0] == toolcost_mcp_servers::SEARCH_TOOL, "{names:?}");
        assert!(promised.split(", ").all(|name| names.contains(&name)), "{promised} {names:?}");
    }
}
