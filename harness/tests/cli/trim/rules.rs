//! What the command line says of faulty rules.

use serde_json::json;

use crate::support::{Launch, Sandbox};

#[test]
fn a_bad_file_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for (last_lines, line, cause) in [
        ("encoding: csv", 4, "table"),
        ("  b: {keep: [x], drop: [y]}", 4, "exactly one of"),
        ("  b:\n    kep: [x]", 5, "kep"),
        ("  b:\n    keep: ['items[0].id']", 5, "give no index"),
        ("  b: {keep: []}", 4, "at least one field"),
        ("  a: {hide: true}", 4, "duplicate"),
    ] {
        sandbox
            .write("trim.yaml", format!("version: 1\ntools:\n  a: {{drop: [x]}}\n{last_lines}\n"));
        let stderr = sandbox.toolcost("mcp --trim trim.yaml M-R1").exits(2).stderr;
        assert!(
            stderr.contains(&format!("trim.yaml:{line}:")) && stderr.contains(cause),
            "{last_lines}: {stderr}"
        );
    }
    sandbox.write("trim.yaml", "version: 2\n");
    assert!(sandbox.toolcost("mcp --trim trim.yaml M-R1").exits(2).stderr.contains("version 1"));
    assert!(
        sandbox.toolcost("mcp --trim none.yaml M-R1").exits(2).stderr.contains("toolcost trim")
    );
}

#[test]
fn a_rule_that_matches_no_tool_or_no_field_gets_a_warning() {
    let tracker = crate::support::tracker::Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    suite["conditions"][0]["trim"] = "trim.yaml".into();
    tracker.sandbox.write("s/trim.yaml", "version: 1\ntools:\n  listIsues: {drop: [url]}\n  getIssue: {drop: [url, autor]}\n  listIssues: {drop: [url]}");
    let script = "await api.listIssues(); let n = 0; for (const number of [1, 2, 3]) n += (await api.getIssue({ number })).number; return { n };";
    tracker.add(&mut suite, "sum", json!({"values": {"n": 6}}), script);
    assert!(tracker.run(&suite, 0).stderr.contains("listIsues matches no tool"));

    // A run's task sees only some of the fields, so paths are checked only while serving.
    let mut server = tracker.sandbox.toolcost("mcp tools --suite s --trim s/trim.yaml");
    server.stderr(std::fs::File::create(tracker.sandbox.path("stderr")).unwrap());
    let mut client = crate::support::stdio::RawClient::start(server);
    client.call("listIssues", json!({}));
    for number in 1..=3 {
        client.call("getIssue", json!({"number": number}));
    }
    let stderr = tracker.sandbox.read("stderr");
    assert!(stderr.contains("getIssue, nothing has matched autor so"), "{stderr}");
    assert!(!stderr.contains("rule for listIssues"), "{stderr}");
}
