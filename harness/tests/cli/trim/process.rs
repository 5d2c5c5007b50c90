//! Signals, exits and long lines behave as they do with the server alone.

#![cfg(unix)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::stdio::RawClient;
use crate::support::{Launch, Sandbox};

/// A server that is slow to save, and does so on SIGTERM or when its input ends.
const SAVING: &str =
    "save() { trap '' TERM; printf start >saved; sleep 1; printf ' end' >>saved; exit 7; }
trap save TERM";

fn wrapper(sandbox: &Sandbox, flags: &str) -> Command {
    sandbox.write("trim.yaml", "version: 1\ntools: {get: {drop: [body]}}");
    sandbox.toolcost(&format!("mcp --trim trim.yaml {flags} -- {}", sandbox.file_server("[]")))
}

fn kill(arguments: &str) -> bool {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("kill {arguments}")])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

/// The server keeps a pipe open for as long as it lives, and so do its children.
fn wait_for_the_servers_end(client: &mut RawClient) {
    std::io::copy(client.0.child.stderr.as_mut().unwrap(), &mut std::io::sink()).unwrap();
}

#[test]
fn a_server_gets_sigterm_and_the_time_to_save_and_its_exit_code_is_ours() {
    let sandbox = Sandbox::new();
    sandbox.write("server/start.sh", SAVING);
    let mut client = RawClient::start(wrapper(&sandbox, ""));
    let _open = client.0.child.stdin.take();
    assert_eq!(client.0.signal("TERM").code(), Some(7));
    assert_eq!(sandbox.read("server/saved"), "start end");
}

#[tokio::test]
async fn over_http_the_wrapper_ends_only_once_its_servers_have_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("server/start.sh", SAVING);
    sandbox.write("server/end.sh", "save");
    let mut running = wrapper(&sandbox, "--http 127.0.0.1:0").start();
    let url = running.read_until("Ready at").split_whitespace().last().unwrap().to_owned();
    let http = toolcost_wrapper::http_client::http_client(&url.parse().unwrap()).build().unwrap();
    let hello = json!({"jsonrpc": "2.0", "id": 1, "method": "initialize"});
    assert!(
        http.post(&url)
            .json(&hello)
            .send()
            .await
            .unwrap()
            .text()
            .await
            .unwrap()
            .contains("serverInfo")
    );
    assert!(running.signal("TERM").success());
    assert_eq!(sandbox.read("server/saved"), "start end");
}

#[test]
fn a_server_that_outlives_its_input_ends_with_a_closed_terminal_or_a_killed_wrapper() {
    for (signal, number) in [("HUP", 1), ("TERM", 15), ("KILL", 9)] {
        let sandbox = Sandbox::new();
        sandbox.write("server/start.sh", "sleep 3600 &");
        sandbox.write("server/end.sh", "wait");
        let mut command = wrapper(&sandbox, "");
        command.process_group(0).stderr(Stdio::piped());
        let mut client = RawClient::start(command);
        assert!(kill(&format!("-s {signal} -- -{}", client.0.child.id())));
        assert_eq!(client.0.child.wait().unwrap().signal(), Some(number));
        wait_for_the_servers_end(&mut client);
    }
}

#[test]
fn a_crash_ends_the_wrapper_though_a_helper_holds_the_output_open() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "server/crash.sh",
        "sleep 3600 </dev/null & echo $! >helper; echo last words; exit 3",
    );
    let mut client = RawClient::start(wrapper(&sandbox, ""));
    client.send(json!({"id": 1, "method": "tools/call", "params": {"name": "get", "arguments": {"item": "crash"}}}));
    let _open = client.0.child.stdin.take();
    assert_eq!(client.0.read_until("words"), "last words\n");
    assert_eq!(client.0.child.wait().unwrap().code(), Some(3));
    assert!(kill(&sandbox.read("server/helper")), "the helper is left alone");
}

#[test]
fn a_result_of_70_mb_passes_and_later_calls_are_trimmed() {
    let sandbox = Sandbox::new();
    let huge = format!(r#"{{"content":[{{"type":"text","text":"{}"}}]}}"#, "x".repeat(70 << 20));
    sandbox.write("server/huge.json", &huge);
    sandbox.serve_text("small", json!({"id": 1, "body": "long ".repeat(100)}));
    let mut client = RawClient::start(wrapper(&sandbox, ""));
    let line = client.ask_raw("tools/call", json!({"name": "get", "arguments": {"item": "huge"}}));
    assert!(line == format!("{{\"jsonrpc\":\"2.0\",\"id\":\"mine\",\"result\":{huge}}}\n"));
    assert!(client.text("get", json!({"item": "small"})).contains("_withheld"));
}
