//! One file is proved, priced and served.

use serde_json::{Value, json};

use crate::support::stdio::RawClient;
use crate::support::tracker::Tracker;
use crate::support::{Launch, figure};

const AUTHOR: &str = "return { by: (await api.getIssue({ number })).author.login };";

/// The task `by` has a tool, and `count` has none.
fn suite(tracker: &Tracker) -> Value {
    let mut suite = tracker.suite(&["discovery", "code", "discovery", "discovery"]);
    for (at, id, offer) in [(2, "beside", json!(true)), (3, "alone", json!("only"))] {
        (suite["conditions"][at]["id"], suite["conditions"][at]["task_tools"]) = (id.into(), offer);
    }
    tracker.task_tool("author", &["getIssue"], AUTHOR);
    suite["tasks"] = json!([{"id": "by", "prompt": "Who?", "call": {"tool": "author", "arguments": {"number": 3}}, "expected": {"values": {"by": "user3"}}}]);
    tracker.add(
        &mut suite,
        "count",
        json!({"values": {"n": 10}}),
        "return { n: (await api.listIssues()).length };",
    );
    suite
}

#[test]
fn a_call_is_one_call_where_the_tool_is_served_and_a_script_elsewhere() {
    let tracker = Tracker::start();
    let printed = tracker.run(&suite(&tracker), 0).stdout;
    let calls = |cell| figure(&tracker.row(cell, "by"), "tool_calls");
    assert!(
        calls("beside") == 1.0
            && calls("alone") == 1.0
            && calls("discovery") > 1.0
            && calls("code") > 1.0
    );
    assert_eq!(tracker.row("alone", "count")["outcome"], "unable");

    let cost = |cell, task| figure(&tracker.row(cell, task), "cost_usd");
    let (gain, loss) = (
        cost("discovery", "by") - cost("beside", "by"),
        cost("beside", "count") - cost("discovery", "count"),
    );
    let summary = tracker.sandbox.read("results/s/summary.md");
    let said = format!(
        "“beside” beats “discovery” once a tool answers {:.0}% of your tasks",
        100.0 * loss / (loss + gain)
    );
    assert!(
        loss > 0.0 && summary.contains(&said) && summary.contains("No tool answers it (1 task)"),
        "{said}\n{summary}"
    );
    assert!(summary.contains("“alone” has no other tools"), "{summary}");

    let command = printed.lines().last().unwrap().trim().strip_prefix("toolcost ").unwrap();
    assert_eq!(command, "mcp beside --suite s", "`alone` is cheaper, but cannot count");
    assert_eq!(
        RawClient::start(tracker.sandbox.toolcost(command)).text("author", json!({"number": 5})),
        r#"{"by":"user5"}"#
    );
    tracker.sandbox.toolcost("budget update --suite s --from .").exits(0);
    tracker.task_tool("author", &["getIssue"], &AUTHOR.replace("login }", "login, more: 1 }"));
    tracker.sandbox.toolcost("budget check --suite s").exits(1);
}

#[test]
fn a_suite_whose_tools_answer_every_task_still_prices_one_that_they_do_not() {
    let tracker = Tracker::start();
    tracker.save(&suite(&tracker));
    tracker.sandbox.toolcost("run --suite s --tasks by --conditions discovery,beside").exits(0);
    assert!(
        tracker
            .sandbox
            .read("results/s/summary.md")
            .contains("No tool answers it (estimated from the definitions)")
    );
}

#[test]
fn a_tool_that_is_spoiled_constant_or_writes_unannounced_fails_its_task() {
    let tracker = Tracker::start();
    tracker.save(&suite(&tracker));
    for (body, words) in [
        (AUTHOR.replace("login", "email"), "wrong"),
        ("await api.getIssue({ number }); return { by: 'user3' };".into(), "proves nothing"),
        (format!("await api.closeIssue({{ number: 2 }}); {AUTHOR}"), "closeIssue was stopped"),
    ] {
        tracker.task_tool("author", &["getIssue", "closeIssue"], &body);
        let failed = tracker
            .sandbox
            .toolcost("run --suite s --tasks by --conditions beside")
            .exits(1)
            .stderr;
        assert!(failed.contains(words) && tracker.closed().is_empty(), "{failed}");
    }
    std::fs::rename(
        tracker.sandbox.path("s/tools/author.js"),
        tracker.sandbox.path("s/tools/autor.js"),
    )
    .unwrap();
    assert!(
        tracker
            .sandbox
            .toolcost("run --suite s")
            .exits(2)
            .stderr
            .contains("though the task by calls it")
    );
}

#[test]
fn a_run_from_before_a_tool_changed_is_not_in_the_next_report() {
    let tracker = Tracker::start();
    tracker.run(&suite(&tracker), 0);
    let again = || tracker.sandbox.toolcost("run --suite s --conditions beside");
    assert!(!again().exits(0).stderr.contains("Removed"));
    tracker.task_tool(
        "author",
        &["getIssue"],
        &AUTHOR.replace("{ number }", "{ number: number + 1 }"),
    );
    let printed = again().exits(1);
    assert!(printed.stderr.contains("had other scripts or task tools"), "{}", printed.stderr);
    assert!(!printed.stdout.contains("discovery"), "{}", printed.stdout);
}
