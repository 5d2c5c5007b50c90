//! Tasks that write: the state check, and the resets around each run.

use serde_json::{Value, json};

use crate::support::provider::Provider;
use crate::support::runs::wait_until;
use crate::support::tracker::{MODES, Tracker};
use crate::support::{Launch, TOOLCOST};

const CLOSE: &str = "const { number } = (await api.listIssues({ state: 'open' }))[0];
await api.closeIssue({ number });
return { number };";

/// The task `close` closes the first open issue. `open`, which follows it, counts the open ones.
fn suite(tracker: &Tracker, modes: &[&str], script: &str) -> Value {
    let mut suite = tracker.suite(modes);
    tracker.add(&mut suite, "close", json!({"values": {"number": 2}}), script);
    let count = "return { count: (await api.listIssues({ state: 'open' })).length };";
    tracker.add(&mut suite, "open", json!({"values": {"count": 5}}), count);
    let check = "return (await api.listIssues({ state: 'open' })).map((issue) => issue.number);";
    tracker.sandbox.write("s/checks/open.js", check);
    suite["tasks"][0]["state"] =
        json!({"script": "checks/open.js", "expected": {"set": [4, 6, 8, 10]}});
    suite["reset"] = json!(["/bin/sh", "reset.sh"]);
    suite
}

#[test]
fn a_budget_with_a_write_passes_every_time_and_counts_only_the_tasks_calls() {
    let tracker = Tracker::start();
    tracker.run(&suite(&tracker, &MODES, CLOSE), 0);
    assert_eq!(tracker.sandbox.item_column("correct"), ["true"; 8]);
    let row = tracker.row("tools", "close");
    assert_eq!(
        [&row["proof"], &row["tool_calls"], &row["backend_requests"]],
        ["answer_and_state", "2", "2"]
    );

    tracker.sandbox.toolcost("budget update --suite s").exits(0);
    let budget: Value = serde_saphyr::from_str(&tracker.sandbox.read("s/budget.yaml")).unwrap();
    assert_eq!(budget["cells"]["tools"]["runs"]["scripted-expert"]["close"]["total"]["calls"], 2);
    for _ in 0..6 {
        tracker.sandbox.toolcost("budget check --suite s").exits(0);
    }
    assert!(tracker.closed().is_empty());
}

#[test]
fn a_skipped_or_extra_write_is_wrong_though_the_answer_is_right() {
    let tracker = Tracker::start();
    for write in ["", "await api.closeIssue({ number }); await api.closeIssue({ number: 4 });"] {
        let script = CLOSE.replace("await api.closeIssue({ number });", write);
        tracker.run(&suite(&tracker, &MODES, &script), 1);
        for mode in MODES {
            let row = tracker.row(mode, "close");
            assert!(
                row["correct"] == "false" && row["detail"].contains("the state is wrong"),
                "{row:?}"
            );
        }
    }
}

#[test]
fn a_refused_write_fails_with_the_refusal_and_what_went_before_is_reset() {
    let tracker = Tracker::start();
    let script = CLOSE.replace("return", "await api.closeIssue({ number: 10 });\nreturn");
    tracker.run(&suite(&tracker, &MODES, &script), 1);
    for mode in MODES {
        let detail = &tracker.row(mode, "close")["detail"];
        assert!(detail.contains("close.js:3: ") && detail.contains("it is locked"), "{detail}");
    }
    assert!(tracker.closed().is_empty());
}

#[test]
fn a_refused_write_fails_a_list_of_calls_unless_a_later_one_succeeds() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    tracker.add(&mut suite, "close", json!({"values": {"title": "Fault 10"}}), "");
    suite["only_reads"] = json!(["closeIssue"]);
    let refused =
        "version: 1\ncalls:\n- {tool: listIssues}\n- {tool: closeIssue, arguments: {number: 10}}\n";
    tracker.sandbox.write("s/scripts/tools/close.yaml", refused);
    tracker.run(&suite, 1);
    assert!(tracker.row("tools", "close")["detail"].contains("it is locked"));
    tracker.sandbox.toolcost("budget update --suite s").exits(1);

    let retried = format!("{refused}- {{tool: closeIssue, arguments: {{number: 8}}}}");
    tracker.sandbox.write("s/scripts/tools/close.yaml", retried);
    tracker.sandbox.toolcost("budget update --suite s").exits(0);
}

#[test]
fn a_failed_reset_stops_the_writing_runs_and_says_why() {
    let tracker = Tracker::start();
    let suite = suite(&tracker, &["tools", "bare"], CLOSE);
    tracker.sandbox.write("s/reset.sh", "[ ! -d closed ] || { echo the disk is full; exit 3; }");
    let printed = tracker.run(&suite, 1).stderr;
    assert!(
        printed.contains("the reset failed") && printed.contains("the disk is full"),
        "{printed}"
    );
    assert_eq!(tracker.closed(), [2].into());
    assert_eq!(tracker.row("bare", "open")["correct"], "true");
}

#[test]
fn ctrl_c_or_a_closed_terminal_resets_what_a_run_had_written() {
    for signal in ["INT", "HUP"] {
        let tracker = Tracker::start();
        stop_after_the_write(&tracker, signal);
        assert!(tracker.closed().is_empty() && !tracker.sandbox.path("s/.needs-reset").exists());
    }
}

#[test]
fn after_a_kill_the_data_is_reset_before_any_run_reads_it() {
    for command in ["run --suite s --tasks open --out next", "budget update --suite s --tasks open"]
    {
        let tracker = Tracker::start();
        stop_after_the_write(&tracker, "KILL");
        assert_eq!(tracker.closed(), [2].into());
        tracker.sandbox.toolcost(command).exits(0);
        let resets = tracker.sandbox.read("s/resets");
        tracker.sandbox.toolcost(command).exits(0);
        assert_eq!(tracker.sandbox.read("s/resets"), resets, "data that is clean is left alone");
    }
}

fn stop_after_the_write(tracker: &Tracker, signal: &str) {
    tracker.save(&suite(tracker, &["tools"], CLOSE));
    let provider = Provider::start(|call| match call.results.len() {
        0 => call.call(&[("closeIssue", r#"{"number": 2}"#)]),
        _ => call.break_off(std::future::pending()),
    });
    let mut running = provider.run_items(&tracker.sandbox, "--tasks close").start();
    wait_until("the write is made", || provider.calls().len() == 2);
    assert_eq!(tracker.closed(), [2].into());
    assert!(!running.signal(signal).success());
}

#[test]
fn a_real_model_is_graded_on_the_state_too() {
    for (tool, correct) in [("closeIssue", "true"), ("getIssue", "false")] {
        let tracker = Tracker::start();
        tracker.save(&suite(&tracker, &["tools"], CLOSE));
        let provider = Provider::start(move |call| match call.results.len() {
            0 => call.call(&[(tool, r#"{"number": 2}"#)]),
            _ => call.say(r#"{"number": 2}"#),
        });
        provider.run_items(&tracker.sandbox, "--tasks close --dry-run").exits(0);
        assert!(!tracker.sandbox.path("s/resets").exists() && tracker.closed().is_empty());
        provider.run_items(&tracker.sandbox, "--tasks close --reps 2").exits(0);
        assert_eq!(tracker.sandbox.item_column("correct"), [correct; 2]);
    }
}

#[test]
fn a_state_needs_a_reset_and_a_check_that_can_fail() {
    let tracker = Tracker::start();
    let mut suite = suite(&tracker, &["tools"], CLOSE);
    suite["tasks"][0]["state"]["expected"] = json!({"set": [2, 4, 6, 8, 10]});
    assert!(tracker.run(&suite, 1).stderr.contains("passes before the task has run"));
    suite.as_object_mut().unwrap().remove("reset");
    assert!(tracker.run(&suite, 2).stderr.contains("needs `reset: [PROGRAM]`"));
}

#[test]
fn a_write_needs_no_result_and_a_check_that_writes_is_undone_before_the_run() {
    let tracker = Tracker::start();
    let suite =
        suite(&tracker, &MODES, "await api.closeIssue({ number: 2 }); return { number: 2 };");
    tracker.run(&suite, 0);

    let check = tracker.sandbox.read("s/checks/open.js");
    tracker
        .sandbox
        .write("s/checks/open.js", format!("const open = await (async () => {{ {check} }})();\nawait api.closeIssue({{ number: 2 }});\nreturn open;"));
    tracker.sandbox.write("s/scripts/close.js", CLOSE);
    tracker.run(&suite, 0);
}

#[test]
fn a_write_with_no_state_is_stopped_in_every_mode_unless_it_is_declared_to_read() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&[&MODES[..], &["skill"]].concat());
    let served = [TOOLCOST, "mcp", "tools", "--suite", "."];
    suite["conditions"].as_array_mut().unwrap().push(json!({"id": "outside", "command": served}));
    let script = "await Promise.allSettled([api.closeIssue({ number: 8 })]);
return { count: (await api.listIssues()).length };";
    tracker.add(&mut suite, "close", json!({"values": {"count": 10}}), script);
    tracker.sandbox.write("s/scripts/outside/close.js", script.replace("api.", "tools."));
    let printed = tracker.run(&suite, 1).stderr;
    assert_eq!(printed.matches("give it a `state`").count(), 6, "{printed}");
    assert!(printed.contains("`only_reads: [closeIssue]`"));
    tracker.sandbox.toolcost("trim --suite s").exits(1);
    tracker.sandbox.toolcost("capture --suite s --update").exits(0);
    assert!(tracker.closed().is_empty());

    suite["only_reads"] = json!(["closeIssue"]);
    tracker.run(&suite, 0);
    assert_eq!(tracker.closed(), [8].into());
}

#[test]
fn a_real_model_that_writes_in_a_task_with_no_state_is_refused_and_goes_on() {
    let tracker = Tracker::start();
    tracker.save(&suite(&tracker, &["tools"], CLOSE));
    let provider = Provider::start(|call| match call.results.len() {
        0 => call.call(&[("closeIssue", r#"{"number": 2}"#)]),
        _ => call.say(r#"{"count": 5}"#),
    });
    let printed = provider.run_items(&tracker.sandbox, "--tasks open").exits(0).stderr;
    assert!(printed.contains("closeIssue was stopped") && tracker.closed().is_empty());
    assert!(provider.calls()[1].results[0].contains("this task only reads"));
}
