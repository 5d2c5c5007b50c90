//! `toolcost mcp` over an API of the user's own.

use axum::Router;
use axum::http::{HeaderMap, Uri};
use axum::routing::get;
use serde_json::json;

use crate::support::github::{Machine, TOKEN};
use crate::support::mcp::{call, connect, serve, tool_names};
use crate::support::{Launch, Sandbox};

const SPEC: &str = "\u{feff}openapi: 3.1.0\r
paths:\r
  /cafés: {get: {tags: [places]}, post: {operationId: open}} # no operationId\r
  /teas/{id}: {get: {operationId: getTea, tags: [drinks]}}\r
";

/// Serves the document, and answers anything else with the path and the key that it was sent.
fn api() -> String {
    let key =
        |headers: &HeaderMap| headers.get("x-key").map(|key| key.to_str().unwrap().to_owned());
    let spec = move |headers: HeaderMap| async move {
        SPEC.replace("getTea", if key(&headers).is_some() { "keyed" } else { "public" })
    };
    let echo = move |uri: Uri, headers: HeaderMap| async move {
        format!("{uri} {}", key(&headers).unwrap_or_default())
    };
    serve(Router::new().route("/openapi.yaml", get(spec)).fallback(echo))
}

#[tokio::test]
async fn an_openapi_file_is_served_in_every_mode() {
    let (sandbox, api) = (Sandbox::new(), api());
    sandbox.write("api.yaml", SPEC);
    let discovery = ["openapi_search", "openapi_describe", "rest_request"];
    for (flags, names) in [
        ("--mode tools", &["get_caf_s", "getTea"][..]),
        ("--mode Tools --allow-writes --path /cafés", &["get_caf_s", "open"]),
        ("--mode tools --tag drinks", &["getTea"]),
        ("", &discovery),
        ("--mode bare", &["rest_request"]),
        ("--mode code", &["openapi_search", "openapi_describe", "run_code"]),
    ] {
        let client =
            connect(sandbox.toolcost(&format!("mcp --openapi api.yaml --base-url {api} {flags}")))
                .await;
        assert_eq!(tool_names(&client), names, "{flags}");
        assert_eq!(client.notices(), [""; 0]);
    }
}

#[tokio::test]
async fn headers_come_from_the_environment_and_go_only_to_the_api() {
    let (sandbox, api, elsewhere) = (Sandbox::new(), api(), api());
    for (host, tool) in [(&api, "keyed"), (&elsewhere, "public")] {
        let flags = format!(
            "--openapi {host}/openapi.yaml --base-url {api}/v1 --mode tools --max-reply-bytes 20"
        );
        let mut command = sandbox.toolcost(&format!("mcp {flags}"));
        command.args(["--header", "X-Key: ${KEY}"]).env("KEY", "secret");
        let client = connect(command).await;
        assert_eq!(call(&client, tool, json!({ "id": 1 })).await.text, "/v1/teas/1 secret");
        assert!(call(&client, tool, json!({ "id": "1".repeat(20) })).await.text.contains("[Cut: "));
    }
}

#[tokio::test]
async fn a_graph_is_served_from_introspection_or_a_file() {
    let sdl = "type Query { repository: Repository } type Repository { name: String }";
    let Machine { sandbox, github } = Machine::new(sdl);
    sandbox.write("schema.graphql", sdl);
    sandbox.write("operations/name.graphql", "query Name { repository { name } }");
    let query = json!({ "query": "{ repository { name } }" });
    for (flags, tool, arguments) in [
        (String::new(), "graphql_execute", &query),
        (format!("--schema {github}/graphql --mode search"), "execute", &query),
        ("--schema schema.graphql --operations operations".into(), "Name", &json!({})),
    ] {
        let mut command = sandbox.toolcost(&format!("mcp --endpoint {github}/graphql {flags}"));
        command.args(["--header", "Authorization: Bearer ${TOKEN}"]).env("TOKEN", TOKEN);
        let reply = call(&connect(command).await, tool, arguments.clone()).await;
        assert_eq!(reply.text, r#"{"data":{"repository":{"name":null}}}"#);
    }
}

#[test]
fn a_usage_error_names_its_cause() {
    let (sandbox, api) = (Sandbox::new(), api());
    sandbox.write("api.yaml", SPEC);
    sandbox.write("old.json", r#"{"swagger": "2.0"}"#);
    let rest = format!("--openapi api.yaml --base-url {api}");
    for (flags, cause) in [
        (String::new(), "--openapi"),
        ("--openapi api.yaml".into(), "--base-url"),
        ("--openapi api.yaml --base-url localhost:1".into(), "starts with http://"),
        (
            format!("--openapi old.json --base-url {api}"),
            "old.json, at #/swagger: this is Swagger 2.0",
        ),
        (format!("--openapi none.json --base-url {api}"), "none.json: cannot be read"),
        (format!("{rest} --mode search"), "Choose from: tools, discovery, bare, code"),
        (format!("{rest} --tag food"), "Choose from: places, drinks"),
        (format!("{rest} --header X-Key:${{KEY}}"), "KEY"),
        (format!("{rest} --header secret"), "'Name: value'"),
        (format!("M-R1 {rest}"), "cannot be used with"),
        ("M-R1 --mode bare".into(), "cannot be used with"),
        (format!("--endpoint {api} --mode operations"), "go together"),
        (format!("--endpoint {api}"), "not valid JSON"),
    ] {
        let stderr = sandbox.toolcost(&format!("mcp {flags}")).exits(2).stderr;
        assert!(stderr.contains(cause) && !stderr.contains("secret"), "{flags}: {stderr}");
    }
}
