//! Users' scripts, replayed against the live airline as against any API.

use expect_test::expect;
use serde_json::{Value, json};
use toolcost_suite::{Plan, PlannedCall, Script, Step, Strategy, missing_facts};

use crate::support::{Airline, FIXTURES, converse, folder, load, no_generator, refusal};

fn suite(task: &str) -> String {
    format!(
        "version: 1\nname: mine\nconditions: [{{id: api, openapi: {{api: airline, mode: tools}}}}]\n\
         tasks: [{{id: T, prompt: 'What?', {task}}}]"
    )
}

fn plan(task: &str, script: &str, strategy: Strategy) -> Option<Plan> {
    let folder = folder(&[("suite.yaml", &suite(task)), ("scripts/api/T.yaml", script)]);
    let suite = load(folder.path()).unwrap();
    suite.conditions[0].plan(&suite.instances(&no_generator).unwrap()[0], strategy)
}

fn missing(task: &str, results: &[&str]) -> Vec<String> {
    let folder = folder(&[("suite.yaml", &suite(task))]);
    let instances = load(folder.path()).unwrap().instances(&no_generator).unwrap();
    missing_facts(&instances[0], results)
}

const CHAIN: &str = "\
version: 1
calls:
  - tool: getFlight
    name: flight
    arguments: { id: FL-0001 }
  - parallel:
      - tool: getAircraft
        arguments: { id: '{{flight/data/aircraftId/id}}' }
      - tool: getFlight
        arguments: { id: FL-0001 }
";

#[tokio::test]
async fn a_script_answers_only_while_the_facts_come_back() {
    let airline = Airline::start().await;
    let server = airline.server("M-R1-fat").await;
    let id = FIXTURES.records("Flight")[0].text("aircraftId").unwrap();
    let tail = FIXTURES.find("Aircraft", id).unwrap().text("serialNumber").unwrap();
    let task = format!("expected: {{values: {{serial: '{tail}'}}}}");
    assert!(plan(&task, CHAIN, Strategy::Naive).is_none());
    let plan = plan(&task, CHAIN, Strategy::Expert).unwrap();

    let run = converse(&plan, &server.client, "api__", |_| {}).await;
    assert_eq!(run.answer(), json!({ "serial": tail }));
    assert_eq!(run.turns.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(run.turns[1][0].input, json!({ "id": id }));

    airline.backend.set_field("Aircraft", id, "serialNumber", json!("changed")).await.unwrap();
    let run = converse(&plan, &server.client, "", |_| {}).await;
    assert_eq!(run.last, Step::GiveUp(format!("these facts did not come back: serial \"{tail}\"")));
}

#[tokio::test]
async fn a_lost_tool_or_reference_is_named() {
    let server = Airline::start().await.server("M-R1-fat").await;
    for (script, cause) in [
        (CHAIN.replace("getAircraft", "getPlane"), "no tool is named getPlane"),
        (CHAIN.replace("aircraftId", "planeId"), "{{flight/data/planeId/id}} found nothing"),
    ] {
        let plan = plan("expected: {set: [FL-0001]}", &script, Strategy::Expert).unwrap();
        assert_eq!(
            converse(&plan, &server.client, "", |_| {}).await.last,
            Step::GiveUp(cause.into())
        );
    }
}

#[tokio::test]
async fn a_saved_script_sends_the_same_arguments_again() {
    let input = json!({
        "id": "0012", "no": "no", "n": 7, "digits": "7", "none": null, "word": "null", "empty": {},
        "query": "{\n  a(b: \"c\") # d\n}\n", "odd": " é: #\t", "code": "if (a) {{b/c}}", "1e3": "1e3",
    });
    let call = |input: &Value| PlannedCall { name: "getFlight".into(), input: input.clone() };
    let calls = vec![call(&input), call(&json!({}))];
    let script = Script::new(vec![calls.clone()]).to_yaml().unwrap();
    let plan = plan("expected: {set: [a]}", &script, Strategy::Expert).unwrap();
    let tools = [toolcost_suite::ShownTool {
        name: "getFlight".into(),
        description: String::new(),
        input_schema: json!({}),
    }];
    assert_eq!(plan.next(&Default::default(), &tools, &[]).await, Step::Calls(calls));
}

#[test]
fn a_fact_must_come_from_its_own_record() {
    let task =
        "expected: {verdicts: {1: true, 2: false}}, facts: {1: {done: true}, 2: {done: false}}";
    assert_eq!(missing(task, &[r#"[{"id":1,"done":true},{"id":2,"done":false}]"#]), [""; 0]);
    assert_eq!(
        missing(task, &[r#"[{"id":1,"done":false},{"id":2,"done":true}]"#]),
        ["done true for 1", "done false for 2"]
    );
    let task = "expected: {records: [{id: a, price: 5}, {id: b, price: 6}]}";
    assert_eq!(
        missing(task, &[r#"{"items":[{"id":"a","price":6},{"id":"b","price":6.0}]}"#]),
        ["price 5 for a"]
    );
}

#[test]
fn values_match_whole_in_json_and_in_prose_and_times_match_as_instants() {
    let task = "expected: {values: {name: Ada, at: '2026-01-01T12:00:00Z', open: true}}";
    assert_eq!(
        missing(task, &[r#"{"by":"Ada","when":"2026-01-01T13:00:00+01:00"} appended"#]),
        [""; 0]
    );
    assert_eq!(missing(task, &["Ada, at 2026-01-01T12:00:00Z."]), [""; 0]);
    assert_eq!(
        missing(task, &["Adam", r#"{"by":"Ada L","at":"2026-01-01T12:00:00Z","open":false}"#]),
        ["name \"Ada\"", "open true"]
    );
    let counted = "expected: {values: {count: 2}}, facts: {count: {state: late}}";
    assert_eq!(missing(counted, &[r#"[{"state":"late"},{"state":"late"}]"#]), [""; 0]);
    assert_eq!(missing(counted, &[r#"[{"was":"late"}]"#]), ["state \"late\""]);
}

#[test]
fn a_broken_or_stray_script_is_refused_with_place_and_cause() {
    let complaints = [
        ("scripts/api/T.yaml", CHAIN.replace("name: flight", "name: first")),
        ("scripts/api/T.yaml", CHAIN.replace("arguments: { id: FL", "args: { id: FL")),
        ("scripts/api/T.yaml", "version: 1\ncalls:\n  - arguments: {}\n".into()),
        ("scripts/api/T.yaml", "version: 1\ncalls: []\n".into()),
        ("scripts/api/renamed.yaml", CHAIN.into()),
        ("scripts/old/T.yml", CHAIN.into()),
    ]
    .map(|(path, script)| {
        let files = [
            ("suite.yaml", &*suite("expected: {set: [a]}")),
            (path, &script),
            ("scripts/README.md", ""),
        ];
        let folder = folder(&files);
        refusal(&folder, &load(folder.path()).unwrap_err()) + "\n"
    });
    expect![[r#"
        scripts/api/T.yaml:7:9: {{flight/data/aircraftId/id}} refers to no call of an earlier turn; give that call `name: flight`
        scripts/api/T.yaml:5:5: unknown field `args`, expected one of `tool`, `arguments`, `name`, `parallel`
        scripts/api/T.yaml:3:5: write either `tool` with its `arguments`, or a list of those under `parallel`
        scripts/api/T.yaml:2:8: a script needs at least one call
        scripts/api/renamed.yaml: the suite has no task "renamed", only T; rename or delete this script
        scripts/old/T.yml: the suite has no condition "old", only api; rename or delete this script
    "#]].assert_eq(&complaints.concat());
}

#[test]
fn an_old_value_that_stands_elsewhere_does_not_hide_a_changed_field() {
    let task = "expected: {values: {city: Leeds}}";
    assert_eq!(missing(task, &[r#"{"city":"York","born":"Leeds"}"#]), ["city \"Leeds\""]);
    let task = "expected: {records: [{id: 1, total: 5}, {id: 2, total: 6}]}";
    let swapped = r#"{"page":1,"size":2,"items":[{"id":1,"total":6},{"id":2,"total":5}]}"#;
    assert_eq!(missing(task, &[swapped]), ["total 5 for 1", "total 6 for 2"]);
}
