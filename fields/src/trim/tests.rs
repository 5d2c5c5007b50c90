//! What rules do to one result.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

use super::{
    Comments, EVERYTHING, Encoding, Notice, Rule, Rules, Store, Trimmer, WriteBack, restored,
};
use crate::decode::leading_value;

const ORDERS: &str = include_str!("samples/orders.json");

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
    "long ".repeat(220)
}

#[test]
fn keep_and_drop_go_through_lists_and_leave_numbers_and_the_text_around_as_they_are() {
    let result = format!(
        "[{{\"id\": 123456789012345678901234, \"at\": {{\"x\": 1.50, \"y\": \"{}\"}}}}, {{\"id\": 2, \"at\": null}}]\n\nX-Total-Count: 9",
        long()
    );
    let wanted = "[{\"id\":123456789012345678901234,\"at\":{\"x\":1.50}},{\"id\":2,\"at\":null}]\n\nX-Total-Count: 9";
    for (rule, path) in
        [("{keep: [id, at.x]}", "at.y"), ("{drop: [at.y]}", "at.y"), ("{drop: ['*.y']}", "*.y")]
    {
        assert_eq!(
            trimmed(rule, json!({}), &result),
            Some((wanted.into(), vec![path.into()])),
            "{rule}"
        );
    }
}

#[test]
fn paging_fields_and_errors_of_any_size_are_kept_whatever_the_rule() {
    let items = |count| json!([{"id": 1, "count": count}, {"id": 2, "count": count}]);
    let result = json!({"meta": {"build": long(), "NextPageUrl": long()}, "Errors": [long()], "items": items(3)});
    let wanted = json!({"meta": {"NextPageUrl": long()}, "Errors": [long()], "items": [{"id": 1}, {"id": 2}]});
    for rule in ["{keep: [items.id]}", "{drop: [meta, Errors, items.count]}"] {
        assert_eq!(
            trimmed(rule, json!({}), &result.to_string()).unwrap().0,
            wanted.to_string(),
            "{rule}"
        );
    }
}

#[test]
fn what_is_small_passes_under_any_name_unless_every_record_has_it() {
    let record = |id| json!({"id": id, "body": long(), "colour": "red"});
    let with = |mut record: Value, key: &str, value: Value| {
        record[key] = value;
        record
    };
    let pair = json!([{"id": 1}, {"id": 2}]);
    for (rule, result, wanted) in [
        (
            "{keep: [items.id]}",
            json!({"items": [record(1), record(2)], "weiter": "x".repeat(900), "stand": {"teil": true, "log": long()}}),
            json!({"items": pair, "weiter": "x".repeat(900), "stand": {"teil": true}}),
        ),
        (
            "{keep: [id]}",
            json!([record(1), with(record(2), "fehler", json!({"code": 403}))]),
            json!([{"id": 1}, {"id": 2, "fehler": {"code": 403}}]),
        ),
        (
            "{keep: [id]}",
            json!([with(record(1), "gut", true.into()), with(record(2), "gut", false.into())]),
            json!([{"id": 1, "gut": true}, {"id": 2, "gut": false}]),
        ),
        (
            "{keep: [ids]}",
            json!({"ids": [1, 2], "weiter": "x".repeat(900), "log": long()}),
            json!({"ids": [1, 2], "weiter": "x".repeat(900)}),
        ),
        ("{drop: [body, colour]}", json!([record(1)]), json!([{"id": 1, "colour": "red"}])),
        (
            "{keep: [id, notes.nodes.id]}",
            Value::from_iter([1, 2].map(|id| {
                with(record(id), "notes", json!({"nodes": [record(1), record(2)], "mehr": true}))
            })),
            Value::from_iter(
                [1, 2].map(|id| json!({"id": id, "notes": {"nodes": pair, "mehr": true}})),
            ),
        ),
        (
            "{keep: ['*.id']}",
            json!({"a": record(1), "b": record(2)}),
            json!({"a": {"id": 1}, "b": {"id": 2}}),
        ),
    ] {
        assert_eq!(trimmed(rule, json!({}), &result.to_string()).unwrap().0, wanted.to_string());
    }
}

#[test]
fn a_rule_applies_with_or_without_the_member_that_wraps_a_list() {
    let list = json!([{"id": 1, "body": long()}, {"id": 2, "body": long()}]);
    for rule in ["{drop: [body]}", "{drop: [result.body]}", "{keep: [id]}", "{keep: [result.id]}"] {
        for (result, path) in [(list.clone(), "body"), (json!({"result": list}), "result.body")] {
            let (text, named) = trimmed(rule, json!({}), &result.to_string()).unwrap();
            assert!(!text.contains("long") && named == [path], "{rule} {text} {named:?}");
        }
    }
}

#[test]
fn a_field_that_the_call_asks_for_by_name_is_kept() {
    let result =
        json!({"id": 1, "padding": long(), "body": "b", "author": {"id": 2, "email": "e"}});
    let result = json!([result, result]).to_string();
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
                json!([wanted[0], wanted[0]]).to_string(),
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
fn only_data_from_a_tool_with_a_rule_gets_a_table() {
    let rules = b"version: 1\nencoding: table\ntools: {list: {drop: [body]}}";
    let trimmer = Trimmer::quiet(Rules::parse("f", rules).unwrap());
    let records = Value::from_iter((0..9).map(|id| json!({"identifier": id, "is_open": true})));
    let trim = |tool, result: String| trimmer.trim(tool, &Map::new(), &result, &Store::default());
    let beside = |other| json!({"other": other, "records": records}).to_string();
    assert!(
        trim("list", beside(json!({"$literal": 1})))
            .unwrap()
            .starts_with(r#"{"other":{"$literal":1},"records":{"$columns":"#)
    );
    assert_eq!(trim("get_dashboard", records.to_string()), None);
    assert_eq!(trim("list", format!("# Notes\n{records}\n")), None);
    assert_eq!(trim("list", beside(json!({"$columns": ["a"], "$rows": [[1]]}))), None);
}

#[test]
fn a_sample_is_trimmed_and_a_withheld_field_comes_back_with_its_ids() {
    let (trimmer, store) =
        (trimmer("{keep: [orders.total, orders.customer.name]}"), Store::default());
    let (text, notice) =
        Notice::take(&trimmer.trim("t", &Map::new(), ORDERS, &store).unwrap()).unwrap();
    assert_eq!(
        text.trim_end(),
        r#"{"orders":[{"total":12.50,"customer":{"name":"Zo\u00eb"}},{"total":8,"customer":{"name":"Ravi"}}],"build":"2026.01.2+4f1c9e","nextCursor":"b3JkZXI6Mg"}"#
    );
    assert_eq!(
        notice.named,
        [
            "orders.history",
            "orders.customer.address",
            "orders.id",
            "orders.status",
            "orders.customer.id"
        ]
    );

    let paths = ["orders.status".into(), "orders.colour".into()];
    let recovered = store.get(&notice.id).unwrap().recover(&paths, Encoding::Json);
    assert_eq!(
        recovered.values,
        [
            r#"{"orders":[{"id":9007199254740993,"status":"shipped"},{"id":9007199254740995,"status":"placed"}]}"#
        ]
    );
    assert_eq!(recovered.missing, ["orders.colour"]);
}

#[test]
fn the_notice_names_every_field_however_it_is_spelled() {
    let names = ["a", "b", "c d", "e]", "Cost, USD", "\"q", " ", "tags[]"];
    let record =
        Value::from_iter(names.iter().map(|name| (*name, long())).chain([("id", "1".into())]));
    let (text, mut named) = trimmed("{keep: [id]}", json!({}), &record.to_string()).unwrap();
    named.sort_by_key(|name| names.iter().position(|known| known == name));
    assert_eq!((text.as_str(), named), (r#"{"id":"1"}"#, names.map(String::from).to_vec()));
    assert_eq!(Notice::take(r#"{"_withheld":"by the server"}"#), None);
}

#[test]
fn a_copy_of_a_trimmed_record_is_found_until_its_fields_have_been_recovered() {
    let issue = |id| json!({"id": id, "title": format!("Fault {id}"), "state": "open", "body": long(), "by": {"name": "Ann", "bio": long()}});
    let (trimmer, store) = (trimmer("{keep: [id, title, state, by.name]}"), Store::default());
    let text =
        trimmer.trim("t", &Map::new(), &json!([issue(1), issue(2)]).to_string(), &store).unwrap();
    let (shown, id) = (leading_value(&text).unwrap(), Notice::take(&text).unwrap().1.id);
    let find = |arguments: Value, schema: Value| {
        WriteBack::find(arguments.as_object().unwrap(), &schema, Encoding::Table, &store)
    };
    let lacking = |paths: &[&str]| {
        let lacking = paths.iter().map(|path| (*path).to_owned()).collect();
        Some(WriteBack::Record { result: id.clone(), lacking })
    };
    let edited = json!({"id": 2, "title": "New", "state": "open"});
    for arguments in [
        edited.clone(),
        json!({"issue_id": "2", "patch": {"title": "New", "state": "open"}}),
        json!({"path": "/issues/2", "json": json!({"title": "New", "state": "open"}).to_string()}),
    ] {
        assert_eq!(find(arguments.clone(), Value::Null), lacking(&["body"]), "{arguments}");
    }
    assert_eq!(find(json!({"issue": shown[1]}), Value::Null), lacking(&["body", "by.bio"]));
    for arguments in [json!({"issue": shown[0]}), json!({"content": format!("{shown:#}")})] {
        assert!(matches!(find(arguments, Value::Null), Some(WriteBack::Notice(_))));
    }
    let table = json!({"$columns": ["a"], "$rows": [[1]]});
    for arguments in [json!({"panels": table}), json!({"content": table.to_string()})] {
        assert_eq!(find(arguments, Value::Null), Some(WriteBack::Table));
    }

    // One changed field, another record, and a tool that takes no withheld field.
    assert_eq!(find(json!({"id": 2, "state": "closed"}), Value::Null), None);
    assert_eq!(find(json!({"id": 3, "title": "New", "state": "open"}), Value::Null), None);
    assert_eq!(
        find(edited.clone(), json!({"properties": {"id": {}, "title": {}, "state": {}}})),
        None
    );

    let recovery = WriteBack::recovery_in(&lacking(&["body"]).unwrap().to_string());
    assert_eq!(recovery, Some(json!({"result": id, "fields": ["body"]})));
    store.get(&id).unwrap().recover(&["body".into()], Encoding::Json);
    assert_eq!(find(edited, Value::Null), None);
}

#[test]
fn a_record_with_no_id_is_known_by_what_its_read_named() {
    let (trimmer, store) = (trimmer("{drop: [routes]}"), Store::default());
    let file =
        json!({"project": "web", "port": 80, "debug": true, "routes": {"a": long(), "b": long()}});
    let read = json!({"path": "etc/app.json", "project": "web"});
    let text = trimmer.trim("t", read.as_object().unwrap(), &file.to_string(), &store).unwrap();
    let is_refused = |path: &str, content: Value| {
        let arguments = json!({"path": path, "project": "web", "content": content.to_string()});
        WriteBack::find(arguments.as_object().unwrap(), &Value::Null, Encoding::Json, &store)
            .is_some()
    };
    assert!(is_refused("etc/app.json", json!({"port": 80})));
    assert!(!is_refused("etc/other.json", json!({"port": 80})));
    assert!(!is_refused("etc/app.json", json!({"note": "the project alone is no copy"})));

    let original = store.get(&Notice::take(&text).unwrap().1.id).unwrap();
    let with_part = json!({"port": 80, "routes": {"a": long()}});
    original.recover(&["routes.a".into()], Encoding::Json);
    assert!(is_refused("etc/app.json", with_part.clone()));
    original.recover(&["routes".into()], Encoding::Json);
    assert!(!is_refused("etc/app.json", with_part));
}

const KEYS: &[&str] = &["id", "body", "items", "author", "total", "Åsa"];

fn any_path() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(KEYS), 1..3).prop_map(|steps| steps.join("."))
}

fn any_rule(path: impl Strategy<Value = String>) -> impl Strategy<Value = Rule> {
    (prop::collection::vec(path, 1..4), any::<bool>())
        .prop_map(|(paths, keeps)| if keeps { Rule::Keep(paths) } else { Rule::Drop(paths) })
}

fn any_encoding() -> impl Strategy<Value = Encoding> {
    prop_oneof![Just(Encoding::Json), Just(Encoding::Table)]
}

/// Records with long strings, so that withholding a field is often worth the notice.
fn any_records() -> impl Strategy<Value = Value> {
    let scalar =
        prop_oneof![Just(Value::Null), any::<i32>().prop_map(Value::from), Just(long().into())];
    let record = |inner| {
        prop::collection::vec((prop::sample::select(KEYS), inner), 1..5).prop_map(Value::from_iter)
    };
    let nested = scalar.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![record(inner.clone()), prop::collection::vec(inner, 0..3).prop_map(Value::from)]
    });
    (record(nested.boxed()), 1..4_usize).prop_map(|(record, count)| vec![record; count].into())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_global_rejects: 10_000, ..ProptestConfig::default() })]

    #[test]
    fn a_trimmed_result_is_shorter_and_nothing_is_lost(value in any_records(), rule in any_rule(any_path()), encoding in any_encoding()) {
        let (result, store) = (value.to_string(), Store::default());
        let trimmer = Trimmer::quiet(Rules { encoding, tools: [("t".into(), rule)].into() });
        let trimmed = trimmer.trim("t", &Map::new(), &result, &store).unwrap_or_default();
        let taken = Notice::take(&trimmed);
        prop_assume!(taken.is_some());
        let (text, notice) = taken.unwrap();
        prop_assert!(trimmed.len() < result.len() && serde_json::from_str::<Value>(&trimmed).is_ok());
        prop_assert_ne!(&leading_value(&text).unwrap(), &value);

        let original = store.get(&notice.id).unwrap();
        for paths in [vec![EVERYTHING.into()], original.withheld.clone()] {
            let recovered = original.recover(&paths, encoding);
            prop_assert!(recovered.missing.is_empty());
            let whole = restored(&text, recovered.values.iter().map(String::as_str));
            prop_assert_eq!(&serde_json::from_str::<Value>(&whole).unwrap(), &value);
        }
    }

    #[test]
    fn rules_that_are_written_read_back_the_same(
        tools in prop::collection::vec(("[a-zé:#' -]{1,8}|no|null|404", prop_oneof![any_rule(r#"[a-z*:#"@]{1,40}(\.[a-z]{1,40})?|on|1e3"#), Just(Rule::Hide)]), 0..4),
        encoding in any_encoding(),
        comment in "[a-z: \n\r]{0,20}",
    ) {
        let rules = Rules { encoding, tools: tools.into_iter().collect() };
        let comments = Comments {
            preface: vec![comment.clone()],
            by_tool: rules.tools.keys().map(|tool| (tool.clone(), vec![comment.clone()])).collect(),
            hiding: Some((comment, "idle".into())),
        };
        prop_assert_eq!(Rules::parse("f", rules.to_yaml(&comments).as_bytes()).unwrap(), rules);
    }
}
