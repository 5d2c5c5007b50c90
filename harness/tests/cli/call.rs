//! `toolcost call`.

use serde_json::{Value, json};

use crate::support::item_suite::rest;
use crate::support::mcp::{over_http, serve};
use crate::support::{Launch, Sandbox, TOOLCOST};

#[test]
fn a_cell_a_url_and_a_command_give_the_same_tools_and_result() {
    let sandbox = Sandbox::new();
    let (_server, url) = over_http(sandbox.toolcost("mcp M-R1-lean"));
    for words in ["", "getFlight id=FL-1502 fields=gate,terminal"] {
        let direct = sandbox.toolcost(&format!("call M-R1-lean {words}")).exits(0).stdout;
        assert_eq!(sandbox.toolcost(&format!("call {url} {words}")).exits(0).stdout, direct);
        assert_eq!(
            sandbox
                .toolcost(&format!("call {words} --"))
                .args([TOOLCOST, "mcp", "M-R1-lean"])
                .exits(0)
                .stdout,
            direct
        );
        let wanted = if words.is_empty() { "getFlight(id, fields?" } else { "\"F32\"" };
        assert!(direct.contains(wanted), "{direct}");
    }
}

#[test]
fn a_result_is_shown_with_its_tokens_and_its_dearest_fields() {
    let sandbox = Sandbox::new();
    let by_id: Value = (0..30).map(|n| (format!("k{n}"), json!(n))).collect();
    let records = [1, 2].map(|id| json!({"id": id, "note": "many words ".repeat(100)}));
    let body = json!({"data": records, "byId": by_id}).to_string() + "\n\u{1b}[2J";
    let served = body.clone();
    let api = serve(axum::Router::new().fallback(async move || served));
    sandbox.item_suite(rest(&api), 1, "Widget");

    let printed =
        sandbox.toolcost(r#"call --suite s c getItem {"item":"1"} --json"#).exits(0).stdout;
    let cost: Value = serde_json::from_str(&printed).unwrap();
    let tokens = tiktoken_rs::cl100k_base_singleton().count_ordinary(body.as_str());
    assert_eq!((&cost["text"], &cost["tokens"]), (&json!(body), &json!(tokens)));
    let fields = cost["fields"].as_array().unwrap();
    assert_eq!(
        fields.iter().map(|field| &field["path"]).collect::<Vec<_>>(),
        ["data.note", "byId.*", "data.id"]
    );
    let shared: u64 = fields.iter().map(|field| field["tokens"].as_u64().unwrap()).sum();
    assert!((tokens - 20..=tokens).contains(&(shared as usize)), "{shared} of {tokens}");

    let own = format!("call --openapi s/api.json --base-url {api} --mode tools getItem item=1");
    let text = sandbox.toolcost(&own).exits(0).stdout;
    assert!(text.contains(&format!("has {tokens} tokens")) && text.contains("data.note"), "{text}");
    assert!(!text.contains('\u{1b}'));
}

#[test]
fn a_slip_is_explained_and_a_failed_call_exits_with_1() {
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest("http://127.0.0.1:0"), 1, "Widget");
    for (words, code, cause) in [
        ("", 2, "name a cell"),
        ("d", 2, "\"d\""),
        ("c getitem", 2, "Choose from: getItem"),
        ("c getItem 1", 2, "Write NAME=VALUE"),
        ("c getItem {item:1}", 2, "single quotes"),
        ("c getItem item=1 item=2", 2, "given twice"),
        ("c --header a:b", 2, "from its suite"),
        ("c getItem", 1, "Missing required argument: item"),
    ] {
        let printed = sandbox.toolcost(&format!("call --suite s {words}")).exits(code);
        assert!(
            (printed.stdout.clone() + &printed.stderr).contains(cause),
            "{words}: {}",
            printed.stderr
        );
    }
}
