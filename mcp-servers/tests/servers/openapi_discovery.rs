//! Finding operations, reading them, and calling any path.

use expect_test::expect;
use serde_json::{Value, json};
use toolcost_mcp_servers::{OpenApiMode, Options, RestService, Tool, ToolSet, openapi_tools};

use crate::support::{
    Api, LIBRARY, Tools, assert_has, document, names, ok, refused, rest, uncalled, writable,
};

fn discovery(document: &str) -> Tools {
    rest(document, &uncalled(), OpenApiMode::Discovery, &Options::default()).unwrap()
}

async fn found(tools: &Tools, query: &str) -> Vec<String> {
    let text = ok(tools, "openapi_search", json!({"query": query})).await;
    text.lines()
        .filter(|line| !line.starts_with(' '))
        .filter_map(|line| Some(line.split_once(": ")?.0.into()))
        .collect()
}

#[tokio::test]
async fn any_word_may_match_in_any_form() {
    let tools = discovery(LIBRARY);
    assert_eq!(found(&tools, "zebra commenting unicorn").await, ["getComment"]);
    assert_eq!(found(&tools, "listing the BOOKS").await, ["listBooks", "getBook"]);
    assert_eq!(found(&tools, "paperbacks").await.len(), 2);
    expect![[r#"
        getBook: GET /books/{id} # Get a book
          matching: dueDate
        listBooks: GET /books # List books
          matching: dueDate, onLoan"#]]
    .assert_eq(&ok(&tools, "openapi_search", json!({"query": "due dates of loans"})).await);
    assert_has(ok(&tools, "openapi_search", json!({"query": "zebra"})).await, "Nothing matches");
}

#[tokio::test]
async fn ties_keep_the_order_of_the_document() {
    let ids = (10..40).map(|n| format!("item{n}")).collect::<Vec<_>>();
    let paths: Value = ids
        .iter()
        .map(|id| (format!("/{id}"), json!({"get": {"operationId": id, "summary": "same"}})))
        .collect();
    assert_eq!(found(&discovery(&document(paths, json!({}))), "same").await, ids[..10]);
}

#[tokio::test]
async fn describe_shows_parameters_and_each_schema_once() {
    let tools = discovery(LIBRARY);
    let text = ok(
        &tools,
        "openapi_describe",
        json!({"names": ["listBooks", "GET /books/{id}", "Comment", "nope"]}),
    )
    .await;
    expect![[r#"
        listBooks: GET /books # List books
          tags?: string[]
          ids?: integer[]
          limit?: integer(1..100) = 20 # Page size.
          onLoan?: boolean
          format?: Format
        returns: Book[]

        getBook: GET /books/{id} # Get a book
          id: string
        returns: Book

        Comment {
          text?: string
          parent?: Comment
        }

        Format = "HARDBACK" | "PAPERBACK"

        Book { # A title in the catalogue.
          readonly id: integer
          title: string # As on the cover, accents included: Émile.
          dueDate?: string(date) | null # When the loan ends.
          format?: Format
        }

        No operation or schema is named "nope". Choose from: listBooks, getBook, getComment."#]]
    .assert_eq(&text);
    assert_has(
        refused(&tools, "openapi_describe", json!({"names": ["noBook"]})).await,
        "Choose from: listBooks",
    );
    assert_has(refused(&tools, "openapi_describe", json!({"names": []})).await, "at least one");
}

#[tokio::test]
async fn describe_names_the_schemas_for_which_it_has_no_room() {
    let link = |n: usize| json!({"$ref": format!("#/components/schemas/S{}", n % 100)});
    let schema = |n: usize| {
        (
            format!("S{n}"),
            json!({"description": "word ".repeat(200), "properties": {"next": link(n + 1)}}),
        )
    };
    let responses = json!({"200": {"content": {"application/json": {"schema": link(0)}}}});
    let paths = json!({"/a": {"get": {"operationId": "a", "responses": responses}}});
    let tools = discovery(&document(paths, (0..100).map(schema).collect()));
    let text = ok(&tools, "openapi_describe", json!({"names": ["a"]})).await;
    assert!(text.len() < 9500);
    let rest = text.split_once("Not shown; ask for any by name: ").unwrap().1;
    assert_has(
        ok(&tools, "openapi_describe", json!({"names": [rest]})).await,
        &format!("{rest} {{"),
    );
}

#[tokio::test]
async fn a_request_goes_to_the_service_that_it_names() {
    let (north, south) = (Api::echo().await, Api::echo().await);
    let services = [("north", &north), ("south", &south)]
        .map(|(name, api)| RestService::from_text(name, LIBRARY.into(), api.url.clone()).unwrap());
    let options = Options { root_lists_paths: true, ..Options::default() };
    let tools = openapi_tools(&services, OpenApiMode::Bare, &options).unwrap();
    assert_eq!(names(&*tools), ["rest_request"]);
    let tool: &Tool = &tools.tools()[0];
    assert_has(&tool.description, "(north, south)");
    assert!(
        tool.is_discovery(&json!({"path": "/"})) && !tool.is_discovery(&json!({"path": "/books"}))
    );

    ok(&tools, "rest_request", json!({"service": "south", "path": "/"})).await;
    ok(
        &tools,
        "rest_request",
        json!({"service": "north", "path": "books?limit=1", "query": {"x": [1, 2]}}),
    )
    .await;
    assert_eq!(
        (north.lines(), south.lines()),
        (vec!["GET /books?limit=1&x=1&x=2".into()], vec!["GET /".into()])
    );
    assert_has(
        refused(&tools, "rest_request", json!({"service": "east", "path": "/"})).await,
        "north, south",
    );
    assert_has(refused(&tools, "rest_request", json!({"path": "/"})).await, "service");
}

#[tokio::test]
async fn a_request_writes_only_when_allowed() {
    let api = Api::echo().await;
    let post = json!({"method": "POST", "path": "/books", "body": r#"{"title": "T"}"#});
    refused(&api.rest(OpenApiMode::Bare), "rest_request", post.clone()).await;
    assert!(api.seen().is_empty());
    ok(&rest(LIBRARY, &api.url, OpenApiMode::Bare, &writable()).unwrap(), "rest_request", post)
        .await;
    assert_eq!(
        (api.last().line.as_str(), api.last().json()),
        ("POST /books", json!({"title": "T"}))
    );
}

#[tokio::test]
async fn a_filter_binds_requests_as_well_as_searches() {
    let api = Api::echo().await;
    let options = Options { tags: vec!["comments".into()], ..Options::default() };
    let tools = rest(LIBRARY, &api.url, OpenApiMode::Discovery, &options).unwrap();
    assert_eq!(found(&tools, "get book").await, ["getComment"]);
    for path in ["/books/1", "/comments/../books", "/comments/..%2Fbooks", "/comments/1\\more"] {
        refused(&tools, "rest_request", json!({"path": path})).await;
    }
    ok(&tools, "rest_request", json!({"path": "/comments/1"})).await;
    assert_eq!(api.lines(), ["GET /comments/1"]);
}
