//! Which fields a report calls unused, and that taking its advice is safe.

use itertools::Itertools;
use serde_json::json;

use crate::shared::default_run;
use crate::support::provider::Provider;
use crate::support::tracker::Tracker;
use crate::support::{Launch, Sandbox};

#[test]
fn a_field_is_needed_however_a_script_reads_it() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools", "discovery"]);
    let (one, author) = (json!({"n": 1}), json!({"login": "user2", "email": "user2@example.com"}));
    let cases = [
        (
            "access",
            &one,
            "{ n: +(issue.author.login === 'user2') }",
            "author.email labels number state title url",
        ),
        (
            "destructure",
            &one,
            "(({ state }) => ({ n: +(state === 'open') }))(issue)",
            "author labels number title url",
        ),
        (
            "iterate",
            &one,
            "{ n: [...issue.labels].filter((label) => label.name).length }",
            "author labels.colour number state title url",
        ),
        (
            "keys",
            &one,
            "{ n: Object.keys(issue.author).length - 1 }",
            "labels number state title url",
        ),
        ("test", &one, "{ n: +('url' in issue) }", "author labels number state title"),
        ("return", &author, "issue.author", "labels number state title url"),
    ];
    for (id, expected, value, _) in cases {
        let script = format!("const issue = await api.getIssue({{ number: 2 }});\nreturn {value};");
        tracker.add(&mut suite, id, json!({"values": expected}), &script);
    }
    tracker.run(&suite, 0);
    let removed = tracker.sandbox.replay_without_unused_fields(tracker.sandbox.path("s"));
    for (id, .., unused) in cases {
        for cell in ["tools", "discovery"] {
            let mut paths = removed[&(cell.into(), id.into())].iter().map(|field| &field.path);
            assert_eq!(paths.join(" "), unused, "{id} on {cell}");
        }
    }
}

#[test]
fn the_airlines_answers_survive_the_removal_of_every_unused_field() {
    let removed = default_run().replay_without_unused_fields("airline");
    // Each of these holds a value that is in some answer by chance.
    let on_fat = || removed.iter().filter(|((cell, _), _)| cell == "M-R1-fat");
    let lacks = |task: &str, path: &str| {
        let mut runs = on_fat().filter(|((_, id), _)| id.starts_with(task)).peekable();
        assert!(runs.peek().is_some());
        runs.all(|(_, fields)| fields.iter().any(|field| field.path == path))
    };
    assert!(
        lacks("M", "data.audit") && lacks("M", "data.flightPlan") && lacks("M2", "data.origin")
    );
}

#[test]
fn advice_on_a_real_models_run_says_that_it_is_inferred_and_spares_a_join_key() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    tracker.add(&mut suite, "last", json!({"values": {"who": "last2"}}), "");
    tracker.save(&suite);
    let provider = Provider::start(|call| match call.results.len() {
        0 => call.call(&[("listIssues", "{}")]),
        1 => call.call(&[("listComments", r#"{"number": 2}"#)]),
        _ => call.say(r#"{"who": "last2"}"#),
    });
    provider.run_items(&tracker.sandbox, "").exits(0);
    let summary = tracker.sandbox.read("results/s/summary.md");
    assert!(summary.contains("Field not seen used") && summary.contains("inferred"), "{summary}");
    let is_listed = |path: &str| summary.contains(&format!("| {path} |"));
    assert!(is_listed("url") && !is_listed("number") && !is_listed("by"), "{summary}");
}

#[test]
fn the_advice_names_no_field_that_another_task_needs() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    let list = "const all = await api.listIssues();";
    tracker.add(
        &mut suite,
        "count",
        json!({"values": {"n": 10}}),
        &format!("{list} return {{ n: all.length }};"),
    );
    let author = format!("{list} return {{ by: all[0].author.login }};");
    tracker.add(&mut suite, "author", json!({"values": {"by": "user1"}}), &author);
    tracker.run(&suite, 0);
    let summary = tracker.sandbox.read("results/s/summary.md");
    assert!(summary.contains("No answer needed labels, url and title."), "{summary}");
    let place = |path: &str| summary.find(&format!("| {path} | $")).unwrap();
    assert!(place("author") < place("title"), "it would have been named, as it costs more");
}

/// The commands that a summary gives, without the program's name.
fn trim_commands(summary: &str) -> Vec<&str> {
    summary.lines().filter_map(|line| line.strip_prefix("toolcost ")).collect()
}

#[test]
fn the_command_for_scripts_names_the_suites_folder_and_drops_what_the_report_lists() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    suite["name"] = "issues".into();
    let count = "const all = await api.listIssues(); return { n: all.length };";
    tracker.add(&mut suite, "count", json!({"values": {"n": 10}}), count);
    tracker.run(&suite, 0);
    let summary = tracker.sandbox.read("results/issues/summary.md");
    assert_eq!(trim_commands(&summary), ["trim --suite s --conditions tools"]);
    tracker.sandbox.toolcost(trim_commands(&summary)[0]).exits(0);
    let rules = tracker.sandbox.read("s/trim.yaml");
    assert!(
        summary.contains("| url | $") && rules.contains("listIssues") && !rules.contains("url")
    );
}

#[test]
fn no_command_is_given_where_the_wrapper_would_cost_more_than_it_saves() {
    let sandbox = Sandbox::with_yaml_scripts();
    sandbox.toolcost("run --suite my-api").exits(0);
    let summary = sandbox.read("results/my-api/summary.md");
    assert!(summary.contains("| meta | $") && trim_commands(&summary).is_empty(), "{summary}");
    // The unused fields here are small values of one record, which the wrapper lets pass.
    let printed = sandbox.toolcost("trim runs/my-api --server rest").exits(0).stdout;
    assert!(printed.contains("written") && !sandbox.path("trim.yaml").exists(), "{printed}");
}
