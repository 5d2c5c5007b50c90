//! What could be saved.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::transcript::{HIDDEN_TOKENS, MODEL, RATES, Transcript, issues, simple, tokens};

fn findings(transcripts: &[&Transcript], kind: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    for (at, transcript) in transcripts.iter().enumerate() {
        sandbox.write(&format!("p/{at}.jsonl"), transcript.text());
    }
    let bill = sandbox.bill("p");
    let figures = |finding: &Value| (finding["saving_usd"].as_f64(), finding["cost_usd"].as_f64());
    let costs: Vec<_> = bill.list("findings").iter().map(figures).collect();
    assert!(costs.is_sorted_by(|a, b| a >= b), "{costs:?}");
    bill.findings(kind).into_iter().cloned().collect()
}

#[test]
fn a_server_is_idle_only_in_the_conversations_that_never_called_it() {
    let about = "Searches the wiki for a page. ".repeat(100);
    let [mut idle, mut busy] = ["idle", "busy"].map(Transcript::new);
    idle.shape("Hi.", &[("mcp__wiki__search", &about)]).ask("Go.").say("Done.");
    busy.shape("Hi.", &[("mcp__wiki__search", &about)])
        .ask("Go.")
        .call("mcp__wiki__search", json!({}), "None.")
        .say("Done.");
    let found = findings(&[&idle, &busy], "idle_server");
    assert_eq!(found[0]["summary"], "wiki was loaded and never called in 1 of 2 conversations.");
    assert_near(usd(&found[0]), tokens(&about) as f64 * RATES[2], 0.05);
    assert_eq!(findings(&[&busy], "idle_server").len(), 0);
}

#[test]
fn a_repeat_has_the_same_arguments_and_result_while_the_first_is_still_held() {
    let (page, mut transcript) = (issues(0, 10), Transcript::new("a"));
    transcript.ask("Go.").call("list", json!({"page": 1}), &page).call(
        "list",
        json!({"page": 2}),
        &page,
    );
    transcript.call("list", json!({"page": 2}), &issues(1, 10)).say("Done.");
    transcript.compact("Listed.").call("list", json!({"page": 1}), &page);
    assert_eq!(findings(&[&transcript], "repeated_calls").len(), 0);
    let found = findings(
        &[transcript.call("list", json!({"page": 1}), &page).say("Done.")],
        "repeated_calls",
    );
    assert_eq!((&found[0]["count"], &found[0]["certainty"]), (&json!(1), &json!("estimated")));
    assert_near(usd(&found[0]), tokens(&page) as f64 * RATES[2], 0.02);
}

#[test]
fn an_overflow_costs_its_stub_and_the_reads_of_its_file() {
    let (file, part) = ("/home/me/.claude/projects/p/a/tool-results/big-17.txt", issues(0, 20));
    for stub in [
        format!(
            "Error: result (90,000 characters) exceeds maximum allowed tokens. Output has been saved to {file}.\nRead it."
        ),
        format!(
            "<persisted-output>\nOutput too large (90KB). Full output saved to: {file}\n\nPreview"
        ),
    ] {
        let mut transcript = Transcript::new("a");
        transcript.ask("Go.").call("mcp__tracker__list_issues", json!({}), &stub);
        transcript.calls(&[
            ("Read", json!({"file_path": file}), &part),
            ("Read", json!({"file_path": "other"}), &part),
        ]);
        let found = findings(&[transcript.say("Done.")], "overflows");
        assert_eq!(
            (found.len(), &found[0]["tool"]["name"], &found[0]["count"]),
            (1, &json!("list_issues"), &json!(1))
        );
        assert_near(usd(&found[0]), (tokens(&stub) + tokens(&part)) as f64 * RATES[2], 0.02);
    }
}

#[test]
fn an_error_costs_the_turn_that_tries_again() {
    let mut failed = Transcript::new("a");
    failed.ask("Go.").fail("get", json!({"id": "x"}), "No such id.");
    let given_up = usd(&findings(&[failed.clone().say("It failed.")], "errors")[0]);
    assert_near(given_up, tokens("No such id.") as f64 * RATES[2], 0.2);
    let retried =
        usd(&findings(&[failed.call("get", json!({"id": 1}), "Fine.").say("Done.")], "errors")[0]);
    assert!(retried > given_up + HIDDEN_TOKENS as f64 * RATES[1], "{retried}");
}

#[test]
fn a_cache_that_is_written_again_costs_the_difference_and_names_its_cause() {
    let start = simple("a");
    assert_eq!(findings(&[start.clone().ask("More?").say("No.")], "cache_rewrites").len(), 0);
    for (minutes, model, cause) in [
        (30, MODEL, "pause"),
        (1, MODEL, "not_shown"),
        (1, "claude-haiku-4-5-20251001", "model_changed"),
    ] {
        let mut transcript = start.clone();
        transcript.time += jiff::SignedDuration::from_mins(minutes);
        (transcript.cached, transcript.model) = (0, model);
        let found = findings(&[transcript.ask("More?").say("No.")], "cache_rewrites");
        assert_eq!(
            (&found[0]["cause"], &found[0]["certainty"]),
            (&json!(cause), &json!("measured"))
        );
        assert_close(usd(&found[0]), start.cached as f64 * (RATES[2] - RATES[1]));
    }
}

#[test]
fn another_command_after_a_failed_one_is_no_retry() {
    let [other, same] = ["git diff", "pytest tests -x"].map(|next| {
        let mut transcript = Transcript::new("a");
        transcript.ask("Go.").fail("Bash", json!({"command": "pytest tests"}), "1 failed");
        usd(&findings(
            &[transcript.call("Bash", json!({"command": next}), "ok").say("Done.")],
            "errors",
        )[0])
    });
    assert!(other < 1e-5 && same > HIDDEN_TOKENS as f64 * RATES[1], "{other} {same}");
}

#[test]
fn a_server_whose_tools_the_model_searched_for_is_not_idle() {
    let mut transcript = Transcript::new("a");
    transcript.ask("Go.").call("ToolSearch", json!({}), "");
    transcript.lines.last_mut().unwrap()["message"]["content"][0]["content"] =
        json!([{"type": "tool_reference", "tool_name": "mcp__wiki__search"}]);
    assert_eq!(findings(&[transcript.say("It has no such tool.")], "idle_server").len(), 0);
}
