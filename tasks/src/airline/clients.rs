//! Settings that connect well-known agents to an MCP server of ours.

use serde_json::json;

/// How to add one server to one agent.
pub struct ClientSetting {
    pub agent: &'static str,
    /// The file that the setting goes in, or that it is a command.
    pub place: &'static str,
    pub http: String,
    pub stdio: String,
}

pub fn client_settings(program: &str, cell: &str, url: &str) -> [ClientSetting; 6] {
    let quoted = if program.contains(' ') { format!("\"{program}\"") } else { program.to_owned() };
    let command_line = format!("{quoted} mcp {cell}");
    let arguments = json!(["mcp", cell]);
    let under = |key: &str, server| json!({ key: { "airline": server } }).to_string();
    let stdio = under("mcpServers", json!({ "command": program, "args": arguments }));
    let setting = |agent, place, http, stdio| ClientSetting { agent, place, http, stdio };
    [
        setting(
            "Claude Code",
            "a command",
            format!("claude mcp add --transport http airline {url}"),
            format!("claude mcp add airline -- {command_line}"),
        ),
        setting(
            "Claude Desktop",
            "claude_desktop_config.json",
            under("mcpServers", json!({ "command": "npx", "args": ["-y", "mcp-remote", url] })),
            stdio.clone(),
        ),
        setting("Cursor", ".cursor/mcp.json", under("mcpServers", json!({ "url": url })), stdio),
        setting(
            "VS Code",
            ".vscode/mcp.json",
            under("servers", json!({ "type": "http", "url": url })),
            under("servers", json!({ "type": "stdio", "command": program, "args": arguments })),
        ),
        setting(
            "Goose",
            "a command",
            format!("goose session --with-streamable-http-extension {url}"),
            format!("goose session --with-extension '{command_line}'"),
        ),
        setting(
            "Codex",
            "~/.codex/config.toml",
            format!("[mcp_servers.airline]\nurl = {}", json!(url)),
            format!("[mcp_servers.airline]\ncommand = {}\nargs = {arguments}", json!(program)),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use super::client_settings;

    #[test]
    fn the_manual_gives_the_settings_that_up_prints() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/agents.md");
        let manual = std::fs::read_to_string(path).unwrap();
        for setting in client_settings("toolcost", "M-G1", "http://127.0.0.1:8000/mcp/M-G1") {
            for text in [setting.http, setting.stdio] {
                assert!(manual.contains(&text), "docs/agents.md lacks {text}");
            }
        }
    }
}
