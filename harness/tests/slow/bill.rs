//! `toolcost bill` on what the real Claude Code, Codex, Harbor and OpenTelemetry SDK write.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::agents::with_agents;
use crate::support::bill::{Bill, assert_close, assert_near, usd};
use crate::support::provider::{DUMMY_KEY, Provider};
use crate::support::runs::wait_until;
use crate::support::transcript::{cost, issues};
use crate::support::{Launch, Running, Sandbox, TOOLCOST, outside_file, repository};

const ARGUMENTS: &str = r#"{"id":"AC-0001"}"#;
const TASK: &str = "Look the aircraft up again.";

pub(crate) fn start_proxy(sandbox: &Sandbox, provider: &Provider) -> (Running, String) {
    let flags = format!("proxy --listen 0 --log-dir logs --upstream {}", provider.url);
    let mut proxy = sandbox.toolcost(&flags).stderr(Stdio::null()).start();
    let url = proxy.read_until("http://").trim().to_owned();
    (proxy, url)
}

fn python(sandbox: &Sandbox, script: &str) -> std::process::Command {
    let mut command = sandbox.command(outside_file("trajectories/bin/python"));
    command.arg(repository("harness/tests/slow").join(script));
    // Harbor would fetch a price table.
    command.env("LITELLM_LOCAL_MODEL_COST_MAP", "True");
    command
}

#[track_caller]
fn assert_same(one: &Bill, other: &Bill) {
    assert_eq!((one.usage(), one.calls()), (other.usage(), other.calls()));
    assert_close(usd(&one.0), usd(&other.0));
    let [tool, same] = [one, other].map(|bill| bill.tool("AircraftDetail"));
    assert_eq!(
        (&tool["calls"], &tool["fields"][0]["path"]),
        (&same["calls"], &same["fields"][0]["path"])
    );
    assert!(tool["fields"][0]["path"].is_string());
    let tokens = |tool: &Value| tool["result_tokens"].as_f64().unwrap();
    assert_near(tokens(tool), tokens(same), 0.05);
}

/// The lines of an agent's own files, which a new version may add to.
#[track_caller]
pub(crate) fn assert_all_read(bill: &Bill) {
    assert_eq!((&bill.0["skipped"], &bill.0["left_out"]["unpriced"]), (&json!([]), &json!([])));
}

#[test]
fn claude_codes_transcript_its_stream_and_its_trajectory_bill_what_the_proxy_saw() {
    let provider = Provider::start(|call| {
        let (tool, call) = ("mcp__airline__AircraftDetail", call.counted());
        let is_sub_agent = call.body["messages"][0].to_string().contains(TASK);
        let task = json!({"description": "Look", "prompt": TASK, "subagent_type": "general-purpose", "run_in_background": false});
        let is_new = call.body["messages"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .to_string()
            .contains("Which model");
        match (is_sub_agent, call.results.len()) {
            (true, 0) => call.call(&[(tool, ARGUMENTS)]),
            (false, 0) if is_new => call.call(&[(tool, ARGUMENTS), (tool, r#"{"id":"AC-0002"}"#)]),
            (false, 2) => call.call(&[("Agent", &task.to_string())]),
            _ => call.say("It is AC-0001."),
        }
    });
    let sandbox = Sandbox::new();
    let (mut proxy, url) = start_proxy(&sandbox, &provider);
    let servers =
        json!({"mcpServers": {"airline": {"command": TOOLCOST, "args": ["mcp", "M-G2"]}}});
    let claude = |name: &str, prompt: &str, more: &[&str]| {
        let mut command = with_agents(sandbox.command("claude"), &sandbox);
        command.args([
            "-p",
            prompt,
            "--model=claude-haiku-4-5",
            "--output-format=stream-json",
            "--verbose",
        ]);
        command
            .args(["--allowedTools=mcp__airline,Agent", &format!("--mcp-config={servers}")])
            .args(more);
        command.envs([("ANTHROPIC_BASE_URL", url.as_str()), ("ANTHROPIC_API_KEY", DUMMY_KEY)]);
        command.envs([
            ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
            ("ENABLE_TOOL_SEARCH", "false"),
        ]);
        let printed =
            command.env("CLAUDE_CONFIG_DIR", sandbox.path("agent/sessions")).exits(0).stdout;
        sandbox.write(&format!("streams/{name}.jsonl"), &printed);
        let first: Value = serde_json::from_str(printed.lines().next().unwrap()).unwrap();
        format!("--resume={}", first["session_id"].as_str().unwrap())
    };
    let resume = claude("first", "Which model is AC-0001?", &[]);
    python(&sandbox, "harbor_trajectory.py")
        .args(["claude-code", "agent", "trajectory.json"])
        .exits(0);
    assert_same(&sandbox.bill("trajectory.json"), &sandbox.bill("agent"));
    // The proxy's meter gives way to other work, so its log can lag.
    wait_until("the log has every call", || {
        sandbox.read("logs/proxy.jsonl").matches('\n').count() == provider.calls().len()
    });
    let so_far = sandbox.bill("logs");
    assert_eq!(so_far.0["conversations"], 1, "the sub-agent is its parent's");
    let typed = so_far.part("user's messages")["tokens"].as_u64().unwrap();
    assert!(typed < 100, "{typed}: reminders are not the user's");
    claude("fork", "Sure?", &[&resume, "--fork-session"]);
    claude("compact", "/compact", &[&resume]);
    claude("late-fork", "Really?", &[&resume, "--fork-session"]);
    claude("last", "Thanks.", &[&resume]);
    assert!(proxy.signal("INT").success());

    let (transcript, log) = (sandbox.bill("agent/sessions/projects"), sandbox.bill("logs"));
    assert_eq!(log.calls() as usize, provider.calls().len());
    assert_same(&transcript, &log);
    assert_all_read(&transcript);
    assert_near(usd(transcript.part("tool definitions")), usd(log.part("tool definitions")), 0.3);
    assert_eq!(sandbox.bill("streams").usage(), log.usage());
    for sources in ["agent streams", "logs streams", "agent logs streams trajectory.json"] {
        assert_eq!(sandbox.bill(sources).usage(), log.usage(), "{sources}");
    }
}

#[test]
fn codexs_rollout_and_its_trajectory_bill_what_the_proxy_saw() {
    let provider = Provider::start(|call| match call.results.len() {
        0 | 1 => call.counted().call(&[("mcp__airline/AircraftDetail", ARGUMENTS)]),
        _ => call.counted().say("It is AC-0001."),
    });
    let sandbox = Sandbox::new();
    let (mut proxy, url) = start_proxy(&sandbox, &provider);
    let settings = format!(
        "model = 'claude-haiku-4-5'\nmodel_provider = 'proxy'\ncheck_for_update_on_startup = false\n\
         analytics.enabled = false\nfeatures = {{ apps = false, plugins = false }}\n\
         model_providers.proxy = {{ name = 'proxy', base_url = '{url}/v1', env_key = 'KEY', wire_api = 'responses' }}\n\
         mcp_servers.airline = {{ command = '{TOOLCOST}', args = ['mcp', 'M-G2'], required = true, default_tools_approval_mode = 'approve' }}"
    );
    sandbox.write("agent/config.toml", settings);
    let codex = |arguments: &[&str]| {
        let mut command = with_agents(sandbox.command("codex"), &sandbox);
        command.args(["exec", "--skip-git-repo-check"]).args(arguments);
        command.env("CODEX_HOME", sandbox.path("agent")).env("KEY", DUMMY_KEY).exits(0);
    };
    codex(&["Which model is AC-0001?"]);
    let first = sandbox.bill("agent/sessions");
    python(&sandbox, "harbor_trajectory.py").args(["codex", "agent", "trajectory.json"]).exits(0);
    assert_same(&sandbox.bill("trajectory.json"), &first);
    let id = first.0["by_conversation"][0]["id"].as_str().unwrap();
    codex(&["resume", id, "Sure?"]);
    codex(&["fork", id, "Thanks."]);
    assert!(proxy.signal("INT").success());

    let (rollouts, log) = (sandbox.bill("agent/sessions"), sandbox.bill("logs"));
    assert_eq!((log.calls(), &rollouts.tool("AircraftDetail")["server"]), (5, &json!("airline")));
    assert_eq!(rollouts.usage(), log.usage());
    assert_close(usd(&rollouts.0), usd(&log.0));
    assert_all_read(&rollouts);
    assert_eq!(sandbox.bill("agent/sessions logs trajectory.json").usage(), log.usage());
}

#[test]
fn spans_from_the_opentelemetry_sdk_are_billed_with_or_without_content() {
    let sandbox = Sandbox::new();
    let usage = [200, 900, 3300, 60];
    for capture in ["SPAN_ONLY", "NO_CONTENT"] {
        let mut write = python(&sandbox, "otel_spans.py");
        write.env("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", capture);
        write.env("OTEL_SEMCONV_STABILITY_OPT_IN", "gen_ai_latest_experimental");
        write.args([capture, &issues(0, 20)]).exits(0);
        let bill = sandbox.bill(capture);
        assert_eq!(
            (bill.usage(), bill.calls(), &bill.0["projects"][0]["name"]),
            (usage, 2, &json!("helpdesk"))
        );
        assert_close(usd(&bill.0), cost(usage));
        let tool = bill.tool("list_issues");
        assert_eq!(tool["calls"], 1);
        if capture == "NO_CONTENT" {
            assert!(tool["cost_usd"].is_null());
        } else {
            assert_near(tool["result_tokens"].as_f64().unwrap(), 2350.0, 0.01);
            assert_eq!(
                (&tool["fields"][0]["path"], &tool["fields"][0]["use"]),
                (&json!("issues.body"), &json!("not_seen"))
            );
            assert!(tool["definition_usd"].as_f64().unwrap() > 0.0);
        }
    }
}
