//! Claude Code and Codex, each with its default model, start the wrapper from what `trim` prints.

use std::process::Command;

use serde_json::{Value, json};
use toolcost_fields::trim::Notice;

use crate::agents::with_agents;
use crate::support::provider::{DUMMY_KEY, Provider};
use crate::support::tracker::Tracker;
use crate::support::{Launch, Printed, Sandbox};

const QUESTION: &str = "What is the address of the third issue's author?";
const ANSWER: &str = "user3@example.com";

/// A tracker whose token is in a variable, and what `trim` prints for it.
fn learned() -> (Tracker, String) {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&["tools"]);
    suite["conditions"][0]["headers"]["Authorization"] = "Bearer ${TRACKER_TOKEN}".into();
    let script = "return { n: (await api.listIssues()).length };";
    tracker.add(&mut suite, "count", json!({"values": {"n": 10}}), script);
    tracker.save(&suite);
    let printed = with_token(tracker.sandbox.toolcost("trim --suite s")).exits(0).stdout;
    (tracker, printed)
}

fn with_token(mut command: Command) -> Command {
    command.env("TRACKER_TOKEN", "dummy-tracker-token");
    command
}

#[test]
fn claude_code_recovers_a_field_with_the_users_own_settings_and_with_a_teams() {
    let provider = Provider::start(|call| {
        let trimmed = call.results.iter().find_map(|result| Notice::take(result));
        let is_loaded = call.body["tools"].to_string().contains("mcp__s__listIssues");
        match (trimmed, call.results.last()) {
            (_, Some(last)) if last.contains(ANSWER) => call.say(last),
            _ if call.results.len() > 3 || call.body["tools"][0].is_null() => {
                call.say("No answer.")
            }
            (Some((_, notice)), _) => {
                let arguments = json!({"result": notice.id, "fields": ["author.email"]});
                call.call(&[("mcp__s__get_withheld", &arguments.to_string())])
            }
            _ if is_loaded => call.call(&[("mcp__s__listIssues", "{}")]),
            _ => call.call(&[(
                "ToolSearch",
                r#"{"query": "select:mcp__s__listIssues,mcp__s__get_withheld"}"#,
            )]),
        }
    });
    let (tracker, printed) = learned();
    let sandbox = &tracker.sandbox;
    let entries: Vec<_> = printed.lines().filter(|line| line.contains("\"command\"")).collect();
    let added_tool = printed.split_whitespace().find(|word| word.starts_with("mcp__")).unwrap();
    assert_eq!(entries.len(), 2);
    for (entry, is_teams) in entries.into_iter().zip([false, true]) {
        let servers: Value = serde_json::from_str(&format!("{{{entry}}}")).unwrap();
        let settings = sandbox.write("settings.json", json!({"mcpServers": servers}).to_string());
        let mut claude = with_token(with_agents(sandbox.command("claude"), sandbox));
        if is_teams {
            // A teammate has the folder in another place, and toolcost on the PATH.
            std::os::unix::fs::symlink(crate::support::TOOLCOST, sandbox.path("toolcost")).unwrap();
            sandbox.write("elsewhere/README", "");
            sandbox.command("mv").args(["s", "elsewhere"]).exits(0);
            claude.current_dir(sandbox.path("elsewhere"));
        }
        claude.args(["-p", QUESTION, &format!("--allowedTools=mcp__s__listIssues,{added_tool}")]);
        claude.arg(format!("--mcp-config={}", settings.display()));
        claude.envs([
            ("ANTHROPIC_BASE_URL", provider.url.as_str()),
            ("ANTHROPIC_API_KEY", DUMMY_KEY),
        ]);
        let said = claude.env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1").exits(0).stdout;
        assert!(
            said.contains(ANSWER),
            "{said}\n{:?}",
            provider.calls().pop().map(|call| call.results)
        );
    }
}

#[test]
fn codex_parses_a_trimmed_result_in_its_script_and_recovers_a_field() {
    let script = r#"
        const listed = (await tools.mcp__s__listIssues({})).content[0].text.split("\n")[0];
        const result = JSON.parse(listed)[0]._withheld.match(/r\d+/)[0];
        const more = await tools.mcp__s__get_withheld({ result, fields: ["author.email"] });
        text(JSON.parse(more.content[0].text)[2].author.email);"#;
    let provider = Provider::start(move |call| match call.results.last() {
        None => call.call(&[("exec", script)]),
        Some(last) => call.say(last),
    });
    let (tracker, printed) = learned();
    let table = printed.split_once("config.toml:\n").unwrap().1.split_once("For a team").unwrap().0;
    let said = codex(&tracker.sandbox, &provider, table, with_token);
    assert!(said.stdout.contains(ANSWER), "{}\n{}", said.stdout, said.stderr);
}

/// Runs Codex on its default model, with these servers in its settings.
pub(crate) fn codex(
    sandbox: &Sandbox,
    provider: &Provider,
    servers: &str,
    prepare: fn(Command) -> Command,
) -> Printed {
    let own = format!(
        "model_provider = 'local'\ncheck_for_update_on_startup = false\nanalytics.enabled = false\n\
         features = {{ apps = false, plugins = false }}\n\
         [model_providers.local]\nname = 'local'\nbase_url = '{}/v1'\nenv_key = 'KEY'\nwire_api = 'responses'\n",
        provider.url
    );
    sandbox.write("agent/config.toml", own + servers);
    let mut codex = prepare(with_agents(sandbox.command("codex"), sandbox));
    codex
        .args(["exec", "--skip-git-repo-check", QUESTION])
        .env("CODEX_HOME", sandbox.path("agent"));
    codex.env("KEY", DUMMY_KEY).exits(0)
}

/// Runs Claude Code on its default model, with `toolcost` and these arguments as its server `s`.
pub(crate) fn claude_code(sandbox: &Sandbox, provider: &Provider, arguments: &[&str]) -> String {
    let servers =
        json!({"mcpServers": {"s": {"command": crate::support::TOOLCOST, "args": arguments}}});
    let settings = sandbox.write("settings.json", servers.to_string());
    let mut claude = with_agents(sandbox.command("claude"), sandbox);
    claude.args([
        "-p",
        QUESTION,
        "--allowedTools=mcp__s",
        &format!("--mcp-config={}", settings.display()),
    ]);
    claude.envs([("ANTHROPIC_BASE_URL", provider.url.as_str()), ("ANTHROPIC_API_KEY", DUMMY_KEY)]);
    claude
        .env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
        .env("ENABLE_TOOL_SEARCH", "true")
        .exits(0)
        .stdout
}
