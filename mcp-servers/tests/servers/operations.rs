//! One tool per persisted operation.

use expect_test::expect;
use serde_json::json;
use toolcost_mcp_servers::{Document, GraphMode, LoadError, Options, ToolSet, graphql_tools};
use url::Url;

use crate::support::{
    Api, LIBRARY_SDL, Tools, assert_has, names, ok, schema_of, uncalled, writable,
};

const SHELF: &str = "# Not about the operation.

# The books on a shelf,
# newest first.
query Shelf(
  # Which binding.
  $format: Format!
  $limit: Int = 5, $where: Filter
) {
  books(format: $format, limit: $limit, where: $where) { items { ...Cover due: dueDate } }
}

mutation Burn($id: ID!) { burn(id: $id) { grams } }
";
const FRAGMENTS: &str = "fragment Cover on Book { title author { ...Who } }
fragment Who on Author { name }
fragment Unused on Book { id }";

fn load(files: &[&str], endpoint: &Url, options: &Options) -> Result<Tools, LoadError> {
    let files: Vec<_> = files
        .iter()
        .enumerate()
        .map(|(n, text)| Document::new(format!("{n}.graphql"), *text))
        .collect();
    graphql_tools(
        &Document::new("schema.graphql", LIBRARY_SDL),
        endpoint,
        GraphMode::Operations,
        &files,
        options,
    )
}

#[tokio::test]
async fn an_operation_becomes_a_tool_with_its_comments_variables_and_fragments() {
    let api = Api::echo().await;
    let tools = load(&[SHELF, FRAGMENTS], &api.url, &Options::default()).unwrap();
    assert_eq!(names(&*tools), ["Shelf"]);
    expect!["The books on a shelf, newest first. Returns { books { items { title author { name } due } } }"].assert_eq(&tools.tools()[0].description);
    expect![[r#"{"type":"object","properties":{"format":{"type":"string","enum":["HARDBACK","PAPERBACK"],"description":"Which binding."},"limit":{"type":"integer","default":5},"where":{"type":"object","properties":{"titles":{"type":"array","items":{"type":"string"}},"not":{"type":"object","description":"A Filter."}}}},"required":["format"]}"#]].assert_eq(&schema_of(&tools, "Shelf").to_string());

    ok(&tools, "Shelf", json!({"format": "HARDBACK"})).await;
    expect![[r#"{"query":"query Shelf($format: Format!, $limit: Int = 5, $where: Filter) { books(format: $format, limit: $limit, where: $where) { items { ...Cover due: dueDate } } } fragment Cover on Book { title author { ...Who } } fragment Who on Author { name }","variables":{"format":"HARDBACK"},"operationName":"Shelf"}"#]].assert_eq(&api.last().body);
    assert_eq!(
        names(&*load(&[SHELF, FRAGMENTS], &api.url, &writable()).unwrap()),
        ["Shelf", "Burn"]
    );
}

#[test]
fn a_folder_as_people_save_it_gives_the_same_tools() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    assert_has(Document::operations_in(folder.path()).unwrap_err(), "no .graphql or .gql file");
    write("shelf.GraphQL", &format!("\u{feff}{}", SHELF.replace('\n', "\r\n")));
    write("fragments.gql", FRAGMENTS);
    write("._shelf.graphql", "\0");
    write("README.md", "# Notes");
    let files = Document::operations_in(folder.path()).unwrap();
    let texts: Vec<_> = files.iter().map(Document::text).collect();
    let tools = |files| load(files, &uncalled(), &Options::default()).unwrap();
    assert_eq!(tools(&texts).tools(), tools(&[SHELF, FRAGMENTS]).tools());
}

#[test]
fn a_bad_operation_is_reported_with_its_file_and_place() {
    let cases: [(&[&str], &str); 8] = [
        (
            &["query A {\n  book(id: 1) { name id } }"],
            "0.graphql, at line 2, column 17: type `Book` does not have a field `name`",
        ),
        (
            &["query A { book(id: 1) { ...F } }", "fragment F on Book { id no }"],
            "1.graphql, at line 1, column 25",
        ),
        (&["{ openingHours }"], "0.graphql, at line 1, column 1: the operation needs a name"),
        (&["query A { openingHours }", "query A { openingHours }"], "is also in 0.graphql"),
        (
            &["query A { book(id: 1) { ...F } } fragment F on Book { ...F }"],
            "cannot reference itself",
        ),
        (&["query A {"], "0.graphql, at line 1"),
        (&["mutation A { burn(id: 1) { grams } }"], "only when writes are allowed"),
        (&[], "needs a file or folder"),
    ];
    for (files, message) in cases {
        assert_has(load(files, &uncalled(), &Options::default()).err().unwrap(), message);
    }
}

#[tokio::test]
async fn a_null_is_sent_wherever_its_type_allows_one() {
    let api = Api::echo().await;
    let sdl = "type Query { a: Int } enum Kind { A } input Edit { kind: Kind, tags: [ID], size: Int! = 1 } \
               type Mutation { edit(input: Edit!, due: String, page: Int!): Int }";
    let edit = "mutation Edit($input: Edit!, $due: String = \"today\", $page: Int! = 1) { edit(input: $input, due: $due, page: $page) }";
    let files = [Document::new("edit.graphql", edit)];
    let tools = graphql_tools(
        &Document::new("s", sdl),
        &api.url,
        GraphMode::Operations,
        &files,
        &writable(),
    )
    .unwrap();
    assert_eq!(schema_of(&tools, "Edit")["properties"]["due"]["type"], json!(["string", "null"]));
    ok(
        &tools,
        "Edit",
        json!({"input": {"kind": null, "tags": [null], "size": null}, "due": null, "page": null}),
    )
    .await;
    assert_eq!(
        api.last().json()["variables"],
        json!({"input": {"kind": null, "tags": [null]}, "due": null})
    );
    assert_eq!(
        api.last().headers["accept"],
        "application/json, application/graphql-response+json;q=0.9"
    );
}
