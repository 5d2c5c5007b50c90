//! What rules do to one result.

use serde_json::{Value, json};
use toolcost_fields::trim::{Notice, Rules, Store, Trimmer};

use crate::support::{Launch, Sandbox};

fn trimmer(rule: &str) -> Trimmer {
    Trimmer::new(
        Rules::parse("trim.yaml", format!("version: 1\ntools:\n  t: {rule}").as_bytes()).unwrap(),
    )
}

/// The result without its notice, and the paths that the notice names.
fn trimmed(rule: &str, arguments: Value, result: &str) -> Option<(String, Vec<String>)> {
    let text =
        trimmer(rule).trim("t", arguments.as_object().unwrap(), result, &Store::default())?;
    Notice::take(&text).map(|(text, notice)| (text, notice.named))
}

fn long() -> String {
    "long ".repeat(40)
}

#[test]
fn keep_and_drop_go_through_lists_and_leave_numbers_and_the_text_around_as_they_are() {
    let result = format!(
        "[{{\"id\": 123456789012345678901234, \"at\": {{\"x\": 1.50, \"y\": \"{}\"}}}}, {{\"id\": 2, \"at\": null}}]\n\nX-Total-Count: 9",
        long()
    );
    let wanted = "[{\"id\":123456789012345678901234,\"at\":{\"x\":1.50}},{\"id\":2,\"at\":null}]\n\nX-Total-Count: 9";
    for rule in ["{keep: [id, at.x]}", "{drop: [at.y]}", "{drop: ['*.y']}"] {
        assert_eq!(
            trimmed(rule, json!({}), &result),
            Some((wanted.into(), vec!["at.y".into()])),
            "{rule}"
        );
    }
}

#[test]
fn paging_fields_and_errors_are_kept_whatever_the_rule() {
    let result = json!({"meta": {"build": long(), "NextPageUrl": "c", "error": "e"}, "total": 9, "errors": ["partial"], "items": [{"id": 1, "count": 3}]});
    let wanted = json!({"meta": {"NextPageUrl": "c", "error": "e"}, "total": 9, "errors": ["partial"], "items": [{"id": 1}]});
    for rule in ["{keep: [items.id]}", "{drop: [meta, total, errors, items.count]}"] {
        assert_eq!(
            trimmed(rule, json!({}), &result.to_string()).unwrap().0,
            wanted.to_string(),
            "{rule}"
        );
    }
}

#[test]
fn a_field_that_the_call_asks_for_by_name_is_kept() {
    let result =
        json!([{"id": 1, "padding": long(), "body": "b", "author": {"id": 2, "email": "e"}}])
            .to_string();
    for (arguments, wanted) in [
        (json!({"fields": "id,body"}), json!([{"id": 1, "body": "b"}])),
        (json!({"$select": ["author.email"]}), json!([{"id": 1, "author": {"email": "e"}}])),
        (json!({"fields": "author.id"}), json!([{"id": 1, "author": {"id": 2}}])),
        (json!({"includeBody": true}), json!([{"id": 1, "body": "b"}])),
        (json!({"path": "/issues?fields=body"}), json!([{"id": 1, "body": "b"}])),
        (
            json!({"query": {"expand": "author"}}),
            json!([{"id": 1, "author": {"id": 2, "email": "e"}}]),
        ),
        (json!({"query": "{ issues { body } }"}), json!([{"id": 1, "body": "b"}])),
        (json!({"title": "body", "includeBody": false}), json!([{"id": 1}])),
    ] {
        for rule in ["{keep: [id]}", "{drop: [padding, body, author]}"] {
            assert_eq!(
                trimmed(rule, arguments.clone(), &result).unwrap().0,
                wanted.to_string(),
                "{rule} {arguments}"
            );
        }
    }
}

#[test]
fn text_another_kind_of_result_and_a_saving_smaller_than_the_notice_pass_unchanged() {
    let others = [
        long(),
        format!("{{\"id\": 1, \"body\": \"{}", long()),
        json!({"error": true, "total": 2, "message": long()}).to_string(),
        json!({"id": 1, "a": 2}).to_string(),
    ];
    for result in others {
        assert_eq!(trimmed("{keep: [id]}", json!({}), &result), None, "{result}");
    }
}

#[test]
fn the_same_result_gives_the_same_bytes_and_what_is_kept_is_bounded() {
    let (trimmer, store, arguments) =
        (trimmer("{keep: [id]}"), Store::default(), Default::default());
    let id = |result: Value| {
        Notice::take(&trimmer.trim("t", &arguments, &result.to_string(), &store).unwrap())
            .unwrap()
            .1
            .id
    };
    let first = id(json!({"id": 0, "body": long()}));
    assert_eq!(first, id(json!({"id": 0, "body": long()})));
    assert_ne!(first, id(json!({"id": 0, "body": long() + "."})));
    assert!(store.get(&first).is_some());
    let last =
        (1..=4000).map(|number| id(json!({"id": number, "body": long()}))).collect::<Vec<_>>();
    assert!(store.get(&first).is_none() && last.iter().all(|id| store.get(id).is_some()));
}

#[test]
fn a_file_saved_another_way_gives_the_same_rules() {
    let text = "version: 1\nencoding: table\ntools:\n  t: {keep: [id, no, 404]}\n";
    let clean = Rules::parse("f", text.as_bytes()).unwrap();
    assert_eq!(clean.tools["t"].paths(), ["id", "no", "404"]);
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted = text.replace("version: 1", "version: \"1\"");
    assert_ne!(quoted, text);
    for bytes in [
        quoted.into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        utf16,
    ] {
        assert_eq!(Rules::parse("f", &bytes).unwrap(), clean);
    }
}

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
            stderr.contains(&format!("trim.yaml:{line}: ")) && stderr.contains(cause),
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
    let stderr = tracker.run(&suite, 0).stderr;
    assert!(
        stderr.contains("listIsues matches no tool")
            && stderr.contains("getIssue, nothing has matched autor so"),
        "{stderr}"
    );
    assert!(!stderr.contains("rule for listIssues"), "{stderr}");
}

#[test]
fn a_file_or_a_document_gets_no_table() {
    let trimmer = Trimmer::new(Rules::parse("f", b"version: 1\nencoding: table").unwrap());
    let records = crate::support::transcript::issues(0, 5);
    let has_table = |tool, result: &str| {
        trimmer.trim(tool, &Default::default(), result, &Store::default()).is_some()
    };
    assert!(has_table("list_issues", &records));
    assert!(
        !has_table("read_text_file", &records)
            && !has_table("get_page", &format!("# Notes\n{records}\n"))
    );
}
