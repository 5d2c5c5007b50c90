//! GitHub's real OpenAPI document and schema, which are as large and as odd as documents get.

use serde_json::json;
use toolcost_mcp_servers::{Client, ToolSet};

use crate::support::github::{Machine, real_schema};
use crate::support::mcp::{call, connect, serve};
use crate::support::{Launch, Sandbox, TOOLCOST, outside_file};

const OPENAPI: &str = "github/openapi-24.0.0/generated/api.github.com.json";
const PHRASE: &str = "pull request changed files";

async fn server(sandbox: &Sandbox, flags: &str, document: std::path::PathBuf) -> Client {
    let mut command = sandbox.toolcost(&format!("mcp {flags}"));
    command.arg(document);
    let client = connect(command).await;
    for tool in client.tools() {
        assert_eq!(tool.refusals(), [], "{}", tool.name);
    }
    client
}

async fn rest(sandbox: &Sandbox, mode: &str) -> Client {
    let echo = serve(axum::Router::new().fallback(async |uri: axum::http::Uri| uri.to_string()));
    let document = outside_file(OPENAPI);
    server(sandbox, &format!("--base-url {echo} --mode {mode} --openapi"), document).await
}

async fn text(client: &Client, tool: &str, arguments: serde_json::Value) -> String {
    let reply = call(client, tool, arguments).await;
    assert!(!reply.is_error, "{}", reply.text);
    reply.text
}

#[tokio::test]
async fn every_rest_operation_becomes_a_valid_tool() {
    let sandbox = Sandbox::new();
    let client = rest(&sandbox, "tools --allow-writes").await;
    assert!(client.tools().len() > 1000);
    assert_eq!(client.notices(), [""; 0]);
    let arguments = json!({ "owner": "o", "repo": "r", "pull_number": "7", "per_page": 10 });
    assert_eq!(
        text(&client, "pulls_list-files", arguments).await,
        "/repos/o/r/pulls/7/files?per_page=10"
    );

    let mut weigh = sandbox.toolcost("weigh --strict --");
    weigh.arg(TOOLCOST).args([
        "mcp",
        "--mode",
        "tools",
        "--allow-writes",
        "--base-url",
        "http://127.0.0.1:0",
        "--openapi",
    ]);
    weigh.arg(outside_file(OPENAPI)).exits(0);

    let schemas: Vec<_> = client.tools().iter().map(|tool| &tool.input_schema).collect();
    sandbox.write("schemas.json", json!(schemas).to_string());
    let check = "import json, jsonschema\nfor schema in json.load(open('schemas.json')):\n  \
                 jsonschema.Draft202012Validator.check_schema(schema)";
    sandbox.command(outside_file("venv/bin/python")).args(["-c", check]).exits(0);
}

#[tokio::test]
async fn the_rest_search_finds_a_pull_requests_files() {
    let sandbox = Sandbox::new();
    assert_eq!(rest(&sandbox, "bare --max-reply-bytes 0").await.tools().len(), 1);
    for mode in ["discovery", "code"] {
        let client = rest(&sandbox, mode).await;
        let hits = text(&client, "openapi_search", json!({ "query": PHRASE, "limit": 5 })).await;
        assert!(hits.contains("pulls_list-files: GET"), "{hits}");
        let best =
            text(&client, "openapi_search", json!({ "query": "list repository issues" })).await;
        assert!(best.starts_with("issues_list-for-repo: "), "{best}");
        let shown =
            text(&client, "openapi_describe", json!({ "names": ["pulls/list-files"] })).await;
        assert!(
            shown.contains("pull_number: integer") && shown.contains("filename: string"),
            "{shown}"
        );
    }
}

#[tokio::test]
async fn the_graph_searches_find_a_pull_requests_files() {
    let sandbox = Sandbox::new();
    let endpoint = serve(axum::Router::new());
    let query = r#"query Files { repository(owner: "o", name: "r") { pullRequest(number: 7) { files(first: 10) { nodes { path } } } } }"#;
    sandbox.write("files.graphql", query);
    for document in [real_schema(), real_schema().with_extension("json")] {
        let graph = async |mode: &str| {
            server(
                &sandbox,
                &format!("--endpoint {endpoint} --mode {mode} --schema"),
                document.clone(),
            )
            .await
        };
        let hits =
            text(&graph("describe").await, "schema_search", json!({ "query": PHRASE, "limit": 5 }))
                .await;
        assert!(hits.contains("PullRequest.files("), "{hits}");

        let client = graph("search").await;
        let shown = text(&client, "search", json!({ "query": PHRASE })).await;
        for part in
            ["type PullRequestChangedFile {", "  files(", "  pullRequest(number", "  repository("]
        {
            assert!(shown.contains(part), "{part}: {shown}");
        }
        text(&client, "validate", json!({ "query": query })).await;
        assert_eq!(
            graph("operations --operations files.graphql --max-reply-bytes 0").await.tools().len(),
            1
        );
    }
}

#[test]
fn the_suite_runs_on_the_real_schema() {
    let machine = Machine::new(&std::fs::read_to_string(real_schema()).unwrap());
    machine.toolcost("setup --suite github").exits(0);
    machine.assert_both_tasks_are_answered_on("B2");
}
