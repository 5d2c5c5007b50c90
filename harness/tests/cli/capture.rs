//! The gate on tool surfaces.

use serde_json::{Value, json};

use crate::support::{Launch, Sandbox, repository};

#[test]
fn the_airlines_pinned_tool_surfaces_are_current() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("capture").exits(0);
    assert!(sandbox.read("results/capture-airline/M-R1-lean.json").contains("scheduledDeparture"));
}

#[test]
fn a_changed_tool_fails_the_gate_by_name_until_it_is_pinned() {
    let sandbox = Sandbox::new();
    sandbox.command("cp").arg("-r").arg(repository("tasks/airline")).arg("copy").exits(0);
    let operation = "copy/operations/screens/CrewDetail.graphql";
    sandbox.write(operation, format!("# Reworded.\n{}", sandbox.read(operation)));
    let capture = "capture --suite copy --conditions M-G2";
    let printed = sandbox.toolcost(capture).exits(1);
    assert!(
        printed.stdout.contains("M-G2: CrewDetail's description changed"),
        "{}",
        printed.stdout
    );
    sandbox.toolcost(&format!("{capture} --update")).exits(0);
    sandbox.toolcost(capture).exits(0);
}

/// The suite `s`, with both conditions pinned. Each has its own copy of one document.
fn twins() -> Sandbox {
    let sandbox = Sandbox::new();
    let condition = |id: &str| {
        let get = json!({"operationId": "getItem", "summary": "Gets it", "responses": {}});
        let document = json!({"openapi": "3.0.3", "paths": {"/item": {"get": get}}});
        sandbox.write(&format!("s/{id}.json"), document.to_string());
        let spec = format!("{id}.json");
        json!({"id": id, "openapi": {"spec": spec, "base_url": "http://127.0.0.1:1", "mode": "tools"}})
    };
    let task = json!({"id": "t", "prompt": "Which?", "expected": {"set": [1]}});
    let conditions = ["first", "second"].map(condition);
    let suite = json!({"version": 2, "name": "s", "conditions": conditions, "tasks": [task]});
    sandbox.write("s/suite.yaml", suite.to_string());
    sandbox.toolcost("capture --suite s --update").exits(0);
    sandbox
}

fn reword(sandbox: &Sandbox, document: &str) {
    sandbox.write(document, sandbox.read(document).replace("Gets it", "Reads it"));
}

#[test]
fn identical_tools_are_listed_once_and_each_condition_is_still_checked() {
    let sandbox = twins();
    assert!(sandbox.read("s/surfaces/first.json").contains("getItem"));
    let second: Value = serde_json::from_str(&sandbox.read("s/surfaces/second.json")).unwrap();
    assert_eq!(second, json!({"version": 2, "same_as": "first"}));

    reword(&sandbox, "s/second.json");
    let printed = sandbox.toolcost("capture --suite s").exits(1).stdout;
    assert!(printed.contains("second: getItem's description changed"), "{printed}");
    assert!(!printed.contains("first:"), "{printed}");
}

#[test]
fn updating_one_condition_keeps_the_tools_of_another_that_referred_to_it() {
    let sandbox = twins();
    reword(&sandbox, "s/first.json");
    sandbox.toolcost("capture --suite s --conditions first --update").exits(0);
    sandbox.toolcost("capture --suite s").exits(0);
    assert!(sandbox.read("s/surfaces/second.json").contains("Gets it"));
}

#[test]
fn a_file_that_refers_to_no_list_or_is_newer_is_named_and_an_update_replaces_it() {
    let sandbox = twins();
    for (file, cause) in [
        (json!({"version": 2, "same_as": "gone"}), "it refers to gone"),
        (json!({"version": 2, "same_as": "second"}), "it refers to second"),
        (json!({"version": 3}), "newer"),
    ] {
        sandbox.write("s/surfaces/second.json", file.to_string());
        let stderr = sandbox.toolcost("capture --suite s").exits(1).stderr;
        assert!(stderr.contains("surfaces/second.json") && stderr.contains(cause), "{stderr}");
        sandbox.toolcost("capture --suite s --update").exits(0);
    }
}
