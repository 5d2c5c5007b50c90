//! Rules from what a suite's scripts read.

use serde_json::{Value, json};
use toolcost_fields::trim::Rules;

use crate::support::mcp::{call, connect};
use crate::support::published::publish_rules;
use crate::support::tracker::Tracker;
use crate::support::{Launch, Sandbox};

fn two_tasks(tracker: &Tracker) -> Value {
    let mut suite = tracker.suite(&["tools"]);
    let list = "const all = await api.listIssues();";
    tracker.add(
        &mut suite,
        "count",
        json!({"values": {"n": 10}}),
        &format!("{list} return {{ n: all.length }};"),
    );
    tracker.add(
        &mut suite,
        "author",
        json!({"values": {"by": "user1"}}),
        &format!("{list} return {{ by: all[0].author.login }};"),
    );
    tracker.save(&suite);
    suite
}

#[test]
fn it_keeps_what_was_read_with_the_ids_and_only_suggests_hiding() {
    let tracker = Tracker::start();
    two_tasks(&tracker);
    let printed = tracker.sandbox.toolcost("trim --suite s --left-out without").exits(0).stdout;
    let kept = |file| {
        Rules::read(&tracker.sandbox.path(file))
            .unwrap()
            .tools
            .into_iter()
            .map(|(tool, rule)| format!("{tool}: {}", rule.paths().join(" ")))
            .collect::<Vec<_>>()
    };
    assert_eq!(kept("s/trim.yaml"), ["listIssues: number author.login"]);
    assert_eq!(kept("without/author.yaml"), ["listIssues: number"]);
    let file = tracker.sandbox.read("s/trim.yaml");
    assert!(
        file.contains("over 2 calls in")
            && file.contains("# getHealth: { hide: true }")
            && file.contains("with each task left out"),
        "{file}"
    );
    let row = |name: &str| {
        printed
            .lines()
            .find_map(|line| line.trim().strip_prefix(name))
            .unwrap()
            .split_whitespace()
            .take(2)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [row("On the tasks that it learned from"), row("On each task, learned without it")],
        [["2/2", "0"], ["2/2", "1"]]
    );
    assert!(printed.contains("(modelled)") && printed.contains("A replay cannot"), "{printed}");
}

#[test]
fn a_condition_can_name_the_file_before_it_exists_and_a_persons_changes_are_not_lost() {
    let tracker = Tracker::start();
    let mut suite = two_tasks(&tracker);
    suite["conditions"][0]["trim"] = "trim.yaml".into();
    assert!(tracker.run(&suite, 2).stderr.contains("write it with `toolcost trim`"));
    tracker.sandbox.toolcost("trim --suite s").exits(0);
    tracker.run(&suite, 0);
    let changed = tracker.sandbox.read("s/trim.yaml") + "# Mine.\n";
    tracker.sandbox.write("s/trim.yaml", &changed);
    assert!(tracker.sandbox.toolcost("trim --suite s").exits(0).stderr.contains("trim.yaml.old1"));
    assert_eq!(tracker.sandbox.read("s/trim.yaml.old1"), changed);
}

#[test]
fn nothing_is_learned_from_a_script_that_fails() {
    let tracker = Tracker::start();
    two_tasks(&tracker);
    tracker
        .sandbox
        .write("s/scripts/count.js", "return { n: (await api.listIssues()).length + 1 };");
    assert!(tracker.sandbox.toolcost("trim --suite s").exits(1).stderr.contains("count on tools"));
    assert!(!tracker.sandbox.path("s/trim.yaml").exists());
}

#[test]
fn the_settings_that_it_prints_serve_the_bytes_that_a_run_gets() {
    let tracker = Tracker::start();
    let mut suite = two_tasks(&tracker);
    let printed = tracker.sandbox.toolcost("trim --suite s").exits(0).stdout;
    let line = printed.lines().find(|line| line.contains("\"command\"")).unwrap();
    let settings: Value = serde_json::from_str(&format!("{{{line}}}")).unwrap();
    let mut command = tracker.sandbox.command(settings["s"]["command"].as_str().unwrap());
    command
        .current_dir("/")
        .args(settings["s"]["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()));
    let served = tokio::runtime::Runtime::new()
        .unwrap()
        .block_on(async { call(&connect(command).await, "listIssues", json!({})).await.text });

    suite["conditions"][0]["trim"] = "trim.yaml".into();
    tracker.run(&suite, 0);
    let log = toolcost_proxy::Log::read(
        &tracker.sandbox.path("runs/s/tools_count_scripted-expert_builtin_s1_r1"),
    )
    .unwrap();
    assert_eq!(log.tool_uses[0].result.as_ref().unwrap().text, served);
    assert!(
        served.starts_with(r#"[{"number":1,"author":{"login":"user1"},"_withheld":"#),
        "{served}"
    );
}

#[test]
fn the_airlines_rules_are_those_that_it_learns() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("trim --suite airline --conditions M-R1-fat --left-out trim-unseen").exits(0);
    publish_rules(&sandbox, ".", "tasks/airline");
}

#[test]
fn m_t1_stands_in_front_of_the_fat_api() {
    let sandbox = Sandbox::new();
    let call = |cell: &str| {
        sandbox.toolcost(&format!("call {cell} getFlight id=FL-0001 fields=gate")).exits(0).stdout
    };
    assert!(call("M-T1").contains("flightNumber") && !call("M-R1-lean").contains("flightNumber"));
    assert!(
        sandbox
            .toolcost("run --conditions M-T1 --profile lean")
            .exits(2)
            .stderr
            .contains("leaves out M-T1")
    );
}

#[test]
fn a_run_whose_results_hold_tables_is_billed_by_field() {
    let tracker = Tracker::start();
    let mut suite = two_tasks(&tracker);
    tracker.sandbox.toolcost("trim --suite s --encoding table").exits(0);
    suite["conditions"][0]["trim"] = "trim.yaml".into();
    tracker.run(&suite, 0);
    assert!(tracker.sandbox.everything_written().contains("$columns"));
    let bill = tracker.sandbox.bill("runs");
    let fields = bill.tool("listIssues")["fields"].as_array().unwrap();
    assert!(fields.iter().any(|field| field["path"] == "author.login"), "{fields:?}");
    assert!(!bill.0.to_string().contains("$columns"));
}

#[test]
fn rules_that_would_cost_more_than_they_save_are_not_written() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    let script = "return { title: (await api.getIssue({ number: 1 })).title };";
    tracker.add(&mut suite, "one", json!({"values": {"title": "Fault 1"}}), script);
    tracker.save(&suite);
    assert!(tracker.sandbox.toolcost("trim --suite s").exits(0).stdout.contains("does not pay"));
    assert!(!tracker.sandbox.path("s/trim.yaml").exists());
}
