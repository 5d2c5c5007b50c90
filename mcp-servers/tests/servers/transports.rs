//! The servers on the wire, to clients of both eras.

use std::sync::Arc;

use axum::Router;
use http::{HeaderMap, StatusCode};
use rmcp::{
    model::{CallToolRequestParams, ProtocolVersion},
    service::{ClientLifecycleMode, serve_client_with_lifecycle},
    transport::{
        StreamableHttpClientTransport, streamable_http_client::StreamableHttpClientTransportConfig,
    },
};
use serde_json::{Value, json};
use toolcost_mcp_servers::{Client, OpenApiMode, ToolSet, http_router};
use toolcost_wrapper::HttpAccess;
use url::Url;

use crate::support::{
    Api, Tools, assert_has, document, listen, ok, refused, rest, uncalled, writable,
};

async fn serve(tools: Tools, access: &HttpAccess) -> Url {
    listen(Router::new().nest_service("/mcp/x", http_router(tools, access)))
        .await
        .join("/mcp/x")
        .unwrap()
}

fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap()
}

fn post(url: &Url, method: &str, params: Value) -> reqwest::RequestBuilder {
    let message = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
    http().post(url.clone()).header("accept", "application/json, text/event-stream").json(&message)
}

#[tokio::test]
async fn a_tool_says_whether_it_only_reads_and_a_client_keeps_that() {
    let operation = |id| json!({"operationId": id, "responses": {}});
    let paths = json!({"/a": {"get": operation("read"), "post": operation("write")}});
    for (mode, expected) in
        [(OpenApiMode::Tools, &[true, false][..]), (OpenApiMode::Discovery, &[true, true, false])]
    {
        let tools =
            rest(&document(paths.clone(), json!({})), &uncalled(), mode, &writable()).unwrap();
        let client = Client::in_memory(tools).await.unwrap();
        let hints = client
            .tools()
            .iter()
            .map(|tool| tool.annotations.as_ref().unwrap().read_only_hint.unwrap());
        assert_eq!(hints.collect::<Vec<_>>(), expected);
    }
}

#[tokio::test]
async fn every_transport_gives_the_same_tools_and_replies() {
    let api = Api::echo().await;
    let direct = api.rest(OpenApiMode::Discovery);
    let piped: Arc<dyn ToolSet> = Arc::new(Client::in_memory(direct.clone()).await.unwrap());
    assert_eq!(piped.tools(), direct.tools());
    let url = serve(direct.clone(), &HttpAccess::default()).await;
    let kind_of = |name: &str| {
        direct.tools().iter().find(|tool| tool.name == name).map(|tool| tool.kind.clone())
    };
    let remote: Arc<dyn ToolSet> =
        Arc::new(Client::url(&url, &HeaderMap::new()).await.unwrap().with_kinds(kind_of));
    assert_eq!(remote.tools(), direct.tools());

    for tools in [piped, remote] {
        let calls =
            (0..200).map(|n| ok(&tools, "rest_request", json!({"path": format!("/books/{n}")})));
        for (n, text) in futures::future::join_all(calls).await.iter().enumerate() {
            assert_eq!(*text, format!(r#"{{"data":"GET /books/{n}"}}"#));
        }
        assert_eq!(
            refused(&tools, "rest_request", json!({})).await,
            "Missing required argument: path."
        );
    }
}

#[tokio::test]
async fn clients_with_and_without_initialize_are_served() {
    let api = Api::echo().await;
    let url = serve(api.rest(OpenApiMode::Tools), &HttpAccess::default()).await;
    let config = StreamableHttpClientTransportConfig::with_uri(url.as_str());
    let transport = StreamableHttpClientTransport::with_client(http(), config);
    let stateless =
        ClientLifecycleMode::Discover { preferred_versions: vec![ProtocolVersion::V_2026_07_28] };
    let client = serve_client_with_lifecycle((), transport, stateless).await.unwrap();
    assert_eq!(client.list_all_tools().await.unwrap().len(), 3);
    assert_eq!(
        client.call_tool(CallToolRequestParams::new("listBooks")).await.unwrap().is_error,
        Some(false)
    );

    for version in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let hello = json!({"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}});
        let answer: Value =
            post(&url, "initialize", hello).send().await.unwrap().json().await.unwrap();
        assert_eq!(answer["result"]["protocolVersion"], version);
    }
}

#[tokio::test]
async fn a_result_is_text_alone_and_an_unknown_tool_a_protocol_error() {
    let api = Api::echo().await;
    let url = serve(api.rest(OpenApiMode::Tools), &HttpAccess::default()).await;
    let call = async |name: &str| -> Value {
        post(&url, "tools/call", json!({"name": name})).send().await.unwrap().json().await.unwrap()
    };
    let content = json!([{"type": "text", "text": r#"{"data":"GET /books"}"#}]);
    assert_eq!(call("listBooks").await["result"], json!({"content": content, "isError": false}));
    let error = &call("books").await["error"];
    assert_eq!(error["code"], -32602);
    assert_has(&error["message"], "Choose from: listBooks");
}

#[tokio::test]
async fn host_origin_and_body_size_are_checked() {
    let api = Api::echo().await;
    let access = HttpAccess {
        hosts: vec!["mcp".into()],
        origins: vec!["https://app.example:443".into()],
        token: None,
    };
    let url = serve(api.rest(OpenApiMode::Tools), &access).await;
    for (header, value, status) in [
        ("host", "mcp:8000", StatusCode::OK),
        ("host", "localhost:1", StatusCode::OK),
        ("host", "[::1]:1", StatusCode::OK),
        ("host", "rebound.example", StatusCode::FORBIDDEN),
        ("origin", "http://localhost:6274", StatusCode::OK),
        ("origin", "https://app.example", StatusCode::OK),
        ("origin", "http://localhost.example", StatusCode::FORBIDDEN),
        ("origin", "null", StatusCode::FORBIDDEN),
    ] {
        let response =
            post(&url, "tools/list", json!({})).header(header, value).send().await.unwrap();
        assert_eq!(response.status(), status, "{header}: {value}");
    }
    let large =
        post(&url, "tools/call", json!({"name": "x".repeat(4 << 20)})).send().await.unwrap();
    assert_eq!(large.status(), StatusCode::PAYLOAD_TOO_LARGE);
}
