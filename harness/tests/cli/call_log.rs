//! `up --log-dir`, and the bill of what it records.

use serde_json::{Value, json};

use crate::support::mcp::call;
use crate::support::stack::up;
use crate::support::transcript::simple;
use crate::support::{Launch, Row, Sandbox, free_port_offset};

fn bill(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.toolcost(&format!("bill --json {arguments}")).exits(0).stdout)
        .unwrap()
}

#[tokio::test]
async fn recorded_calls_are_billed_in_tokens_with_dollars_only_as_an_estimate() {
    let sandbox = Sandbox::new();
    let mut tokens = 0;
    for profile in ["fat", "lean"] {
        let stack = up(&sandbox, &format!("--log-dir calls --profile {profile}"));
        let client = stack.connect("M-R1").await;
        for id in ["FL-0001", "FL-0002", "FL-none"] {
            let reply = call(&client, "getFlight", json!({ "id": id, "fields": ["gate"] })).await;
            tokens += tiktoken_rs::cl100k_base_singleton().count_ordinary(reply.text.as_str());
        }
    }
    let whole = bill(&sandbox, "calls");
    let served = &whole["served"];
    assert_eq!([&served["calls"], &served["result_tokens"]], [6, tokens]);
    assert_eq!(
        [&served["servers"][0]["name"], &served["servers"][1]["name"]],
        ["M-R1-fat", "M-R1-lean"]
    );
    assert_eq!(served["tools"][0]["errors"], 1);
    assert!(served["tools"][0]["fields"][0]["path"].as_str().unwrap().starts_with("data."));
    assert!(whole["cost_usd"].is_null() && whole["calls"] == 0, "{whole}");

    // At a dollar a token, with a counter that is near cl100k_base.
    let price =
        "{version: 1, as_of: 2026-01-01, models: {own: {usd: {input: 1000000, output: 0}}}}";
    sandbox.write("prices.yaml", price);
    let priced = bill(&sandbox, "calls --model own --prices prices.yaml");
    let share = priced["served"]["estimated_usd"].as_f64().unwrap() / tokens as f64;
    assert!((0.9..1.3).contains(&share), "{share}");

    let stale = sandbox.write("out/bill.html", "an earlier bill");
    let printed = sandbox.toolcost("bill calls --out out").exits(0).stdout;
    assert!(!stale.exists());
    assert!(printed.lines().next().unwrap().ends_with("(estimate)"), "{printed}");
    assert!(printed.contains("no model usage") && !printed.contains("FL-0001"), "{printed}");
    let rows = sandbox.read("out/bill.csv");
    let rows = csv::Reader::from_reader(rows.as_bytes())
        .into_deserialize()
        .map(Result::unwrap)
        .collect::<Vec<Row>>();
    assert!(rows.len() == 6 && rows.iter().all(|row| row["cost_usd"].is_empty()), "{rows:?}");

    assert!(sandbox.toolcost("trim calls").exits(2).stderr.contains("which fields the model used"));
    let none = &bill(&sandbox, "calls --until 2020-01-01")["served"];
    assert_eq!([&none["calls_not_selected"], &none["estimated_usd"]], [&json!(6), &Value::Null]);

    sandbox.write("p/talk.jsonl", simple("talk").text());
    let (alone, together) = (bill(&sandbox, "p"), bill(&sandbox, "p calls"));
    assert!(alone["cost_usd"].is_f64() && alone.get("served").is_none());
    assert_eq!([&together["cost_usd"], &together["served"]], [&alone["cost_usd"], served]);
}

#[tokio::test]
async fn a_condition_with_no_cells_is_billed_by_profile_and_keys_that_are_data_are_hidden() {
    let sandbox = Sandbox::new();
    for profile in ["fat", "lean"] {
        let stack = up(&sandbox, &format!("--log-dir calls --profile {profile}"));
        let code = "return {rows: [{'alice@example.com': {gate: 1}, 'Jane Doe': {gate: 2}}]}";
        call(&stack.connect("M-C1").await, "run_code", json!({ "code": code })).await;
    }
    let served = &bill(&sandbox, "calls")["served"];
    let servers = served["servers"].as_array().unwrap();
    assert_eq!(Vec::from_iter(servers.iter().map(|one| &one["name"])), ["M-C1-fat", "M-C1-lean"]);
    assert!(servers.iter().all(|one| one["definition_tokens"].is_u64()), "{served}");
    assert_eq!(served["tools"][0]["fields"][0]["path"], "rows.*.gate");
}

#[test]
fn a_copied_or_damaged_or_later_log_changes_no_figure() {
    let sandbox = Sandbox::new();
    let call = json!({
        "time": "2026-03-14T08:00:00Z", "server": "shop", "tool": "greet", "arguments": {},
        "text": "hello world", "is_error": false, "duration_ms": 1.5,
    });
    let log = |version| {
        format!("{}\n{call}\n", json!({ "toolcost_call_log": version, "definition_tokens": {} }))
    };
    sandbox.write("calls/a.jsonl", log(1) + "{\"time\": \"2026-03");
    sandbox.write("calls/copy.jsonl", log(1));
    sandbox.write("calls/later.jsonl", log(2).replace("greet", "other"));
    let bill = bill(&sandbox, "calls");
    assert_eq!([&bill["served"]["calls"], &bill["served"]["result_tokens"]], [1, 2]);
    assert!(bill["served"]["servers"][0]["definition_tokens"].is_null());
    let causes = [&bill["skipped"][0]["cause"], &bill["skipped"][1]["cause"]];
    assert_eq!(causes, ["cut short, or still being written", "written by a later toolcost"]);
}

#[test]
fn a_folder_that_cannot_be_written_stops_the_stack() {
    let sandbox = Sandbox::new();
    sandbox.write("taken", "a file");
    let offset = free_port_offset();
    let printed = sandbox.toolcost(&format!("up --log-dir taken --port-offset {offset}")).exits(1);
    assert!(printed.stderr.contains("cannot write taken"), "{}", printed.stderr);
}
