//! `--select`: the model chooses a result's fields.

use serde_json::{Value, json};

use crate::shared::default_run;
use crate::support::stdio::RawClient;
use crate::support::tracker::Tracker;
use crate::support::{Sandbox, figure};

fn parcels() -> Value {
    let parcel = |id| json!({"id": id, "city": "Oslo", "history": "scan ".repeat(40), "route": {"from": "A", "via": "depot ".repeat(20)}});
    json!({"next": "abc", "items": Vec::from_iter((0..5).map(parcel))})
}

/// Around a server whose tool `get` has an output schema, and whose tool `put` writes.
fn start(sandbox: &Sandbox, flags: &str) -> RawClient {
    let record = json!({"type": "object", "properties": {"id": {}, "city": {}}});
    let output =
        json!({"type": "object", "properties": {"items": {"type": "array", "items": record}}});
    let input = json!({"type": "object"});
    let server = sandbox.file_server(json!([
        {"name": "get", "inputSchema": input, "outputSchema": output},
        {"name": "put", "inputSchema": input, "annotations": {"readOnlyHint": false}},
    ]));
    sandbox.serve_text("a", parcels());
    RawClient::start(sandbox.toolcost(&format!("mcp --select {flags} -- {server}")))
}

#[test]
fn a_reading_tool_lists_its_fields_and_gives_the_chosen_ones_without_the_server_knowing() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox, "");
    let tools = client.result("tools/list", json!({}))["tools"].take();
    let argument = |at: usize| &tools[at]["inputSchema"]["properties"]["_fields"];
    assert!(
        argument(0)["description"].as_str().unwrap().ends_with(r#"After "items.": id city"#),
        "{tools}"
    );
    assert!(argument(1).is_null());

    for fields in [json!(["items.route.from"]), json!("$.items[].route.from")] {
        let text = client.text("get", json!({"item": "a", "_fields": fields}));
        let chosen: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(
            json!([chosen["next"], chosen["items"][4]]),
            json!(["abc", {"route": {"from": "A"}}])
        );
        assert!(client.recover(&text, &["items.history"]).contains("scan scan"));
    }
    assert_eq!(client.text("get", json!({"item": "a"})), parcels().to_string());
    assert!(!sandbox.read("server/received").contains("_fields"));
}

#[test]
fn a_path_that_matches_nothing_gets_the_real_shape_and_never_an_empty_success() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox, "");
    for (fields, is_error) in [
        (json!(["data.city"]), true),
        (json!(["items.city", "items.town"]), false),
        (json!(["?"]), false),
    ] {
        let result = client.call("get", json!({"item": "a", "_fields": fields}));
        let said = result["content"].to_string();
        assert_eq!(result["isError"] == true, is_error, "{result}");
        assert!(
            said.contains("items{id, city, history, route{from, via}}") && !said.contains("scan"),
            "{said}"
        );
    }
}

#[test]
fn a_field_that_is_asked_for_passes_a_rule_that_drops_it() {
    let sandbox = Sandbox::new();
    sandbox.write("trim.yaml", "version: 1\ntools: {get: {drop: [items.history]}}");
    let mut client = start(&sandbox, "--trim trim.yaml");
    assert!(!client.text("get", json!({"item": "a"})).contains("scan"));
    assert!(
        client.text("get", json!({"item": "a", "_fields": ["items.history"]})).contains("scan")
    );
}

#[test]
fn a_task_tool_gets_whole_results_and_its_answer_can_be_narrowed() {
    let tracker = Tracker::start();
    let body = "return Promise.all([1, 2, 3, 4].map((number) => api.getIssue({ number })));";
    tracker.task_tool("some", &["getIssue"], body);
    let flags = format!("--openapi s/api.json --base-url {} --task-tools s/tools", tracker.url);
    let mut client = RawClient::start(tracker.sandbox.toolcost(&format!("mcp --select {flags}")));
    assert!(client.text("some", json!({})).contains("user3@example.com"));
    let text = client.text("some", json!({"_fields": ["title"]}));
    assert!(text.contains("Fault 3") && !text.contains("user3"), "{text}");
}

#[test]
fn a_script_pays_for_finding_out_names_that_no_schema_gives() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools", "tools"]);
    (suite["conditions"][1]["id"], suite["conditions"][1]["select"]) =
        ("chosen".into(), true.into());
    let script = "return (await Promise.all([2, 4, 6].map((number) => api.getIssue({ number })))).map((issue) => issue.title);";
    tracker.add(&mut suite, "titles", json!({"set": ["Fault 2", "Fault 4", "Fault 6"]}), script);
    tracker.run(&suite, 0);
    let turns = |cell| figure(&tracker.row(cell, "titles"), "inference_calls");
    assert_eq!(turns("chosen"), turns("tools") + 1.0);
}

#[test]
fn on_the_airline_selection_is_always_right_and_sends_less_than_full_records() {
    let rows = default_run().rows("airline");
    let of = |cell: &'static str| {
        rows.iter().filter(move |row| row["cell"] == cell && row["model"] == "scripted-expert")
    };
    assert_eq!(of("M-F1").filter(|row| row["outcome"] == "correct").count(), 13);
    let tokens = |cell| of(cell).map(|row| figure(row, "tool_result_tokens")).sum::<f64>();
    assert!(tokens("M-F1") < tokens("M-R1-fat"));
}
