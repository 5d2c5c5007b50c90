//! `bill.html` in headless Chromium.

use serde_json::{Value, json};

use crate::support::transcript::simple;
use crate::support::{Launch, Sandbox, outside_file, outside_program, repository};

#[test]
fn the_page_goes_from_the_total_to_a_call_and_keeps_names_as_text() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("first"));
    let hostile = "</script><img src=x onerror=window.ran=1>%";
    transcript.ask("More.").fail(hostile, json!({"q": hostile}), hostile).say("It failed.");
    sandbox.write("p/first.jsonl", transcript.text());
    sandbox.write("p/second.jsonl", simple("second").text());
    let printed = sandbox.toolcost("bill p --excerpts --out out").exits(0).stdout;

    let mut node = sandbox.command(outside_program("node"));
    node.arg(repository("harness/tests/outside/bill_page.cjs"))
        .env("NODE_PATH", outside_file("npm/node_modules"));
    node.arg(outside_program("chromium"))
        .arg(sandbox.path("out/bill.html"))
        .arg("tracker/list_issues");
    let seen: Value = serde_json::from_str(&node.exits(0).stdout).unwrap();
    assert_eq!(seen["problems"], json!([]));
    assert_eq!(seen["title"], printed.lines().next().unwrap());
    let order = &seen["order"];
    assert!(
        order["sorted"] == order["reloaded"] && order["sorted"] != order["unsorted"],
        "{order}"
    );
    assert_eq!(seen["hasTabKeptFocus"], true);
    let text = |name: &str| seen[name].as_str().unwrap();
    assert!(
        text("tool").contains("issues.body") && text("tool").contains("no sign of use"),
        "{seen}"
    );
    assert!(
        text("call").contains("tracker/list_issues")
            && text("call").contains(r#"{"state":"open"}"#),
        "{seen}"
    );
    assert!(text("conversation").contains(hostile), "{seen}");
    assert!(seen["views"].as_u64().unwrap() > 15, "{seen}");
}
