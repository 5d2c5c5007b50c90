//! The scripted plans on the real Apollo MCP Server, beside our servers for the same conditions.

use crate::support::{Launch, Row, Sandbox, outside_program};

fn run(conditions: &str) -> Vec<Row> {
    outside_program("apollo-mcp-server");
    let sandbox = Sandbox::new();
    sandbox.toolcost(&format!("run --conditions {conditions}")).with_outside_programs().exits(0);
    let mut rows = sandbox.rows("airline");
    rows.retain(|row| row["stop_cause"] != "unable");
    for row in &rows {
        let figures =
            ["correct", "answer_grounded", "tool_errors"].map(|column| row[column].as_str());
        assert_eq!(figures, ["true", "true", "0"], "{row:?}");
    }
    rows
}

#[test]
fn its_operations_take_the_same_calls_as_ours() {
    let rows = run("M-G2,M-G2-apollo");
    let calls = |cell: &str| {
        let own = rows.iter().filter(|row| row["cell"] == cell);
        let mut calls: Vec<_> =
            own.map(|row| ["model", "task_id", "tool_calls"].map(|column| &row[column])).collect();
        calls.sort();
        calls
    };
    assert_eq!(calls("M-G2-apollo").len(), 2 * 11);
    assert_eq!(calls("M-G2-apollo"), calls("M-G2"));
}

#[test]
fn its_search_leads_to_every_answer_and_counts_as_discovery() {
    let rows = run("M-G3-apollo");
    assert_eq!(rows.len(), 2 * 13);
    for row in &rows {
        let figure = |column: &str| row[column].parse::<u64>().unwrap();
        assert!(figure("discovery_depth") > 0, "{row:?}");
        assert!(figure("pass_through_tokens_ex_discovery") < figure("pass_through_tokens"));
    }
}
