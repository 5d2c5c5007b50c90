//! A run of a trimmed condition gets the same bytes as a client of `toolcost mcp --trim`.

#![cfg(unix)]

use axum::Router;
use axum::extract::Path;
use axum::routing::get;
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_analysis::record::ServedCall;
use toolcost_mcp_servers::{Reply, ToolSet, USUAL_MAX_REPLY_BYTES};

use crate::support::mcp::{call, connect, serve};
use crate::support::{Launch, Sandbox};

const RULES: &str =
    "version: 1\nencoding: table\ntools:\n  getItem: {drop: [rows.note]}\n  secret: {hide: true}";

/// With spaces, escapes and numbers that a JSON library would write otherwise.
fn rows(count: usize) -> String {
    let note = r"caf\u00e9 and a few more words that make it worth withholding";
    let row =
        |n| format!(r#"{{"id": {n}, "name": "Widget {n:040}", "price": 1.50, "note": "{note}"}}"#);
    format!(r#"{{"rows": [{}]}}"#, (0..count).map(row).join(", "))
}

/// Runs a script that makes these calls and reads a withheld field of each result. Then makes the
/// run's calls again through `toolcost mcp --trim`, compares, and returns the run's texts.
async fn run_and_compare(
    sandbox: &Sandbox,
    mut condition: Value,
    items: &[&str],
    server: &str,
) -> Vec<String> {
    sandbox.write("s/trim.yaml", RULES);
    condition["id"] = "c".into();
    condition["trim"] = "trim.yaml".into();
    let script = format!(
        "let n = 0;
        for (const item of {items:?}) {{
            const result = await tools.getItem({{ item }});
            n += Number(result.rows[0].note.startsWith('café'));
        }}
        return {{ n }};"
    );
    sandbox.write("s/scripts/c/t.js", script);
    let task =
        json!({"id": "t", "prompt": "How many?", "expected": {"values": {"n": items.len()}}});
    let suite = json!({"version": 2, "name": "s", "conditions": [condition], "tasks": [task]});
    sandbox.write("s/suite.yaml", suite.to_string());
    let warnings = sandbox.toolcost("run --suite s").exits(0).stderr;
    assert!(!warnings.contains("would cut"), "{warnings}");
    let run = |file| sandbox.read(&format!("runs/s/c_t_scripted-expert_builtin_s1_r1/{file}"));
    let served: Vec<ServedCall> =
        run("mcp.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let recoveries = served.iter().filter(|call| call.tool == "get_withheld").count();
    assert_eq!((served.len(), recoveries), (2 * items.len(), items.len()));

    for arguments in [format!("--trim s/trim.yaml {server}"), "c --suite s".into()] {
        let client = connect(sandbox.toolcost(&format!("mcp {arguments}"))).await;
        let listed: Value = serde_json::from_str(&run("tools.json")).unwrap();
        assert_eq!(json!(client.tools()).to_string(), listed.to_string(), "{arguments}");
        assert_eq!(
            client.tools().iter().map(|tool| &tool.name).collect_vec(),
            ["getItem", "get_withheld"]
        );
        for made in &served {
            let reply = call(&client, &made.tool, made.arguments.clone().into()).await;
            let measured = Reply { text: made.text.clone(), is_error: made.is_error };
            assert!(
                reply == measured,
                "{arguments}: {:?}\n{:.400}\n{:.400}",
                made.arguments,
                reply.text,
                made.text
            );
        }
        client.close().await;
    }
    served.into_iter().map(|call| call.text).collect()
}

#[tokio::test]
async fn over_an_api_even_past_the_usual_limit_on_a_reply() {
    let sandbox = Sandbox::new();
    let url = serve(Router::new().route("/items/{item}", get(async |Path(count)| rows(count))));
    let parameter =
        json!({"name": "item", "in": "path", "required": true, "schema": {"type": "string"}});
    let paths = json!({
        "/items/{item}": {"get": {"operationId": "getItem", "parameters": [parameter], "responses": {}}},
        "/secret": {"get": {"operationId": "secret", "responses": {}}},
    });
    let api = json!({"openapi": "3.0.3", "info": {"title": "t", "version": "1"}, "paths": paths});
    sandbox.write("s/api.json", api.to_string());

    let condition = json!({"openapi": {"spec": "api.json", "base_url": url, "mode": "tools"}});
    let server = format!("--openapi s/api.json --base-url {url} --mode tools");
    let texts = run_and_compare(&sandbox, condition, &["5", "1000", "2000"], &server).await;

    assert!(texts[0].contains("$columns") && !texts[0].contains("caf"), "{}", texts[0]);
    // The second result is over the limit until it is trimmed, and the third even then.
    assert!(rows(1000).len() > USUAL_MAX_REPLY_BYTES && texts[2].len() < USUAL_MAX_REPLY_BYTES);
    assert!(texts[4].len() > USUAL_MAX_REPLY_BYTES && texts[4].contains("[1999,"));
}

#[tokio::test]
async fn over_an_outside_server_whatever_its_results_hold() {
    let sandbox = Sandbox::new();
    let tool = |name| json!({"name": name, "inputSchema": {"type": "object"}});
    let text = |count| json!({"type": "text", "text": rows(count)});
    let picture = json!({"type": "image", "data": "QUJD", "mimeType": "image/png"});
    let server = sandbox.file_server(json!([tool("getItem"), tool("secret")]));
    for (name, result) in [
        ("structured", format!(r#"{{"content": [], "structuredContent": {}}}"#, rows(5))),
        ("both", format!(r#"{{"content": [{}], "structuredContent": {}}}"#, text(6), rows(6))),
        ("picture", json!({"content": [text(7), picture]}).to_string()),
        ("long", json!({"content": [text(2000)]}).to_string()),
    ] {
        sandbox.write(&format!("server/{name}.json"), result);
    }

    let condition = json!({"command": ["/bin/sh", "../server/main.sh"]});
    let items = ["structured", "both", "picture", "long"];
    let texts = run_and_compare(&sandbox, condition, &items, &format!("-- {server}")).await;

    let structured: Value = serde_json::from_str(&texts[0]).unwrap();
    assert!(structured["_withheld"].as_str().unwrap().contains("rows.note"), "{structured}");
    assert!(texts[4].ends_with("rows.note]\"}\n[image/png left out]"), "{}", texts[4]);
    assert!(texts[6].len() > USUAL_MAX_REPLY_BYTES);
}
