//! The report and the bill of the same runs give the same dollars.

use std::collections::BTreeMap;

use serde_json::Value;
use toolcost_analysis::grade::{Field, grade};
use toolcost_analysis::record::{OutDir, Run};
use toolcost_bill::dollars;
use toolcost_bill::price::PriceTable;

use crate::support::bill::usd;
use crate::support::{Launch, Sandbox};

/// What the report is made from, added up over some runs.
#[derive(Default)]
struct Reported {
    total: f64,
    tools: BTreeMap<String, f64>,
    unused_fields: BTreeMap<Field, f64>,
}

impl Reported {
    fn read(run: &Run, prices: &PriceTable) -> Self {
        let mut reported = Self::default();
        for (task, observed) in run.by_question(prices) {
            let grading = grade(&observed, task, &prices.into());
            reported.total += grading.figures.cost_usd.unwrap();
            for call in &observed.tool_calls {
                let cost = call.result.as_ref().unwrap().cost.as_ref().unwrap();
                *reported.tools.entry(call.tool.clone()).or_default() += cost.usd;
            }
            for (field, usd) in grading.bill.unwrap().unused_usd.unwrap() {
                *reported.unused_fields.entry(field).or_default() += usd;
            }
        }
        reported
    }
}

#[track_caller]
fn assert_same(reported: f64, billed: f64, what: &str) {
    // The bill keeps each field's share in single precision.
    assert!((reported - billed).abs() <= 1e-6 * billed, "{what}: {reported} and {billed}");
}

/// Compares each run with its own bill, and returns how many fields that was.
fn compare_each_run(sandbox: &Sandbox) -> usize {
    let (prices, mut compared) = (PriceTable::load(None).unwrap(), 0);
    for folder in OutDir::new(sandbox.path(".")).suite("airline").runs().unwrap() {
        let run = Run::load(&folder).unwrap();
        let reported = Reported::read(&run, &prices);
        let bill = sandbox.bill(&folder.path().display().to_string());
        let parts = bill.list("parts").iter().filter_map(|part| part["cost_usd"].as_f64());
        assert_same(reported.total, parts.sum(), "the run");

        let called = bill.list("tools").iter().filter(|tool| tool["calls"] != 0);
        let called: BTreeMap<_, &Value> =
            called.map(|tool| (tool["name"].as_str().unwrap(), tool)).collect();
        assert!(called.keys().eq(reported.tools.keys()), "{}", run.manifest.key);
        for (tool, cost) in &reported.tools {
            assert_same(*cost, usd(called[tool.as_str()]), tool);
        }
        // The two list an object whole or by its members, by their own evidence of what was used.
        let is_whole_run = run.questions.is_empty();
        for (Field { tool, path }, cost) in reported.unused_fields.iter().filter(|_| is_whole_run) {
            let fields = called[tool.as_str()]["fields"].as_array().unwrap();
            if let Some(billed) = fields.iter().find(|field| field["path"] == *path) {
                assert_same(*cost, usd(billed), &format!("{tool} {path}"));
                compared += 1;
            }
        }
    }
    compared
}

#[test]
fn each_tool_and_field_costs_the_same_under_every_way_of_packaging() {
    let sandbox = Sandbox::new();
    let conditions = "M-R1-fat,M-R2-fat,M-G1,M-T1,M-D1-fat,M-A1-fat";
    sandbox.toolcost(&format!("run --conditions {conditions} --tasks M3@5")).exits(0);
    let compared = compare_each_run(&sandbox);
    assert!(compared > 300, "only {compared} fields are in both");
}

#[test]
fn a_result_that_later_questions_carry_costs_the_same() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --model scripted-expert --conditions M-R1-fat --questions 3").exits(0);
    assert_eq!(
        sandbox.runs()[0].log().turns().filter_map(|turn| turn.label.question).max(),
        Some(3)
    );
    compare_each_run(&sandbox);
}

#[test]
fn the_summary_prints_the_bills_dollars_for_a_field() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --model scripted-expert --conditions M-R1-fat --tasks M3@20").exits(0);
    let bill = sandbox.bill("runs");
    let fields = bill.list("tools").iter().flat_map(|tool| tool["fields"].as_array().unwrap());
    let billed: f64 = fields.filter(|field| field["path"] == "data.audit").map(usd).sum();
    let summary = sandbox.read("results/airline/summary.md");
    assert!(
        summary.contains(&format!("| data.audit | {} |", dollars(billed))),
        "{billed} {summary}"
    );
}
