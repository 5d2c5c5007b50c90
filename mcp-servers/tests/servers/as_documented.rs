//! Requests that only a close reading of the document gets right.

use serde_json::{Value, json};
use toolcost_mcp_servers::OpenApiMode;

use crate::support::{
    Api, assert_has, document, ok, reference, refused, rest, schema_of, writable,
};

#[tokio::test]
async fn a_patch_is_labelled_by_what_its_body_is() {
    let (api, object) = (Api::echo().await, json!({"schema": {"type": "object"}}));
    let steps = json!([{"op": "remove", "path": "/a"}]);
    for (offered, body, label) in [
        (&["json-patch+json", "merge-patch+json"][..], json!({"a": 1}), "merge-patch+json"),
        (&["json-patch+json", "merge-patch+json"], steps.clone(), "json-patch+json"),
        (&["json-patch+json"], steps, "json-patch+json"),
        (&["json-patch+json", "json"], json!({"a": 1}), "json"),
    ] {
        let content = Value::from_iter(
            offered.iter().map(|name| (format!("application/{name}"), object.clone())),
        );
        let paths = json!({"/maps": {"patch": {"operationId": "edit", "requestBody": {"content": content}}}});
        for (mode, tool, arguments) in [
            (OpenApiMode::Tools, "edit", json!({"body": body})),
            (
                OpenApiMode::Bare,
                "rest_request",
                json!({"method": "PATCH", "path": "/maps", "body": body}),
            ),
        ] {
            let tools =
                rest(&document(paths.clone(), json!({})), &api.url, mode, &writable()).unwrap();
            ok(&tools, tool, arguments).await;
            assert_eq!(api.last().headers["content-type"], format!("application/{label}"));
            assert_eq!(api.last().json(), body);
        }
    }
}

#[tokio::test]
async fn a_parent_with_a_discriminator_shows_its_subtypes_fields_and_a_subtype_only_its_own() {
    let extending = |parent, field: &str| json!({"allOf": [reference(parent), {"properties": {field: {"type": "integer"}}}]});
    let schemas = json!({
        "Vehicle": {"type": "object", "properties": {"kind": {"type": "string"}},
            "discriminator": {"propertyName": "kind", "mapping": {"van": "#/components/schemas/Van"}}},
        "Van": extending("Vehicle", "payload"),
        "Bike": extending("Vehicle", "gears"),
        "Tandem": extending("Bike", "seats"),
    });
    let taking = |name, schema| json!({"post": {"operationId": name, "requestBody": {"content": {"application/json": {"schema": reference(schema)}}}}});
    let text = document(
        json!({"/any": taking("add", "Vehicle"), "/van": taking("addVan", "Van")}),
        schemas,
    );
    let api = Api::echo().await;
    let tools = rest(&text, &api.url, OpenApiMode::Tools, &writable()).unwrap();
    for part in ["payload", "gears", "seats", r#"["van"]"#, r#"["Tandem"]"#] {
        assert_has(schema_of(&tools, "add"), part);
    }
    assert!(!schema_of(&tools, "addVan").to_string().contains("gears"));
    for body in [json!({"kind": "van", "payload": 9}), json!({"kind": "Vehicle"})] {
        ok(&tools, "add", json!({"body": body})).await;
        assert_eq!(api.last().json(), body);
    }
    let tools = rest(&text, &api.url, OpenApiMode::Discovery, &writable()).unwrap();
    let described = ok(&tools, "openapi_describe", json!({"names": ["add"]})).await;
    assert_has(&described, r#"Van(kind: "van")"#);
    assert_has(&described, "payload");
}

#[tokio::test]
async fn in_swagger_each_level_of_a_list_has_its_own_separator() {
    let list = |format, items| json!({"type": "array", "collectionFormat": format, "items": items});
    let grid = |place: &str| {
        let mut grid = list("pipes", list("csv", list("ssv", json!({"type": "integer"}))));
        (grid["name"], grid["in"]) = (json!(place), json!(place));
        grid
    };
    let operation = json!({"operationId": "put", "parameters": [grid("query"), grid("formData")]});
    let text = json!({"swagger": "2.0", "paths": {"/shelves": {"post": operation}}}).to_string();
    let (api, value) = (Api::echo().await, json!([[[1, 2], [3]], [[4]]]));
    let tools = rest(&text, &api.url, OpenApiMode::Tools, &writable()).unwrap();
    ok(&tools, "put", json!({"query": value, "body": {"formData": value}})).await;
    assert_has(api.last().line, "?query=1%202%2C3|4");
    assert_eq!(api.last().body, "formData=1%202%2C3|4");
}

#[tokio::test]
async fn a_path_parameter_may_be_empty_only_where_the_document_says_so() {
    let api = Api::echo().await;
    let tools = |mut parameter: Value| {
        (parameter["name"], parameter["in"]) = ("file".into(), "path".into());
        let paths =
            json!({"/contents/{file}": {"get": {"operationId": "get", "parameters": [parameter]}}});
        rest(&document(paths, json!({})), &api.url, OpenApiMode::Tools, &writable()).unwrap()
    };
    let text = |keyword: &str, value: Value| json!({"schema": {"type": "string", keyword: value}});
    for parameter in [
        json!({"allowEmptyValue": true}),
        json!({"x-multi-segment": true}),
        text("minLength", 0.into()),
        text("default", "".into()),
    ] {
        ok(&tools(parameter), "get", json!({"file": ""})).await;
        assert!(api.last().line.ends_with("/contents/"), "{}", api.last().line);
    }
    assert_has(refused(&tools(json!({})), "get", json!({"file": ""})).await, "cannot be empty");
}
