//! Others' MCP clients and checkers against our servers, and `weigh` against others' servers.

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use serde_json::{Value, json};

use crate::support::mcp::{over_http, serve};
use crate::support::{Launch, Sandbox, TOOLCOST, outside_file, outside_program, repository};

#[test]
fn the_official_python_client_is_served_on_both_transports_in_both_eras() {
    let sandbox = Sandbox::new();
    let (_server, url) = over_http(sandbox.toolcost("mcp M-R1-lean"));
    for target in [&[url.as_str()][..], &[TOOLCOST, "mcp", "M-R1-lean"]] {
        for (mode, version) in
            [("legacy", "2025-11-25"), ("auto", "2026-07-28"), ("2026-07-28", "2026-07-28")]
        {
            let mut python = sandbox.command(outside_file("venv/bin/python"));
            python.arg(repository("harness/tests/outside/mcp_client.py")).arg(mode).args(target);
            let seen: Value = serde_json::from_str(&python.exits(0).stdout).unwrap();
            assert_eq!(seen["version"], version);
            assert_eq!(seen["tools"].as_array().unwrap().len(), 9);
            let flight: Value =
                serde_json::from_str(seen["found"]["text"].as_str().unwrap()).unwrap();
            assert_eq!(flight["data"]["id"], "FL-0001");
            assert_eq!([&seen["found"]["is_error"], &seen["missing"]["is_error"]], [false, true]);
        }
    }
}

/// The suite's other scenarios need resources, prompts, logging, sampling, elicitation, sessions or
/// content that is not text, none of which these servers offer.
#[test]
fn the_applicable_conformance_scenarios_pass() {
    let sandbox = Sandbox::new();
    let api = serve(
        Router::new()
            .route("/text", get(async || "This is a simple text response for testing."))
            .route("/error", get(async || (StatusCode::INTERNAL_SERVER_ERROR, "It failed."))),
    );
    let paths = json!({
        "/text": { "get": { "operationId": "test_simple_text" } },
        "/error": { "get": { "operationId": "test_error_handling" } },
    });
    sandbox.write("api.json", json!({ "openapi": "3.1.0", "paths": paths }).to_string());
    let (_server, url) = over_http(
        sandbox.toolcost(&format!("mcp --openapi api.json --base-url {api} --mode tools")),
    );
    for scenario in [
        "server-initialize",
        "ping",
        "tools-list",
        "tools-call-simple-text",
        "tools-call-error",
        "dns-rebinding-protection",
    ] {
        let mut node = sandbox.command(outside_file("node22/bin/node"));
        node.arg(outside_program("conformance")).args([
            "server",
            "--url",
            &url,
            "--scenario",
            scenario,
        ]);
        let stdout = node.exits(0).stdout;
        assert!(
            stdout.contains("0 failed, 0 warnings") && !stdout.contains("Passed: 0"),
            "{scenario}: {stdout}"
        );
    }
}

#[test]
fn public_servers_are_weighed() {
    let sandbox = Sandbox::new();
    for (server, count, one_tool) in [
        ("mcp-server-memory", 9, "create_entities"),
        ("mcp-server-filesystem .", 14, "read_text_file"),
    ] {
        let printed = sandbox
            .toolcost(&format!("weigh --json --strict -- {server}"))
            .with_outside_programs()
            .exits(0);
        let weighing: Value = serde_json::from_str(&printed.stdout).unwrap();
        let tools = weighing["tools"].as_array().unwrap();
        assert_eq!(tools.len(), count, "{server}");
        let tool = tools.iter().find(|tool| tool["name"] == one_tool).unwrap();
        assert!(
            tool["description_tokens"].as_u64() > Some(5)
                && tool["schema_tokens"].as_u64() > Some(20)
        );
    }
}
