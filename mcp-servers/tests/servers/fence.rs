//! A tool call cannot leave the base URL. The other address is a second server of the test's own.

use axum::response::{IntoResponse, Redirect};
use serde_json::json;
use toolcost_mcp_servers::{OpenApiMode, Options};

use crate::support::{
    Api, LIBRARY, Tools, assert_has, call, document, ok, refused, rest, schema_of,
};

fn under_v1(api: &Api, mode: OpenApiMode) -> Tools {
    rest(LIBRARY, &api.url.join("/v1/").unwrap(), mode, &Options::default()).unwrap()
}

#[tokio::test]
async fn no_path_leaves_the_base_url() {
    let (api, other) = (Api::echo().await, Api::echo().await);
    let tools = under_v1(&api, OpenApiMode::Bare);
    let (own, foreign) = (&api.url, other.url.authority());
    for path in [
        format!("http://{foreign}/v1/books"),
        format!("//{foreign}/v1/books"),
        format!("http://{}@{foreign}/v1/books", own.authority()),
        format!("{own}admin"),
        format!("{own}v1-admin"),
        format!("{own}v1/../admin"),
        "/../admin".into(),
        "/books/%2e%2E/%2E./admin".into(),
        "/..%2fadmin".into(),
        "\\..\\admin".into(),
        "/.\t./admin".into(),
        "/..;/admin".into(),
    ] {
        refused(&tools, "rest_request", json!({"path": path})).await;
    }
    assert_eq!(api.lines(), [""; 0]);

    for path in [format!("@{foreign}/"), format!("\\\\{foreign}"), format!("{own}v1/books?page=2")]
    {
        ok(&tools, "rest_request", json!({"path": path})).await;
    }
    let expected = [
        format!("GET /v1/@{foreign}/"),
        format!("GET /v1/{foreign}"),
        "GET /v1/books?page=2".into(),
    ];
    assert_eq!(api.lines(), expected);
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn no_argument_leaves_its_segment() {
    let (api, other) = (Api::echo().await, Api::echo().await);
    let tools = under_v1(&api, OpenApiMode::Tools);
    for id in ["..", ".", "../../admin"] {
        refused(&tools, "getBook", json!({"id": id})).await;
    }
    ok(&tools, "getBook", json!({"id": "a/b?c=d#e"})).await;
    assert_eq!(api.lines(), ["GET /v1/books/a%2Fb%3Fc%3Dd%23e"]);
    ok(&tools, "getBook", json!({"id": other.url})).await;
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn redirects_are_followed_only_within_the_base_url() {
    let other = Api::echo().await;
    let elsewhere = other.url.join("/v1/books").unwrap();
    let api = Api::start(move |seen| match seen.line.rsplit('/').next().unwrap() {
        "moved" => Redirect::permanent("/v1/books/here").into_response(),
        "away" => Redirect::temporary(elsewhere.as_str()).into_response(),
        "above" => Redirect::temporary("/admin").into_response(),
        "circle" => Redirect::temporary("/v1/books/circle").into_response(),
        _ => "arrived".into_response(),
    })
    .await;
    let tools = under_v1(&api, OpenApiMode::Tools);
    assert_eq!(ok(&tools, "getBook", json!({"id": "moved"})).await, "arrived");
    for id in ["away", "above", "circle"] {
        assert_has(
            refused(&tools, "getBook", json!({"id": id})).await,
            "redirect was not followed",
        );
    }
    assert!(api.lines().iter().all(|line| line.starts_with("GET /v1/")));
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn the_users_headers_are_sent_and_can_be_neither_seen_nor_replaced() {
    let api = Api::echo().await;
    let parameters =
        ["X-Api-Key", "Host", "X-Trace"].map(|name| json!({"name": name, "in": "header"}));
    let text =
        document(json!({"/a": {"get": {"operationId": "a", "parameters": parameters}}}), json!({}));
    let mut options = Options::default();
    options.headers.insert("x-api-key", "secret".parse().unwrap());

    let tools = rest(&text, &api.url, OpenApiMode::Tools, &options).unwrap();
    assert_eq!(schema_of(&tools, "a")["properties"], json!({"X-Trace": {"type": "string"}}));

    let tools = rest(&text, &api.url, OpenApiMode::Bare, &options).unwrap();
    for (header, is_refused) in [("x-api-key", true), ("Host", true), ("x-trace", false)] {
        let reply =
            call(&*tools, "rest_request", json!({"path": "/a", "headers": {header: "mine"}})).await;
        assert_eq!(reply.is_error, is_refused, "{}", reply.text);
    }
    let [seen] = &api.seen()[..] else { panic!("{:?}", api.lines()) };
    assert_eq!(seen.headers["x-api-key"], "secret");
    assert_eq!(seen.headers["x-trace"], "mine");
}
