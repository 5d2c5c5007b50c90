//! Rules from real conversations.

use serde_json::json;
use toolcost_fields::trim::{Rule, Rules};

use crate::support::transcript::{Transcript, issues, simple};
use crate::support::{Launch, Sandbox};

fn dropped(sandbox: &Sandbox) -> Rule {
    Rules::read(&sandbox.path("trim.yaml")).unwrap().tools["list_issues"].clone()
}

/// The percentages that it prints for the bill, and with each conversation left out.
fn savings(printed: &str) -> Vec<f64> {
    let pattern = regex::Regex::new(r"would have (saved|cost) \$\S+ \(([\d.]+)%\)").unwrap();
    let words = printed.split_whitespace().collect::<Vec<_>>().join(" ");
    pattern
        .captures_iter(&words)
        .map(|found| {
            found[2].parse::<f64>().unwrap() * if &found[1] == "cost" { -1.0 } else { 1.0 }
        })
        .collect()
}

#[test]
fn it_drops_only_what_no_conversation_was_seen_to_use_and_charges_recovery_when_one_is_left_out() {
    let sandbox = Sandbox::new();
    for name in ["a", "b"] {
        sandbox.write(&format!("p/{name}.jsonl"), simple(name).text());
    }
    let printed = sandbox.toolcost("trim p").exits(0).stdout;
    assert_eq!(dropped(&sandbox), Rule::Drop(vec!["issues.body".into(), "issues.author".into()]));
    assert!(
        sandbox.read("trim.yaml").contains("in 2")
            && printed.contains("inferred")
            && printed.contains(r#""tracker": {"command""#)
    );
    let [whole, left_out] = savings(&printed)[..] else { panic!("{printed}") };
    let fields = sandbox.bill("p").findings("unused_fields")[0]["share"].as_f64().unwrap() * 100.0;
    assert!(whole == left_out && whole > 0.0 && whole < fields - 0.5, "{whole} of {fields}");

    let mut reader = Transcript::new("c");
    reader
        .ask("Why?")
        .call("mcp__tracker__list_issues", json!({}), &issues(0, 20))
        .say("It falls whenever the second pump starts.");
    sandbox.write("p/c.jsonl", reader.text());
    let printed = sandbox.toolcost("trim p").exits(0).stdout;
    assert_eq!(dropped(&sandbox), Rule::Drop(vec!["issues.author".into()]));
    assert!(savings(&printed)[1] < 0.0, "{printed}");
}

#[test]
fn with_several_servers_it_lists_them_by_cost_and_takes_the_one_that_is_named() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    transcript.ask("More.").call("mcp__wiki__list_issues", json!({}), &issues(50, 200)).say("7051");
    sandbox.write("a.jsonl", transcript.text());
    for flags in ["", "--server wikki"] {
        let stderr = sandbox.toolcost(&format!("trim a.jsonl {flags}")).exits(2).stderr;
        assert!(stderr.find("  wiki").unwrap() < stderr.find("  tracker").unwrap(), "{stderr}");
    }
    assert!(
        sandbox.toolcost("trim a.jsonl --server wiki").exits(0).stdout.contains("one conversation")
    );
    assert!(dropped(&sandbox).paths().contains(&"issues.title".into()));
}

#[test]
fn a_field_that_the_wrapper_would_keep_anyway_is_not_dropped() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    let mut result: serde_json::Value = serde_json::from_str(&issues(0, 20)).unwrap();
    result["errors"] = "The index is behind. ".repeat(200).into();
    transcript.ask("Go.").call(
        "mcp__tracker__list_issues",
        json!({"fields": "number,body"}),
        &result.to_string(),
    );
    sandbox.write("a.jsonl", transcript.say("Valve 3 sticks.").text());
    sandbox.toolcost("trim a.jsonl").exits(0);
    assert_eq!(dropped(&sandbox), Rule::Drop(vec!["issues.author".into()]));
}
