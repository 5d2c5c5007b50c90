//! The stack's page and its consoles in headless Chromium.

use serde_json::{Value, json};

use crate::support::stack::up;
use crate::support::{Launch, Sandbox, outside_file, outside_program, repository};

#[test]
fn the_page_works_offline_by_keyboard_at_both_widths_and_in_both_schemes() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "");
    let answer = sandbox.toolcost("grade M3@5 --expected").exits(0).stdout;
    let prompt = sandbox.toolcost("grade M3@5 --prompt").exits(0).stdout;

    let mut node = sandbox.command(outside_program("node"));
    node.arg(repository("harness/tests/outside/stack_page.cjs"))
        .env("NODE_PATH", outside_file("npm/node_modules"));
    node.arg(outside_program("chromium")).arg(stack.url("/").as_str()).arg(answer);
    let seen: Value = serde_json::from_str(&node.exits(0).stdout).unwrap();
    assert_eq!(seen["problems"], json!([]));
    assert_eq!(seen["views"], 9);
    assert_eq!(seen["copied"], prompt.trim());
    assert_eq!(
        seen["attempts"],
        json!(["1. REST, full records: 2 calls, right", "2. GraphQL with search: 1 call, right"])
    );
    assert_eq!(seen["isGradeInView"], json!([true, true]));
    assert!(
        seen["servers"]["called"] == 23 && seen["servers"]["linked"].as_u64() > Some(12),
        "{seen}"
    );
    for (name, words) in [
        ("comparison", "“REST, chosen fields” takes"),
        ("setting", "claude mcp add --transport http airline http://127.0.0.1"),
        ("demo", "% fewer tokens than"),
        ("cheapest", "number 2, on “GraphQL with search”"),
        ("rows", "<img src=x onerror=window.ran=1>"),
        ("verdict", "Correct."),
        ("call", "<img src=x onerror=window.ran=1>"),
        ("rest", " tokens in "),
        ("restAfterReload", "FL-0001"),
        ("graph", "registration"),
        ("ownQuery", "\"__typename\": \"Query\""),
    ] {
        assert!(seen[name].as_str().unwrap().contains(words), "{name}: {}", seen[name]);
    }
}
