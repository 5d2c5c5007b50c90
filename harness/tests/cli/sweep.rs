//! `toolcost sweep`.

use crate::support::{Launch, Row, Sandbox};

fn sweep(knob: &str, arguments: &str) -> (String, Vec<Row>) {
    let sandbox = Sandbox::new();
    let printed = sandbox.toolcost(&format!("sweep {knob} {arguments}")).exits(0);
    assert!(sandbox.path(format!("results/sweep-{knob}/summary_charts.png")).exists());
    (printed.stdout, sandbox.rows(&format!("sweep-{knob}")))
}

fn figures(rows: &[Row], cell: &str, column: &str) -> Vec<f64> {
    let of_cell = rows.iter().filter(|row| row["cell"] == cell);
    of_cell.map(|row| row[column].parse().unwrap()).collect()
}

#[test]
fn more_records_overflow_the_window_of_a_fat_condition() {
    let (summary, rows) = sweep("n", "--task M1 --values 5,500 --conditions M-R1-fat,M-G1");
    assert_eq!(figures(&rows, "M-G1", "n"), [5.0, 500.0]);
    assert!(
        summary.contains("“REST, full records” overflows at 500") && summary.contains("fits at 5"),
        "{summary}"
    );
    assert!(!summary.contains("“GraphQL with search” overflows"));
    assert!(summary.starts_with("# “Gates, N flights” under scripted-expert"), "{summary}");
}

#[test]
fn with_more_endpoints_search_overtakes_a_tool_for_each() {
    let (summary, rows) =
        sweep("endpoints", "--task M1@1 --values 9,300 --conditions M-R1-lean,M-R2-lean");
    let [listed, searched] =
        ["M-R1-lean", "M-R2-lean"].map(|cell| figures(&rows, cell, "cost_usd"));
    assert!(listed[0] < searched[0] && listed[1] > searched[1], "{summary}");
    assert!(
        summary.contains("Between 9 and 300 endpoints, “REST with search, chosen fields” overtakes “REST, chosen fields”."),
        "{summary}"
    );
}

#[test]
fn more_fields_reach_only_the_results_that_cannot_be_narrowed() {
    let (_, rows) = sweep("fields", "--task M1@5 --values 1,40 --conditions M-R1");
    let [fat, lean] =
        ["M-R1-fat", "M-R1-lean"].map(|cell| figures(&rows, cell, "tool_result_tokens"));
    assert!(fat[1] > fat[0] && lean[1] == lean[0], "{fat:?} {lean:?}");
}

#[test]
fn latency_is_paid_once_for_each_read_that_waits_on_another() {
    let (_, rows) = sweep("latency", "--task M3@5 --values 100 --conditions M-G1");
    assert_eq!(rows.len(), 1);
    assert!(figures(&rows, "M-G1", "wall_s")[0] >= 0.3, "flights, assignments, crew");
}

#[test]
fn a_value_out_of_range_is_refused_with_the_range() {
    let printed = Sandbox::new().toolcost("sweep endpoints --values 9,501").exits(2);
    assert!(printed.stderr.contains("9 to 500"), "{}", printed.stderr);
}

#[test]
fn it_says_from_how_many_endpoints_tool_search_pays() {
    let (summary, _) =
        sweep("endpoints", "--task M1@5 --values 9,50 --conditions M-R1-lean,M-D1-lean");
    let sentence = "“Tool search, chosen fields” costs less than “REST, chosen fields” from 50 endpoints on, and not at 9.";
    assert!(summary.contains(sentence), "{summary}");
}

#[test]
fn more_questions_overflow_a_plain_agent_and_make_a_sub_agent_pay() {
    let selection = "--conditions M-R1-fat,M-A1-fat";
    let (summary, rows) = sweep("questions", &format!("--task M4@50 --values 1,3 {selection}"));
    for sentence in [
        "“Sub-agent, full records” costs less than “REST, full records” from 3 questions on, and not at 1.",
        "“REST, full records” overflows at 3 questions",
    ] {
        assert!(summary.contains(sentence), "{summary}");
    }
    assert!(!summary.contains("“Sub-agent, full records” overflows"));

    let sandbox = Sandbox::new();
    sandbox.toolcost(&format!("run --model scripted-expert --tasks M4@50 {selection}")).exits(0);
    for cell in ["M-R1-fat", "M-A1-fat"] {
        assert_eq!(
            figures(&rows, cell, "cost_usd")[0],
            figures(&sandbox.rows("airline"), cell, "cost_usd")[0]
        );
    }
}
