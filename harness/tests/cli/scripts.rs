//! Scripts that are programs: what they prove, what they are charged, and how they fail.

use serde_json::{Value, json};

use crate::support::tracker::{MODES, Tracker};
use crate::support::{Launch, TOOLCOST};

const COUNT: &str = "return { count: (await api.listIssues()).length };";
const JOIN: &str = "const issues = await api.listIssues({ state: 'open' });
return Promise.all(issues.map(async ({ number }) => {
  const comments = await api.listComments({ number });
  return { number, by: comments.at(-1).by };
}));";

fn ten() -> Value {
    json!({"values": {"count": 10}})
}

fn joined() -> Value {
    json!({"records": ([2, 4, 6, 8, 10].map(|n| json!({"number": n, "by": format!("last{n}")})))})
}

#[test]
fn one_script_serves_every_mode_and_is_charged_for_that_modes_calls() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&MODES);
    tracker.add(&mut suite, "join", joined(), JOIN);
    let total = "return { count: +paging(await api.listIssues())['x-total-count'] };";
    tracker.add(&mut suite, "total", ten(), total);
    tracker.add(&mut suite, "count", ten(), COUNT);
    tracker.run(&suite, 0);

    for row in tracker.sandbox.rows("s") {
        assert_eq!([&row["correct"], &row["proof"]], ["true", "answer"], "{row:?}");
    }
    let charged: [[u32; 3]; 4] = MODES.map(|mode| {
        let row = tracker.row(mode, "join");
        ["inference_calls", "discovery_calls", "tool_calls"].map(|name| row[name].parse().unwrap())
    });
    // The five comment lists are one turn. Two searches and a description come before the data.
    assert_eq!(charged, [[3, 0, 6], [5, 3, 9], [3, 0, 6], [4, 3, 4]]);
}

#[test]
fn a_wrong_script_fails_though_its_results_hold_the_expected_values() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&MODES);
    let wrong = [
        (
            "one-record",
            ten(),
            "return { count: [await api.getIssue({ number: 10 })].length };".into(),
        ),
        ("no-result", ten(), "await api.listIssues(); return { count: 10 };".into()),
        ("no-call", ten(), "return { count: 10 };".into()),
        ("first-comment", joined(), JOIN.replace("at(-1)", "at(0)")),
        ("no-filter", joined(), JOIN.replace("state: 'open'", "")),
        ("other-field", joined(), JOIN.replace(").by", ").text")),
    ];
    for (id, expected, script) in wrong {
        tracker.add(&mut suite, id, expected, &script);
    }
    tracker.run(&suite, 1);
    assert_eq!(tracker.sandbox.item_column("correct"), ["false"; 24]);
    assert_eq!(tracker.sandbox.item_column("proof"), [""; 24]);
    for mode in MODES {
        assert!(tracker.row(mode, "no-result")["detail"].contains("reads no result"));
    }
    tracker.sandbox.toolcost("budget update --suite s").exits(1);
}

#[test]
fn a_failure_names_the_file_the_line_and_the_cause() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&MODES);
    let failures = [
        ("refused", "await api.getIssue({ number: 99 });", ":2: ", "no such issue"),
        ("misspelt", "await api.listIsues();", ":2: ", "listIssues"),
        ("argument", "await api.listIssues({ status: 'open' });", ":2: ", "status"),
        ("syntax", "const = 1;", ":2: ", "SyntaxError"),
        ("null", "issues[99].title;", ":2: ", "title"),
        ("unawaited", "return api.listIssues().map(String);", ":2: ", "`await`"),
        (
            "dropped",
            "issues.forEach(() => api.listIssues()); return { count: 10 };",
            ": ",
            "`await`",
        ),
        ("nan", "return { count: issues.size * 2 };", ":", "count is NaN"),
        ("set", "return new Set(issues);", ":", "is a Set"),
        ("text", "return `{\"count\": ${issues.length}}`;", ": ", "Return an object"),
        ("silent", "issues.length;", ": ", "returned nothing"),
        ("endless", "for (;;) {}", ": ", "endless loop"),
        // One allocation, so that the time limit cannot come first.
        ("greedy", "new ArrayBuffer(2 ** 28);", ": ", "memory"),
        (
            "chatty",
            "await Promise.all(Array.from({ length: 3000 }, () => api.listIssues()));",
            ": ",
            "2000 requests",
        ),
    ];
    for (id, line, ..) in failures {
        tracker.add(
            &mut suite,
            id,
            ten(),
            &format!("const issues = await api.listIssues();\n{line}"),
        );
    }
    tracker.run(&suite, 1);
    for (id, _, place, cause) in failures {
        for mode in MODES {
            let row = tracker.row(mode, id);
            let detail = &row["detail"];
            assert_eq!(row["outcome"], "script_failed", "{id} on {mode}: {detail}");
            assert!(
                detail.contains(&format!("{id}.js{place}")) && detail.contains(cause),
                "{mode}: {detail}"
            );
        }
    }
}

#[test]
fn a_caught_error_can_be_the_answer() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&MODES);
    let script =
        "return { exists: await api.getIssue({ number: 99 }).then(() => true, () => false) };";
    tracker.add(&mut suite, "exists", json!({"values": {"exists": false}}), script);
    tracker.run(&suite, 0);
    assert_eq!(tracker.sandbox.item_column("correct"), ["true"; 4]);
}

#[test]
fn a_conditions_own_or_shared_folder_overrides_the_script_and_can_call_its_tools() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools", "bare"]);
    tracker.add(&mut suite, "count", ten(), "throw new Error('the general script ran');");
    let server = json!([
        TOOLCOST,
        "mcp",
        "--openapi",
        "api.json",
        "--base-url",
        tracker.url,
        "--mode",
        "tools",
        "--header",
        "Authorization: Bearer dummy-tracker-token"
    ]);
    suite["conditions"]
        .as_array_mut()
        .unwrap()
        .push(json!({"id": "theirs", "command": server, "scripts": "named"}));
    suite["conditions"][0]["scripts"] = "named".into();
    tracker.sandbox.write("s/scripts/named/count.js", COUNT.replace("api.", "tools."));
    tracker.sandbox.write("s/scripts/bare/count.js", COUNT);
    tracker.run(&suite, 0);
    assert_eq!(tracker.sandbox.item_column("correct"), ["true"; 3]);

    tracker.sandbox.write("s/scripts/cuont.js", COUNT);
    assert!(tracker.run(&suite, 2).stderr.contains("no task \"cuont\""));
}

#[test]
fn a_graphql_script_is_charged_for_the_look_ups_that_show_its_fields() {
    let sandbox = crate::support::Sandbox::new();
    let condition =
        |mode| json!({"id": mode, "graphql": {"api": "airline", "mode": mode}, "scripts": "graph"});
    let task = json!({"id": "one", "prompt": "Which?", "expected": {"values": {"id": "FL-0001"}}});
    let suite = json!({"version": 2, "name": "s", "conditions": [condition("describe"), condition("search")], "tasks": [task]});
    sandbox.write("s/suite.yaml", suite.to_string());
    let script = "const { flight } = await graphql(`query ($id: ID!) { flight(id: $id) { id flightNumber } }`, { id: 'FL-0001' });
return { id: flight.id };";
    sandbox.write("s/scripts/graph/one.js", script);
    sandbox.toolcost("run --suite s").exits(0);
    for row in sandbox.rows("s") {
        assert!(row["correct"] == "true" && row["discovery_calls"] != "0", "{row:?}");
    }
    let removed = sandbox.replay_without_unused_fields(sandbox.path("s"));
    assert!(
        removed.values().flatten().map(|field| &field.path).eq(["data.flight.flightNumber"; 2])
    );

    sandbox.write("s/scripts/graph/one.js", script.replace("flightNumber", "colour"));
    sandbox.toolcost("run --suite s").exits(1);
    for detail in sandbox.item_column("detail") {
        assert!(detail.contains("one.js:1: ") && detail.contains("colour"), "{detail}");
    }
}

#[test]
fn a_list_of_calls_passes_only_as_facts_seen() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools", "code"]);
    tracker.add(&mut suite, "count", ten(), COUNT);
    let calls = "version: 1\ncalls: [{tool: getIssue, arguments: {number: 10}}]";
    tracker.sandbox.write("s/scripts/tools/count.yaml", calls);
    let printed = tracker.run(&suite, 0).stdout;
    assert_eq!(tracker.sandbox.item_column("correct"), ["true"; 2]);
    assert_eq!(tracker.sandbox.item_column("proof"), ["facts_seen", "answer"]);
    assert!(
        printed.contains("(1/1 facts seen)") && printed.contains("That proves no"),
        "{printed}"
    );
}

#[test]
fn an_api_that_cannot_be_used_is_named_and_nothing_is_ranked() {
    let tracker = Tracker::start();
    let faults = [
        ("/headers/Authorization", "Bearer wrong", "401"),
        ("/openapi/base_url", "http://127.0.0.1:1", "could not be reached"),
    ];
    for (setting, value, cause) in faults {
        let mut suite = tracker.suite(&["tools", "discovery", "code"]);
        tracker.add(&mut suite, "count", ten(), COUNT);
        tracker
            .sandbox
            .write("s/scripts/tools/count.yaml", "version: 1\ncalls: [{tool: listIssues}]");
        for condition in suite["conditions"].as_array_mut().unwrap() {
            *condition.pointer_mut(setting).unwrap() = value.into();
        }
        let printed = tracker.run(&suite, 1).stdout;
        assert!(printed.contains("Nothing was measured"), "{printed}");
        assert!(tracker.sandbox.item_column("detail").iter().all(|detail| detail.contains(cause)));
        let summary = tracker.sandbox.read("results/s/summary.md");
        assert!(
            summary.contains(cause) && !summary.contains("valid JSON") && !summary.contains('×'),
            "{summary}"
        );
    }
}

#[test]
fn a_suite_with_an_unable_pair_and_no_naive_plan_says_nothing_of_the_naive_model() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools", "bare"]);
    tracker.add(&mut suite, "count", ten(), COUNT);
    tracker.add(&mut suite, "join", joined(), JOIN);
    suite["conditions"][1]["unable"] = json!({"join": "it has no comments"});
    let printed = tracker.run(&suite, 0);
    let said = printed.stdout + &printed.stderr + &tracker.sandbox.read("results/s/summary.md");
    assert!(said.contains("unable") && !said.contains("naive"), "{said}");
}

#[test]
fn init_writes_a_script_that_runs_on_the_api_and_writes_nothing_there() {
    let tracker = Tracker::start();
    let mut init = tracker
        .sandbox
        .toolcost(&format!("init mine --openapi s/api.json --base-url {}", tracker.url));
    let token = ("TRACKER_TOKEN", "dummy-tracker-token");
    init.args(["--header", "Authorization: Bearer ${TRACKER_TOKEN}"]).envs([token]).exits(0);
    assert!(tracker.sandbox.read("mine/scripts/example.js").contains("api.listIssues"));
    assert!(!tracker.sandbox.read("mine/suite.yaml").contains(token.1));
    tracker.sandbox.toolcost("run --suite mine").envs([token]).exits(0);
    let rows = tracker.sandbox.rows("mine");
    assert!(rows.len() > 1 && rows.iter().all(|row| row["proof"] == "answer"), "{rows:?}");
    assert!(tracker.closed().is_empty());
}

#[test]
fn look_ups_are_charged_however_a_script_spells_its_calls() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["discovery", "code"]);
    let spellings = [
        ("apart", "const { listIssues } = api; const all = await listIssues();"),
        ("helper", "const get = (name) => api[name](); const all = await get('listIssues');"),
        ("template", "const any = `*/*`; const all = await api.listIssues(); /* api.getIssue */"),
    ];
    for (id, start) in spellings {
        tracker.add(&mut suite, id, ten(), &format!("{start}\nreturn {{ count: all.length }};"));
    }
    tracker.run(&suite, 0);
    assert_eq!(tracker.sandbox.item_column("discovery_calls"), ["2"; 6]);
}

#[test]
fn comparing_a_text_result_is_reading_it() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&MODES);
    let tests = [("equal", "=== 'ok'"), ("number", "=== 7"), ("search", ".includes('fine')")];
    for (id, test) in tests {
        let script = format!("return {{ healthy: (await api.getHealth()){test} }};");
        tracker.add(&mut suite, id, json!({"values": {"healthy": false}}), &script);
    }
    tracker.run(&suite, 0);
}

#[test]
fn the_runs_of_a_task_that_the_suite_no_longer_has_leave_the_report() {
    let tracker = Tracker::start();
    for id in ["old", "new"] {
        let mut suite = tracker.suite(&["tools"]);
        tracker.add(&mut suite, id, ten(), COUNT);
        tracker.run(&suite, 0);
        assert_eq!(tracker.sandbox.item_column("task_id"), [id]);
        std::fs::remove_file(tracker.sandbox.path(format!("s/scripts/{id}.js"))).unwrap();
    }
}

#[test]
fn a_yaml_scripts_fact_must_come_back_in_its_own_field() {
    let sandbox = crate::support::Sandbox::new();
    let body = sandbox.path("body.json");
    let url = crate::support::mcp::serve(
        axum::Router::new().fallback(async move || std::fs::read(&body).unwrap()),
    );
    sandbox.item_suite(crate::support::item_suite::rest(&url), 1, "Ada");
    let exits = |body: &str, command: &str, code| {
        sandbox.write("body.json", body);
        sandbox.toolcost(&format!("budget {command} --suite s")).exits(code).stdout
    };
    let (own, elsewhere) = (r#"{"name":"Ada","owner":"Eve"}"#, r#"{"name":"Eve","owner":"Ada"}"#);
    exits(own, "update", 0);
    for command in ["check", "update"] {
        assert!(exits(elsewhere, command, 1).contains("did not come back: name \"Ada\""));
    }
}
