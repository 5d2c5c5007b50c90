//! One tool per operation.

use std::time::Duration;

use axum::{Router, http::StatusCode, response::IntoResponse};
use expect_test::expect;
use serde_json::{Value, json};
use toolcost_mcp_servers::{OpenApiMode, Options, ToolSet, Traffic, with_traffic};

use crate::support::{
    Api, LIBRARY, Tools, assert_has, document, listen, names, ok, refused, rest, schema_of,
    uncalled, writable,
};

fn tools_of(paths: Value, schemas: Value) -> Tools {
    let tools =
        rest(&document(paths, schemas), &uncalled(), OpenApiMode::Tools, &writable()).unwrap();
    assert_eq!(tools.tools().iter().flat_map(|tool| tool.refusals()).collect::<Vec<_>>(), []);
    tools
}

fn posting(schema: Value) -> Value {
    json!({"/a": {"post": {"operationId": "a", "requestBody": {"content": {"application/json": {"schema": schema}}}}}})
}

#[tokio::test]
async fn only_reads_are_offered_unless_writes_are_allowed() {
    let api = Api::echo().await;
    assert_eq!(names(&*api.rest(OpenApiMode::Tools)), ["listBooks", "getBook", "getComment"]);

    let tools = rest(LIBRARY, &api.url, OpenApiMode::Tools, &writable()).unwrap();
    ok(&tools, "addBook", json!({"body": {"title": "Émile", "dueDate": null}})).await;
    assert_eq!(api.last().line, "POST /books");
    assert_eq!(api.last().json(), json!({"title": "Émile", "dueDate": null}));
    assert_has(refused(&tools, "addBook", json!({"body": {}})).await, "body.title.");
}

#[tokio::test]
async fn parameters_are_written_in_their_declared_style() {
    let api = Api::echo().await;
    let list = json!({"type": "array", "items": {"type": "string"}});
    let object = json!({"type": "object"});
    for (declared, value, query) in [
        (json!({"schema": list, "explode": false}), json!(["a", "b"]), "tags=a,b"),
        (json!({"schema": list}), json!(["a", "b"]), "tags=a&tags=b"),
        (
            json!({"schema": list, "explode": false}),
            json!(["a,&=#", "é"]),
            "tags=a%2C%26%3D%23,%C3%A9",
        ),
        (json!({"schema": list}), json!([]), "tags="),
        (json!({"schema": list, "style": "pipeDelimited"}), json!(["a", "b"]), "tags=a|b"),
        (json!({"schema": list, "style": "spaceDelimited"}), json!(["a", "b"]), "tags=a%20b"),
        (json!({"schema": object, "style": "deepObject"}), json!({"k": 1}), "tags%5Bk%5D=1"),
        (json!({"schema": object}), json!({"k": 1, "l": 2}), "k=1&l=2"),
        (
            json!({"content": {"application/json": {"schema": object}}}),
            json!({"k": 1}),
            "tags=%7B%22k%22%3A1%7D",
        ),
    ] {
        let mut parameter = declared;
        (parameter["name"], parameter["in"]) = (json!("tags"), json!("query"));
        let text = document(
            json!({"/a": {"get": {"operationId": "a", "parameters": [parameter]}}}),
            json!({}),
        );
        let tools = rest(&text, &api.url, OpenApiMode::Tools, &Options::default()).unwrap();
        ok(&tools, "a", json!({"tags": value})).await;
        assert_eq!(api.last().line, format!("GET /a?{query}"));
    }
}

#[tokio::test]
async fn odd_and_clashing_parameter_names_get_valid_keys_and_are_sent_under_their_own() {
    let api = Api::echo().await;
    let parameters = [
        ("id", "path"),
        ("id", "query"),
        ("filter[kind]", "query"),
        ("X-Trace", "header"),
        ("s", "cookie"),
    ];
    let parameters = parameters.map(|(name, place)| json!({"name": name, "in": place}));
    let form =
        json!({"content": {"application/x-www-form-urlencoded": {"schema": {"type": "object"}}}});
    let operation = json!({"operationId": "a", "parameters": parameters, "requestBody": form});
    let text = document(json!({"/a/{id}/{undeclared}": {"post": operation}}), json!({}));
    let tools = rest(&text, &api.url, OpenApiMode::Tools, &writable()).unwrap();
    let arguments = json!({
        "id_path": "1 2", "undeclared": "{id}", "id_query": "3", "filter_kind": "k", "X-Trace": "t", "s": "c",
        "body": {"q": "a b"},
    });
    ok(&tools, "a", arguments).await;
    let seen = api.last();
    assert_eq!(seen.line, "POST /a/1%202/%7Bid%7D?id=3&filter%5Bkind%5D=k");
    assert_eq!(
        (&seen.headers["x-trace"], &seen.headers["cookie"]),
        (&"t".parse::<http::HeaderValue>().unwrap(), &"s=c".parse().unwrap())
    );
    assert_eq!(seen.body, "q=a%20b");
    let split = json!({"id_path": "1", "undeclared": "2", "X-Trace": "t\r\nHost: other"});
    assert_has(refused(&tools, "a", split).await, "line breaks");
}

#[test]
fn every_operation_gets_a_valid_stable_and_unique_name() {
    let long = "x".repeat(70);
    let ids = [
        ("/1", json!("repos/get.content")),
        ("/2", json!(format!("{long}a"))),
        ("/3", json!(format!("{long}b"))),
        ("/4/{id}", json!(null)),
        ("/5", json!("same")),
        ("/6", json!("same")),
        ("/7", json!("取得")),
        ("/8", json!("a_b")),
        ("/9", json!("a b")),
    ];
    let path = |(path, id): &(&str, Value)| (path.to_string(), json!({"get": {"operationId": id}}));
    let tools = tools_of(ids.iter().map(path).collect(), json!({}));
    expect![[r#"
        repos_get_content
        xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_4afad85c
        xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_6b3e862b
        get_4_id
        same_60896f46
        same_1f614a9a
        _f28beae4
        a_b
        a_b_4edc616b"#]]
    .assert_eq(&names(&*tools).join("\n"));
    let reversed = tools_of(ids.iter().rev().map(path).collect(), json!({}));
    assert!(names(&*reversed).into_iter().rev().eq(names(&*tools)));
}

#[test]
fn a_schema_that_refers_to_itself_gives_a_finite_tool() {
    let tools = rest(LIBRARY, &uncalled(), OpenApiMode::Tools, &writable()).unwrap();
    let parent = json!({"type": "object", "description": "Another Comment, of the same shape."});
    assert_eq!(
        schema_of(&tools, "addComment")["properties"]["body"]["properties"]["parent"],
        parent
    );
}

#[test]
fn references_that_multiply_give_a_small_tool() {
    let level = |n: usize| {
        let next = json!({"$ref": format!("#/components/schemas/L{}", (n + 1) % 40)});
        let members: Value = (0..10).map(|member| (format!("m{member}"), next.clone())).collect();
        (format!("L{n}"), json!({"type": "object", "properties": members}))
    };
    let tools =
        tools_of(posting(json!({"$ref": "#/components/schemas/L0"})), (0..40).map(level).collect());
    assert!(schema_of(&tools, "a").to_string().len() < 20_000);
}

#[test]
fn a_union_is_nested_under_the_body() {
    let branch = |name: &str| json!({"type": "object", "properties": {name: {"type": "string"}}});
    let tools = tools_of(posting(json!({"anyOf": [branch("isbn"), branch("title")]})), json!({}));
    let body = json!({"anyOf": [branch("isbn"), branch("title")]});
    assert_eq!(schema_of(&tools, "a"), json!({"type": "object", "properties": {"body": body}}));
}

#[test]
fn the_dialect_of_openapi_3_0_becomes_json_schema() {
    let base = json!({"type": "object", "required": ["n"], "properties": {
        "n": {"type": "number", "minimum": 0, "exclusiveMinimum": true, "example": 3},
    }});
    let more =
        json!({"properties": {"s": {"type": "string", "enum": [1], "nullable": true}, "+1": {}}});
    let tools = tools_of(
        posting(json!({"allOf": [{"$ref": "#/components/schemas/Base"}, more]})),
        json!({"Base": base}),
    );
    let expected = json!({"type": "object", "required": ["n"], "description": "Also takes \"+1\".", "properties": {
        "n": {"type": "number", "exclusiveMinimum": 0},
        "s": {"type": ["string", "null"], "enum": ["1", null]},
    }});
    assert_eq!(schema_of(&tools, "a")["properties"]["body"], expected);
}

#[test]
fn tags_paths_and_omitted_parameters_narrow_the_tools() {
    let load = |options| rest(LIBRARY, &uncalled(), OpenApiMode::Tools, &options);
    let tagged = |tag: &str| Options { tags: vec![tag.into()], ..Options::default() };
    let under = |path: &str| Options { paths: vec![path.into()], ..Options::default() };
    assert_eq!(names(&*load(tagged("Comments")).unwrap()), ["getComment"]);
    assert_eq!(names(&*load(under("books/")).unwrap()), ["listBooks", "getBook"]);
    assert_has(
        load(tagged("book")).err().unwrap(),
        r#"no operation has the tag "book". Choose from: books, comments."#,
    );
    assert_has(load(under("/boo")).err().unwrap(), "no operation is under");

    let tools =
        load(Options { omit_parameters: vec!["limit".into(), "id".into()], ..Options::default() })
            .unwrap();
    assert!(schema_of(&tools, "listBooks")["properties"].get("limit").is_none());
    assert_eq!(schema_of(&tools, "getBook")["required"], json!(["id"]));
}

#[tokio::test]
async fn replies_are_the_body_unchanged_and_failures_keep_their_status() {
    let api = Api::start(|seen| match seen.line.as_str() {
        "GET /books/1" => "{ \"id\": 1.0 }\n".into_response(),
        "GET /books/2" => StatusCode::NO_CONTENT.into_response(),
        _ => (StatusCode::NOT_FOUND, "no such book").into_response(),
    })
    .await;
    let tools = api.rest(OpenApiMode::Tools);
    assert_eq!(ok(&tools, "getBook", json!({"id": "1"})).await, "{ \"id\": 1.0 }\n");
    assert_eq!(ok(&tools, "getBook", json!({"id": "2"})).await, "HTTP 204 No Content");
    assert_eq!(
        refused(&tools, "getBook", json!({"id": "3"})).await,
        "HTTP 404 Not Found\nno such book"
    );
}

#[tokio::test]
async fn a_huge_response_is_refused() {
    let api = Api::start(|_| "é".repeat(9 << 20).into_response()).await;
    let tools = rest(LIBRARY, &api.url, OpenApiMode::Tools, &Options::default()).unwrap();
    assert_has(refused(&tools, "listBooks", json!({})).await, "limit of 16 MiB");
}

#[tokio::test]
async fn an_api_that_hangs_or_hangs_up_is_a_tool_error() {
    let silent = listen(Router::new().fallback(std::future::pending::<()>)).await;
    let options = Options { timeout: Duration::from_millis(50), ..Options::default() };
    let tools = rest(LIBRARY, &silent, OpenApiMode::Tools, &options).unwrap();
    assert_has(refused(&tools, "listBooks", json!({})).await, "did not answer within 50ms");

    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://user:secret@{}/?key=secret", listener.local_addr().unwrap())
        .parse()
        .unwrap();
    tokio::spawn(async move { while listener.accept().await.is_ok() {} });
    let tools = rest(LIBRARY, &url, OpenApiMode::Tools, &Options::default()).unwrap();
    let message = refused(&tools, "listBooks", json!({})).await;
    assert_has(&message, "could not be reached");
    assert!(!message.contains("secret"), "{message}");
}

#[tokio::test]
async fn traffic_is_counted_for_each_call_apart() {
    let api = Api::echo().await;
    let tools = api.rest(OpenApiMode::Tools);
    let get = |id: &str| with_traffic(ok(&tools, "getBook", json!({"id": id})));
    let (short, long) = tokio::join!(get("1"), get("1234"));
    for (text, traffic) in [short, long] {
        assert_eq!(
            traffic,
            Traffic { requests: 1, response_bytes: text.len() as u64, was_unreachable: false }
        );
    }
}
