//! The `describe` and `search` modes.

use apollo_compiler::{ExecutableDocument, Schema, introspection, request::coerce_variable_values};
use axum::{Json, http::StatusCode, response::IntoResponse};
use expect_test::expect;
use serde_json::json;
use toolcost_mcp_servers::{Document, GraphMode, Options, graphql_tools, introspect};

use crate::support::{Api, LIBRARY_SDL, Tools, assert_has, names, ok, refused, uncalled, writable};

const EXECUTORS: [(GraphMode, &str); 2] =
    [(GraphMode::Describe, "graphql_execute"), (GraphMode::Search, "execute")];

fn tools_of(sdl: &str, mode: GraphMode) -> Tools {
    graphql_tools(&Document::new("s", sdl), &uncalled(), mode, &[], &Options::default()).unwrap()
}

#[tokio::test]
async fn search_finds_fields_and_describe_shows_them_with_their_inputs() {
    let tools = tools_of(LIBRARY_SDL, GraphMode::Describe);
    assert_eq!(names(&*tools), ["schema_search", "schema_describe", "graphql_execute"]);
    expect![[r#"
        Book.dueDate: Date # When the loan ends.
        Query.books(format: Format, limit: Int = 20, where: Filter): BookPage!"#]]
    .assert_eq(
        &ok(&tools, "schema_search", json!({"query": "zebra due dates of paperbacks"})).await,
    );
    expect![[r#"
        type Book { # A title in the catalogue.
          id: ID!
          title: String!
          dueDate: Date # When the loan ends.
          author: Author
          shelf: String @deprecated
        }
        type Query {
          books(format: Format, limit: Int = 20, where: Filter): BookPage!
          # and 2 more; look up Query by name for all
        }
        scalar Date # A day, as YYYY-MM-DD.
        enum Format { HARDBACK PAPERBACK }
        input Filter {
          titles: [String!]
          not: Filter
        }"#]]
    .assert_eq(&ok(&tools, "schema_describe", json!({"names": ["[Book!]!", "Query.books"]})).await);
    assert_has(
        refused(&tools, "schema_describe", json!({"names": ["Bok"]})).await,
        "BookPage, Book, Author",
    );
    assert_has(
        refused(&tools, "schema_describe", json!({"names": ["Book.name"]})).await,
        "id, title",
    );
}

#[tokio::test]
async fn search_gives_types_with_the_way_to_them() {
    let tools = tools_of(LIBRARY_SDL, GraphMode::Search);
    assert_eq!(names(&*tools), ["search", "validate", "execute"]);
    expect![[r#"
        type Place {
          postalCode: String
        }
        type Author {
          birthPlace: Place
          # and 1 more; look up Author by name for all
        }
        type Book { # A title in the catalogue.
          author: Author
          # and 4 more; look up Book by name for all
        }
        type Query {
          book(id: ID!): Book # One book. id: Its catalogue id.
          # and 2 more; look up Query by name for all
        }"#]]
    .assert_eq(&ok(&tools, "search", json!({"query": "postal codes"})).await);
    expect![[r#"
        type Book { # A title in the catalogue.
          id: ID!
          title: String!
          dueDate: Date # When the loan ends.
          author: Author
          shelf: String @deprecated
        }
        type Query {
          book(id: ID!): Book # One book. id: Its catalogue id.
          books(format: Format, limit: Int = 20, where: Filter): BookPage!
          # and 1 more; look up Query by name for all
        }
        type BookPage {
          items: [Book!]!
          total: Int!
        }
        scalar Date # A day, as YYYY-MM-DD.
        enum Format { HARDBACK PAPERBACK }
        input Filter {
          titles: [String!]
          not: Filter
        }"#]]
    .assert_eq(&ok(&tools, "search", json!({"query": "Book"})).await);
    assert_has(ok(&tools, "search", json!({"query": "opening"})).await, "openingHours: String");
    assert_has(ok(&tools, "search", json!({"query": "zebra"})).await, "Nothing matches");
}

#[tokio::test]
async fn a_large_type_shows_its_matching_fields_until_it_is_named() {
    let fields: String = (0..100).map(|n| format!("f{n}: Int ")).collect();
    let sdl = format!(
        "type Query {{ node: Node }} interface Node {{ f0: Int }} type Wide implements Node {{ {fields} price: Int }}"
    );
    let tools = tools_of(&sdl, GraphMode::Search);
    let text = ok(&tools, "search", json!({"query": "prices"})).await;
    for part in ["price: Int", "# and 81 more", "node: Node"] {
        assert_has(&text, part);
    }
    assert_has(ok(&tools, "search", json!({"query": "Wide"})).await, "f99: Int");
}

#[tokio::test]
async fn validate_names_the_fault_and_its_place() {
    let tools = tools_of(LIBRARY_SDL, GraphMode::Search);
    assert_has(
        ok(&tools, "validate", json!({"query": "{ book(id: 1) { title } }"})).await,
        "valid",
    );
    let message = refused(&tools, "validate", json!({"query": "{ book(id: 1) {\n name } }"})).await;
    assert_has(message, "Line 2, column 2: type `Book` does not have a field `name`");
}

#[tokio::test]
async fn variables_may_be_a_string_that_holds_an_object() {
    let api = Api::echo().await;
    let query = "query($id: ID!) { book(id: $id) { title } }";
    for (mode, tool) in EXECUTORS {
        let tools = api.graph(mode, &Options::default());
        ok(
            &tools,
            tool,
            json!({"query": query, "variables": r#"{"id": "7"}"#, "operationName": ""}),
        )
        .await;
        assert_eq!(api.last().json(), json!({"query": query, "variables": {"id": "7"}}));
        assert_has(
            refused(&tools, tool, json!({"query": query, "variables": "{id: 7"})).await,
            "object",
        );
    }
}

#[tokio::test]
async fn a_read_only_server_refuses_mutations_by_parsing() {
    let api = Api::echo().await;
    let both = json!({"query": "query A { openingHours } mutation B { burn(id: 1) { grams } }", "operationName": "B"});
    for (mode, tool) in EXECUTORS {
        let tools = api.graph(mode, &Options::default());
        assert_has(refused(&tools, tool, both.clone()).await, "read-only");
        assert_has(
            refused(&tools, tool, json!({"query": "# query\n,mutation{burn(id:1){grams}}"})).await,
            "read-only",
        );
        assert_has(
            refused(&tools, tool, json!({"query": "subscription { a }"})).await,
            "not supported",
        );
        assert_has(refused(&tools, tool, json!({"query": "{ book("})).await, "Line 1");
        assert_has(refused(&tools, tool, json!({"query": "{a".repeat(5000)})).await, "limit");
    }
    assert!(api.seen().is_empty());

    let tools = api.graph(GraphMode::Describe, &Options::default());
    ok(&tools, "graphql_execute", json!({"query": r#"{ book(id: "mutation") { title } }"#})).await;
    refused(&tools, "schema_describe", json!({"names": ["Ashes"]})).await;
    let tools = api.graph(GraphMode::Describe, &writable());
    ok(&tools, "graphql_execute", both).await;
    assert_has(ok(&tools, "schema_search", json!({"query": "burn"})).await, "Mutation.burn");
}

#[tokio::test]
async fn graphql_errors_are_tool_errors_whatever_the_status() {
    let failure = r#"{"data":{"book":null},"errors":[{"message":"no"}]}"#;
    for (status, body, is_error) in [
        (StatusCode::OK, failure, true),
        (StatusCode::BAD_REQUEST, failure, true),
        (StatusCode::OK, "<html>Sign in</html>", true),
        (StatusCode::OK, r#"{"data":{"errors":[1]},"errors":[]}"#, false),
    ] {
        let api = Api::start(move |_| (status, body).into_response()).await;
        let tools = api.graph(GraphMode::Search, &Options::default());
        let reply =
            crate::support::call(&*tools, "execute", json!({"query": "{ openingHours }"})).await;
        assert_eq!(reply.is_error, is_error);
        assert!(reply.text.ends_with(body), "{}", reply.text);
    }
}

#[tokio::test]
async fn live_introspection_gives_the_same_tools_as_the_sdl_however_deep_a_type_is_wrapped() {
    let sdl = format!(
        "{LIBRARY_SDL} union Find = Book | Author interface Named {{ name: String! }} \
                       extend type Author implements Named extend type Query {{ \"A \\\"find\\\".\" find: [Find] grid(at: [[[[[[[Int!]!]!]!]!]!]!]): [[[[Int!]!]!]!]! }}"
    );
    let schema = Schema::parse_and_validate(&sdl, "s").unwrap();
    let api = Api::start(move |seen| {
        let query = ExecutableDocument::parse_and_validate(
            &schema,
            seen.json()["query"].as_str().unwrap(),
            "q",
        )
        .unwrap();
        let operation = query.operations.get(None).unwrap();
        let variables = coerce_variable_values(&schema, operation, &Default::default()).unwrap();
        Json(
            introspection::partial_execute(
                &schema,
                &schema.implementers_map(),
                &query,
                operation,
                &variables,
            )
            .unwrap(),
        )
        .into_response()
    })
    .await;
    let live = introspect(&api.url, &Options::default()).await.unwrap();
    let names = json!({"names": "Query, Book, Author, Find, Named"});
    assert_eq!(
        ok(&tools_of(live.text(), GraphMode::Describe), "schema_describe", names.clone()).await,
        ok(&tools_of(&sdl, GraphMode::Describe), "schema_describe", names).await,
    );

    let closed = Api::start(|_| r#"{"errors":[{"message":"disabled"}]}"#.into_response()).await;
    assert_has(introspect(&closed.url, &Options::default()).await.unwrap_err(), "give an SDL file");
}

#[tokio::test]
async fn a_deprecation_that_its_interface_lacks_is_kept_in_words() {
    let field = |name: &str, is_deprecated: bool| json!({"name": name, "type": {"kind": "SCALAR", "name": "Int"}, "isDeprecated": is_deprecated});
    let types = json!([
        {"kind": "INTERFACE", "name": "I", "fields": [field("a", false)]},
        {"kind": "OBJECT", "name": "Q", "interfaces": [{"name": "I"}], "fields": [field("a", true), field("b", true)]},
    ]);
    let result = json!({"__schema": {"queryType": {"name": "Q"}, "types": types}}).to_string();
    let text =
        ok(&tools_of(&result, GraphMode::Describe), "schema_describe", json!({"names": "Q"})).await;
    assert_eq!(text, "type Q implements I {\n  a: Int # Deprecated.\n  b: Int @deprecated\n}");
}
