//! Claude Code's files on disk.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::bill::{assert_close, usd};
use crate::support::transcript::{MODEL, RATES, Transcript, cost, issues, simple};

fn sum(all: &[&Transcript]) -> [u64; 4] {
    std::array::from_fn(|at| all.iter().map(|one| one.usage[at]).sum())
}

#[test]
fn a_sub_agent_has_its_own_context_and_belongs_to_its_parents_conversation() {
    let (sandbox, main) = (Sandbox::new(), simple("main"));
    let mut child = main.sub_agent("child");
    child.ask("Find it.").call("Grep", json!({}), &"src/pump.rs\n".repeat(100)).say("Found.");
    sandbox.write("p/main.jsonl", main.text());
    sandbox.write("p/main/subagents/agent-child.jsonl", child.text());
    sandbox.write("p/main/subagents/agent-child.meta.json", r#"{"toolUseId": "toolu"}"#);
    sandbox.write("p/main/tool-results/big.json", issues(0, 3));
    let bill = sandbox.bill("p");
    assert_eq!((bill.usage(), bill.calls()), (sum(&[&main, &child]), 4));
    assert_eq!((&bill.0["conversations"], &bill.0["skipped"]), (&json!(1), &json!([])));
    assert_eq!(bill.0["by_conversation"][0]["file"], "p/main.jsonl");
    assert_close(
        usd(bill.tool("list_issues")),
        usd(sandbox.bill("p/main.jsonl").tool("list_issues")),
    );
}

#[test]
fn a_fork_pays_for_its_own_calls_and_goes_on_carrying_its_parents_results() {
    let (sandbox, parent) = (Sandbox::new(), simple("parent"));
    let mut fork = parent.fork("a-fork");
    fork.ask("And the newest?").say("That is 7019.");
    sandbox.write("p/parent.jsonl", parent.text());
    sandbox.write("p/a-fork.jsonl", fork.text());
    let bill = sandbox.bill("p");
    assert_eq!(
        (bill.usage(), &bill.0["left_out"]["repeated_calls"]),
        (sum(&[&parent, &fork]), &json!(2))
    );
    let own = bill.list("by_conversation").iter().find(|one| one["id"] == "a-fork").unwrap();
    assert_close(usd(own), cost(fork.usage));
    let rows = sandbox.bill_rows("p");
    assert_eq!(
        (rows.len(), &*rows[0]["conversation"], &*rows[0]["times_carried"]),
        (1, "parent", "2")
    );

    assert_eq!(sandbox.bill("p/a-fork.jsonl").usage(), bill.usage(), "with the parent's file gone");
}

#[test]
fn after_a_rewind_the_abandoned_turns_are_billed_and_no_longer_carried() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    let mut rewound = transcript.clone();
    transcript
        .ask("Read it all.")
        .call("Read", json!({}), &"line of text\n".repeat(300))
        .say("Long.");
    (rewound.lines, rewound.usage) = (transcript.lines.clone(), transcript.usage);
    rewound.ask("Never mind.").say("Fine.");
    sandbox.write("a.jsonl", rewound.text());
    assert_eq!(sandbox.bill("a.jsonl").usage(), rewound.usage);
    let carried = sandbox.bill_rows("a.jsonl").into_iter().map(|row| row["times_carried"].clone());
    assert_eq!(carried.collect::<Vec<_>>(), ["4", "1"]);
}

#[test]
fn the_call_that_wrote_a_summary_is_billed_and_a_made_up_reply_is_not() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    let usage = json!({"input_tokens": 0, "output_tokens": 0});
    transcript.push(json!({"type": "assistant", "message": {"id": "x", "model": "<synthetic>", "content": [], "usage": usage}}));
    let mut side = transcript.sub_agent("model-calls");
    side.push(json!({"type": "attachment", "attachment": {"type": "model_call", "sent": {"model": MODEL}}}));
    let came = json!({"usage": {"input_tokens": 1000, "output_tokens": 100}});
    side.push(json!({"type": "attachment", "attachment": {"type": "model_call", "came": came}}));
    sandbox.write("p/a.jsonl", transcript.text());
    sandbox.write("p/a/subagents/model-calls/calls.jsonl.record", side.text());
    let bill = sandbox.bill("p");
    assert_close(usd(&bill.0), cost(transcript.usage) + cost([1000, 0, 0, 100]));
    assert_eq!((bill.calls(), &bill.0["left_out"]["unpriced"]), (3, &json!([])));
}

#[test]
fn writes_for_an_hour_cost_twice_the_input() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    transcript.ask("Hello.").say("Hello.");
    let written = transcript.usage[2];
    transcript.lines[1]["message"]["usage"]["cache_creation"] =
        json!({"ephemeral_1h_input_tokens": written});
    sandbox.write("a.jsonl", transcript.text());
    assert_close(
        usd(&sandbox.bill("a.jsonl").0),
        cost(transcript.usage) + written as f64 * 0.75 * RATES[0],
    );
}
