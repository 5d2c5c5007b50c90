//! Swagger 2.0.

use serde_json::json;
use toolcost_mcp_servers::{OpenApiMode, ToolSet};

use crate::support::{Api, assert_has, ok, rest, schema_of, writable};

const SHOP: &str = r##"
swagger: "2.0"
consumes: [text/plain, application/json]
produces: [text/html, application/vnd.shop+json]
parameters:
  Id: {name: id, in: path, required: true, type: integer, minimum: 1}
responses:
  Order: {schema: {$ref: "#/definitions/Order"}}
definitions:
  Order:
    properties:
      note: {type: string, x-nullable: true}
      lines: {type: array, items: {$ref: "#/definitions/Order"}}
paths:
  /orders:
    get:
      operationId: list
      parameters:
        - {name: csv, in: query, type: array, items: {type: integer}}
        - {name: ssv, in: query, type: array, items: {type: string}, collectionFormat: ssv}
        - {name: tsv, in: query, type: array, items: {type: string}, collectionFormat: tsv}
        - {name: pipes, in: query, type: array, items: {type: string}, collectionFormat: pipes}
        - {name: multi, in: query, type: array, items: {type: string}, collectionFormat: multi}
      responses: {200: {$ref: "#/responses/Order"}}
  /orders/{id}:
    parameters: [{$ref: "#/parameters/Id"}]
    put:
      operationId: replace
      parameters: [{name: order, in: body, required: true, schema: {$ref: "#/definitions/Order"}}]
    patch:
      operationId: tag
      parameters: [{name: tags, in: formData, required: true, type: array, items: {type: string}}]
    post:
      operationId: attach
      parameters: [{name: scan, in: formData, type: file}, {name: page, in: formData, type: integer}]
"##;

#[tokio::test]
async fn parameters_bodies_forms_and_files_are_sent_as_declared() {
    let api = Api::echo().await;
    let tools = rest(SHOP, &api.url, OpenApiMode::Tools, &writable()).unwrap();
    assert!(tools.tools().iter().all(|tool| tool.refusals().is_empty()));
    let two = json!(["a", "b"]);
    ok(&tools, "list", json!({"csv": "1, 2", "ssv": two, "tsv": two, "pipes": two, "multi": two}))
        .await;
    assert_eq!(
        api.last().line,
        "GET /orders?csv=1,2&ssv=a%20b&tsv=a%09b&pipes=a|b&multi=a&multi=b"
    );
    assert_eq!(api.last().headers["accept"], "application/vnd.shop+json");

    let schema = schema_of(&tools, "replace");
    assert_eq!(schema["required"], json!(["id", "body"]));
    assert_eq!(schema["properties"]["id"], json!({"type": "integer", "minimum": 1}));
    assert_eq!(
        schema["properties"]["body"]["properties"]["note"]["type"],
        json!(["string", "null"])
    );
    for (tool, body, media_type, sent) in [
        ("replace", json!({"note": null}), "application/json", r#"{"note":null}"#),
        ("tag", json!({"tags": two}), "application/x-www-form-urlencoded", "tags=a,b"),
        (
            "attach",
            json!({"scan": "hi", "page": "2"}),
            "multipart/form-data; boundary=",
            "filename=\"scan.txt\"",
        ),
    ] {
        ok(&tools, tool, json!({"id": 7, "body": body})).await;
        assert_has(&api.last().line, " /orders/7");
        assert_has(api.last().headers["content-type"].to_str().unwrap(), media_type);
        assert_has(api.last().body, sent);
    }
}

#[tokio::test]
async fn definitions_are_described_by_their_names() {
    let tools = rest(SHOP, &Api::echo().await.url, OpenApiMode::Discovery, &writable()).unwrap();
    let order = "Order {\n  note?: string | null\n  lines?: Order[]\n}";
    assert_has(
        ok(&tools, "openapi_describe", json!({"names": ["list"]})).await,
        &format!("returns: Order\n\n{order}"),
    );
    assert_eq!(ok(&tools, "openapi_describe", json!({"names": ["Order"]})).await, order);
}
