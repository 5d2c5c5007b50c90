//! The airline's samples meet their guards for any seed, and stored answers match the data.

use std::fs;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_suite::{Expected, Instance};
use toolcost_tasks::airline::check_stored_answers;

use crate::support::{BUILT_INS, FIXTURES, SUITE, drawn_from, folder, load, refusal, right_answer};

fn assert_guards(instance: &Instance, fixtures: &Fixtures) {
    let (n, id) = (instance.n.unwrap() as usize, &instance.id);
    let is_minority = |count: usize| count * 5 >= n && count * 2 < n;
    assert!(
        !instance.prompt.contains("{flights}") && instance.prompt.contains("2026-03-14T00:00:00Z")
    );
    match (instance.task.as_str(), &instance.expected) {
        ("M1", Expected::Records { records, .. }) => {
            let uses =
                fixtures.records("Flight").iter().counts_by(|flight| flight.text("flightNumber"));
            assert_eq!(records.len(), n);
            assert!(
                records.iter().all(|record| uses[&record["flightNumber"].as_str()] == 1),
                "{id}"
            );
            assert!(n < 50 || records.iter().any(|record| record["gate"].is_null()), "{id}");
        }
        ("M2", Expected::Values { values }) => {
            assert_ne!(values["pilots"][0]["name"], values["pilots"][1]["name"]);
            assert_eq!(values["pilots"].as_array().unwrap().len(), 2);
        }
        ("M3", Expected::Verdicts { verdicts }) => {
            assert_eq!(verdicts.len(), n);
            assert!(is_minority(verdicts.values().filter(|passes| !**passes).count()), "{id}");
            assert!(verdicts.keys().all(|flight| instance.evidence.facts[flight].len() >= 2));
        }
        ("M4", Expected::Set { members, among }) => {
            assert!(among.len() == n && !members.is_empty() && members.len() < n, "{id}");
            assert!(among.iter().all(|member| {
                fixtures.find("Flight", member).unwrap().text("origin") == Some("SFO")
            }));
        }
        ("M5", Expected::Records { records, .. }) => {
            assert!(records.len() == n && records[0].len() > 12)
        }
        ("M6", Expected::Set { members, among }) => {
            assert!(among.len() == n && is_minority(members.len()), "{id}")
        }
        other => panic!("{other:?}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_guard_holds_for_any_seed_and_size(seed: u64, n in 20..=500u32) {
        let config = FixtureConfig { seed, scale: FixtureConfig::scale_for(n), ..Default::default() };
        let fixtures = Fixtures::generate(config).unwrap();
        let truth = &drawn_from(&fixtures);
        let listed = SUITE.instances(truth).unwrap();
        prop_assert!(listed.iter().map(|instance| &instance.prompt).all_unique());
        let swept = ["M1", "M3", "M4", "M5", "M6"].map(|task| SUITE.instance(task, n, truth).unwrap());
        for instance in listed.iter().chain(&swept) {
            assert_guards(instance, &fixtures);
        }
    }
}

#[test]
fn the_suite_lists_the_specified_instances() {
    let instances = SUITE.instances(&drawn_from(&FIXTURES)).unwrap();
    let ids = |by_default| {
        instances
            .iter()
            .filter(|instance| instance.by_default == by_default)
            .map(|instance| &instance.id)
            .join(" ")
    };
    assert_eq!(
        ids(true),
        "M1@1 M1@5 M1@20 M1@50 M2@1 M3@5 M3@20 M3@50 M4@20 M4@50 M5@5 M5@20 M6@20"
    );
    assert_eq!(ids(false), "M4@103");
    assert!(instances.contains(&SUITE.instance("m3", 20, &drawn_from(&FIXTURES)).unwrap()));
}

#[test]
fn each_answer_shape_names_the_keys_of_its_answer() {
    for instance in SUITE.instances(&drawn_from(&FIXTURES)).unwrap() {
        let answer = right_answer(&instance.expected);
        let objects = [&answer, &answer[0], &answer["pilots"][0]]
            .into_iter()
            .filter_map(|value| value.as_object());
        for key in objects.flat_map(|object| object.keys()).filter(|key| !key.starts_with("FL-")) {
            assert!(instance.prompt.contains(&format!("\"{key}\":")), "{}: {key}", instance.id);
        }
    }
}

#[test]
fn another_seed_draws_other_flights() {
    let other = Fixtures::generate(FixtureConfig { seed: 2, ..Default::default() }).unwrap();
    let prompt = |fixtures| SUITE.instance("M5", 20, &drawn_from(fixtures)).unwrap().prompt;
    assert_ne!(prompt(&FIXTURES), prompt(&other));
    assert_eq!(check_stored_answers(&SUITE, &other), Ok(()));
}

#[test]
fn a_size_with_no_fair_sample_is_refused_with_the_cause() {
    let cause = |task, n| SUITE.instance(task, n, &drawn_from(&FIXTURES)).unwrap_err().to_string();
    assert!(cause("M3", 1).contains("sizes from 3 to 500"));
    assert!(cause("M1", 501).contains("sizes from 1 to 500"));
    assert!(cause("M4", 500).contains("raise the data scale"));
    assert!(cause("M9", 5).contains("M1, M2, M3"));
}

#[test]
fn a_task_whose_answer_was_never_fetched_is_refused_by_name() {
    let yaml = "version: 1\nname: mine\nconditions: [{ id: a, url: 'http://127.0.0.1:1' }]\n\
                tasks: [{ id: T1, prompt: Why?, generator: fetched }]";
    let folder = folder(&[("suite.yaml", yaml)]);
    let suite = load(folder.path()).unwrap();
    let cause = suite.instances(&BUILT_INS.generate(&suite, 1)).unwrap_err().to_string();
    assert!(cause.starts_with("T1 has no expected answer yet"), "{cause}");
}

#[test]
fn answers_made_from_other_fixtures_are_refused() {
    assert_eq!(check_stored_answers(&SUITE, &FIXTURES), Ok(()));
    let suite = "version: 1\nname: mine\nconditions: [{id: a, shaped: {backend: rest}}]\n\
        tasks: [{id: M3, generator: currency, sizes: [5], prompt: '{now} {flights}'}]";
    let stored =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/airline/expected.json")).unwrap();
    for (expected, cause) in [
        (stored.replace(FIXTURES.hash(), "0ther"), "made from fixtures 0ther"),
        (stored.replace("true", "false"), "the expected answer of M3@5 is stale"),
        (stored[..100].to_owned(), "damaged"),
    ] {
        let folder = folder(&[("suite.yaml", suite), ("expected.json", &expected)]);
        let problems = check_stored_answers(&load(folder.path()).unwrap(), &FIXTURES).unwrap_err();
        let message = refusal(&folder, &problems);
        assert!(message.starts_with("expected.json: ") && message.contains(cause), "{message}");
    }
}
