//! Counts, depths, pass-through and the bill.

use serde_json::json;
use strum::VariantArray;
use toolcost_analysis::grade::{BillPart, Tokens};
use toolcost_analysis::row::Row;
use toolcost_proxy::{Fault, FaultKind};

use super::*;

fn depths(model: &str, cell: &str, task: &str) -> (u32, u32) {
    let figures = figures(&recorded(model, cell, task));
    (figures.forced_serial_depth.unwrap(), figures.discovery_depth.unwrap())
}

#[test]
fn parallel_results_are_each_counted_once() {
    let run = recorded(NAIVE, "M-R1-fat", "M3@5");
    let figures = figures(&run);
    assert!(figures.tool_calls > figures.inference_calls.map(|turns| 3 * turns));
    assert_eq!([figures.tool_calls, figures.tool_results], [Some(run.served.len() as u64); 2]);
    assert_eq!(
        figures.tool_result_tokens,
        Some(run.served.iter().map(|call| count_tokens(&call.text)).sum())
    );
}

#[test]
fn a_run_with_fewer_results_than_calls_is_flagged_and_excluded() {
    let mut run = recorded(NAIVE, "M-R1-fat", "M3@5");
    run.log.tool_uses[3].result = None;
    assert!(flags(&run).contains(&"unpaired".to_owned()));
    assert!(!row(&run).is_measured() && !row(&run).can_win());
}

#[test]
fn a_two_hop_chain_has_depth_two() {
    assert_eq!(depths(EXPERT, "M-R1-fat", "M3@5").0, 2, "ids in a list");
    assert_eq!(depths(NAIVE, "M-R1-fat", "M3@5").0, 2, "one id per call");
    assert_eq!(depths(EXPERT, "M-R3-fat", "M4@20").0, 2, "ids in a request's query");
    assert_eq!(depths(EXPERT, "M-G2", "M4@20").0, 2, "ids in variables");
    assert_eq!(depths(EXPERT, "M-G1", "M3@5").0, 1, "a join on the server");
}

#[test]
fn ids_count_inside_query_text_and_encoded_lists_but_not_from_the_prompt() {
    let depth = |input: serde_json::Value| {
        let mut run = recorded(EXPERT, "M-R1-fat", "M3@5");
        serve(&mut run, r#"{"aircraft": "AC-9998", "flight": "FL-9999"}"#);
        run.task.prompt += " FL-9999";
        run.log.tool_uses.drain(1..run.log.tool_uses.len() - 1);
        run.log.tool_uses[1].call.input = input;
        figures(&run).forced_serial_depth.unwrap()
    };
    assert_eq!(depth(json!({"query": "{ aircraft(id: \"AC-9998\") { model } }"})), 2);
    assert_eq!(depth(json!({"path": "/aircraft?ids=AC-0000%2CAC-9998"})), 2);
    assert_eq!(depth(json!({"filter": {"any": [{"id": "AC-9998"}]}})), 2);
    assert_eq!(depth(json!({"id": "FL-9999"})), 1);
}

#[test]
fn discovery_is_never_added_to_data_depth() {
    assert_eq!(depths(EXPERT, "M-R1-fat", "M1@5"), (1, 0));
    assert_eq!(depths(EXPERT, "M-R3-fat", "M1@5"), (1, 1), "the index is a look-up");
    let (data, look_ups) = depths(EXPERT, "M-R2-fat", "M3@5");
    assert_eq!(data, 2);
    assert!(look_ups >= 1);
}

#[test]
fn a_tool_is_discovery_by_declaration_whatever_its_name() {
    let mut run = recorded(EXPERT, "M-G1", "M1@5");
    let before = figures(&run);
    assert!(before.pass_through_tokens_ex_discovery < before.pass_through_tokens);
    let renamed = |name: &str| format!("t{}", hex::encode(name));
    run.tools.iter_mut().for_each(|tool| tool.name = renamed(&tool.name));
    run.served.iter_mut().for_each(|call| call.tool = renamed(&call.tool));
    run.log.tool_uses.iter_mut().for_each(|used| used.call.name = renamed(&used.call.name));
    assert_eq!(figures(&run).discovery_tokens, before.discovery_tokens);
}

#[test]
fn cache_writes_with_no_reads_are_flagged() {
    let with_usage = |usage: serde_json::Value| {
        let mut run = recorded(EXPERT, "M-R1-fat", "M3@5");
        run.log.calls.iter_mut().for_each(|call| call.provider_usage = Some(usage.clone().into()));
        flags(&run)
    };
    let written =
        json!({"input_tokens": 1, "output_tokens": 1, "cache_creation_input_tokens": 9000});
    assert_eq!(with_usage(written), ["cache_never_read"]);
    assert_eq!(with_usage(json!({"input_tokens": 4096, "output_tokens": 1})), ["cache_unused"]);
    assert_eq!(
        with_usage(json!({"input_tokens": 4095, "output_tokens": 1})),
        [""; 0],
        "below Haiku's minimum"
    );
}

#[test]
fn what_was_not_measured_is_blank() {
    let unable = figures(&recorded(EXPERT, "M-G2", "M5@5"));
    assert_eq!((unable.tool_calls, unable.cost_usd, unable.correct), (None, None, None));

    let mut run = recorded(EXPERT, "M-G1", "M1@5");
    run.manifest.priced_as = Some("no-such-model".into());
    assert_eq!((figures(&run).cost_usd, figures(&run).exceeds_context), (None, None));
    assert_eq!(flags(&run), ["unpriced"]);

    run.log.calls[1].provider_usage = None;
    assert_eq!(
        (figures(&run).input_tokens, flags(&run)),
        (None, ["no_usage", "unpriced"].map(String::from).into())
    );
}

#[test]
fn failed_calls_and_a_silent_restart_are_seen() {
    let mut run = recorded(EXPERT, "M-R1-fat", "M3@5");
    let once = figures(&run);
    let mut refused = run.log.calls[0].clone();
    refused.fault = Some(Fault { kind: FaultKind::Provider, message: "overloaded".into() });
    (refused.status, refused.provider_usage) = (Some(529), None);
    run.log.calls = [run.log.calls.clone(), vec![refused], run.log.calls].concat();
    run.log.tool_uses.extend_from_within(..);
    run.served.extend_from_within(..);

    let twice = figures(&run);
    assert_eq!(flags(&run), ["failed_calls", "restarted"]);
    assert_eq!((twice.failed_inference_calls, twice.repeated_calls), (Some(1), once.tool_calls));
    assert_eq!(twice.output_tokens, once.output_tokens.map(|tokens| 2 * tokens));
}

#[test]
fn the_prefix_is_the_sum_of_all_three_input_counters() {
    let mut run = recorded(EXPERT, "M-R1-fat", "M1@1");
    run.log.calls[0].provider_usage = Some(
        json!({"input_tokens": 7, "output_tokens": 1,
        "cache_read_input_tokens": 200_000, "cache_creation_input_tokens": 30})
        .into(),
    );
    let row = row(&run);
    assert_eq!([row.figures.prefix_tokens, row.figures.peak_context_tokens], [Some(200_037); 2]);
    assert!(row.figures.exceeds_context == Some(true) && !row.can_win());
}

#[test]
fn empty_results_are_counted_though_they_are_no_errors() {
    let mut run = recorded(EXPERT, "M-R1-fat", "M1@5");
    assert_eq!(figures(&run).empty_results, Some(0));
    let mut envelope: serde_json::Value = serde_json::from_str(&run.served[0].text).unwrap();
    envelope["data"] = json!([]);
    serve(&mut run, &envelope.to_string());
    assert_eq!((figures(&run).empty_results, figures(&run).tool_errors), (Some(1), Some(0)));
}

#[test]
fn each_value_of_the_answer_claims_one_whole_leaf() {
    let mut run = recorded(EXPERT, "M-R1-fat", "M1@1");
    let result = r#"{"a":"B12","gate":"B1","again":"B1","local":"2026-03-14T01:00:00-07:00","x":null,"y":true}"#;
    serve(&mut run, result);
    run.manifest.ending.as_mut().unwrap().replay = None;
    let answer =
        json!([{"gate": "B1", "scheduledDeparture": "2026-03-14T08:00:00Z", "p": null, "q": true}]);
    let claimed = r#""gate":"B1""local":"2026-03-14T01:00:00-07:00""#.len() as f64;
    let passed = count_tokens(result) as f64 * (1.0 - claimed / result.len() as f64);
    assert_eq!(figures(&answering(run, answer)).pass_through_tokens, Some(passed.round() as u64));
}

#[test]
fn errors_and_text_pass_through_whole() {
    let mut failed = recorded(EXPERT, "M-R1-fat", "M1@1");
    failed.served[0].is_error = true;
    let mut text = recorded(EXPERT, "M-R1-fat", "M1@1");
    let prose = format!("Found: {}", answer_of(&text));
    serve(&mut text, &prose);
    for figures in [figures(&failed), figures(&text)] {
        assert_eq!(figures.pass_through_tokens, figures.tool_result_tokens);
    }
    assert_eq!(figures(&text).answer_grounded, Some(true));
}

#[test]
fn the_parts_of_every_bill_add_up_to_what_was_billed() {
    for run in RECORDED.1.iter().filter(|run| !run.log.calls.is_empty()) {
        let Row { figures, bill: Some(bill), .. } = row(run) else { panic!("no bill") };
        let sum = |count| bill.whole(count).iter().map(|(_, tokens)| *tokens as u64).sum();
        assert_eq!(Some(sum(Tokens::carried)), figures.total_input_tokens);
        assert_eq!(Some(sum(Tokens::once)), figures.peak_context_tokens);
        // The remainder hides nothing: under a scripted model it is what the model's own counter
        // makes of the requests beyond cl100k_base.
        let beyond = run.log.turns().map(|turn| {
            turn.estimated_input_tokens.unwrap() as f64 - turn.prompt_tokens.unwrap().total() as f64
        });
        assert_eq!(bill[BillPart::Framing].carried.round(), beyond.sum::<f64>());
        assert!(BillPart::VARIANTS.iter().all(|part| bill[*part].once <= bill[*part].carried));
    }
}

#[test]
fn a_needed_expiry_date_is_evidence_and_its_padding_is_not() {
    let bill = row(&recorded(EXPERT, "M-R1-fat", "M3@5")).bill.unwrap();
    let paths: Vec<_> = bill
        .unused
        .keys()
        .filter(|field| field.tool == "listCrewMember")
        .map(|field| field.path.as_str())
        .collect();
    for unused in ["meta", "data.typeRatings.expiresAt.timeZone"] {
        assert!(paths.contains(&unused), "{unused} in {paths:?}");
    }
    for needed in [
        "data.id",
        "data.typeRatings",
        "data.typeRatings.expiresAt",
        "data.typeRatings.expiresAt.utc",
    ] {
        assert!(!paths.contains(&needed), "{needed}");
    }
}

#[test]
fn an_unused_field_is_worth_its_share_of_the_bytes_on_every_turn_that_carries_it() {
    let run = recorded(EXPERT, "M-R1-fat", "M4@20");
    let whole = &run.served[0].text;
    let mut result: serde_json::Value = serde_json::from_str(whole).unwrap();
    for flight in result["data"].as_array_mut().unwrap() {
        flight.as_object_mut().unwrap().shift_remove("destination").unwrap();
    }
    let share = 1.0 - result.to_string().len() as f64 / whole.len() as f64;
    let bill = row(&run).bill.unwrap();
    let (_, saved) =
        bill.unused.iter().find(|(field, _)| field.path == "data.destination").unwrap();
    assert!((saved.once - share * count_tokens(whole) as f64).abs() < 1e-6, "{saved:?}");
    assert_eq!((saved.carried / saved.once).round(), 2.0);
}
