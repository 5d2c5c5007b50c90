//! A command-line program as a tool.

use std::time::Duration;

use serde_json::json;
use tokio::process::Command;
use toolcost_mcp_servers::{Options, program_tool};

use crate::support::{Tools, assert_has, ok, refused};

fn tool(script: &'static str, options: &Options) -> Tools {
    let command = move || {
        let mut command = Command::new("/bin/sh");
        command.env_clear().env("PATH", "/usr/bin:/bin").args(["-c", script, "sh"]);
        command
    };
    program_tool(command, "Runs it.", options)
}

#[tokio::test]
async fn arguments_reach_the_program_as_they_are() {
    let tools = tool(r#"printf '<%s>' "$@""#, &Options::default());
    let text = ok(&tools, "run_command", json!({"arguments": ["a b", "$(echo c); *", 7]})).await;
    assert_eq!(text, "<a b><$(echo c); *><7>");
}

#[tokio::test]
async fn failing_flooding_and_hanging_are_tool_errors() {
    let impatient = Options { timeout: Duration::from_millis(50), ..Options::default() };
    for (script, options, message) in [
        ("echo out; echo why >&2; exit 4", &Options::default(), "exit status: 4\nout\nwhy"),
        ("exec cat /dev/zero", &Options::default(), "limit of 16 MiB"),
        ("exec sleep 60", &impatient, "did not finish within 50ms"),
    ] {
        assert_has(
            refused(&tool(script, options), "run_command", json!({"arguments": []})).await,
            message,
        );
    }
}
