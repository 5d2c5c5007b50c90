//! Around anyone's MCP server.

use serde_json::{Value, json};

use crate::support::Launch;
use crate::support::mcp::over_http;
use crate::support::stack::http;
use crate::support::stdio::RawClient;
use crate::support::tracker::Tracker;

/// The folder's owner, and the arguments that wrap a server with the tools `get` and `poke`.
fn with_server() -> (Tracker, String) {
    let tracker = Tracker::start();
    let tool = |name| json!({"name": name, "inputSchema": {"type": "object"}, "title": "Kept"});
    let server = tracker.sandbox.file_server(json!([tool("get"), tool("poke")]));
    tracker.sandbox.serve_text("a", json!({"size": 2, "body": "long"}));
    tracker.task_tool("size", &["get"], "return (await api.get({ item })).size;");
    (tracker, format!("-- {server}"))
}

#[test]
fn the_servers_own_tools_pass_as_they_are_and_the_client_never_sees_a_tools_requests() {
    let (tracker, server) = with_server();
    let mut client =
        RawClient::start(tracker.sandbox.toolcost(&format!("mcp --task-tools s/tools {server}")));
    let listed = client.result("tools/list", json!({}))["tools"].take();
    assert_eq!(
        json!([listed[0]["name"], listed[0]["annotations"], listed[1]["title"]]),
        json!(["size", null, "Kept"])
    );
    let messages = client.ask("tools/call", json!({"name": "size", "arguments": {"item": "a"}}));
    assert!(
        messages.len() == 1 && messages[0]["result"]["content"][0]["text"] == "2",
        "{messages:?}"
    );
    assert!(client.text("get", json!({"item": "a"})).contains("long"));

    let mut alone = RawClient::start(
        tracker.sandbox.toolcost(&format!("mcp --task-tools s/tools --only-task-tools {server}")),
    );
    assert_eq!(alone.result("tools/list", json!({}))["tools"].as_array().unwrap().len(), 1);
    assert!(alone.call("get", json!({"item": "a"})).is_null());
}

#[test]
fn a_tool_that_is_not_known_to_read_needs_leave_and_an_unknown_one_is_refused() {
    let (tracker, server) = with_server();
    let start =
        |more: &str| tracker.sandbox.toolcost(&format!("mcp --task-tools s/tools {more} {server}"));
    tracker.task_tool("size", &["poke"], "return (await api.poke({ item })).size;");
    assert!(start("").exits(2).stderr.contains("poke may write"));
    assert_eq!(RawClient::start(start("--allow-writes")).text("size", json!({"item": "a"})), "2");
    tracker.task_tool("size", &["got"], "return 1;");
    assert!(start("").exits(2).stderr.contains("line 3: Unknown tool \"got\""));
}

#[test]
fn cancelling_a_call_cancels_its_request_and_makes_no_more() {
    let (tracker, server) = with_server();
    tracker.task_tool(
        "two",
        &["get"],
        "await api.get({ item: 'slow' }); return api.get({ item: 'never' });",
    );
    // The server tells the client that it has the request, and answers only after its next message.
    tracker.sandbox.write("server/slow.sh", r#"echo '{"jsonrpc":"2.0","method":"working"}'; read -r next; echo "$next" >>received; echo '{"jsonrpc":"2.0","method":"heard"}'"#);
    tracker.sandbox.serve_text("slow", "{}");
    let mut client =
        RawClient::start(tracker.sandbox.toolcost(&format!("mcp --task-tools s/tools {server}")));
    client.send(
        json!({"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": "two"}}),
    );
    client.0.read_until("working");
    client.send(
        json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 7}}),
    );
    client.0.read_until("heard");
    assert_eq!(
        client.ask("tools/call", json!({"name": "size", "arguments": {"item": "a"}})).len(),
        1
    );
    let received = tracker.sandbox.read("server/received");
    assert!(
        received.contains(r#""requestId":"toolcost-task-"#) && !received.contains("never"),
        "{received}"
    );
}

#[tokio::test]
async fn a_client_with_no_session_calls_a_tool_over_a_remote_server() {
    let tracker = Tracker::start();
    tracker.task_tool("title", &["getIssue"], "return (await api.getIssue({ number })).title;");
    let (_server, remote) = over_http(
        tracker
            .sandbox
            .toolcost(&format!("mcp --openapi s/api.json --base-url {} --mode tools", tracker.url)),
    );
    let (_wrapper, url) =
        over_http(tracker.sandbox.toolcost(&format!("mcp {remote} --task-tools s/tools")));
    let meta = json!({"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}});
    let request = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "title", "arguments": {"number": 4}, "_meta": meta}});
    let body = http().post(url).json(&request).send().await.unwrap().text().await.unwrap();
    let answer: Value = serde_json::from_str(body.split_once("data: ").unwrap().1).unwrap();
    assert_eq!(
        [&answer["result"]["content"][0]["text"], &answer["result"]["resultType"]],
        ["\"Fault 4\"", "complete"]
    );
}
