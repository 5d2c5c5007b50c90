//! `run --questions`: several questions in one conversation.

use axum::response::Response;
use itertools::Itertools;
use serde_json::json;

use crate::support::bill::{assert_close, usd};
use crate::support::item_suite::{ANSWER, rest, widget_api};
use crate::support::provider::{CALL_USD, Call, Provider, refuse};
use crate::support::{Launch, Row, Sandbox, figure};

const TASKS: &str = "--tasks M1@1,M1@5,M2@1 --model scripted-expert";

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    let asked = rows.iter().sorted_by_key(|row| figure(row, "position") as u32);
    asked.map(|row| row[name].as_str()).collect()
}

fn conversation(flags: &str, count: u32) -> (Sandbox, Vec<Row>) {
    let sandbox = Sandbox::new();
    sandbox.toolcost(&format!("run {TASKS} --questions {count} {flags}")).exits(0);
    let rows = sandbox.rows(&format!("airline-{count}-questions"));
    (sandbox, rows.into_iter().sorted_by_key(|row| figure(row, "position") as u32).collect())
}

fn item_suite() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&widget_api()), 2, "Widget");
    sandbox
}

/// One tool call and an answer for each question.
fn steady(call: &Call) -> Response {
    match call.index % 2 {
        0 => call.call(&[("getItem", &json!({"item": call.index.to_string()}).to_string())]),
        _ => call.say(ANSWER),
    }
}

#[test]
fn each_question_is_a_row_and_the_order_follows_the_seed_and_starts_over() {
    let order = |flags: &str, count| column(&conversation(flags, count).1, "task_id").join(" ");
    let (sandbox, rows) = conversation("--conditions M-R1-fat", 5);
    assert_eq!(column(&rows, "position"), ["1", "2", "3", "4", "5"]);
    assert_eq!((column(&rows, "correct"), column(&rows, "flags")), (vec!["true"; 5], vec![""; 5]));
    let tasks = column(&rows, "task_id");
    assert!(tasks[..3].iter().all_unique() && tasks[..2] == tasks[3..]);
    assert_eq!(order("--conditions M-G1", 3), tasks[..3].join(" "));
    assert!(
        (2..6)
            .any(|seed| order(&format!("--conditions M-G1 --seed {seed}"), 3)
                != tasks[..3].join(" "))
    );

    assert!(figure(&rows[3], "total_input_tokens") > figure(&rows[0], "total_input_tokens"));
    assert_eq!(rows[3]["tool_result_tokens"], rows[0]["tool_result_tokens"]);
    let earlier: f64 = rows[..3].iter().map(|row| figure(row, "tool_result_tokens")).sum();
    assert_eq!(figure(&rows[3], "once_earlier_tokens"), earlier);
    rows.iter().for_each(|row| assert_close(figure(row, "cost_cold_usd"), figure(row, "cost_usd")));
    let bill = sandbox.bill("runs");
    assert_close(usd(&bill.0), rows.iter().map(|row| figure(row, "cost_usd")).sum());
    assert_eq!(bill.0["conversations"], 1);
    assert!(!sandbox.path("results/airline").exists());
}

#[test]
fn look_ups_and_loaded_tools_are_paid_for_once() {
    for cell in ["M-R2-lean", "M-L1-lean", "M-G1"] {
        let (_, rows) = conversation(&format!("--conditions {cell}"), 6);
        assert_ne!(rows[0]["discovery_calls"], "0");
        assert_eq!(column(&rows, "discovery_calls")[3..], ["0"; 3], "{cell}");
    }
    let (sandbox, _) = conversation("--conditions M-D1-lean", 6);
    let searching =
        sandbox.only_run().log().calls.into_iter().filter(|call| !call.after_searches.is_empty());
    assert!(searching.map(|call| call.label.question.unwrap()).max().is_some_and(|at| at <= 3));
}

#[test]
fn a_sub_agent_starts_afresh_while_its_parent_keeps_only_the_answers() {
    let (sandbox, rows) = conversation("--conditions M-A1-fat", 6);
    assert_eq!(rows[5]["sub_agent_calls"], rows[2]["sub_agent_calls"]);
    let contexts = rows.iter().map(|row| figure(row, "parent_context_tokens")).collect_vec();
    assert!(contexts.is_sorted() && contexts[5] < 5000.0, "{contexts:?}");
    assert_eq!(sandbox.bill("runs").part("unknown")["tokens"], 0);
}

#[test]
fn conversations_are_ranked_whole_and_a_cell_that_lacks_an_answer_is_left_out() {
    let sandbox = Sandbox::new();
    let run = "run --tasks M1@20,M5@5 --model scripted-expert --questions 3 --conditions M-R1,M-S1";
    let printed = sandbox.toolcost(run).exits(0);
    assert!(printed.stderr.contains("M-S1: unable to answer M5"), "{}", printed.stderr);
    let rows = sandbox.rows("airline-3-questions");
    let total = |cell: &str| -> f64 {
        rows.iter().filter(|row| row["cell"] == cell).map(|row| figure(row, "cost_usd")).sum()
    };
    let ratio = format!(" {:.0}% less", 100.0 * (1.0 - total("M-R1-lean") / total("M-R1-fat")));
    let said = format!("over a conversation of 3 questions: it costs{ratio}");
    assert!(sandbox.read("results/airline-3-questions/summary.md").contains(&said), "{said}");
    assert!(printed.stdout.contains(&ratio), "{ratio} in {}", printed.stdout);
    assert!(sandbox.toolcost("report").exits(0).stdout.contains(&ratio));
}

#[test]
fn the_advice_fits_a_conversation_and_a_cell_that_has_a_sub_agent() {
    let sandbox = Sandbox::new();
    let cells = "--conditions M-R1-lean,M-A1-lean --tasks M1@50,M3@5";
    sandbox.toolcost(&format!("run --model scripted-expert --questions 13 {cells}")).exits(0);
    let summary = sandbox.read("results/airline-13-questions/summary.md");
    let advice = |name: &str| {
        let mut lines = summary.lines().skip_while(|line| !line.contains("What would save most"));
        lines.find(|line| line.starts_with(&format!("| {name} |"))).unwrap()
    };
    assert!(advice("REST, chosen fields").contains("Use a sub-agent"), "{summary}");
    assert!(advice("Sub-agent, chosen fields").contains("Start a new conversation"), "{summary}");
    assert!(!summary.contains("| 13 questions |\n"), "{summary}");
}

#[test]
fn a_real_model_has_the_turn_cap_for_each_question_and_is_not_paid_twice() {
    let (sandbox, provider) = (item_suite(), Provider::start(steady));
    for _ in 0..2 {
        provider.run_items(&sandbox, "--questions 3 --max-turns 2").exits(0);
    }
    let calls = provider.calls();
    assert_eq!((calls.len(), calls[5].results.len()), (6, 3));
    let rows = sandbox.rows("s-3-questions");
    assert_eq!(column(&rows, "correct"), ["true"; 3]);
    rows.iter().for_each(|row| assert_close(figure(row, "cost_usd"), 2.0 * CALL_USD));
    let estimate = provider.run_items(&item_suite(), "--questions 3 --dry-run").exits(0).stdout;
    assert!(estimate.contains("about $0.0"), "{estimate}");
}

#[test]
fn the_spending_limit_is_the_whole_conversations() {
    let (sandbox, provider) = (item_suite(), Provider::start(steady));
    provider.run_items(&sandbox, "--questions 3 --per-run-budget 0.03").exits(0);
    assert_eq!(
        column(&sandbox.rows("s-3-questions"), "outcome"),
        ["correct", "budget", "not_asked"]
    );
    assert_eq!(provider.calls().len(), 3);
}

#[test]
fn questions_after_an_overflow_are_not_asked_and_have_no_cost() {
    let provider = Provider::start(|call| match call.index {
        3 => refuse(400, "invalid_request_error", "prompt is too long: 9 tokens > 8 maximum"),
        _ => steady(call),
    });
    let sandbox = item_suite();
    let printed = provider.run_items(&sandbox, "--questions 3").exits(0);
    let rows = sandbox.rows("s-3-questions");
    assert_eq!(column(&rows, "outcome"), ["correct", "context_overflow", "not_asked"]);
    assert_eq!([column(&rows, "cost_usd")[2], column(&rows, "exceeds_context")[2]], ["", ""]);
    assert!(column(&rows, "detail")[2].contains("not asked"));
    assert!(!printed.stdout.contains('★'), "{}", printed.stdout);
}

#[test]
fn a_cell_that_lacks_one_seeds_question_is_left_out_of_every_seed() {
    let tasks = "--tasks M1@1,M2@1,M5@5 --questions 2 --seed 1,2,3,4 --model scripted-expert";
    let run = format!("run --dry-run --conditions M-R1-lean,M-G2 {tasks}");
    let plan = Sandbox::new().toolcost(&run).exits(0).stdout;
    assert!(plan.contains("total   4 runs") && !plan.contains("M-G2"), "{plan}");
}
