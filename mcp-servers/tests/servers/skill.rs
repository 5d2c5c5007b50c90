//! The `skill` mode: a command line, its help and its jq filter.

use std::collections::BTreeSet;

use axum::Json;
use axum::response::IntoResponse;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use toolcost_mcp_servers::{OpenApiMode, Rehearsed, Reply, ToolSet, command_line};

use crate::support::{Api, LIBRARY, Tools, assert_has, names, ok, refused, rest, writable};

async fn run(tools: &Tools, line: &str) -> String {
    ok(tools, "run_cli", json!({ "command": line })).await
}

async fn fails(tools: &Tools, line: &str) -> String {
    refused(tools, "run_cli", json!({ "command": line })).await
}

async fn serving(body: Value) -> (Api, Tools) {
    let api =
        Api::start(move |_| ([("x-total-count", "7")], Json(body.clone())).into_response()).await;
    let tools = rest(LIBRARY, &api.url, OpenApiMode::Skill, &writable()).unwrap();
    (api, tools)
}

#[tokio::test]
async fn only_the_skills_description_is_resident_and_the_rest_are_look_ups() {
    let (api, tools) = serving(json!([])).await;
    assert_eq!(names(&*tools), ["read_skill", "run_cli"]);
    assert!(!json!(tools.tools()).to_string().contains("listBooks"));
    let skill = ok(&tools, "read_skill", json!({})).await;
    assert_has(&skill, "listBooks: GET /books");
    assert_eq!(run(&tools, "api --help").await, skill);
    for line in ["api listBooks --help", "api --help listBooks", "api --search list books"] {
        assert!(run(&tools, line).await.starts_with("listBooks: GET /books"), "{line}");
        assert!(tools.tools()[1].is_discovery(&json!({ "command": line })), "{line}");
    }
    assert!(
        !tools.tools()[1].is_discovery(&json!({"command": "api listBooks --tags '--help me'"}))
    );
    assert_eq!(api.lines(), [""; 0]);
}

#[tokio::test]
async fn flags_are_read_as_people_type_them() {
    let (api, tools) = serving(json!([])).await;
    for line in [
        "api listBooks --tags a,b --limit 2",
        "listBooks --tags=a --tags \"b\" --limit=2",
        "api  listBooks --tags '[\"a\", \"b\"]' --limit '2'",
    ] {
        run(&tools, line).await;
    }
    assert_eq!(api.lines(), ["GET /books?tags=a,b&limit=2"; 3]);
    run(&tools, "api listBooks --onLoan --tags #bug --limit 1").await;
    assert_eq!(api.last().line, "GET /books?tags=%23bug&limit=1&onLoan=true");
}

#[tokio::test]
async fn nothing_of_a_shell_works_and_no_mistake_reaches_the_api() {
    let (api, tools) = serving(json!([])).await;
    for (line, cause) in [
        ("api listBooks | head", "There is no shell"),
        ("api listBooks && api listBooks", "There is no shell"),
        ("cat notes.txt", "No operation is named"),
        ("api listBooks 2", "is not a flag"),
        ("api listBook", "listBooks"),
        ("api listBooks --limt 2", "limit"),
        ("api listBooks --limit 1 --limit 2", "given twice"),
        ("api listBooks --tags 'a", "not closed"),
        ("api listBooks --tags", "needs a value"),
        ("api listBooks --jq . --jq .", "given twice"),
        ("api listBooks --limit 1 --help", "right after the command"),
    ] {
        assert_has(&fails(&tools, line).await, cause);
    }
    assert_eq!(api.lines(), [""; 0]);
    run(&tools, "api listBooks --tags '$(id)',$HOME").await;
    assert_has(&api.last().line, "HOME");
}

#[tokio::test]
async fn jq_filters_the_body_and_leaves_the_paging_headers_and_large_numbers() {
    let books = json!([{"id": 9_007_199_254_740_993_u64, "title": "A"}, {"id": 2, "title": "B"}]);
    let (_api, tools) = serving(books).await;
    for (filter, output) in [
        ("map(.id)", "[9007199254740993,2]"),
        (".[].title", "A\nB"),
        (".[] | select(.title | test(\"B\")) | {id}", "{\"id\":2}"),
        ("env | length", "0"),
    ] {
        let printed = run(&tools, &format!("api listBooks --jq '{filter}'")).await;
        assert_eq!(printed, format!("{output}\n\nX-Total-Count: 7"));
    }
}

#[tokio::test]
async fn a_bad_or_endless_filter_is_an_error_and_the_server_goes_on() {
    let (_api, tools) = serving(json!([1])).await;
    for (filter, cause) in [
        ("map(", "expected"),
        ("frobnicate", "frobnicate is not defined"),
        (".title", "cannot index"),
        ("repeat(\"a\" * 100000)", "over 16 MiB"),
        ("last(repeat(1))", "stopped after"),
        // One allocation over the limit, which fails before any work is done.
        ("\"aaaa\" * 2000000000", "out of memory"),
    ] {
        let error = fails(&tools, &format!("api listBooks --jq '{filter}'")).await;
        assert_has(&error, cause);
    }
    assert!(run(&tools, "api listBooks --jq length").await.starts_with("1\n"));
}

#[tokio::test]
async fn a_filter_that_fails_after_a_write_says_not_to_repeat_it() {
    let api = Api::echo().await;
    let tools = api.posting("/things", json!({"responses": {}}), OpenApiMode::Skill);
    assert_has(&fails(&tools, "api op --jq '.data[0]'").await, "do not repeat it");
    assert_has(&fails(&tools, "api op --jq 'map('").await, "expected");
    assert_eq!(api.lines().len(), 1, "a filter that cannot be read stops the write");
}

#[test]
fn a_derived_command_makes_the_same_request_as_the_tool() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let api = runtime.block_on(Api::echo());
    let text = json!({"type": "string"});
    let operation = json!({
        "parameters": [
            {"name": "q", "in": "query", "schema": text},
            {"name": "tags", "in": "query", "schema": {"type": "array", "items": text}},
            {"name": "open", "in": "query", "schema": {"type": "boolean"}},
        ],
        "requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}},
        "responses": {},
    });
    let [direct, typed] = [OpenApiMode::Tools, OpenApiMode::Skill]
        .map(|mode| api.posting("/things", operation.clone(), mode));
    let word = || "(--help|--|-h|[a ,'\"\\\\$|#=\\[\né1]{0,6})";
    let config = Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let all = (word(), prop::collection::vec(word(), 0..3), any::<bool>(), word());
    let outcome = TestRunner::new(config).run(&all, |(q, tags, open, note)| {
        let arguments =
            json!({"q": q, "tags": tags, "open": open, "body": {"note": note, "to": null}});
        let arguments = arguments.as_object().unwrap();
        let call = typed.packaging().unwrap().derive(("op", arguments)).unwrap();
        let [wanted, got] = runtime.block_on(async {
            ok(&direct, "op", arguments.clone().into()).await;
            let wanted = api.last();
            ok(&typed, &call.tool, call.arguments).await;
            [wanted, api.last()]
        });
        prop_assert_eq!((got.line, got.body), (wanted.line, wanted.body));
        Ok(())
    });
    outcome.unwrap();
}

#[tokio::test]
async fn a_derived_filter_gives_what_was_foreseen_and_keeps_nulls_null() {
    let book = |author: Value| {
        json!({"id": 1, "if": 2, "blurb": "x".repeat(900), "first name": {"a": 1, "b": 2},
            "author": author, "tags": [[{"name": "a", "colour": "red"}]]})
    };
    let books = json!([book(json!({"login": "a", "email": "e"})), book(Value::Null)]);
    let (_api, tools) = serving(books).await;
    let call = command_line::command("listBooks", &Default::default());
    let result = ok(&tools, &call.tool, call.arguments.clone()).await;
    let read = ["if", "first name", "first name.a", "author", "author.login", "tags", "tags.name"];
    let read = BTreeSet::from(read.map(String::from));
    let packaging = tools.packaging().unwrap();
    let filtering = packaging.filtering().unwrap();
    let filtered = filtering.with_filters(&[Rehearsed { call, result: &result, read: &read }]);
    let filtered = filtered[0].clone().unwrap();

    let arguments = filtered.call.arguments.as_object().unwrap().clone();
    assert_eq!(tools.call("run_cli", arguments).await.unwrap(), Reply::ok(&filtered.result));
    let kept = |author| json!({"if": 2, "first name": {"a": 1}, "author": author, "tags": [[{"name": "a"}]]});
    let wanted = json!([kept(json!({"login": "a"})), kept(Value::Null)]);
    assert_eq!(filtered.result, format!("{wanted}\n\nX-Total-Count: 7"));
}
