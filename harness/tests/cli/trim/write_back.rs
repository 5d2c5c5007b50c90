//! A trimmed record never replaces the stored one.

use std::sync::{Arc, Mutex};

use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use toolcost_mcp_servers::Client;

use crate::support::mcp::{call, connect, serve};
use crate::support::{Launch, Sandbox};

fn issue() -> Value {
    let steps: Value = (0..6).map(|n| json!({"position": n, "instruction": "Press it."})).collect();
    json!({"id": 1, "title": "Login fails", "body": "Steps. ".repeat(200), "steps": steps})
}

/// The suite `s`, over an API that stores one issue and replaces it with what it is sent.
fn store(sandbox: &Sandbox) -> Arc<Mutex<Value>> {
    let stored = Arc::new(Mutex::new(issue()));
    let (read, written) = (stored.clone(), stored.clone());
    let methods = get(async move || Json(read.lock().unwrap().clone())).put(
        async move |Json(new): Json<Value>| {
            *written.lock().unwrap() = new;
            "{}"
        },
    );
    let url = serve(Router::new().route("/issues/1", methods));
    let body = json!({"content": {"application/json": {"schema": {"type": "object"}}}});
    let paths = json!({"/issues/{id}": {"get": {"operationId": "getIssue"}, "put": {"operationId": "putIssue", "requestBody": body}}});
    sandbox.write("s/api.json", json!({"openapi": "3.0.3", "paths": paths}).to_string());
    sandbox.write("s/trim.yaml", "version: 1\nencoding: table\ntools: {getIssue: {drop: [body]}}");
    let api = json!({"spec": "api.json", "base_url": url, "mode": "tools", "allow_writes": true});
    let title = json!({"values": {"title": "New"}});
    let task = json!({"id": "t", "prompt": "Rename it.", "expected": title, "state": {"script": "check.js", "expected": title}});
    let suite = json!({"version": 2, "name": "s", "reset": ["true"], "conditions": [{"id": "c", "openapi": api, "trim": "trim.yaml"}], "tasks": [task]});
    sandbox.write("s/check.js", "return { title: (await api.getIssue({ id: '1' })).title };");
    sandbox.write("s/suite.yaml", suite.to_string());
    stored
}

async fn put(client: &Client, mut record: Value) -> String {
    record["title"] = "New".into();
    call(client, "putIssue", json!({"id": "1", "body": record})).await.text
}

#[tokio::test]
async fn each_refusal_says_what_to_do_and_doing_it_saves_the_whole_record() {
    let sandbox = Sandbox::new();
    let stored = store(&sandbox);
    let client = connect(sandbox.toolcost("mcp c --suite s")).await;
    let mut shown: Value =
        serde_json::from_str(&call(&client, "getIssue", json!({"id": "1"})).await.text).unwrap();
    assert!(put(&client, shown.clone()).await.contains("without _withheld"));
    shown.as_object_mut().unwrap().remove("_withheld");
    assert!(put(&client, shown.clone()).await.contains("Write each row as an object"));
    shown["steps"] = issue()["steps"].take();
    put(&client, shown.clone()).await;
    let refusal = put(&client, shown.clone()).await;
    assert_eq!(*stored.lock().unwrap(), issue());

    let asked = toolcost_fields::trim::WriteBack::recovery_in(&refusal).unwrap();
    let recovered: Value =
        serde_json::from_str(&call(&client, "get_withheld", asked).await.text).unwrap();
    shown["body"] = recovered["body"].clone();
    put(&client, shown).await;
    let mut wanted = issue();
    wanted["title"] = "New".into();
    assert_eq!(*stored.lock().unwrap(), wanted);
}

#[test]
fn a_script_whose_write_is_refused_recovers_and_writes_again_and_pays_for_both() {
    let sandbox = Sandbox::new();
    store(&sandbox);
    let script = "const { id, steps } = await api.getIssue({ id: '1' });
        await api.putIssue({ id: '1', body: { id, title: 'New', steps } });
        return { title: 'New' };";
    sandbox.write("s/scripts/t.js", script);
    sandbox.toolcost("run --suite s").exits(0);
    let calls: Vec<_> =
        sandbox.only_run().log().tool_uses.into_iter().map(|used| used.call.name).collect();
    assert_eq!(calls, ["getIssue", "putIssue", "get_withheld", "putIssue"]);
}
