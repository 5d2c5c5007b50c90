//! The fields of results, and whether they were seen used.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{assert_near, usd};
use crate::support::transcript::{RATES, Transcript, issues, simple, tokens};

/// The paths of one tool's fields, the most expensive first, each with its use.
fn fields(transcripts: &[&Transcript]) -> Vec<String> {
    let sandbox = Sandbox::new();
    for (at, transcript) in transcripts.iter().enumerate() {
        sandbox.write(&format!("p/{at}.jsonl"), transcript.text());
    }
    let bill = sandbox.bill("p");
    let tool = &bill.list("tools")[0];
    let fields = tool["fields"].as_array().unwrap().iter();
    assert!(fields.clone().map(usd).sum::<f64>() <= usd(tool));
    fields
        .map(|field| {
            format!("{} {}", field["path"].as_str().unwrap(), field["use"].as_str().unwrap())
        })
        .collect()
}

fn answering(result: &Value, answer: &str) -> Transcript {
    let mut transcript = Transcript::new("a");
    transcript.ask("Go.").call("mcp__s__get", json!({}), &result.to_string()).say(answer);
    transcript
}

#[test]
fn a_field_is_seen_used_if_the_model_later_writes_its_value() {
    let wanted = [
        "issues.body not_seen",
        "issues.author not_seen",
        "issues.title seen",
        "issues.number seen",
        "issues.open unknown",
    ];
    assert_eq!(fields(&[&simple("a")]), wanted);
}

#[test]
fn a_fields_cost_is_near_what_leaving_it_out_would_save() {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", simple("a").text());
    let mut lean: Value = serde_json::from_str(&issues(0, 20)).unwrap();
    lean["issues"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|issue| drop(issue.as_object_mut().unwrap().remove("body")));
    let saved = (tokens(&issues(0, 20)) - tokens(&lean.to_string())) as f64 * RATES[2];
    assert_near(usd(&sandbox.bill("a.jsonl").tool("list_issues")["fields"][0]), saved, 0.1);
}

#[test]
fn use_in_a_later_call_or_in_any_other_conversation_counts() {
    let mut other = Transcript::new("b");
    other.ask("Who?").call("mcp__tracker__list_issues", json!({}), &issues(0, 2));
    other.call("Bash", json!({"command": "mail FITTER1 < note"}), "").say("Sent.");
    let found = fields(&[&simple("a"), &other]);
    assert!(
        found.contains(&"issues.author.login seen".into())
            && found.contains(&"issues.author.url not_seen".into()),
        "{found:?}"
    );
}

#[test]
fn part_of_a_text_or_of_a_hash_is_a_quote_and_the_start_of_an_address_is_not() {
    let result = json!({"message": "Keep the second pump off until the line is full again",
        "sha": "9fceb02d0ae598e95dc970b74767f19372d61af8", "link": "https://example.com/a/b/c/d/e/one",
        "other": "https://example.com/a/b/c/d/e/two"});
    let mut found = fields(&[&answering(
        &result,
        "9fceb02 says: second pump off until the... https://example.com/a/b/c/d/e/one",
    )]);
    found.sort();
    assert_eq!(found, ["link seen", "message seen", "other not_seen", "sha seen"]);
}

#[test]
fn keys_that_are_data_fold_into_one_path() {
    let record = json!({"role": "admin"});
    for (result, path) in [
        (json!({"members": {"ann": record, "ben": record}}), "members.*.role"),
        (json!({"byOwner": {"ann": "three"}}), "byOwner.*"),
        (json!({"total": {"ann": 1, "ben": 2, "cy": 3}}), "total.*"),
        (json!({"email": {"ann@example.com": "sent"}}), "email.*"),
        (json!({"U024BE7LH": record}), "*.role"),
        (json!({"items": {"sk_live_abcdefGHIJ": record}}), "items.*.role"),
        (json!({"margaret_okafor": "away", "devrajPatel": "in"}), "*"),
        (json!({"ann_price": [record, record]}), "*.role"),
        (json!({"ghp_FaKeToKeNaBcDeFgHiJkLm": "a word"}), "*"),
        (json!({"rows": {"Acme": ["paid"]}}), "rows.*"),
        (json!({"hunter2": "a word"}), "*"),
    ] {
        let found = fields(&[&answering(&result, "It is admin.")]);
        assert!(found.len() == 1 && found[0].starts_with(&format!("{path} ")), "{found:?}");
    }
}

#[test]
fn a_field_that_is_sometimes_text_and_sometimes_an_object_keeps_its_cost() {
    let result =
        json!([{"content": "long text ".repeat(500)}, {"content": {"url": "https://a.example/c"}}]);
    assert_eq!(
        fields(&[&answering(&result, "Done.")]),
        ["content unknown", "content.url not_seen"]
    );
}

#[test]
fn only_the_agents_own_tools_and_shells_have_no_fields() {
    for (tool, is_split) in
        [("mcp__tracker__task", true), ("Task", false), ("mcp__box__bash", false), ("exec", true)]
    {
        let mut transcript = Transcript::new("a");
        transcript.ask("Go.").call(tool, json!({}), &issues(0, 3)).say("Done.");
        assert_eq!(!fields(&[&transcript]).is_empty(), is_split, "{tool}");
    }
}
