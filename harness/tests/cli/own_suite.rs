//! `init`, replay and `script save`.

use std::fs;

use crate::support::provider::Provider;
use crate::support::{Launch, Sandbox, TOOLCOST};

fn example() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.toolcost("init").exits(0);
    sandbox
}

#[test]
fn the_example_suite_runs_as_it_is_and_is_never_overwritten() {
    let sandbox = example();
    sandbox.toolcost("run --suite my-api").exits(0);
    let rows = sandbox.rows("my-api");
    assert_eq!(rows.len(), 6);
    assert!(rows.iter().all(|row| row["correct"] == "true" && row["proof"] == "answer"));
    assert!(sandbox.read("my-api/suite.yaml").contains("\nversion: 2\n"));
    assert!(sandbox.read("my-api/scripts/api.d.ts").contains("declare const api"));

    sandbox.write("my-api/suite.yaml", "mine");
    assert!(sandbox.toolcost("init").exits(2).stderr.contains("my-api/suite.yaml exists"));
    assert_eq!(sandbox.read("my-api/suite.yaml"), "mine");
}

#[test]
fn init_keeps_paths_working_from_the_suites_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("api: v2.json", "{}");
    sandbox.write("tools/server.js", "");
    let mut init =
        sandbox.toolcost("init --base-url http://127.0.0.1:1 --endpoint http://127.0.0.1:1/g");
    init.args([
        "ci/Café shop",
        "--openapi",
        "api: v2.json",
        "--",
        "node",
        "tools/server.js",
        "tools",
    ]);
    init.exits(0);
    let suite = sandbox.read("ci/Café shop/suite.yaml");
    for expected in [
        r#"name: "Caf-shop""#,
        r#"spec: "../../api: v2.json""#,
        r#"command: ["node","../../tools/server.js","tools"]"#,
        "mode: describe",
    ] {
        assert!(suite.contains(expected), "{expected} is not in {suite}");
    }
}

#[test]
fn init_with_a_bad_argument_writes_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("shop --endpoint localhost:1", "\"localhost:1\" is not a URL"),
        ("shop --openapi lost.yaml --base-url http://127.0.0.1:1", "lost.yaml is neither"),
        ("shop --openapi lost.yaml", "--base-url"),
        ("published", "choose another"),
    ] {
        let printed = sandbox.toolcost(&format!("init {arguments}")).exits(2);
        assert!(printed.stderr.contains(cause), "{}", printed.stderr);
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn a_script_is_replayed_against_any_mcp_command() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("init mine --").args([TOOLCOST, "mcp", "M-G2"]).exits(0);
    let suite = sandbox.read("mine/suite.yaml").replace("Replace this with its answer", "AC-0007");
    sandbox.write("mine/suite.yaml", suite);
    let script = "version: 1\ncalls: [{tool: AircraftDetail, arguments: {id: AC-0007}}]";
    sandbox.write("mine/scripts/server/example.yaml", script);
    sandbox.toolcost("run --suite mine").exits(0);
    assert_eq!(sandbox.rows("mine")[0]["correct"], "true");
}

#[test]
fn the_examples_scripts_fail_on_a_wrong_answer_whose_values_all_came_back() {
    let sandbox = example();
    let suite = sandbox.read("my-api/suite.yaml");
    sandbox.write("my-api/suite.yaml", suite.replace("set: [FL-1077]", "set: [FL-1077, FL-0513]"));
    sandbox.toolcost("run --suite my-api --tasks delayed").exits(1);
    let rows = sandbox.rows("my-api");
    assert!(rows.len() == 3 && rows.iter().all(|row| row["outcome"] == "wrong"), "{rows:?}");
}

#[test]
fn the_gate_fails_and_names_a_fact_that_no_longer_comes_back() {
    let sandbox = Sandbox::with_yaml_scripts();
    sandbox.toolcost("budget update --suite my-api").exits(0);
    sandbox.toolcost("budget check --suite my-api").exits(0);
    // The same calls and tokens as before, so only the fact can fail the gate.
    sandbox.write("my-api/suite.yaml", sandbox.read("my-api/suite.yaml").replace("F32", "F33"));
    let printed = sandbox.toolcost("budget check --suite my-api").exits(1);
    assert!((printed.stdout + &printed.stderr).contains("gate \"F33\""));
}

/// A model that is wrong at first, then right by a long route, then right by a shorter one.
fn improving_model() -> Provider {
    const FLIGHT: (&str, &str) = ("getFlight", r#"{"id":"FL-1502"}"#);
    const OTHER: (&str, &str) = ("getAircraft", r#"{"id":"AC-0001"}"#);
    Provider::start(|call| match call.index {
        0 | 2 | 5 => call.call(&[FLIGHT]),
        1 => call.say(r#"{"terminal": "3", "gate": "A1"}"#),
        3 => call.call(&[OTHER, FLIGHT, ("getAircraft", r#"{"id":"AC-0002"}"#)]),
        6 => call.call(&[OTHER, FLIGHT]),
        _ => call.say(r#"{"terminal": "3", "gate": "F32"}"#),
    })
}

#[test]
fn the_shortest_correct_run_is_saved_and_its_replay_makes_the_same_calls() {
    let (sandbox, provider) = (Sandbox::with_yaml_scripts(), improving_model());
    let pair = "--suite my-api --conditions rest --tasks gate";
    let paid = |reps| {
        let run = format!("run {pair} --model claude-haiku-4-5 --yes --reps {reps}");
        provider.toolcost(&sandbox, &run).exits(0);
    };
    let save =
        |more: &str, code| sandbox.toolcost(&format!("script save {pair} {more}")).exits(code);
    assert!(save("", 2).stderr.contains("found no run"));
    paid(1);
    assert!(save("--force", 1).stdout.contains("no run made a call and was correct (wrong)"));
    paid(3);
    let by_hand = sandbox.read("my-api/scripts/rest/gate.yaml");
    assert!(save("", 0).stdout.contains("--force replaces it"));
    assert_eq!(sandbox.read("my-api/scripts/rest/gate.yaml"), by_hand);
    assert!(save("--force", 0).stdout.contains("saved 3 calls in 2 turns"));

    sandbox.toolcost(&format!("run {pair}")).exits(0);
    let rows = sandbox.rows("my-api");
    let figures = |source: &str, rep: &str| {
        let row =
            rows.iter().find(|row| row["usage_source"] == source && row["rep"] == rep).unwrap();
        ["correct", "inference_calls", "tool_calls", "tool_result_tokens"]
            .map(|column| row[column].clone())
    };
    assert_eq!(figures("modelled", "1"), figures("provider", "3"));

    let reworded = sandbox.read("my-api/suite.yaml").replace("From which", "Through which");
    sandbox.write("my-api/suite.yaml", reworded);
    assert!(save("--force", 2).stderr.contains("as they now stand"));
}

#[test]
fn a_broken_suite_is_a_usage_error_that_gives_the_place() {
    let sandbox = example();
    let broken = sandbox.read("my-api/suite.yaml").replace("mode: tools }", "mode: tool }");
    sandbox.write("my-api/suite.yaml", broken);
    for command in ["run", "budget check", "script save"] {
        let printed = sandbox.toolcost(&format!("{command} --suite my-api")).exits(2);
        assert!(printed.stderr.contains("my-api/suite.yaml:12:"), "{}", printed.stderr);
    }
}
