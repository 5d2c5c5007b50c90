//! `report.html` in headless Chromium.

use serde_json::Value;

use crate::support::hostile::hostile_run;
use crate::support::{Launch, Sandbox, outside_file, outside_program, repository};

/// Opens the report, then a tile and its trace, and returns what the browser saw.
fn visit(sandbox: &Sandbox, cell: &str, task: &str) -> Value {
    let mut node = sandbox.command(outside_program("node"));
    node.arg(repository("harness/tests/outside/report_page.cjs"))
        .env("NODE_PATH", outside_file("npm/node_modules"));
    node.arg(outside_program("chromium"))
        .arg(sandbox.path("results/airline/report.html"))
        .args([cell, task]);
    let seen: Value = serde_json::from_str(&node.exits(0).stdout).unwrap();
    assert_eq!(seen["errors"], Value::Array(Vec::new()), "console errors");
    assert_eq!(seen["requests"], Value::Array(Vec::new()), "requests for anything but the page");
    assert_eq!(seen["phoneOverflow"], 0, "the page scrolls sideways on a phone");
    assert_ne!(seen["backgrounds"][0], seen["backgrounds"][1], "light and dark");
    seen
}

#[test]
fn a_tile_opens_its_trace_with_the_used_and_unused_parts_marked() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --conditions M-R1,M-G1 --tasks M1@1,M1@5,M3@5").exits(0);
    let seen = visit(&sandbox, "M-R1-fat", "M1@5");
    assert_eq!(seen["firstScreen"], true, "the ranking and the heat map fit a laptop's screen");
    assert_eq!(seen["title"], "M-R1-fat on M1@5: scripted-naive (modelled)");

    let run = sandbox.path("runs/airline/M-R1-fat_M1@5_scripted-naive_builtin_s1_r1");
    let log = toolcost_proxy::Log::read(&run).unwrap();
    let sent: Vec<_> = log.tool_uses.iter().map(|used| used.result.clone().unwrap().text).collect();
    assert_eq!((&seen["results"], sent.len()), (&Value::from(sent.clone()), 5));
    let marked = |part: &str| seen["marked"][part].as_str().unwrap();
    assert!(
        marked("answer").contains("\"flightNumber\"") && !marked("answer").contains("\"meta\"")
    );
    assert!(marked("unused").contains("\"meta\"") && !marked("unused").contains("\"gate\""));
}

#[test]
fn a_script_tag_in_a_tool_result_stays_text() {
    let seen = visit(&hostile_run().0, "M-G2", "M1@1");
    let result = seen["results"][0].as_str().unwrap();
    assert!(result.contains("<script>window.ran=1</script>"), "{result}");
    assert_eq!((&seen["ran"], &seen["foreignElements"]), (&Value::from(false), &Value::from(0)));
}
