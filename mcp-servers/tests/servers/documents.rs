//! Documents as people really save them, and those that cannot be used.

use axum::{http::StatusCode, response::IntoResponse};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use strum::VariantArray;
use toolcost_mcp_servers::{Document, GraphMode, OpenApiMode, Options, ToolSet, graphql_tools};

use crate::support::{
    Api, LIBRARY, assert_has, call, document, names, reference, rest, uncalled, writable,
};

fn fault(text: &str) -> String {
    rest(text, &uncalled(), OpenApiMode::Tools, &Options::default()).err().expect(text).to_string()
}

fn library_tree() -> Value {
    serde_saphyr::from_str(LIBRARY).unwrap()
}

#[test]
fn every_way_of_saving_a_document_gives_the_same_tools() {
    let tools = |text: &str| {
        rest(text, &uncalled(), OpenApiMode::Tools, &writable()).unwrap().tools().to_vec()
    };
    let json = serde_json::to_string_pretty(&library_tree()).unwrap();
    for saved in [
        format!("\u{feff}{}", LIBRARY.replace('\n', "\r\n")),
        format!("---\n{}\n...\n", LIBRARY.replace("openapi: 3.0.3", "openapi: 3.0 # a number")),
        format!("\u{feff}\r\n{}", json.replace('\n', "\r\n")),
    ] {
        assert_eq!(tools(&saved), tools(LIBRARY));
    }
}

#[test]
fn yaml_words_stay_words() {
    let text = LIBRARY.replace("[HARDBACK, PAPERBACK]", "[NO, on, 2026-03-14]");
    let tools = rest(&text, &uncalled(), OpenApiMode::Tools, &Options::default()).unwrap();
    assert_eq!(
        tools.tools()[0].input_schema["properties"]["format"]["enum"],
        json!(["NO", "on", "2026-03-14"])
    );
}

#[tokio::test]
async fn an_unusable_document_is_reported_with_its_place_and_cause() {
    let other = Api::echo().await;
    let taking =
        |parameter| document(json!({"/a": {"get": {"parameters": [parameter]}}}), json!({}));
    let with = |reference: &str| taking(json!({"$ref": reference}));
    let place = "api.yaml, at #/paths/~1a/get: the $ref";
    let circle = document(json!({"/a": {"$ref": "#/paths/~1a"}}), json!({}));
    let bomb: String =
        (1..30).map(|n| format!("a{n}: &a{n} [*a{m}, *a{m}, *a{m}]\n", m = n - 1)).collect();
    for (text, parts) in [
        ("swagger: '1.2'".into(), ["api.yaml, at #/swagger", "1.2 is not supported"]),
        (with(&format!("{}x.yaml#/Id", other.url)), [place, "points outside the document"]),
        (with("#/components/parameters/Nope"), [place, "points to nothing"]),
        (circle, ["at #/paths/~1a", "only to further references"]),
        (
            taking(json!({"name": "id", "in": "body"})),
            ["at #/paths/~1a/get", "\"id\" must be `in`"],
        ),
        ("{\"openapi\": \"3.1.0\",\n \"paths\": {]}".into(), ["not valid JSON", "line 2"]),
        ("openapi: 3.1.0\npaths:\n  a: [\nb".into(), ["not valid YAML", "line"]),
        ("openapi: 3.1.0".into(), ["api.yaml", "no operation"]),
        ("openapi: 4.0.0".into(), ["api.yaml", "4.0.0 is not supported"]),
        ("type Query { a: Int }".into(), ["api.yaml", "not an OpenAPI document"]),
        ("<!doctype html>".into(), ["api.yaml", "HTML"]),
        (" \n".into(), ["api.yaml", "empty"]),
        ("{\"a\":".repeat(10_000), ["api.yaml", "limit of 128 levels"]),
        (format!("a: {}", "[".repeat(10_000)), ["api.yaml", "not valid YAML"]),
        ((0..200).map(|depth| " ".repeat(depth) + "a:\n").collect(), ["api.yaml", "depth"]),
        (format!("a0: &a0 [x]\n{bomb}"), ["api.yaml", "not valid YAML"]),
    ] {
        let message = fault(&text);
        parts.iter().for_each(|part| assert_has(&message, part));
    }
    assert!(other.seen().is_empty());
}

#[test]
fn a_yaml_number_beyond_64_bits_reads_as_it_does_in_json() {
    let schema =
        r#"{"type": "integer", "minimum": -9223372036854776000, "maximum": 99999999999999999999}"#;
    let paths = format!(
        r#"{{"/a": {{"get": {{"parameters": [{{"name": "n", "in": "query", "schema": {schema}}}]}}}}}}"#
    );
    let [yaml, json] = [
        format!("openapi: 3.1.0\npaths: {paths}"),
        format!(r#"{{"openapi": "3.1.0", "paths": {paths}}}"#),
    ]
    .map(|text| {
        rest(&text, &uncalled(), OpenApiMode::Tools, &writable()).unwrap().tools().to_vec()
    });
    assert_eq!(yaml, json);
}

#[test]
fn an_operation_that_cannot_be_converted_is_left_out_and_the_rest_load() {
    let returning = |name| json!({"get": {"responses": {"200": {"content": {"application/json": {"schema": reference(name)}}}}}});
    let paths = json!({
        "/sound": returning("Sound"), "/broken": returning("Outer"), "/gone": {"$ref": "#/gone"}, "no-slash": {"get": {}},
        "/odd": {"get": {"parameters": [{"in": "query"}]}, "put": {"$ref": "#/components/schemas/Operation"}},
    });
    let schemas = json!({
        "Sound": {"items": reference("Sound")}, "Operation": {"operationId": "referred"},
        "Outer": {"items": reference("Inner")}, "Inner": {"allOf": [reference("Outer"), reference("Gone")]},
    });
    let tools =
        rest(&document(paths, schemas), &uncalled(), OpenApiMode::Tools, &writable()).unwrap();
    assert_eq!(names(&*tools), ["get_sound", "referred"]);
}

#[test]
fn a_reference_in_an_example_or_an_unused_schema_does_no_harm() {
    let broken = json!({"$ref": "elsewhere.json"});
    let parameter = json!({"name": "q", "in": "query", "example": broken, "x-more": broken});
    let text =
        document(json!({"/a": {"get": {"parameters": [parameter]}}}), json!({"Unused": broken}));
    assert_eq!(
        rest(&text, &uncalled(), OpenApiMode::Tools, &Options::default()).unwrap().tools().len(),
        1
    );
}

#[test]
fn a_schema_is_refused_only_for_what_would_mislead_a_model() {
    let load = |sdl: &str| {
        graphql_tools(
            &Document::new("s.graphql", sdl),
            &uncalled(),
            GraphMode::Search,
            &[],
            &Options::default(),
        )
    };
    for sdl in [
        "\u{feff}# é\r\ntype Query { a: Int a: Int }",
        "extend type Query @key(fields: \"a\") { a: Int }",
    ] {
        assert_eq!(load(sdl).unwrap().tools().len(), 3);
    }
    for (sdl, message) in [
        (
            "type Query {\n a: Missing }",
            "s.graphql, at line 2, column 5: the type Missing is used but not defined",
        ),
        ("type Query {\n a }", "s.graphql, at line 2"),
        ("type Book { a: Int }", "no Query type"),
        ("{\"data\": null}", "introspection gave no schema"),
    ] {
        assert_has(load(sdl).err().unwrap(), message);
    }
}

#[tokio::test]
async fn documents_come_from_files_and_urls() {
    let api = Api::start(|seen| match seen.line.as_str() {
        "GET /docs/openapi.yaml?v=1" => LIBRARY.into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    })
    .await;
    let load = async |place: String| Document::load(&place, &Options::default()).await;
    assert_eq!(load(format!("{}docs/openapi.yaml?v=1", api.url)).await.unwrap().text(), LIBRARY);
    assert_has(load(format!("{}nope", api.url)).await.unwrap_err(), "/nope: HTTP 404");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("api.yaml");
    let read = async || load(path.display().to_string()).await;
    assert_has(read().await.unwrap_err(), "api.yaml: cannot be read");
    std::fs::write(&path, b"\xff\xfeo\0").unwrap();
    assert_has(read().await.unwrap_err(), "save it as UTF-8");
    std::fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert_has(read().await.unwrap_err(), "limit of 64 MiB");
}

fn pointers(value: &Value, place: String, all: &mut Vec<String>) {
    match value {
        Value::Object(members) => {
            members.iter().for_each(|(key, member)| {
                pointers(member, format!("{place}/{}", key.replace('/', "~1")), all)
            });
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(n, item)| pointers(item, format!("{place}/{n}"), all)),
        _ => {}
    }
    all.push(place);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Any part of a document may be swapped for any other part, or for something of the wrong kind.
    #[test]
    fn a_damaged_document_gives_valid_tools_or_a_message(swaps in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 1..4)) {
        let mut tree = library_tree();
        tree["x-junk"] = json!([null, -1, "", "é [x]", [], {}, true, {"$ref": "#"}, {"$ref": "#/paths"}]);
        let mut all = Vec::new();
        pointers(&tree, String::new(), &mut all);
        for [to, from] in swaps {
            if let (Some(part), Some(place)) = (tree.pointer(from.get(&all).as_str()).cloned(), tree.pointer_mut(to.get(&all).as_str())) {
                *place = part;
            }
        }
        for mode in OpenApiMode::VARIANTS {
            match rest(&tree.to_string(), &uncalled(), *mode, &writable()) {
                Err(error) => prop_assert!(error.to_string().starts_with("api.yaml")),
                Ok(tools) => {
                    prop_assert!(tools.tools().iter().all(|tool| tool.refusals().is_empty()));
                    if *mode == OpenApiMode::Discovery {
                        let names = json!({"names": "listBooks, addBook, getBook, getComment, Book"});
                        prop_assert!(!futures::executor::block_on(call(&*tools, "openapi_describe", names)).text.is_empty());
                    }
                }
            }
        }
    }
}
