//! Settings that connect well-known agents to an MCP server of ours.

use serde_json::json;
use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_suite::Profile;

/// What starts a server on stdio, with a backend of its own.
pub struct StdioCommand<'a> {
    pub program: &'a str,
    /// A condition or a cell.
    pub server: &'a str,
    pub seed: u64,
    /// Where the server's name does not settle it.
    pub profile: Option<Profile>,
}

impl StdioCommand<'_> {
    fn arguments(&self) -> Vec<String> {
        let seed = (self.seed != DEFAULT_SEED).then(|| ["--seed".into(), self.seed.to_string()]);
        let profile = self.profile.map(|profile| ["--profile".into(), profile.to_string()]);
        let server = ["mcp".into(), self.server.to_owned()];
        [Some(server), seed, profile].into_iter().flatten().flatten().collect()
    }
}

/// How to add one server to one agent.
pub struct ClientSetting {
    pub agent: &'static str,
    /// The file that the setting goes in, or that it is a command.
    pub place: &'static str,
    pub http: String,
    pub stdio: String,
}

pub fn client_settings(command: &StdioCommand<'_>, url: &str) -> [ClientSetting; 6] {
    let (program, arguments) = (command.program, command.arguments());
    // Quoting fails only on a NUL, which no path holds.
    let quoted = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let command_line = format!("{} {}", quoted(program), arguments.join(" "));
    let arguments = json!(arguments);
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
            format!("goose session --with-extension {}", quoted(&command_line)),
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
    use super::*;

    #[test]
    fn a_shell_reads_the_programs_path_as_it_is() {
        let program = "/home/o'brien/my $tools/toolcost";
        let command = StdioCommand { program, server: "M-G1", seed: DEFAULT_SEED, profile: None };
        let [claude_code, .., goose, _] = client_settings(&command, "");
        assert_eq!(shlex::split(&claude_code.stdio).unwrap()[5..], [program, "mcp", "M-G1"]);
        let extension = shlex::split(&goose.stdio).unwrap().pop().unwrap();
        assert_eq!(shlex::split(&extension).unwrap(), [program, "mcp", "M-G1"]);
    }

    #[test]
    fn the_manual_gives_each_agents_place_and_the_settings_that_up_prints() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/stack.md");
        let manual = std::fs::read_to_string(path).unwrap();
        let command =
            StdioCommand { program: "toolcost", server: "M-G1", seed: DEFAULT_SEED, profile: None };
        let all = client_settings(&command, "http://127.0.0.1:8000/mcp/M-G1");
        let places = all.iter().flat_map(|setting| [setting.agent, setting.place]);
        for text in places.chain([all[0].http.as_str(), all[0].stdio.as_str()]) {
            assert!(manual.contains(text), "docs/stack.md lacks {text}");
        }
    }
}
