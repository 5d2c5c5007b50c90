//! The wrapper around MCP's reference servers, under the conformance suite and the official client.

use std::collections::BTreeSet;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::runs::wait_until;
use crate::support::stdio::RawClient;
use crate::support::{
    Launch, Running, Sandbox, TOOLCOST, outside_file, outside_program, repository,
};

fn wrapper(sandbox: &Sandbox, server: &str) -> (Running, String) {
    let mut running =
        sandbox.toolcost(&format!("mcp --http 127.0.0.1:0 {server}")).stderr(Stdio::null()).start();
    let url = running.read_until("Ready at").split_whitespace().last().unwrap().to_owned();
    (running, url)
}

/// The scenarios in which no check fails.
fn passed(sandbox: &Sandbox, url: &str) -> BTreeSet<String> {
    let mut node = sandbox.command(outside_file("node22/bin/node"));
    let output =
        node.arg(outside_program("conformance")).args(["server", "--url", url]).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    printed
        .lines()
        .filter_map(|line| Some(line.strip_prefix("✓ ")?.split_once(':')?.0.to_owned()))
        .collect()
}

#[test]
fn with_no_rules_it_passes_the_scenarios_that_the_reference_server_passes() {
    let sandbox = Sandbox::new();
    let (node, server) =
        (outside_file("node22/bin/node"), outside_program("mcp-server-everything"));
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    // The server listens on every interface unless it is made not to.
    let loopback = "const { Server } = require('node:net'), { listen } = Server.prototype;
        Server.prototype.listen = function (port, ...rest) { return listen.call(this, Number(port), '127.0.0.1', ...rest); };";
    let mut command = sandbox.command(&node);
    command
        .arg("--require")
        .arg(sandbox.write("loopback.cjs", loopback))
        .arg(&server)
        .arg("streamableHttp");
    let _reference = command.env("PORT", port.to_string()).stderr(Stdio::null()).start();
    wait_until("the reference server listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    let url = format!("http://127.0.0.1:{port}/mcp");

    let direct = passed(&sandbox, &url);
    assert!(
        ["server-initialize", "resources-list", "prompts-list"]
            .iter()
            .all(|name| direct.contains(*name)),
        "{direct:?}"
    );
    println!("{} scenarios: {direct:?}", direct.len());
    let as_process = format!("-- {} {} stdio", node.display(), server.display());
    for server in [url.clone(), as_process, format!("-- {TOOLCOST} mcp {url}")] {
        let (_running, wrapped) = wrapper(&sandbox, &server);
        let lost: Vec<_> = direct.difference(&passed(&sandbox, &wrapped)).cloned().collect();
        assert!(lost.is_empty(), "{server}: {lost:?}");
    }
}

#[test]
fn the_official_python_client_gets_trimmed_results_on_both_transports_in_both_eras() {
    let sandbox = Sandbox::new();
    sandbox.write("trim.yaml", "version: 1\ntools:\n  getFlight: {keep: [data.id]}");
    let (_inner, inner) = wrapper(&sandbox, "M-R1-fat");
    let (_outer, outer) = wrapper(&sandbox, &format!("--trim trim.yaml {inner}"));
    let (_around, around) =
        wrapper(&sandbox, &format!("--trim trim.yaml -- {TOOLCOST} mcp M-R1-fat"));
    let on_stdio = [TOOLCOST, "mcp", "--trim", "trim.yaml", "--", TOOLCOST, "mcp", "M-R1-fat"];
    for (target, newer) in [
        (&[outer.as_str()][..], "2026-07-28"),
        (&on_stdio, "2026-07-28"),
        (&[around.as_str()], "auto"),
    ] {
        for mode in ["legacy", newer] {
            let mut python = sandbox.command(outside_file("venv/bin/python"));
            python.arg(repository("harness/tests/outside/mcp_client.py")).arg(mode).args(target);
            let seen: Value = serde_json::from_str(&python.exits(0).stdout).unwrap();
            assert_eq!(
                (seen["tools"].as_array().unwrap().len(), &seen["missing"]["is_error"]),
                (10, &Value::Bool(true))
            );
            let text: Value =
                serde_json::from_str(seen["found"]["text"].as_str().unwrap()).unwrap();
            assert!(text["data"]["gate"] == "A23" && text["_withheld"].is_string(), "{seen}");
        }
    }
}

fn around(sandbox: &Sandbox, rules: &str, server: &str) -> Command {
    sandbox.write("trim.yaml", format!("version: 1\ntools: {rules}"));
    let mut command = sandbox.toolcost("mcp --trim trim.yaml --");
    command.arg(outside_file("node22/bin/node")).arg(outside_program(server)).stderr(Stdio::null());
    command
}

#[test]
fn a_file_that_is_read_edited_and_saved_through_the_filesystem_server_stays_whole() {
    let sandbox = Sandbox::new();
    let mut whole = json!({"name": "app", "port": 80, "routes": vec!["/a/rather/long/route"; 40]});
    let path = sandbox.write("app.json", format!("{whole:#}"));
    let mut command =
        around(&sandbox, "{read_text_file: {drop: [routes]}}", "mcp-server-filesystem");
    command.arg(sandbox.path(""));
    let mut client = RawClient::start(command);
    client.result("tools/list", json!({}));
    let read = client.call("read_text_file", json!({"path": path}));
    let trimmed = read["content"][0]["text"].as_str().unwrap();
    assert!(!read.to_string().contains("long/route"), "{read}");

    let mut edited: Value = serde_json::from_str(trimmed).unwrap();
    edited["port"] = 81.into();
    let save = |client: &mut RawClient, file: &Value| {
        client.call("write_file", json!({"path": path, "content": format!("{file:#}")}))["isError"]
            != true
    };
    assert!(!save(&mut client, &edited));
    edited.as_object_mut().unwrap().remove("_withheld");
    assert!(!save(&mut client, &edited));
    edited["routes"] = serde_json::from_str::<Value>(&client.recover(trimmed, &["routes"]))
        .unwrap()["routes"]
        .take();
    assert!(save(&mut client, &edited));
    whole["port"] = 81.into();
    assert_eq!(serde_json::from_str::<Value>(&sandbox.read("app.json")).unwrap(), whole);
}

#[test]
fn the_memory_servers_text_and_structured_content_are_trimmed_and_recovered() {
    let sandbox = Sandbox::new();
    let mut command =
        around(&sandbox, "{read_graph: {keep: [entities.name]}}", "mcp-server-memory");
    command.env("MEMORY_FILE_PATH", sandbox.path("memory.jsonl"));
    let mut client = RawClient::start(command);
    let entity = |name| json!({"name": name, "entityType": "pump", "observations": ["It hums at night. ".repeat(9)]});
    client.call("create_entities", json!({"entities": [entity("first"), entity("second")]}));
    let graph = client.call("read_graph", json!({}));
    assert!(!graph.to_string().contains("hums") && graph.to_string().contains("second"), "{graph}");
    for trimmed in
        [graph["content"][0]["text"].as_str().unwrap(), &graph["structuredContent"].to_string()]
    {
        assert!(client.recover(trimmed, &["entities.observations"]).contains("hums"));
    }
}
