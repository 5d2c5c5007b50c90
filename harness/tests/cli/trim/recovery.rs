//! A script gets a withheld field as a model would, and pays for it.

use serde_json::{Value, json};
use toolcost_proxy::Log;

use crate::support::Launch;
use crate::support::tracker::Tracker;

const RULES: &str = "version: 1\nencoding: table\ntools:\n  listIssues: {keep: [number]}\n  closeIssue: {keep: [number]}\n  rest_request: {keep: [number]}";

fn trimmed_suite(tracker: &Tracker, modes: &[&str]) -> Value {
    tracker.sandbox.write("s/trim.yaml", RULES);
    let mut suite = tracker.suite(modes);
    suite["conditions"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|condition| condition["trim"] = "trim.yaml".into());
    suite
}

/// The calls of one run: each tool, and the fields that it asks for.
fn calls(tracker: &Tracker, cell: &str, task: &str) -> Vec<String> {
    let log = Log::read(
        &tracker.sandbox.path(format!("runs/s/{cell}_{task}_scripted-expert_builtin_s1_r1")),
    )
    .unwrap();
    let shown = log.tool_uses.iter().map(|used| match &used.call.input["fields"] {
        Value::Null => used.call.name.clone(),
        fields => fields.to_string(),
    });
    shown.collect()
}

#[test]
fn a_script_that_reads_a_withheld_field_in_any_way_gets_just_that_and_answers() {
    let tracker = Tracker::start();
    let mut suite = trimmed_suite(&tracker, &["tools", "discovery"]);
    let tasks = [
        (
            "kept",
            "all[1].number + Number(paging(all)['X-Total-Count'] ?? paging(all)['x-total-count'])",
            json!(12),
            vec![],
        ),
        (
            "nested",
            "all[1].author.login + all[2].labels[0].name",
            json!("user2bug"),
            vec![r#"["author.login","labels.name"]"#],
        ),
        (
            "absent",
            "all.filter((issue) => issue.milestone).length + all[0].number",
            json!(1),
            vec![],
        ),
        (
            "smallest",
            "all.filter((issue) => issue.state === 'open').length",
            json!(5),
            vec![r#"["state"]"#],
        ),
        (
            "keys",
            "Object.keys(all[0].author).length",
            json!(2),
            vec![r#"["author.email","author.login"]"#],
        ),
    ];
    for (id, value, wanted, _) in &tasks {
        let script = format!("const all = await api.listIssues(); return {{ value: {value} }};");
        tracker.add(&mut suite, id, json!({"values": {"value": wanted}}), &script);
    }
    tracker.run(&suite, 0);
    for (id, .., recoveries) in tasks {
        assert_eq!(calls(&tracker, "tools", id), [vec!["listIssues"], recoveries].concat(), "{id}");
        assert_eq!(tracker.row("discovery", id)["correct"], "true");
    }
    let cost = |task| tracker.row("tools", task)["cost_usd"].parse::<f64>().unwrap();
    assert!(cost("nested") > 1.3 * cost("kept"));
}

#[test]
fn a_withheld_field_is_recovered_before_a_write_uses_it() {
    let tracker = Tracker::start();
    let mut suite = trimmed_suite(&tracker, &["tools"]);
    let script = "const [, second] = await api.listIssues();
        const closed = await api.closeIssue({ number: Number(second.url.split('/').pop()) });
        return { by: closed.author.login };";
    suite["only_reads"] = json!(["closeIssue"]);
    tracker.add(&mut suite, "close", json!({"values": {"by": "user2"}}), script);
    tracker.run(&suite, 0);
    assert_eq!(calls(&tracker, "tools", "close"), ["listIssues", r#"["url"]"#, "closeIssue"]);
    assert_eq!(tracker.closed(), [2].into());
}

#[test]
fn a_list_of_calls_gets_everything_if_its_facts_are_withheld() {
    let tracker = Tracker::start();
    let mut suite = trimmed_suite(&tracker, &["tools"]);
    suite["tasks"] =
        json!([{"id": "title", "prompt": "Title?", "expected": {"values": {"title": "Fault 2"}}}]);
    let script = "const all = await api.listIssues(); return { title: all[1].title };";
    tracker.sandbox.write("s/scripts/title.js", script);
    suite["conditions"][0].as_object_mut().unwrap().remove("trim");
    tracker.run(&suite, 0);
    std::fs::remove_file(tracker.sandbox.path("s/scripts/title.js")).unwrap();
    tracker
        .sandbox
        .toolcost("script save runs/s/tools_title_scripted-expert_builtin_s1_r1 --suite s")
        .exits(0);
    suite["conditions"][0]["trim"] = "trim.yaml".into();
    tracker.run(&suite, 0);
    assert_eq!(calls(&tracker, "tools", "title"), ["listIssues", r#"["*"]"#]);
}

#[test]
fn a_rule_that_goes_further_moves_the_budget_and_makes_the_runs_again() {
    let tracker = Tracker::start();
    let mut suite = trimmed_suite(&tracker, &["tools"]);
    tracker.sandbox.write("s/trim.yaml", RULES.replace("[number]", "[number, title]"));
    tracker.add(
        &mut suite,
        "title",
        json!({"values": {"title": "Fault 2"}}),
        "return { title: (await api.listIssues())[1].title };",
    );
    tracker.run(&suite, 0);
    tracker.sandbox.toolcost("budget update --suite s").exits(0);
    tracker.sandbox.toolcost("budget check --suite s").exits(0);

    tracker.sandbox.write("s/trim.yaml", RULES);
    assert!(
        tracker.sandbox.toolcost("budget check --suite s").exits(1).stdout.contains("get_withheld")
    );
    tracker.run(&suite, 0);
    assert_eq!(tracker.row("tools", "title")["tool_calls"], "2");
}
