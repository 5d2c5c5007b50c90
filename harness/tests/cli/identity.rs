//! An earlier paid run is reused only while nothing that decides its result has changed.

use axum::response::Response;

use crate::support::item_suite::{diligent, rest, widget_api};
use crate::support::provider::{Call, Provider};
use crate::support::{Launch, Row, Sandbox};

fn suite() -> (Sandbox, Provider) {
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&widget_api()), 1, "Widget");
    (sandbox, Provider::start(diligent))
}

#[test]
fn a_corrected_answer_regrades_the_run_and_makes_no_call() {
    let (sandbox, provider, api) = (Sandbox::new(), Provider::start(diligent), widget_api());
    for (expected, outcome) in [("Wigdet", "wrong"), ("Widget", "correct")] {
        sandbox.item_suite(rest(&api), 1, expected);
        provider.run_items(&sandbox, "").exits(0);
        assert_eq!(
            (sandbox.item_column("outcome"), provider.calls().len()),
            (vec![outcome.into()], 2)
        );
    }
    let original = std::fs::read_to_string(sandbox.only_run().0.join("task.original.json"));
    assert!(original.unwrap().contains("Wigdet"));
}

#[test]
fn a_run_that_a_limit_stopped_is_repeated_once_the_limit_is_raised() {
    for (low, high) in [("--max-turns 1", "--max-turns 2"), ("--per-run-budget 0.011", "")] {
        let (sandbox, provider) = suite();
        for _ in 0..2 {
            provider.run_items(&sandbox, low).exits(0);
            assert_eq!(provider.calls().len(), 1, "{low}");
        }
        provider.run_items(&sandbox, high).exits(0);
        assert_eq!(sandbox.item_column("outcome"), ["correct"], "{low}");
    }
}

#[test]
fn a_reply_cut_at_its_cap_is_repeated_once_the_cap_is_raised() {
    let cut = r#"{"content":[{"type":"text","text":"{\"na"}],"stop_reason":"max_tokens","usage":{"input_tokens":9,"output_tokens":5}}"#;
    let provider = Provider::start(move |call: &Call| match call.body["max_tokens"] == 5 {
        true => Response::new(cut.into()),
        false => diligent(call),
    });
    let (sandbox, _) = suite();
    for (flags, outcome, calls) in [
        ("--max-tokens 5", "unparsable", 1),
        ("--max-tokens 5", "unparsable", 1),
        ("", "correct", 3),
    ] {
        provider.run_items(&sandbox, flags).exits(0);
        assert_eq!(
            (sandbox.item_column("outcome"), provider.calls().len()),
            (vec![outcome.into()], calls)
        );
    }
}

#[test]
fn two_models_that_are_served_under_one_name_stay_apart() {
    let (sandbox, provider) = suite();
    provider.run_items(&sandbox, "--model openai/small,openai/large").exits(0);
    let mut summary = csv::Reader::from_path(sandbox.path("results/s/summary.csv")).unwrap();
    let names = summary.deserialize::<Row>().map(|row| row.unwrap()["requested_model"].clone());
    assert_eq!(names.collect::<Vec<_>>(), ["openai/large", "openai/small"]);
    assert!(sandbox.read("results/s/summary.md").contains("for openai/small"));
}

#[test]
fn runs_from_another_server_or_api_are_not_taken_for_this_ones() {
    let (sandbox, provider) = suite();
    provider.run_items(&sandbox, "--model openai/m").exits(0);
    let other = Provider::start(diligent);
    for mut changed in [
        other.run_items(&sandbox, "--model openai/m"),
        provider.run_items(&sandbox, "--model openai/m --api responses"),
    ] {
        let stderr = changed.exits(2).stderr;
        assert!(stderr.contains("--base-url") && stderr.contains("--out"), "{stderr}");
    }
    assert_eq!((provider.calls().len(), other.calls().len()), (2, 0));
}
