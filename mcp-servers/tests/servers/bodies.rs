//! Request bodies and parameters, as documents declare them.

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use toolcost_mcp_servers::{OpenApiMode, Options};

use crate::support::{
    Api, LIBRARY, Seen, assert_has, document, ok, refused, rest, taking, writable,
};

const FORM: &str = "application/x-www-form-urlencoded";

/// What the API gets for this body, which must be the same through a tool and through `rest_request`.
async fn sent(operation: Value, body: Value) -> Seen {
    let api = Api::echo().await;
    ok(&api.posting("/a", operation.clone(), OpenApiMode::Tools), "op", json!({"body": body}))
        .await;
    let request = json!({"method": "POST", "path": "/a", "body": body});
    ok(&api.posting("/a", operation, OpenApiMode::Bare), "rest_request", request).await;
    let [one, other] = [0, 1].map(|at| {
        let mut seen = api.seen().swap_remove(at);
        if let Some((_, boundary)) =
            seen.headers["content-type"].to_str().unwrap().split_once("boundary=")
        {
            seen.body = seen.body.replace(boundary, "B");
        }
        seen
    });
    assert_eq!(one.body, other.body);
    one
}

#[tokio::test]
async fn a_null_in_a_json_body_is_sent_whatever_the_schema_says() {
    let text = json!({"type": "string"});
    let list = json!({"type": "array", "items": text});
    let owner = json!({"type": "object", "properties": {"id": text}});
    let schema = json!({"type": "object", "required": ["due"], "properties": {"due": text, "tags": list, "owner": owner}});
    let body = json!({"due": null, "tags": ["a", null], "owner": {"id": null}});
    assert_eq!(
        sent(taking("application/json", json!({"schema": schema})), body.clone()).await.json(),
        body
    );
}

#[tokio::test]
async fn a_null_that_can_mean_nothing_stands_for_not_given() {
    let api = Api::echo().await;
    let mut operation = taking("application/json", json!({"schema": {"type": "object"}}));
    operation["parameters"] =
        json!([{"name": "q", "in": "query"}, {"name": "X-A", "in": "header"}]);
    let tools = api.posting("/a", operation.clone(), OpenApiMode::Tools);
    ok(&tools, "op", json!({"q": null, "X-A": null, "body": null})).await;
    let request =
        json!({"method": "POST", "path": "/a", "query": {"q": null}, "headers": {"X-A": null}});
    ok(&api.posting("/a", operation, OpenApiMode::Bare), "rest_request", request).await;
    for seen in api.seen() {
        assert_eq!((&*seen.line, &*seen.body, seen.headers.get("x-a")), ("POST /a", "", None));
    }
    let nullable = taking("application/json", json!({"schema": {"type": ["object", "null"]}}));
    ok(&api.posting("/a", nullable, OpenApiMode::Tools), "op", json!({"body": null})).await;
    assert_eq!(api.last().body, "null");
}

#[tokio::test]
async fn the_fields_of_a_form_are_written_as_its_encoding_says() {
    let (deep, lines) =
        (json!({"style": "deepObject", "explode": true}), json!([{"n": 1}, {"n": 2}]));
    for (encoding, value, written) in [
        (json!({}), json!(["a", "b"]), "f=a&f=b"),
        (json!({}), lines.clone(), "f[0][n]=1&f[1][n]=2"),
        (json!({}), json!({"k": "v"}), "f[k]=v"),
        (deep.clone(), lines, "f[0][n]=1&f[1][n]=2"),
        (deep.clone(), json!(["a", "b"]), "f[0]=a&f[1]=b"),
        (deep, json!({"k": ["a"]}), "f[k][0]=a"),
        (json!({"explode": false}), json!(["a", "b"]), "f=a,b"),
        (json!({"style": "pipeDelimited"}), json!(["a", "b"]), "f=a|b"),
        (json!({"contentType": "application/json"}), json!({"k": 1}), r#"f={"k":1}"#),
    ] {
        let media = json!({"schema": {"type": "object"}, "encoding": {"f": encoding}});
        let seen =
            sent(taking(&format!("{FORM}; charset=UTF-8"), media), json!({"f": value})).await;
        assert_eq!(percent_decode_str(&seen.body).decode_utf8_lossy(), written);
    }
    let properties = json!({"cleared": {"type": ["string", "null"]}, "other": {"type": "string"}});
    let form = taking(FORM, json!({"schema": {"type": "object", "properties": properties}}));
    assert_eq!(sent(form, json!({"cleared": null, "other": null})).await.body, "cleared=");
}

#[tokio::test]
async fn a_multipart_body_carries_fields_objects_and_files() {
    let file = json!({"type": "string", "format": "binary"});
    let properties = json!({"note": file, "pages": {"type": "array", "items": file}});
    let form = taking(
        "multipart/form-data",
        json!({"schema": {"type": "object", "properties": properties}}),
    );
    let page = json!({"filename": "é\".png\r\nX: y", "content": "aGk", "base64": true, "content_type": "image/png"});
    let body =
        json!({"tags": ["a", 2], "meta": {"k": 1}, "note": "/etc/hostname", "pages": [page]});
    let parts = [
        "name=\"tags\"\r\n\r\na",
        "name=\"tags\"\r\n\r\n2",
        "name=\"meta\"\r\nContent-Type: application/json\r\n\r\n{\"k\":1}",
        "name=\"note\"; filename=\"note.txt\"\r\nContent-Type: text/plain\r\n\r\n/etc/hostname",
        "name=\"pages\"; filename=\"é%22.png%0D%0AX: y\"\r\nContent-Type: image/png\r\n\r\nhi",
    ];
    let parts = parts.map(|part| format!("--B\r\nContent-Disposition: form-data; {part}\r\n"));
    assert_eq!(sent(form.clone(), body).await.body, parts.concat() + "--B--\r\n");

    let api = Api::echo().await;
    let tools = api.posting("/a", form, OpenApiMode::Tools);
    ok(&tools, "op", json!({"body": {"pages": "a, b"}})).await;
    assert_has(api.last().body, "\r\na, b\r\n");
    let broken = json!({"body": {"note": {"filename": "a", "content": "?", "base64": true}}});
    assert_has(refused(&tools, "op", broken).await, "body.note: not base64");
}

#[tokio::test]
async fn json_lines_and_text_are_sent_as_such() {
    let lines = taking("application/x-ndjson", json!({}));
    assert_eq!(sent(lines, json!([{"a": 1}, {"a": 2}])).await.body, "{\"a\":1}\n{\"a\":2}\n");
    assert_eq!(
        sent(taking("text/plain", json!({})), json!("{ \"a\": 1 }")).await.body,
        "{ \"a\": 1 }"
    );
}

#[tokio::test]
async fn a_path_parameter_is_written_in_its_style() {
    let api = Api::echo().await;
    let (list, object) = (json!(["a", "b c"]), json!({"r": 1, "g": 2}));
    for (style, explode, value, written) in [
        ("simple", false, &object, "r,1,g,2"),
        ("simple", true, &object, "r=1,g=2"),
        ("label", false, &list, ".a,b%20c"),
        ("label", true, &list, ".a.b%20c"),
        ("label", true, &object, ".r=1.g=2"),
        ("matrix", false, &json!(5), ";id=5"),
        ("matrix", false, &list, ";id=a,b%20c"),
        ("matrix", true, &list, ";id=a;id=b%20c"),
        ("matrix", true, &object, ";r=1;g=2"),
    ] {
        let id =
            json!({"name": "id", "in": "path", "style": style, "explode": explode, "schema": {}});
        let tools = api.posting("/a/{id}", json!({"parameters": [id]}), OpenApiMode::Tools);
        ok(&tools, "op", json!({"id": value})).await;
        assert_eq!(api.last().line, format!("POST /a/{written}"));
        assert_has(refused(&tools, "op", json!({"id": ""})).await, "cannot be empty");
    }
}

#[tokio::test]
async fn the_response_type_that_suits_a_model_is_asked_for() {
    let api = Api::echo().await;
    let (vendor, json) = ("application/vnd.depot.v3+json", "application/json");
    for (declared, accepted) in [
        (&[vendor][..], vendor),
        (&["application/xml", json], json),
        (&["application/pdf", "text/html", "text/csv"], "text/csv"),
        (&[json], json),
        (&[], "*/*"),
    ] {
        let content: Value = declared.iter().map(|name| (*name, json!({}))).collect();
        let responses = json!({"200": {"content": content}, "default": {"content": {"application/problem+json": {}}}});
        let text = document(
            json!({"/a": {"get": {"operationId": "op", "responses": responses}}}),
            json!({}),
        );
        let options = writable();
        for (mode, tool, arguments) in [
            (OpenApiMode::Tools, "op", json!({})),
            (OpenApiMode::Bare, "rest_request", json!({"path": "/a"})),
        ] {
            ok(&rest(&text, &api.url, mode, &options).unwrap(), tool, arguments).await;
            assert_eq!(api.last().headers["accept"], accepted);
        }
    }
}

#[tokio::test]
async fn every_successful_response_is_acceptable() {
    let api = Api::echo().await;
    let responses =
        json!({"200": {"content": {"text/csv": {}}}, "202": {"content": {"application/json": {}}}});
    ok(&api.posting("/a", json!({"responses": responses}), OpenApiMode::Tools), "op", json!({}))
        .await;
    assert_eq!(api.last().headers["accept"], "text/csv, application/json;q=0.9");
}

#[tokio::test]
async fn a_file_can_be_sent_in_any_branch_of_a_form() {
    let branch = |name: &str| json!({"required": [name], "properties": {name: {"type": "string", "format": "binary"}}});
    let form =
        taking("multipart/form-data", json!({"schema": {"oneOf": [branch("a"), branch("b")]}}));
    assert_has(
        sent(form, json!({"b": {"filename": "b.csv", "content": "1"}})).await.body,
        "filename=\"b.csv\"",
    );
}

#[tokio::test]
async fn a_read_only_server_says_that_writes_are_off_and_how_to_allow_them() {
    let api = Api::echo().await;
    let tools = rest(LIBRARY, &api.url, OpenApiMode::Discovery, &Options::default()).unwrap();
    for (tool, arguments) in [
        ("rest_request", json!({"method": "POST", "path": "/books"})),
        ("rest_request", json!({"path": "/books", "body": {"title": "a"}})),
        ("openapi_describe", json!({"names": ["addBook"]})),
    ] {
        assert_has(
            refused(&tools, tool, arguments).await,
            "writes are off. The user can allow them with --allow-writes",
        );
    }
    let options = Options::default();
    let search = rest(LIBRARY, &api.url, OpenApiMode::Discovery, &options).unwrap();
    for (query, is_told) in [("add a book", true), ("list books", false)] {
        assert_eq!(
            ok(&search, "openapi_search", json!({"query": query})).await.contains("writes are off"),
            is_told
        );
    }
    ok(&tools, "rest_request", json!({"method": "get", "path": "/books", "body": null})).await;
    assert_eq!(api.lines(), ["GET /books"]);
}

#[tokio::test]
async fn a_multipart_bodys_fields_are_searched_and_a_form_with_a_charset_is_a_form() {
    let api = Api::echo().await;
    let media = json!({"schema": {"type": "object", "properties": {"zebra": {}}}});
    let [multipart, form] =
        ["multipart/form-data", "application/x-www-form-urlencoded; charset=UTF-8"]
            .map(|name| document(json!({"/a": {"post": taking(name, media.clone())}}), json!({})));
    let load = |text, mode| rest(text, &api.url, mode, &writable()).unwrap();
    let search = load(&multipart, OpenApiMode::Discovery);
    assert!(ok(&search, "openapi_search", json!({"query": "zebra"})).await.starts_with("post_a"));
    ok(&load(&form, OpenApiMode::Tools), "post_a", json!({"body": {"zebra": 1}})).await;
    assert_eq!(api.last().body, "zebra=1");
}

#[tokio::test]
async fn a_number_that_may_have_been_rounded_is_not_turned_into_an_id() {
    let parameters = ["string", "integer"]
        .map(|name| json!({"name": name, "in": "query", "schema": {"type": name}}));
    let tools =
        Api::echo().await.posting("/a", json!({"parameters": parameters}), OpenApiMode::Tools);
    assert_has(
        refused(&tools, "op", json!({"string": 1.234_567_890_123_456_7e22})).await,
        "Send it as a string",
    );
    assert_has(
        refused(&tools, "op", json!({"integer": "9007199254740993.0"})).await,
        "must be of type integer",
    );
}
