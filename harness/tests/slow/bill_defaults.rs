//! The bill of Claude Code and Codex as users run them: with no model named.

use std::process::Command;

use serde_json::json;

use crate::agents::with_agents;
use crate::bill::{assert_all_read, start_proxy};
use crate::support::bill::{Bill, assert_close, usd};
use crate::support::provider::{DUMMY_KEY, Provider};
use crate::support::{Launch, Sandbox, TOOLCOST};

const TASK: &str = "Look the aircraft up again.";
pub(crate) const LOOK_UP: (&str, &str) = ("mcp__airline__AircraftDetail", r#"{"id":"AC-0001"}"#);
pub(crate) const SCRIPT: (&str, &str) =
    ("exec", "text(await tools.mcp__airline__AircraftDetail({id: 'AC-0001'}))");

/// With the airline's server, and these members in the user's settings.
pub(crate) fn claude(sandbox: &Sandbox, url: &str, settings: &str) -> Command {
    sandbox.write("../home/.claude/settings.json", format!("{{{settings}}}"));
    let servers =
        json!({"mcpServers": {"airline": {"command": TOOLCOST, "args": ["mcp", "M-G2"]}}});
    let mut command = with_agents(sandbox.command("claude"), sandbox);
    command.args(["-p", "Which model is AC-0001?", "--allowedTools=mcp__airline,Agent"]);
    command
        .arg(format!("--mcp-config={servers}"))
        .env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
    command.envs([("ANTHROPIC_BASE_URL", url), ("ANTHROPIC_API_KEY", DUMMY_KEY)]);
    command
}

/// With the airline's server. `settings` is a line for the top of the file, or for the server's table.
pub(crate) fn codex(sandbox: &Sandbox, url: &str, settings: &str) -> Command {
    let (top, in_table) =
        if settings.starts_with("enabled") { ("", settings) } else { (settings, "") };
    let config = format!(
        "{top}\nmodel_provider = 'local'\ncheck_for_update_on_startup = false\nanalytics.enabled = false\n\
         features = {{ apps = false, plugins = false }}\n\
         model_providers.local = {{ name = 'local', base_url = '{url}/v1', env_key = 'KEY', wire_api = 'responses' }}\n\
         [mcp_servers.airline]\n{in_table}\n\
         command = '{TOOLCOST}'\nargs = ['mcp', 'M-G2']\nrequired = true\ndefault_tools_approval_mode = 'approve'\n"
    );
    sandbox.write("../home/.codex/config.toml", config);
    let mut command = with_agents(sandbox.command("codex"), sandbox);
    command
        .args(["exec", "--skip-git-repo-check", "Which model is AC-0001?"])
        .env("KEY", DUMMY_KEY);
    command
}

/// This also fails when the agent's default model has no price.
#[track_caller]
fn assert_bills_what_the_proxy_saw(transcripts: &Bill, log: &Bill, calls: usize) {
    assert_all_read(transcripts);
    assert_eq!(
        (transcripts.usage(), transcripts.calls(), log.calls()),
        (log.usage(), calls as u64, calls as u64)
    );
    assert_close(usd(&transcripts.0), usd(&log.0));
    assert_eq!(transcripts.0["conversations"], 1);
    let tool = transcripts.tool("AircraftDetail");
    assert_eq!((&tool["server"], &tool["calls"]), (&json!("airline"), &json!(1)));
    assert!(usd(tool) > 0.0 && tool["fields"][0]["path"].is_string(), "{tool}");
    assert!(transcripts.list("opening").iter().any(|row| row["kind"] == "built_in_tools"));
}

#[test]
fn claude_code_with_a_sub_agent_and_an_mcp_call() {
    let provider = Provider::start(|call| {
        let call = call.counted().as_requested();
        let task = json!({"description": "Look", "prompt": TASK, "subagent_type": "general-purpose", "run_in_background": false});
        match call.results.len() {
            _ if call.body["messages"][0].to_string().contains(TASK) => call.say("Seen."),
            0 => call.call(&[LOOK_UP]),
            1 => call.call(&[("Agent", &task.to_string())]),
            _ => call.say("It is an A320."),
        }
    });
    let sandbox = Sandbox::new();
    let (mut proxy, url) = start_proxy(&sandbox, &provider);
    claude(&sandbox, &url, "").exits(0);
    assert!(proxy.signal("INT").success());
    assert_bills_what_the_proxy_saw(
        &sandbox.bill("../home/.claude/projects"),
        &sandbox.bill("logs"),
        4,
    );
}

#[test]
fn codex_with_a_sub_agent_and_an_mcp_call() {
    let provider = Provider::start(|call| {
        let call = call.counted().as_requested();
        let task = json!({"task_name": "look", "message": TASK}).to_string();
        match call.results.len() {
            _ if call.body["input"].to_string().contains("NEW_TASK\\nTask name: /root/look") => {
                call.say("Seen.")
            }
            0 => call.call(&[SCRIPT]),
            1 => call.call(&[("collaboration/spawn_agent", &task)]),
            2 => call.call(&[("collaboration/wait_agent", "{}")]),
            _ => call.say("It is an A320."),
        }
    });
    let sandbox = Sandbox::new();
    let (mut proxy, url) = start_proxy(&sandbox, &provider);
    codex(&sandbox, &url, "").exits(0);
    assert!(proxy.signal("INT").success());
    assert_bills_what_the_proxy_saw(
        &sandbox.bill("../home/.codex/sessions"),
        &sandbox.bill("logs"),
        5,
    );
}
