//! `up`, `serve`, `health`, `mcp`, and `run` against a running stack.

use std::net::TcpListener;

use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use toolcost_mcp_servers::{Client, ToolSet};

use crate::support::stack::up;
use crate::support::{Launch, STACK_PORTS, Sandbox, free_port_offset};

async fn call(client: &Client, tool: &str, arguments: Value) -> String {
    let reply = client.call(tool, arguments.as_object().unwrap().clone()).await.unwrap();
    assert!(!reply.is_error, "{}", reply.text);
    reply.text
}

async fn narrowed_flight(client: &Client) -> String {
    call(client, "getFlight", json!({ "id": "FL-0001", "fields": ["gate"] })).await
}

#[tokio::test]
async fn only_allowed_hosts_and_origins_reach_the_mcp_servers() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "--allow-host mcp");
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let is_refused = async |header: &str, value: &str| {
        let url = format!("http://127.0.0.1:{}/mcp/m-g1", 8000 + stack.offset);
        http.post(url).header(header, value).send().await.unwrap().status() == 403
    };
    assert!(is_refused("host", "elsewhere.example").await);
    assert!(is_refused("origin", "https://elsewhere.example").await);
    assert!(!is_refused("host", "mcp:8000").await);
}

#[test]
fn a_running_stack_is_measured_in_its_own_profile_only() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "--profile LEAN");
    let place = format!("--port-offset {}", stack.offset);
    assert!(sandbox.toolcost(&format!("health {place}")).exits(0).stdout.contains("up, lean"));

    let run = format!("run --stack {place} --conditions M-R1,M-R3,M-G1 --tasks M2");
    let printed = sandbox.toolcost(&run).exits(0);
    assert!(printed.stderr.contains("Skipping M-R1-fat, M-R3-fat: the stack's profile is lean"));
    let rows = sandbox.rows("airline");
    assert!(rows.len() == 4 && rows.iter().all(|row| row["profile"] != "fat"));

    let printed = sandbox.toolcost(&format!("{run} --profile fat")).exits(2);
    assert!(printed.stderr.contains("serves the lean profile"));
    for other_data in [format!("{run} --seed 99"), format!("health {place} --seed 99")] {
        assert!(sandbox.toolcost(&other_data).exits(1).stderr.contains("seed 99"));
    }
}

#[test]
fn a_signal_frees_every_port() {
    let sandbox = Sandbox::new();
    for signal in ["INT", "TERM"] {
        let mut stack = up(&sandbox, "");
        assert!(stack.process.signal(signal).success());
        for port in STACK_PORTS {
            TcpListener::bind(("127.0.0.1", port + stack.offset)).unwrap();
        }
        let printed = sandbox.toolcost(&format!("health --port-offset {}", stack.offset)).exits(1);
        assert!(printed.stdout.contains("DOWN") && printed.stderr.contains("toolcost up"));
    }
}

#[test]
fn a_port_in_use_is_named_with_the_flag_that_moves_it() {
    let offset = free_port_offset();
    let _taken = TcpListener::bind(("127.0.0.1", 4002 + offset)).unwrap();
    let printed = Sandbox::new().toolcost(&format!("up --port-offset {offset}")).exits(1);
    for word in [&(4002 + offset).to_string(), "--port-offset", "FLEET_REST_PORT"] {
        assert!(printed.stderr.contains(word), "{}", printed.stderr);
    }
}

#[test]
fn a_misspelt_profile_stops_a_service() {
    let sandbox = Sandbox::new();
    let printed = sandbox.toolcost("serve fleet-rest").env("PAYLOAD_PROFILE", "laen").exits(2);
    assert!(printed.stderr.contains("laen") && printed.stderr.contains("fat or lean"));
}

#[tokio::test]
async fn a_service_that_stops_gives_a_tool_error_until_it_returns() {
    let sandbox = Sandbox::new();
    let offset = free_port_offset();
    let serve = |part: &str| {
        let mut process = sandbox.toolcost(&format!("serve {part} --port-offset {offset}")).start();
        process.read_until("Ready at");
        process
    };
    let (_hub, scheduling) = (serve("mcp"), serve("scheduling-rest"));
    let url = format!("http://127.0.0.1:{}/mcp/M-R1", 8000 + offset);
    let client = Client::url(&url.parse().unwrap(), &HeaderMap::new()).await.unwrap();
    let before = narrowed_flight(&client).await;

    drop(scheduling);
    let arguments = json!({ "id": "FL-0001" }).as_object().unwrap().clone();
    let reply = client.call("getFlight", arguments).await.unwrap();
    assert!(reply.is_error && reply.text.contains(&(4001 + offset).to_string()), "{}", reply.text);

    let _scheduling = serve("scheduling-rest");
    assert_eq!(narrowed_flight(&client).await, before);
}

#[tokio::test]
async fn one_cell_is_served_on_stdio_with_nothing_else_running() {
    let sandbox = Sandbox::new();
    let mut sizes = Vec::new();
    for cell in ["m-r1", "M-R1-lean"] {
        let client =
            Client::command(sandbox.toolcost(&format!("mcp {cell}")).into()).await.unwrap();
        sizes.push(narrowed_flight(&client).await.len());
    }
    assert!(sizes[0] > 4 * sizes[1], "fat, the default, ignores `fields`: {sizes:?}");
    assert!(sandbox.toolcost("mcp M-R9").exits(2).stderr.contains("M-R1-lean"));
}
