//! `toolcost mcp` over an API of the user's own.

use axum::Router;
use axum::http::{HeaderMap, Uri};
use axum::routing::get;
use serde_json::json;

use crate::support::github::{Machine, TOKEN};
use crate::support::mcp::{call, connect, over_http, serve, tool_names};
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
        assert_eq!(tool_names(&client), [names, &["get_withheld"]].concat(), "{flags}");
        assert_eq!(client.notices(), [""; 0]);
    }
}

#[tokio::test]
async fn headers_come_from_the_environment_and_go_only_to_the_api() {
    let (sandbox, api, elsewhere) = (Sandbox::new(), api(), api());
    for (host, tool) in [(&api, "keyed"), (&elsewhere, "public")] {
        let flags = format!("--openapi {host}/openapi.yaml --base-url {api}/v1 --mode tools");
        let mut command = sandbox.toolcost(&format!("mcp {flags}"));
        command.args(["--header", "X-Key: ${KEY}"]).env("KEY", "secret");
        let client = connect(command).await;
        assert_eq!(call(&client, tool, json!({ "id": 1 })).await.text, "/v1/teas/1 secret");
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
    sandbox.write("old.json", r#"{"swagger": "1.2"}"#);
    let rest = format!("--openapi api.yaml --base-url {api}");
    for (flags, cause) in [
        (String::new(), "--openapi"),
        ("--openapi api.yaml".into(), "--base-url"),
        ("--openapi api.yaml --base-url localhost:1".into(), "starts with http://"),
        (
            format!("--openapi old.json --base-url {api}"),
            "old.json, at #/swagger: Swagger 1.2 is not supported",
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

#[test]
fn over_http_a_token_is_required_if_one_is_set() {
    let (sandbox, api) = (Sandbox::new(), api());
    sandbox.write("api.yaml", SPEC);
    let mcp =
        || sandbox.toolcost(&format!("mcp --openapi api.yaml --base-url {api} --token-env GATE"));
    assert!(mcp().args(["--http", "127.0.0.1:0"]).exits(2).stderr.contains("is empty or not set"));

    let mut gated = mcp();
    gated.env("GATE", "dummy-token\r\n");
    let (_server, url) = over_http(gated);
    for (header, code) in [
        ("X: y", 1),
        ("Authorization: Bearer dummy", 1),
        ("Authorization: dummy-token", 1),
        ("Authorization: bearer dummy-token", 0),
    ] {
        sandbox.toolcost(&format!("call {url} --header")).arg(header).exits(code);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_own_api_that_is_served_beyond_loopback_needs_a_token_or_a_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("api.yaml", SPEC);
    // The port is taken, so nothing is ever served.
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, own) =
        (taken.local_addr().unwrap().port(), "--openapi api.yaml --base-url http://127.0.0.1:0");
    for (flags, is_refused) in [
        (format!("{own} --http 0.0.0.0:{port}"), true),
        (format!("{own} --http 0.0.0.0:{port} --token-env GATE"), false),
        (format!("{own} --http 0.0.0.0:{port} --no-token"), false),
        (format!("--http 0.0.0.0:{port} -- true"), true),
        (format!("--http [::]:{port} http://127.0.0.1:0"), true),
        (format!("{own} --http 127.0.0.1:{port}"), false),
        (format!("M-G1 --http 0.0.0.0:{port}"), false),
    ] {
        let stderr = sandbox
            .toolcost(&format!("mcp {flags}"))
            .env("GATE", "dummy")
            .exits(1 + i32::from(is_refused))
            .stderr;
        assert_eq!(stderr.contains("could call your API"), is_refused, "{flags}: {stderr}");
    }
}

#[test]
fn an_operation_that_is_left_out_and_a_missing_base_path_get_a_notice() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "api.yaml",
        "swagger: '2.0'\nbasePath: /v1\npaths: {/a: {get: {}}, /b: {get: {$ref: gone.yaml}}}",
    );
    let call = |path: &str| {
        sandbox
            .toolcost(&format!(
                "call --mode tools --max-reply-bytes 0 --openapi api.yaml --base-url http://127.0.0.1:0{path}"
            ))
            .exits(0)
    };
    let printed = call("/v1");
    assert_eq!(printed.stdout, "get_a()\n    GET /a\n");
    let notice = "warning: an operation is left out: api.yaml, at #/paths/~1b/get: the $ref \"gone.yaml\" names a file that is not there\n";
    assert_eq!(printed.stderr, notice);
    assert!(call("").stderr.contains("end it in /v1"));
}

#[cfg(target_os = "linux")]
#[test]
fn code_reuses_its_process_and_replaces_one_that_has_died() {
    let (sandbox, api) = (Sandbox::new(), api());
    let flags = format!("mcp --openapi {api}/openapi.yaml --base-url {api} --mode code");
    let (server, url) = over_http(sandbox.toolcost(&flags));
    let run = |code: &str| {
        let mut command = sandbox.toolcost(&format!("call {url} run_code --json"));
        let printed = command.arg(json!({ "code": code }).to_string()).exits(0).stdout;
        serde_json::from_str::<serde_json::Value>(&printed).unwrap()["text"].clone()
    };
    let workers = || {
        let parent = format!("PPid:\t{}\n", server.child.id());
        let processes = std::fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap());
        let running = processes.filter(|process| {
            std::fs::read_to_string(process.path().join("status"))
                .is_ok_and(|status| status.contains(&parent) && !status.contains("(zombie)"))
        });
        running.map(|process| process.file_name().into_string().unwrap()).collect::<Vec<_>>()
    };

    assert_eq!(run("Array.prototype.at = () => 0; return [1].at(0)"), "0");
    let first = workers();
    assert_eq!(run("return [1].at(0)"), "1");
    assert_eq!((first.len(), &workers()), (1, &first));

    sandbox.command("sh").args(["-c", &format!("kill -KILL {}", first[0])]).exits(0);
    crate::support::runs::wait_until("the worker has died", || workers().is_empty());
    assert_eq!(run("return 2"), "2");
}
