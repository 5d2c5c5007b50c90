//! The rules without which a scripted model's figures would be worthless. The third, that usage
//! comes from the request's bytes, is the scripted server's to keep; the part that falls to plans
//! is that the same conversation always gives the same bytes.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde_json::{Value, json};
use toolcost_field_spec::Record;
use toolcost_mcp_servers::ToolSet;
use toolcost_suite::{Evidence, Exchange, Expected, Instance, Strategy};

use crate::support::{Airline, FIXTURES, Run, STRATEGIES, SUITE, drawn_from, right_answer};

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c| !is_in_word(c));
    words.filter(|word| word.starts_with(char::is_alphabetic)).map(str::to_owned)
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(is_in_word) && !text[start + word.len()..].starts_with(is_in_word)
    })
}

fn words_of(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => words(text).collect(),
        Value::Array(items) => items.iter().flat_map(words_of).collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, value)| words(key).chain(words_of(value))).collect()
        }
        _ => Vec::new(),
    }
}

/// What a program says of the API: its strings, its object keys and the properties that it reads.
fn names_in_code(code: &str) -> Vec<String> {
    static USES: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"'[^']*'|"[^"]*"|\w+:|\.+\w+\(?"#).unwrap());
    let is_javascript =
        |found: &&str| found.ends_with('(') || found.starts_with("...") || *found == ".length";
    let uses = USES.find_iter(code).map(|found| found.as_str());
    uses.filter(|found| !is_javascript(found)).flat_map(words).collect()
}

/// The words of each call that no prompt, tool definition or earlier result had shown.
fn unshown_names(run: &Run, instance: &Instance) -> Vec<String> {
    let tools = run
        .tools
        .iter()
        .map(|tool| format!("{} {} {}", tool.name, tool.description, tool.input_schema));
    let mut shown = format!("{} {}", instance.prompt, { tools }.join(" "));
    let mut unshown = Vec::new();
    for (index, turn) in run.turns.iter().enumerate() {
        let used = turn.iter().flat_map(|Exchange { name, input, .. }| {
            match input.get("code").and_then(Value::as_str) {
                Some(code) => names_in_code(code),
                // The opening search is made of guesses, as any search is.
                None if index == 0 && name.ends_with("search") => Vec::new(),
                None => words_of(input),
            }
        });
        unshown.extend(used.unique().filter(|word| !has_word(&shown, word)));
        shown.extend(turn.iter().flat_map(|exchange| [" ", &exchange.result]));
    }
    unshown
}

async fn answers_from_shown_names_alone(strategy: Strategy, largest: u32) {
    let airline = Airline::start().await;
    let instances = SUITE.instances(&drawn_from(&FIXTURES)).unwrap();
    for server in airline.servers().await {
        for instance in instances.iter().filter(|instance| instance.n <= Some(largest)) {
            let Some(run) = server.run(instance, strategy).await else { continue };
            run.assert_right(instance);
            assert_eq!(unshown_names(&run, instance), [""; 0], "{}", run.label);
            let repeated = run.calls().duplicates_by(|call| (&call.name, &call.input)).next();
            assert_eq!(repeated, None, "{}", run.label);
        }
    }
}

#[tokio::test]
async fn the_expert_answers_everything_using_only_names_that_it_was_shown() {
    answers_from_shown_names_alone(Strategy::Expert, 50).await;
}

#[tokio::test]
async fn the_naive_model_answers_everything_using_only_names_that_it_was_shown() {
    // Its calls are alike at every size, and the larger sizes take hundreds of them.
    answers_from_shown_names_alone(Strategy::Naive, 20).await;
}

#[tokio::test]
async fn skipping_discovery_would_be_caught_on_every_discovery_condition() {
    let airline = Airline::start().await;
    let instance = airline.instance("M3@5");
    for cell in ["M-R2-lean", "M-R3-fat", "M-G1", "M-G3", "M-C1"] {
        let server = airline.server(cell).await;
        let mut run = server.run(&instance, Strategy::Expert).await.unwrap();
        let tool =
            |name: &str| server.client.tools().iter().find(|tool| tool.name == name).unwrap();
        run.turns.retain(|turn| !tool(&turn[0].name).is_discovery(&turn[0].input));
        let unshown = unshown_names(&run, &instance);
        assert!(unshown.iter().any(|name| name == "assignments"), "{cell}: {unshown:?}");
    }
}

#[tokio::test]
async fn a_plan_is_blind_to_the_expected_answer_and_repeats_itself_exactly() {
    let airline = Airline::start().await;
    let instance = airline.instance("M4@20");
    let blinded = Instance {
        expected: Expected::Set { members: vec!["FL-9999".into()], among: vec![] },
        evidence: Evidence::default(),
        ..instance.clone()
    };
    for (server, strategy) in airline.servers().await.iter().cartesian_product(STRATEGIES) {
        let seeing = server.run(&instance, strategy).await.unwrap();
        let blind = server.run(&blinded, strategy).await.unwrap();
        assert_eq!((&seeing.turns, &seeing.last), (&blind.turns, &blind.last), "{}", seeing.label);
    }
}

fn subject(instance: &Instance, pick: impl Fn(&Value) -> Option<&str>) -> &'static Record {
    FIXTURES.find("Flight", pick(&right_answer(&instance.expected)).unwrap()).unwrap()
}

#[tokio::test]
async fn changing_a_record_in_the_store_changes_every_plans_answer() {
    let airline = Airline::start().await;
    let [m1, m2, m3, m4, m5, m6] =
        ["M1@1", "M2@1", "M3@5", "M4@20", "M5@5", "M6@20"].map(|id| airline.instance(id));
    let change = |entity, id: &str, field, value| {
        let (backend, id) = (airline.backend.clone(), id.to_owned());
        async move { backend.set_field(entity, &id, field, value).await.unwrap() }
    };
    let aircraft_of = |flight: &'static Record| flight.text("aircraftId").unwrap();
    let captain_of = |id: &str| {
        let mut duties = FIXTURES.records("Assignment").iter();
        duties
            .find(|duty| duty.text("flightId") == Some(id) && duty.text("role") == Some("CAPTAIN"))
            .unwrap()
            .text("crewId")
            .unwrap()
    };

    let number = right_answer(&m1.expected)[0]["flightNumber"].clone();
    let flight = FIXTURES
        .records("Flight")
        .iter()
        .find(|flight| flight.text("flightNumber") == number.as_str());
    change("Flight", flight.unwrap().id(), "gate", json!("Z99")).await;
    let id = words(&m2.prompt).find(|word| word.starts_with("FL-")).unwrap();
    change("CrewMember", captain_of(&id), "name", json!("Renamed Pilot")).await;
    let passing = subject(&m3, |answer| {
        answer.as_object()?.iter().find(|(_, passes)| **passes == true).map(|(id, _)| &**id)
    });
    change("CrewMember", captain_of(passing.id()), "typeRatings", json!([])).await;
    change(
        "Aircraft",
        aircraft_of(subject(&m4, |answer| answer[0].as_str())),
        "advisories",
        json!([]),
    )
    .await;
    change("Flight", subject(&m5, |answer| answer[0]["id"].as_str()).id(), "distanceKm", json!(1))
        .await;
    change(
        "Aircraft",
        aircraft_of(subject(&m6, |answer| answer[0].as_str())),
        "homeBase",
        json!("LHR"),
    )
    .await;

    for (server, strategy) in airline.servers().await.iter().cartesian_product(STRATEGIES) {
        for instance in [&m1, &m2, &m3, &m4, &m5, &m6] {
            let Some(run) = server.run(instance, strategy).await else { continue };
            assert_ne!(run.answer(), right_answer(&instance.expected), "{}", run.label);
        }
    }
}

#[tokio::test]
async fn no_instruction_names_a_tool_or_a_cell() {
    let instances = SUITE.instances(&drawn_from(&FIXTURES)).unwrap();
    let prompts = instances.iter().map(|instance| &instance.prompt).chain([&SUITE.system_prompt]);
    let said: HashSet<_> = prompts.flat_map(|prompt| words(prompt)).collect();
    for server in Airline::start().await.servers().await {
        let tools = server.client.tools().iter().map(|tool| tool.name.as_str());
        for name in tools.chain([server.cell.condition.as_str(), "REST", "GraphQL"]) {
            assert!(!said.contains(name), "a prompt says {name}");
        }
    }
}

#[tokio::test]
async fn a_pair_is_listed_as_unable_only_when_its_tools_lack_a_needed_field() {
    let airline = Airline::start().await;
    let mut checked = 0;
    for condition in SUITE.conditions.iter().filter(|condition| condition.by_default) {
        for task in condition.unable.keys() {
            let server = airline.server(&condition.id).await;
            let mut offered = HashSet::new();
            for tool in server.client.tools() {
                offered.extend(words(&tool.description));
            }
            for able in ["M1@5", "M3@5", "M4@20"] {
                let run = server.run(&airline.instance(able), Strategy::Expert).await.unwrap();
                offered.extend(run.calls().flat_map(|call| words(&call.result)));
            }
            let instance = airline.instance(&format!("{task}@20"));
            let named = |field: &&String| words(&condition.unable[task]).contains(*field);
            let lacking = instance.evidence.fields.iter().filter(|field| !offered.contains(*field));
            assert!(lacking.filter(named).count() > 0, "{} {task}", condition.id);
            assert!(condition.plan(&instance, Strategy::Expert).is_none());
            checked += 1;
        }
    }
    assert!(checked > 0);
}
