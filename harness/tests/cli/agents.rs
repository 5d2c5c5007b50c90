//! Any command as an agent, here a shell script.

#![cfg(unix)]

use std::process::Stdio;

use serde_json::json;

use crate::support::provider::{Call, DUMMY_KEY, Provider};
use crate::support::runs::{wait_until, with_enough_time};
use crate::support::{Launch, Sandbox};

/// A sandbox with `agent.yaml`, whose script finds a folder for its findings in `$OUT`.
fn with_agent(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let template = json!({
        "version": 1,
        "name": "shell",
        "program": "sh",
        "args": ["-c", script, "sh", "{{prompt}}"],
        "providers": {"anthropic": {"URL": "{{proxy_url}}", "TOKEN": "{{token}}"}},
        "env": {"OUT": sandbox.path(""), "MCP": "{{mcp_config}}"},
        "notes": ["a cap was raised"],
    });
    sandbox.write("agent.yaml", template.to_string());
    sandbox
}

fn assert_ends(sandbox: &Sandbox, pid_file: &str) {
    let pid = sandbox.read(pid_file);
    wait_until("the process is gone", || {
        // Where nothing reaps orphans, a killed one stays as a zombie.
        let state = sandbox.command("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
        matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
    });
}

#[test]
fn an_agent_has_no_key_none_of_the_users_settings_and_is_not_taken_at_its_word() {
    let sandbox = with_agent(
        r#"env >"$OUT/env"; ls -A >"$OUT/files"; cp "$MCP" "$OUT/mcp"; printf %s "$1" >"$OUT/prompt"
           printf %s "$HOME" >"$OUT/home"; echo 'Done! The answer is []'"#,
    );
    let provider = Provider::start(Call::usual);
    provider.run(&sandbox, "--agent agent.yaml").env("USERS_SETTING", "1").exits(1);

    let env = sandbox.read("env");
    assert!(env.contains("TOKEN=toolcost-") && !env.contains("USERS_SETTING"), "{env}");
    assert!(!sandbox.everything_written().contains(DUMMY_KEY));
    assert_eq!(sandbox.read("files"), "");
    assert!(sandbox.read("mcp").contains(r#""url":"http://127.0.0.1:"#));
    assert!(sandbox.read("prompt").contains("JSON"));
    assert!(!std::path::Path::new(&sandbox.read("home")).exists());
    let run = sandbox.only_run();
    run.assert_ended("infrastructure", "last printing: Done!");
    assert_eq!(run.ending()["notes"], json!(["a cap was raised"]));
}

#[test]
fn a_hung_agent_is_ended_with_all_that_it_started() {
    let script =
        r#"trap '' TERM; sleep 600 & echo $! >"$OUT/part"; mv "$OUT/part" "$OUT/child"; wait"#;
    let run = "run --agent agent.yaml --model scripted-expert --conditions M-G2 --tasks M1@1";
    let sandbox = with_enough_time("the agent had started its child", |seconds| {
        let sandbox = with_agent(script);
        sandbox.toolcost(&format!("{run} --timeout {seconds}")).exits(1);
        sandbox.only_run().assert_ended("timeout", &format!("{seconds}s"));
        sandbox.path("child").exists().then_some(sandbox)
    });
    assert_ends(&sandbox, "child");
}

#[test]
fn the_turn_cap_binds_an_agent_that_knows_nothing_of_it_and_side_calls_are_apart() {
    let sandbox = with_agent(
        r#"echo $$ >"$OUT/pid"; echo "$URL $TOKEN" >"$OUT/part"; mv "$OUT/part" "$OUT/wire"; sleep 600"#,
    );
    let provider =
        Provider::start(
            |call| if call.index == 0 { call.say("A title") } else { call.use_tools() },
        );
    let mut running =
        provider.run(&sandbox, "--agent agent.yaml --max-turns 2").stderr(Stdio::null()).start();
    wait_until("the agent has started", || sandbox.path("wire").exists());

    // The test makes the agent's calls for it.
    let wire = sandbox.read("wire");
    let (url, token) = wire.trim().split_once(' ').unwrap();
    let client = url.parse::<toolcost_proxy::Upstream>().unwrap().client().unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        for tools in [0, 1, 1, 1] {
            let body = json!({"tools": vec![json!({"name": "get"}); tools], "messages": []});
            let call = client.post(format!("{url}/v1/messages")).header("x-api-key", token);
            if let Ok(response) = call.json(&body).send().await {
                response.bytes().await.ok();
            }
        }
    });
    running.child.wait().unwrap();

    let run = sandbox.only_run();
    run.assert_ended("turn_cap", "2 turns");
    let turns: Vec<_> = run.log().calls.iter().map(|call| call.turn).collect();
    assert_eq!((turns, provider.calls().len()), (vec![None, Some(1), Some(2)], 3));
    assert_ends(&sandbox, "pid");
}

#[test]
fn an_agent_that_is_missing_or_cannot_call_the_model_is_refused_with_the_remedy() {
    let (sandbox, provider) = (with_agent("true"), Provider::start(Call::usual));
    let stderr = sandbox.toolcost("run --agent goose").env("PATH", "/nowhere").exits(2).stderr;
    assert!(stderr.contains("npm install --global @aaif/goose-acp"), "{stderr}");
    let stderr = provider.run(&sandbox, "--agent agent.yaml --model openai/local").exits(2).stderr;
    assert!(stderr.contains("no `openai` under `providers`"), "{stderr}");
}
