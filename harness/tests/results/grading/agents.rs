//! What agents do to traffic on its way to the model.

use serde_json::json;
use toolcost_analysis::grade::BillPart;
use toolcost_analysis::row::Row;
use toolcost_proxy::CallRecord;

use super::*;

const REMINDER: &str = "\n<system-reminder>Mind the {braces}.</system-reminder>";

#[test]
fn text_added_to_a_json_result_is_counted_apart_and_the_json_still_attributed() {
    let clean = row(&recorded(EXPERT, "M-R1-lean", "M1@5"));
    for (before, after) in [("", REMINDER), (REMINDER, "")] {
        let mut run = recorded(EXPERT, "M-R1-lean", "M1@5");
        receive(&mut run, |text| format!("{before}{text}{after}"));
        let Row { figures, bill, .. } = row(&run);
        assert_eq!(flags(&run), ["injected"]);
        assert_eq!(figures.pass_through_tokens, clean.figures.pass_through_tokens);
        assert_eq!(bill.unwrap()[BillPart::Answer], clean.bill.as_ref().unwrap()[BillPart::Answer]);
        let added = figures.tool_result_tokens.unwrap() - clean.figures.tool_result_tokens.unwrap();
        assert!(added > 5 && figures.injected_tokens == Some(added));
    }
}

#[test]
fn a_result_swapped_for_a_preview_or_a_path_is_flagged() {
    let swaps: [fn(&str) -> String; 2] =
        [|text| format!("{}… (truncated)", &text[..200]), |_| "Saved to result-1.txt".to_owned()];
    for swap in swaps {
        let mut run = recorded(EXPERT, "M-R1-fat", "M1@5");
        receive(&mut run, swap);
        assert_eq!(flags(&run), ["clipped", "ungrounded"]);
        assert!(figures(&run).tool_result_tokens < Some(100), "counted as the model received it");
    }
}

#[test]
fn errors_are_counted_when_the_agent_drops_the_flag_and_renames_the_tools() {
    let mut run = recorded(NAIVE, "M-R1-fat", "M3@5");
    run.served.reverse();
    run.served[2].is_error = true;
    for used in &mut run.log.tool_uses {
        used.call.name.insert_str(0, "api__");
        used.result.as_mut().unwrap().is_error = None;
    }
    assert_eq!(figures(&run).tool_errors, Some(1));
    assert!(
        flags(&run).contains(&"unmarked_errors".to_owned())
            && !flags(&run).contains(&"clipped".to_owned())
    );
}

#[test]
fn a_call_to_a_tool_that_does_not_exist_is_an_error_even_with_no_flag() {
    let mut run = recorded(EXPERT, "M-R1-fat", "M1@1");
    run.served.clear();
    run.log.tool_uses[0].call.name = "api__invented".into();
    run.log.tool_uses[0].result.as_mut().unwrap().is_error = None;
    assert_eq!(figures(&run).tool_errors, Some(1));
}

#[test]
fn arguments_that_the_agent_coerced_still_find_their_call() {
    let mut run = recorded(NAIVE, "M-R1-fat", "M1@5");
    run.served.reverse();
    for call in &mut run.served {
        call.arguments.insert("limit".into(), json!(50));
    }
    assert_eq!((flags(&run), figures(&run).tool_errors), (vec![], Some(0)));
}

#[test]
fn changes_to_the_tools_and_the_instructions_are_flagged() {
    let with = |change: fn(&mut CallRecord)| {
        let mut run = recorded(EXPERT, "M-R1-fat", "M1@1");
        change(&mut run.log.calls[0]);
        flags(&run)
    };
    assert_eq!(with(|call| drop(call.new_tools.pop())), ["dropped_tools"]);
    assert_eq!(with(|call| call.new_tools[0].description.truncate(5)), ["clipped_tools"]);
    assert_eq!(
        with(|call| call.new_tools[0].name = "shell".into()),
        ["dropped_tools", "added_tools"]
    );
    assert_eq!(with(|call| call.new_text.push("It is noon.".into())), ["added_instructions"]);
    assert_eq!(with(|call| call.rewritten_results.push("toolu_1".into())), ["rewritten"]);
    assert_eq!(with(|call| call.model = Some("another".into())), ["model_changed"]);
}

#[test]
fn side_calls_are_counted_apart() {
    let mut run = recorded(EXPERT, "M-G1", "M1@5");
    let alone = figures(&run);
    let usage = json!({"input_tokens": 1000, "output_tokens": 200});
    run.log.calls.push(CallRecord { provider_usage: Some(usage.into()), ..CallRecord::default() });
    let beside = figures(&run);
    assert_eq!(
        (beside.side_calls, beside.side_tokens, beside.side_cost_usd),
        (Some(1), Some(1200), Some(0.002))
    );
    assert_eq!((beside.inference_calls, beside.cost_usd), (alone.inference_calls, alone.cost_usd));
}

#[test]
fn a_scripted_run_starts_cold_so_repricing_it_cold_changes_nothing() {
    for run in RECORDED.1.iter().filter(|run| !run.log.calls.is_empty()) {
        let figures = figures(run);
        assert!((figures.cost_cold_usd.unwrap() - figures.cost_usd.unwrap()).abs() < 1e-12);
    }
}
