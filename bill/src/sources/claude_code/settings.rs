//! Claude Code's settings that change what it costs. `.ci/full bill` tries each on the real agent.

use itertools::Itertools;
use serde_json::Value;

use crate::conversation::ToolName;
use crate::cost::CacheLifetime;
use crate::transcript::settings::{AgentSettings, Setting};

pub(super) static SETTINGS: AgentSettings = AgentSettings {
    agent: "Claude Code",
    file: "~/.claude/settings.json",
    cache_lifetime: Some(|lifetime| match lifetime {
        CacheLifetime::FiveMinutes => Setting::anywhere(r#""promptCacheTtl": "5m""#),
        CacheLifetime::OneHour => Setting::anywhere(r#""promptCacheTtl": "1h""#),
    }),
    compaction: |window| Setting::anywhere(format!(r#""autoCompactWindow": {window}"#)),
    compaction_margin: 33_000,
    remove_server: |server| Some(deny([format!("mcp__{server}")])),
    remove_tools: Some(|tools| deny(tools.iter().map(rule_for))),
    essential_tools: &[
        "Agent",
        "AskUserQuestion",
        "Bash",
        "Edit",
        "ExitPlanMode",
        "Glob",
        "Grep",
        "Read",
        "Skill",
        "Task",
        "ToolSearch",
        "Write",
    ],
};

fn rule_for(ToolName { name, server }: &ToolName) -> String {
    server.as_ref().map_or(name.clone(), |server| format!("mcp__{server}__{name}"))
}

fn deny(rules: impl IntoIterator<Item = String>) -> Setting {
    let rules = rules.into_iter().map(Value::from).join(", ");
    Setting::at(
        "added to any permissions that it has",
        format!(r#""permissions": {{"deny": [{rules}]}}"#),
    )
}
