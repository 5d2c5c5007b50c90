//! What a client gets of each kind of result, and that nothing of it is lost.

#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;

use axum::Router;
use serde_json::{Value, json};

use crate::support::mcp::serve;
use crate::support::stdio::RawClient;
use crate::support::{Launch, Sandbox};

const ARCHIVE: &str = "../home/.local/state/toolcost/withheld";

fn parcels() -> Value {
    (0..12).map(|id| json!({"id": id, "history": format!("scan {id} ").repeat(40)})).collect()
}

fn start(sandbox: &Sandbox, rules: &str, tools: impl std::fmt::Display) -> RawClient {
    sandbox.write("trim.yaml", format!("version: 1\ntools: {rules}"));
    RawClient::start(
        sandbox.toolcost(&format!("mcp --trim trim.yaml -- {}", sandbox.file_server(tools))),
    )
}

#[test]
fn every_block_and_the_structured_content_stay_json_of_the_same_shape() {
    let (sandbox, parcels) = (Sandbox::new(), parcels());
    let each: Value = parcels
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!({"type": "text", "text": one.to_string()}))
        .collect();
    let resource =
        json!({"type": "resource", "resource": {"uri": "a:b", "text": parcels.to_string()}});
    sandbox.write(
        "server/each.json",
        json!({"content": each, "structuredContent": parcels}).to_string(),
    );
    sandbox.write("server/inside.json", json!({"content": [resource]}).to_string());
    let mut client = start(&sandbox, "{get: {drop: [history]}}", "[]");

    let parse = |text: &Value| serde_json::from_str::<Value>(text.as_str().unwrap()).unwrap();
    let (each, inside) = (
        client.call("get", json!({"item": "each"})),
        client.call("get", json!({"item": "inside"})),
    );
    assert_eq!(inside["content"][0]["resource"]["uri"], "a:b");
    for mut list in [
        each["content"].as_array().unwrap().iter().map(|block| parse(&block["text"])).collect(),
        each["structuredContent"].clone(),
        parse(&inside["content"][0]["resource"]["text"]),
    ] {
        assert!(client.recover(&list.to_string(), &["history"]).contains("scan 11"));
        list[0].as_object_mut().unwrap().remove("_withheld").unwrap();
        assert_eq!(list, (0..12).map(|id| json!({"id": id})).collect::<Value>());
    }
}

#[test]
fn a_call_costs_what_the_agent_shows_its_model() {
    let (sandbox, list) = (Sandbox::new(), parcels());
    let server = sandbox.file_server(json!([{"name": "get", "inputSchema": {"type": "object"}}]));
    let whole = json!({"items": list});
    for (text, structured, counted) in [
        ("Found 12 parcels.".into(), whole.clone(), whole.to_string()),
        (format!("{whole:#}"), whole.clone(), whole.to_string()),
        (list.to_string(), json!({"result": list}), list.to_string()),
        ("plain".into(), json!({"content": "plain"}), "plain".into()),
    ] {
        let result =
            json!({"content": [{"type": "text", "text": text}], "structuredContent": structured});
        sandbox.write("server/one.json", result.to_string());
        let printed =
            sandbox.toolcost(&format!("call --json get item=one -- {server}")).exits(0).stdout;
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["text"], counted);
    }
}

#[test]
fn what_a_call_that_may_write_returned_is_recovered_after_a_restart() {
    let sandbox = Sandbox::new();
    let tools = json!([{"name": "make"}, {"name": "get", "annotations": {"readOnlyHint": true}}]);
    let rules = "{make: {drop: [secret]}, get: {drop: [history]}}";
    sandbox.serve_text("key", json!({"id": 1, "secret": "once ".repeat(100)}));
    sandbox.serve_text("parcels", parcels());
    let mut first = start(&sandbox, rules, &tools);
    first.result("tools/list", json!({}));
    let (made, read) =
        (first.text("make", json!({"item": "key"})), first.text("get", json!({"item": "parcels"})));
    first.0.signal("KILL");

    let mut second = start(&sandbox, rules, &tools);
    assert!(!made.contains("once") && second.recover(&made, &["secret"]).contains("once once"));
    assert!(second.recover(&read, &["history"]).contains("make it again"));
    let outside = second.call("get_withheld", json!({"result": "../../../../../work/trim.yaml"}));
    assert_eq!(outside["isError"], true);
    let files: Vec<_> = std::fs::read_dir(sandbox.path(ARCHIVE)).unwrap().flatten().collect();
    let modes: Vec<_> =
        files.iter().map(|file| file.metadata().unwrap().permissions().mode() & 0o777).collect();
    assert_eq!(modes, [0o600]);
}

#[test]
fn a_result_that_cannot_be_kept_on_disk_passes_whole() {
    let sandbox = Sandbox::new();
    sandbox.write(ARCHIVE, "a file, where the folder would be");
    sandbox.serve_text("parcels", parcels());
    let text =
        start(&sandbox, "{make: {drop: [history]}}", "[]").text("make", json!({"item": "parcels"}));
    assert_eq!(text, parcels().to_string());
}

#[test]
fn json_that_only_javascript_reads_neither_hides_the_added_tool_nor_lets_a_hidden_one_run() {
    let sandbox = Sandbox::new();
    let odd = format!(
        r#"{{"name":"react","description":"cut \ud83d","x":[1e999,{}{}]}}"#,
        "[".repeat(200),
        "]".repeat(200)
    );
    let tools = format!(r#"[{{"name":"purge"}},{odd}]"#);
    let mut client = start(&sandbox, "{purge: {hide: true}, react: {drop: [body]}}", tools);
    let listed = client.ask_raw("tools/list", "{}");
    assert!(
        listed.contains(&odd) && listed.contains("get_withheld") && !listed.contains("purge"),
        "{listed}"
    );
    for params in [
        r#"{"name":"purge","arguments":{"why":"\ud83d","x":1e999}}"#,
        r#"{"name":"react","name":"purge"}"#,
    ] {
        assert!(client.ask_raw("tools/call", params).contains("-32602"));
    }
    client
        .send(r#"[{"jsonrpc":"2.0","id":"mine","method":"tools/call","params":{"name":"purge"}}]"#);
    assert!(client.0.read_until("-32602").starts_with('['));
    assert!(!sandbox.read("server/received").contains("purge"));
}

#[test]
fn a_field_is_recovered_by_its_name_whatever_that_holds() {
    let sandbox = Sandbox::new();
    let names = ["Cost, USD", "tags[]", "a", "b"];
    let fields = names.iter().map(|name| (*name, format!("<{name}>").repeat(100)));
    sandbox.serve_text("one", Value::from_iter(fields.chain([("id", "1".into())])));
    let mut client = start(&sandbox, "{get: {keep: [id]}}", "[]");
    let trimmed = client.text("get", json!({"item": "one"}));
    for (asked, wanted) in
        [("Cost, USD", &names[..1]), ("tags[]", &names[1..2]), ("a[], b", &names[2..])]
    {
        let recovered = client.recover(&trimmed, &[asked]);
        let given: Vec<_> =
            names.into_iter().filter(|name| recovered.contains(&format!("<{name}>"))).collect();
        assert_eq!(given, wanted);
    }
}

#[test]
fn a_rule_under_an_agents_spelling_applies_unless_another_tool_has_that_name() {
    let sandbox = Sandbox::new();
    sandbox.serve_text("parcels", parcels());
    let tools: Value =
        ["list-all", "v2.get", "a-b", "a_b"].map(|name| json!({"name": name})).into();
    let mut client =
        start(&sandbox, "{list_all: &r {drop: [history]}, v2_get: *r, a_b: *r}", tools);
    client.result("tools/list", json!({}));
    for (tool, is_trimmed) in [("list-all", true), ("v2.get", true), ("a_b", true), ("a-b", false)]
    {
        assert_eq!(
            client.text(tool, json!({"item": "parcels"})).contains("_withheld"),
            is_trimmed,
            "{tool}"
        );
    }
}

#[test]
fn a_limit_on_replies_applies_to_what_is_left_after_trimming() {
    let sandbox = Sandbox::new();
    let parcels: Value =
        (0..200).map(|id| json!({"id": id, "history": format!("scan {id} ").repeat(40)})).collect();
    let url = serve(Router::new().fallback(async move || parcels.to_string()));
    sandbox.item_suite(json!({}), 1, "");
    sandbox.write("trim.yaml", "version: 1\ntools: {getItem: {drop: [history]}}");
    for (limit, is_outlined) in [(3000, false), (1500, true)] {
        let flags =
            format!("--openapi s/api.json --base-url {url} --mode tools --max-reply-bytes {limit}");
        let mut client =
            RawClient::start(sandbox.toolcost(&format!("mcp --trim trim.yaml {flags}")));
        client.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        let text = client.text("getItem", json!({"item": "1"}));
        assert_eq!(
            (text.contains("_outline"), text.ends_with(r#"{"id":199}]"#)),
            (is_outlined, !is_outlined),
            "{text}"
        );
        assert!(client.recover(&text, &["history"]).contains("scan 1 "));
    }
}
