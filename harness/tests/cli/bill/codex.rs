//! Codex's rollouts.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::transcript::{issues, lines};

fn line(kind: &str, payload: Value) -> Value {
    json!({"timestamp": "2026-03-14T09:00:00Z", "type": kind, "payload": payload})
}

fn item(payload: Value) -> Value {
    line("response_item", payload)
}

fn message(role: &str, text: &str) -> Value {
    item(
        json!({"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}),
    )
}

fn usage([input, cached, output]: [u64; 3]) -> Value {
    json!({"input_tokens": input, "cached_input_tokens": cached, "output_tokens": output})
}

fn count(total: [u64; 3], last: [u64; 3]) -> Value {
    let info = json!({"total_token_usage": usage(total), "last_token_usage": usage(last)});
    line("event_msg", json!({"type": "token_count", "info": info}))
}

const FIRST: [u64; 3] = [3000, 0, 30];
const SECOND: [u64; 3] = [5200, 2900, 10];
const BOTH: [u64; 3] = [8200, 2900, 40];

/// Each call's usage stands at this place among its reply's lines.
fn rollout(id: &str, usage_at: usize) -> Vec<Value> {
    let call = json!({"type": "function_call", "namespace": "mcp__tracker", "name": "list_issues", "arguments": "{}", "call_id": id});
    let output = json!([{"type": "input_text", "text": "Wall time: 0.1 seconds\nOutput:"}, {"type": "input_text", "text": issues(0, 20)}]);
    let mut first = vec![
        item(call),
        item(json!({"type": "function_call_output", "call_id": id, "output": output})),
    ];
    first.insert(usage_at, count(FIRST, FIRST));
    let mut second = vec![message("assistant", "It is 7003.")];
    second.insert(usage_at.min(1), count(BOTH, SECOND));
    let start = [
        line(
            "session_meta",
            json!({"id": id, "cwd": "/home/me/shop", "base_instructions": {"text": "Be brief."}}),
        ),
        line("turn_context", json!({"model": "gpt-5.2"})),
        message("user", "Which is the oldest?"),
        line("event_msg", json!({"type": "token_count", "info": null})),
    ];
    [start.to_vec(), first, vec![count(FIRST, FIRST)], second].concat()
}

#[test]
fn cached_tokens_are_inside_the_input_wherever_the_usage_stands_and_however_often() {
    let sandbox = Sandbox::new();
    for usage_at in 0..3 {
        sandbox.write("rollout.jsonl", lines(&rollout("a", usage_at)));
        let bill = sandbox.bill("rollout.jsonl");
        assert_eq!((bill.usage(), bill.calls()), ([5300, 2900, 0, 40], 2), "at {usage_at}");
        assert_close(usd(&bill.0), (5300.0 * 1.75 + 2900.0 * 0.175 + 40.0 * 14.0) / 1e6);
        let tool = bill.tool("list_issues");
        assert_near(tool["result_tokens"].as_f64().unwrap(), 2170.0, 0.01);
        assert_eq!(
            (&tool["server"], &tool["fields"][0]["path"]),
            (&json!("tracker"), &json!("issues.body"))
        );
    }
}

#[test]
fn a_child_that_replays_its_parent_pays_only_for_its_own_calls() {
    let sandbox = Sandbox::new();
    let start = line("session_meta", json!({"id": "child", "forked_from_id": "parent"}));
    let own = [
        message("user", "Go on."),
        message("assistant", "No."),
        count([13_450, 8100, 45], [5250, 5200, 5]),
    ];
    sandbox
        .write("s/child.jsonl", lines(&[vec![start], rollout("parent", 2), own.to_vec()].concat()));
    sandbox.write("s/parent.jsonl", lines(&rollout("parent", 2)));
    sandbox.write("s/twin.jsonl", lines(&rollout("twin", 2)));
    let bill = sandbox.bill("s");
    assert_eq!((bill.usage(), bill.calls()), ([2 * 5300 + 50, 2 * 2900 + 5200, 0, 85], 5));
    assert_eq!(
        (&bill.0["by_conversation"][2]["id"], &bill.0["by_conversation"][2]["calls"]),
        (&json!("child"), &json!(1))
    );
}

#[test]
fn usage_records_take_the_place_of_the_events_and_a_failure_is_noted() {
    let (sandbox, mut all) = (Sandbox::new(), rollout("a", 2));
    let record =
        |id, tokens| line("token_usage_record", json!({"response_id": id, "usage": usage(tokens)}));
    all.insert(5, record("r1", FIRST));
    all.insert(
        6,
        line(
            "event_msg",
            json!({"type": "item_completed", "item": {"id": "a", "status": "failed"}}),
        ),
    );
    all.insert(all.len() - 1, record("r2", SECOND));
    sandbox.write("rollout.jsonl", lines(&all));
    let bill = sandbox.bill("rollout.jsonl");
    assert_eq!(
        (bill.usage(), &bill.tool("list_issues")["errors"]),
        ([5300, 2900, 0, 40], &json!(1))
    );
}

#[test]
fn a_reply_with_no_usage_is_said_to_be_left_out() {
    let (sandbox, all) = (Sandbox::new(), rollout("a", 2));
    sandbox.write("rollout.jsonl", lines(&all[..all.len() - 1]));
    assert!(sandbox.bill("rollout.jsonl").notes().contains("leave out 1 call to gpt-5.2"));
}
