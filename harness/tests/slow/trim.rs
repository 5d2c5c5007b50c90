//! The wrapper under the real Claude Code and Goose, and beside two other proxies.

use std::fs;

use serde_json::{Value, json};
use toolcost_fields::trim::Notice;
use toolcost_proxy::{Log, ToolUse};

use crate::agents::with_agents;
use crate::support::provider::{DUMMY_KEY, Provider};
use crate::support::published::publish;
use crate::support::{Launch, Sandbox, TOOLCOST, outside_file, repository};

#[test]
fn claude_code_and_goose_answer_on_trimmed_results_and_recover_what_they_lack() {
    let sandbox = Sandbox::new();
    for agent in ["claude-code", "goose"] {
        let run =
            format!("run --agent {agent} --conditions M-T1,M-T1-unseen --tasks M3@5,M4@20,M5@5");
        with_agents(sandbox.toolcost(&run), &sandbox).exits(0);
    }
    let rows = sandbox.rows("airline");
    assert!(rows.len() == 24 && rows.iter().all(|row| row["correct"] == "true"));
    for agent in ["claude-code", "goose"] {
        let log = Log::read(
            &sandbox.path(format!("runs/airline/M-T1-unseen_M4@20_scripted-naive_{agent}_s1_r1")),
        )
        .unwrap();
        assert!(log.tool_uses.iter().any(|used| used.call.name.ends_with("get_withheld")));
    }
}

/// Here each agent starts the wrapper itself, from its own settings.
#[test]
fn each_starts_the_wrapper_around_a_server_and_gets_a_withheld_field() {
    let provider = Provider::start(|call| {
        let tools = call.body["tools"].to_string();
        let named = |tool: &str| tools.split('"').find(|word| word.ends_with(tool));
        match (named("__getFlight").zip(named("__get_withheld")), call.results.as_slice()) {
            (Some((get, _)), []) => call.call(&[(get, r#"{"id":"FL-0001"}"#)]),
            (Some((_, recover)), [first]) => {
                let arguments = json!({"result": Notice::take(first).unwrap().1.id, "fields": ["data.codeshares"]});
                call.call(&[(recover, &arguments.to_string())])
            }
            (_, results) => call.say(results.last().map_or("No tools.", |last| last)),
        }
    });
    let sandbox = Sandbox::new();
    let rules = sandbox.write("trim.yaml", "version: 1\ntools:\n  getFlight: {keep: [data.id]}");
    let wrapper =
        [TOOLCOST, "mcp", "--trim", rules.to_str().unwrap(), "--", TOOLCOST, "mcp", "M-R1-fat"];
    let settings = json!({"mcpServers": {"api": {"command": wrapper[0], "args": wrapper[1..]}}});

    let mut claude = with_agents(sandbox.command("claude"), &sandbox);
    claude.args([
        "-p",
        "Who flies it?",
        "--bare",
        "--model=claude-haiku-4-5",
        "--allowedTools=mcp__api",
        &format!("--mcp-config={settings}"),
    ]);
    claude.envs([
        ("ANTHROPIC_BASE_URL", provider.url.as_str()),
        ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
        ("ENABLE_TOOL_SEARCH", "false"),
    ]);
    let mut goose = with_agents(sandbox.command("goose"), &sandbox);
    goose.args([
        "run",
        "--no-session",
        "--no-profile",
        "--quiet",
        "--text",
        "Who flies it?",
        "--with-extension",
        &wrapper.join(" "),
    ]);
    goose.envs([
        ("ANTHROPIC_HOST", provider.url.as_str()),
        ("GOOSE_PROVIDER", "anthropic"),
        ("GOOSE_MODEL", "claude-haiku-4-5"),
    ]);
    goose.envs([
        ("GOOSE_DISABLE_KEYRING", "1"),
        ("GOOSE_TELEMETRY_ENABLED", "false"),
        ("GOOSE_MODE", "auto"),
    ]);
    for mut agent in [claude, goose] {
        let printed = agent.env("ANTHROPIC_API_KEY", DUMMY_KEY).exits(0).stdout;
        assert!(printed.contains(r#""codeshares":["#), "{printed}");
    }
}

/// Both make the expert's calls on M-R1-fat, and give its answer if they got the same data.
#[test]
fn terse_and_mcp_compressor_on_the_same_tasks_are_as_published() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --model scripted-expert --conditions M-R1-fat --out plain").exits(0);
    sandbox.command("cp").arg("-r").arg(repository("tasks/airline")).arg("proxies").exits(0);
    for run in
        fs::read_dir(sandbox.path("plain/runs/airline")).unwrap().map(|entry| entry.unwrap().path())
    {
        let Some(task) = run.file_name().unwrap().to_str().unwrap().strip_prefix("M-R1-fat_")
        else {
            continue;
        };
        let log = Log::read(&run).unwrap();
        let turns = log.tool_uses.chunk_by(|a, b| a.call.turn == b.call.turn).map(|turn| {
            let call = |used: &ToolUse| {
                json!([used.call.name, used.call.input, used.result.as_ref().unwrap().text])
            };
            turn.iter().map(call).collect::<Value>()
        });
        let (turns, answer) = (
            turns.collect::<Value>(),
            log.answer().unwrap().lines().find(|line| line.starts_with(['{', '['])).unwrap(),
        );
        for condition in ["terse", "mcp-compressor"] {
            let script = format!(
                "{}\nawait replay({condition:?}, {turns});\nreturn {answer};",
                include_str!("replay_behind_proxy.js")
            );
            sandbox.write(
                &format!("proxies/scripts/{condition}/{}.js", task.split('_').next().unwrap()),
                script,
            );
        }
    }

    let mut suite: Value = serde_saphyr::from_str(&sandbox.read("proxies/suite.yaml")).unwrap();
    let behind = |program: &str, flags: &[&str]| {
        let program = outside_file(&format!("compressors/bin/{program}"));
        [&[program.to_str().unwrap()], flags, &["--", TOOLCOST, "mcp", "M-R1-fat"]]
            .concat()
            .into_iter()
            .map(Value::from)
            .collect::<Value>()
    };
    let conditions = suite["conditions"].as_array_mut().unwrap();
    conditions.retain(|condition| {
        ["M-R1", "M-T1", "M-T1-unseen"].iter().any(|id| condition["id"] == *id)
    });
    conditions[0]["profiles"] = json!(["fat"]);
    conditions[0]["name"] = json!("REST, full records");
    conditions.extend([
        // Runs share a server, so a difference or a primer would be sent in the wrong conversation.
        json!({"id": "terse", "name": "REST behind terse", "description": "REST's full records behind terse 0.45.1, which is lossless, with no diffs and no primer",
            "command": behind("terse", &["proxy", "--no-stats", "--no-diff", "--primer=never"])}),
        json!({"id": "mcp-compressor", "name": "REST behind mcp-compressor", "description": "REST's full records behind mcp-compressor 0.38.2, which hides the definitions",
            "command": behind("mcp-compressor", &[]), "tool_kinds": {"server_get_tool_schema": "discovery"}}),
    ]);
    (suite["name"], suite["compare"]) = ("proxies".into(), json!({"baseline": "M-R1-fat"}));
    sandbox.write("proxies/suite.yaml", suite.to_string());
    sandbox.toolcost("run --suite proxies --model scripted-expert").exits(0);
    publish(&sandbox, "proxies", "proxies", &[], &["summary_charts.png"]);
}
