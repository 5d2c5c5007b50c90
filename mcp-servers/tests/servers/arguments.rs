//! Arguments are checked and repaired in one way on every mode.

use serde_json::json;
use toolcost_mcp_servers::{
    CallError, Document, GraphMode, OpenApiMode, Options, ToolSet, graphql_tools,
};

use crate::support::{Api, LIBRARY_SDL, assert_has, ok, refused};

#[tokio::test]
async fn strings_are_coerced_to_numbers_flags_and_lists() {
    let api = Api::echo().await;
    let tools = api.rest(OpenApiMode::Tools);
    for arguments in [
        json!({"ids": [1, 2], "limit": 20, "onLoan": true}),
        json!({"ids": "[1, 2]", "limit": "20", "onLoan": "True"}),
        json!({"ids": "1, 2", "limit": 20.0, "onLoan": "true", "format": null}),
        json!({"ids": ["1", "2"], "limit": " 20 ", "onLoan": true}),
    ] {
        ok(&tools, "listBooks", arguments).await;
        assert_eq!(api.last().line, "GET /books?ids=1&ids=2&limit=20&onLoan=true");
    }
    ok(&tools, "listBooks", json!({"ids": 7})).await;
    assert_eq!(api.last().line, "GET /books?ids=7");
    ok(&tools, "getBook", json!({"id": 7})).await;
    assert_eq!(api.last().line, "GET /books/7");
}

#[tokio::test]
async fn the_same_slips_are_repaired_on_the_other_modes() {
    let api = Api::echo().await;
    let operation = "query Books($limit: Int, $where: Filter) { books(limit: $limit, where: $where) { total } }";
    let (schema, operations) = (Document::new("s", LIBRARY_SDL), [Document::new("o", operation)]);
    let tools =
        graphql_tools(&schema, &api.url, GraphMode::Operations, &operations, &Options::default())
            .unwrap();
    ok(&tools, "Books", json!({"limit": "20", "where": r#"{"titles": "a, b"}"#})).await;
    assert_eq!(
        api.last().json()["variables"],
        json!({"limit": 20, "where": {"titles": ["a", "b"]}})
    );

    let tools = api.rest(OpenApiMode::Discovery);
    for query in [
        json!({"tags": ["a", "b"], "ids": [1, 2], "limit": 20}),
        json!({"tags": "a, b", "ids": "1,2", "limit": "20"}),
        json!(r#"{"tags": "[\"a\", \"b\"]", "ids": "[1, 2]", "limit": 20}"#),
    ] {
        ok(&tools, "rest_request", json!({"path": "/books", "query": query})).await;
        assert_eq!(api.last().line, "GET /books?tags=a,b&ids=1&ids=2&limit=20");
    }
    let hits = ok(&tools, "openapi_search", json!({"query": "get", "limit": "1"})).await;
    assert_eq!(hits.lines().count(), 1);
    assert_has(
        ok(&tools, "openapi_describe", json!({"names": "getBook, getComment"})).await,
        "Comment {",
    );
}

#[tokio::test]
async fn a_bad_argument_is_named_with_its_remedy_and_nothing_is_sent() {
    let api = Api::echo().await;
    let tools = api.rest(OpenApiMode::Tools);
    for (arguments, message) in [
        (
            json!({"tag": "a"}),
            r#"Unknown argument "tag". Choose from: tags, ids, limit, onLoan, format."#,
        ),
        (json!({"limit": "many"}), r#"limit must be of type integer, not "many"."#),
        (json!({"limit": 2.5}), "limit must be of type integer, not 2.5."),
        (json!({"limit": 0}), "limit must be at least 1, not 0."),
        (json!({"limit": 101}), "limit must be at most 100, not 101."),
        (
            json!({"format": "SCROLL"}),
            r#"format cannot be "SCROLL". Choose from: HARDBACK, PAPERBACK."#,
        ),
    ] {
        assert_eq!(refused(&tools, "listBooks", arguments).await, message);
    }
    assert_eq!(refused(&tools, "getBook", json!({})).await, "Missing required argument: id.");
    assert_eq!(
        refused(&tools, "getBook", json!({"id": null})).await,
        "Missing required argument: id."
    );
    assert_eq!(refused(&tools, "getBook", json!({"id": ""})).await, "id cannot be empty.");
    assert_eq!(
        tools.call("nope", Default::default()).await,
        Err(CallError::UnknownTool("nope".into()))
    );
    assert!(api.seen().is_empty());
}
