//! Input schemas: what a model is shown, and what model APIs take.

use serde_json::{Value, json};
use toolcost_mcp_servers::{OpenApiMode, Refusal, Tool, ToolKind};

use crate::support::{Api, assert_has, ok, reference, schema_of, taking};

/// The schema of a body, which must be one that model APIs take.
async fn shown(schema: Value, schemas: Value) -> Value {
    let mut operation = taking("application/json", json!({"schema": schema}));
    operation["schemas"] = schemas;
    let tools = Api::echo().await.posting("/a", operation, OpenApiMode::Tools);
    schema_of(&tools, "op")["properties"]["body"].take()
}

#[tokio::test]
async fn a_read_only_property_is_neither_shown_nor_required_however_it_is_composed() {
    let (text, hidden) = (json!({"type": "string"}), json!({"readOnly": true}));
    let requiring = json!({"required": ["id", "name"], "properties": {"name": text}});
    let with_id = |id: &Value| json!({"properties": {"id": id}});
    for schema in [
        json!({"allOf": [with_id(&hidden), requiring]}),
        json!({"allOf": [requiring, reference("Base")]}),
        json!({"allOf": [requiring, with_id(&text), with_id(&hidden)]}),
        json!({"allOf": [requiring, with_id(&json!({"allOf": [reference("Id")]}))]}),
        json!({"properties": {"id": hidden}, "oneOf": [requiring]}),
        json!({"allOf": [requiring], "anyOf": [with_id(&hidden)]}),
        json!({"allOf": [{"properties": {"inner": with_id(&hidden)}}, {"properties": {"inner": requiring}}]}),
    ] {
        let text = shown(schema.clone(), json!({"Base": with_id(&reference("Id")), "Id": hidden}))
            .await
            .to_string();
        assert!(!text.contains("\"id\"") && !text.contains("read-only"), "{schema}: {text}");
        assert_has(text, r#""required":["name"]"#);
    }
}

#[tokio::test]
async fn every_part_of_a_composed_schema_is_shown() {
    let inner = |name: &str| json!({"properties": {"inner": {"properties": {name: {}}}}});
    let kinds = |values: Value| json!({"properties": {"kind": {"enum": values}}});
    let either =
        |one: &str, other: &str| json!({"oneOf": [{"required": [one]}, {"required": [other]}]});
    let parts = [
        inner("a"),
        inner("b"),
        kinds(json!(["cat", "dog"])),
        kinds(json!(["cat"])),
        either("c", "d"),
        either("e", "f"),
    ];
    let body = shown(json!({"allOf": parts}), json!({})).await;
    assert_eq!(
        body["properties"],
        json!({"inner": {"properties": {"a": {}, "b": {}}}, "kind": {"enum": ["cat"]}})
    );
    assert_eq!(
        [&body["anyOf"][0]["required"][0], &body["allOf"][0]["anyOf"][1]["required"][0]],
        ["c", "f"]
    );
}

#[tokio::test]
async fn a_description_marks_what_only_responses_have() {
    let mut operation = taking("application/json", json!({"schema": reference("Book")}));
    operation["schemas"] = json!({"Book": {"required": ["id"], "properties": {"id": {"type": "integer", "readOnly": true}}}});
    let tools = Api::echo().await.posting("/a", operation, OpenApiMode::Discovery);
    assert_has(
        ok(&tools, "openapi_describe", json!({"names": ["op"]})).await,
        "  readonly id: integer",
    );
}

#[tokio::test]
async fn every_list_says_what_it_holds() {
    let list = json!({"type": "array", "items": {"type": "string"}});
    let wide: Value = (0..500).map(|n| (format!("list{n}"), list.clone())).collect();
    let body = shown(json!({"properties": wide}), json!({})).await;
    assert_eq!(
        [&body["properties"]["list0"], &body["properties"]["list499"]],
        [&list, &json!({"type": "array", "items": {}})]
    );

    let tree =
        shown(reference("Tree"), json!({"Tree": {"type": "array", "items": reference("Tree")}}))
            .await;
    assert_eq!(tree["items"]["items"], json!({}));
    let pair = json!([{"type": "integer"}, {"type": "string"}]);
    for keyword in ["prefixItems", "items"] {
        let tuple = shown(json!({"type": ["array", "null"], keyword: pair}), json!({})).await;
        assert_eq!(tuple, json!({"type": ["array", "null"], "prefixItems": pair, "items": {}}));
    }
}

#[test]
fn a_schema_that_model_apis_refuse_is_found_at_any_depth() {
    let refusals = |inner: &Value| {
        let nested =
            json!({"anyOf": [{"type": "array", "items": {"additionalProperties": inner}}]});
        Tool::new("a", "", json!({"type": "object", "properties": {"p": nested}}), ToolKind::Data)
            .refusals()
    };
    let place = "#/properties/p/anyOf/0/items/additionalProperties";
    for valid in [
        json!({"pattern": "^(?!x)\\p{L}$"}),
        json!(true),
        json!({"$ref": "#/properties/p"}),
        json!({"default": {"type": "array"}}),
    ] {
        assert_eq!(refusals(&valid), []);
    }
    assert_eq!(refusals(&json!({"type": "array"})), [Refusal::NoItems(place.into())]);
    assert_eq!(
        refusals(&json!({"not": {"properties": {"a b": {}}}})),
        [Refusal::PropertyKey("a b".into())]
    );
    for invalid in [
        json!({"minimum": 0, "exclusiveMinimum": true}),
        json!({"type": "int"}),
        json!({"required": true}),
        json!({"type": "array", "items": [{}]}),
        json!({"$ref": "#/$defs/Gone"}),
    ] {
        let found = refusals(&invalid);
        assert!(
            matches!(&found[..], [Refusal::Invalid { place: at, .. }] if at.starts_with(place)),
            "{invalid}: {found:?}"
        );
    }
}
