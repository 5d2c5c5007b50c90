//! Results that are not one small JSON value, in replays, grades and budgets.

use serde_json::{Value, json};

use crate::support::item_suite::{diligent, rest};
use crate::support::mcp::serve;
use crate::support::provider::Provider;
use crate::support::{Launch, Sandbox};

fn suite_over(body: impl Into<String>) -> Sandbox {
    let (sandbox, body) = (Sandbox::new(), body.into());
    sandbox.item_suite(rest(&serve(axum::Router::new().fallback(async move || body))), 1, "Widget");
    sandbox
}

#[test]
fn a_fact_is_found_in_any_value_or_in_the_prose_around_it() {
    let provider = Provider::start(diligent);
    for body in [
        "{\"name\":\"Gadget\"}\n{\"name\":\"Widget\"}\n",
        "[1] Widget is its name",
        "Found:\n{\"name\":\"Widget\"}",
    ] {
        let sandbox = suite_over(body);
        sandbox.toolcost("run --suite s").exits(0);
        provider.run_items(&sandbox, "").exits(0);
        assert_eq!(sandbox.item_column("answer_grounded"), ["true", "true"], "{body}");
    }
}

#[test]
fn a_script_refers_to_the_first_of_several_values_or_to_any_by_its_place() {
    let sandbox = suite_over("{\"id\":\"a\"}\n{\"id\":\"b\",\"name\":\"Widget\"}");
    let calls = "[{name: all, tool: getItem, arguments: {item: x}}, {tool: getItem, arguments: {item: '{{all/id}}{{all/1/id}}'}}]";
    sandbox.write("s/scripts/c/t0.yaml", format!("version: 1\ncalls: {calls}"));
    sandbox.toolcost("run --suite s").exits(0);
    assert_eq!(sandbox.runs()[0].log().tool_uses[1].call.input, json!({"item": "ab"}));
}

#[test]
fn a_maps_keys_are_one_path_of_a_budget() {
    let ids = || (0..130_000).map(|n| format!("k{n}"));
    let sandbox = suite_over(
        json!({"name": "Widget", "byId": ids().map(|id| (id, 1)).collect::<Value>()}).to_string(),
    );
    sandbox.toolcost("budget update --suite s").exits(0);
    assert!(
        sandbox.read("s/budget.yaml").len() < 1000
            && sandbox.read("s/budget.yaml").contains("byId.*")
    );
    sandbox.toolcost("budget check --suite s").exits(0);
}

#[test]
fn a_run_warns_of_a_reply_that_would_be_served_as_an_outline() {
    for (padding, warnings) in [(137_000, 1), (90_000, 0)] {
        let sandbox =
            suite_over(json!({"name": "Widget", "more": "a b ".repeat(padding / 4)}).to_string());
        let stderr = sandbox.toolcost("run --suite s --reps 2").exits(0).stderr;
        assert_eq!(
            stderr.matches("`toolcost mcp` would outline them at 100000").count(),
            warnings,
            "{stderr}"
        );
    }
}
