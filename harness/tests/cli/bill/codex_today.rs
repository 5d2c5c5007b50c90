//! Codex's sub-agents, its Fast setting and the scripts from which it calls MCP tools.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{Bill, assert_close, assert_near, usd};
use crate::support::transcript::{issues, lines};

fn line(kind: &str, payload: Value) -> Value {
    json!({"timestamp": "2026-03-14T10:00:00Z", "type": kind, "payload": payload})
}

fn start(meta: Value) -> Vec<Value> {
    vec![line("session_meta", meta), line("turn_context", json!({"model": "gpt-6.2-sol"}))]
}

fn said(role: &str, text: &str) -> Value {
    line(
        "response_item",
        json!({"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}),
    )
}

fn record(input: u64) -> Value {
    line(
        "token_usage_record",
        json!({"response_id": format!("r{input}"), "usage": {"input_tokens": input, "output_tokens": 0}}),
    )
}

fn counted(total: u64, last: u64) -> Value {
    let [total, last] =
        [total, last].map(|input| json!({"input_tokens": input, "output_tokens": 0}));
    line(
        "event_msg",
        json!({"type": "token_count", "info": {"total_token_usage": total, "last_token_usage": last}}),
    )
}

fn bill_of(rollouts: &[Vec<Value>]) -> Bill {
    let sandbox = Sandbox::new();
    for (at, rollout) in rollouts.iter().enumerate() {
        sandbox.write(&format!("p/{at}.jsonl"), lines(rollout));
    }
    let bill = sandbox.bill("p");
    assert_eq!((&bill.0["skipped"], &bill.0["left_out"]["unpriced"]), (&json!([]), &json!([])));
    bill
}

#[test]
fn a_sub_agents_copy_of_its_parent_is_not_billed_whichever_lines_it_keeps() {
    let spawn = line(
        "response_item",
        json!({"type": "function_call", "call_id": "c", "name": "spawn_agent", "arguments": "{}"}),
    );
    let parent = [
        start(json!({"id": "p"})),
        vec![said("user", "Go."), spawn, record(1000), counted(1000, 1000)],
    ]
    .concat();
    let meta = json!({"id": "c", "forked_from_id": "p", "source": {"subagent": {"thread_spawn": {"parent_thread_id": "p"}}}});
    let task = line(
        "response_item",
        json!({"type": "agent_message", "content": [{"type": "input_text", "text": "Count."}]}),
    );
    let own = [
        line("inter_agent_communication_metadata", json!({})),
        task,
        said("assistant", "12."),
        record(1100),
        counted(2100, 1100),
    ];
    for dropped in
        [&["token_usage_record", "function_call"][..], &["token_usage_record", "token_count"], &[]]
    {
        let is_kept = |one: &&Value| {
            !dropped.iter().any(|kind| one["type"] == *kind || one["payload"]["type"] == *kind)
        };
        let copy = parent.iter().filter(is_kept).chain(&own).cloned();
        let bill =
            bill_of(&[parent.clone(), start(meta.clone()).into_iter().chain(copy).collect()]);
        assert_eq!(
            (bill.calls(), bill.usage()[0], &bill.tool("spawn_agent")["calls"]),
            (2, 2100, &json!(1)),
            "{dropped:?}"
        );
    }
}

#[test]
fn separate_conversations_that_look_alike_are_all_billed() {
    for usage in [counted(1000, 1000), record(1000)] {
        let rollout = |id| {
            [
                start(json!({"id": id})),
                vec![said("user", "Spam?"), said("assistant", "Spam."), usage.clone()],
            ]
            .concat()
        };
        assert_eq!(bill_of(&["a", "b", "c", "c"].map(rollout)).calls(), 3);
    }
}

#[test]
fn fast_doubles_the_price_from_when_it_is_set_until_it_is_unset() {
    let set = |settings| {
        line("event_msg", json!({"type": "thread_settings_applied", "thread_settings": settings}))
    };
    let next_turn = line("turn_context", json!({"model": "gpt-6.2-sol"}));
    let turns = vec![
        record(1000),
        set(json!({"service_tier": "priority"})),
        next_turn,
        record(10_000),
        set(json!({})),
        record(100_000),
    ];
    let bill = bill_of(&[[start(json!({"id": "a"})), turns].concat()]);
    assert_close(usd(&bill.0), (1000.0 + 2.0 * 10_000.0 + 100_000.0) * 2e-6);
}

#[test]
fn a_tool_that_a_script_calls_is_charged_what_the_script_printed() {
    let result = json!({"content": [{"type": "text", "text": issues(0, 20)}]});
    let whole = toolcost_proxy::count_tokens(&result.to_string());
    let mcp = "await tools.mcp__tracker__list_issues({})";
    for (source, printed, charged, has_fields) in [
        (format!("text({mcp})"), result.to_string(), whole, true),
        (format!("text(count({mcp}))"), "word ".repeat(400), 400, false),
        (format!("{mcp}; text(await tools.exec_command(ls))"), "word ".repeat(400), 0, false),
    ] {
        let item = json!({"type": "McpToolCall", "id": "exec-1", "server": "tracker", "tool": "list_issues", "result": result});
        let output = ["Script completed\nOutput:\n", &printed]
            .map(|text| json!({"type": "input_text", "text": text}));
        let turns = vec![
            said("user", "Go."),
            line(
                "response_item",
                json!({"type": "custom_tool_call", "call_id": "c", "name": "exec", "input": source}),
            ),
            record(1000),
            line("event_msg", json!({"type": "item_completed", "item": item})),
            line(
                "response_item",
                json!({"type": "custom_tool_call_output", "call_id": "c", "output": output}),
            ),
            record(1025 + toolcost_proxy::count_tokens(&printed)),
        ];
        let bill = bill_of(&[[start(json!({"id": "a"})), turns].concat()]);
        let tool = bill.tool("list_issues");
        assert_eq!((&tool["server"], &tool["calls"]), (&json!("tracker"), &json!(1)));
        assert_near(usd(tool), charged as f64 * 2e-6, 0.1);
        assert_eq!(tool["fields"][0]["path"] == "issues.body", has_fields, "{tool}");
    }
}

#[test]
fn recorded_definitions_are_shown_and_the_instructions_count_once() {
    let (instructions, manual) = ("word ".repeat(1000), "word ".repeat(3000));
    let tools = json!([{"type": "namespace", "name": "functions", "tools": [{"name": "exec", "description": manual}]}]);
    let turns = vec![
        line("response_item", json!({"type": "additional_tools", "tools": tools})),
        said("developer", &instructions),
        record(4100),
    ];
    let bill =
        bill_of(&[[start(json!({"id": "a", "base_instructions": {"text": instructions}})), turns]
            .concat()]);
    for (part, tokens) in [("system prompt", 1000.0), ("tool definitions", 3000.0)] {
        assert_near(bill.part(part)["tokens"].as_f64().unwrap(), tokens, 0.05);
    }
}

#[test]
fn a_fork_of_a_fork_repeats_both_and_each_call_is_billed_once() {
    let turns = [(1000, 1000), (2100, 1100), (3300, 1200)]
        .map(|(total, last)| [said("user", "On."), counted(total, last)]);
    let metas = [
        json!({"id": "a"}),
        json!({"id": "b", "forked_from_id": "a"}),
        json!({"id": "c", "forked_from_id": "b"}),
    ];
    let rollouts: Vec<_> = metas
        .into_iter()
        .zip(1..)
        .map(|(meta, own)| [start(meta), turns[..own].concat()].concat())
        .collect();
    assert_eq!(bill_of(&rollouts).usage()[0], 3300);
}
