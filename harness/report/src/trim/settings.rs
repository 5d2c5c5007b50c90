//! The settings that put the wrapper into an agent.

use std::path::Path;

use itertools::Itertools;
use serde_json::Value;
use toolcost_fields::trim::RECOVERY_TOOL;

use crate::number::listed;

const PLACEHOLDER: [&str; 2] = ["--", "THE-SERVER'S-COMMAND"];

/// How to start `toolcost mcp --trim`. Every path is absolute, since agents start a server in any
/// folder, and some with a bare `PATH`.
pub struct Serving<'a> {
    /// The server's name in the agent's settings.
    pub name: &'a str,
    pub program: &'a Path,
    pub rules: &'a Path,
    /// The words of `toolcost mcp` that say what to serve. Empty if that is not known.
    pub server: &'a [String],
    /// The environment variables that it reads.
    pub variables: &'a [String],
    /// The folder that a team may share, if the rules are in it.
    pub project: &'a Path,
}

impl Serving<'_> {
    pub fn text(&self) -> String {
        let rules = self.rules.display().to_string();
        let server = self.server.iter().map(String::as_str);
        let unknown = PLACEHOLDER.into_iter().filter(|_| self.server.is_empty());
        let words =
            ["mcp", "--trim", &rules].into_iter().chain(server).chain(unknown).collect_vec();
        // Codex takes no other characters in a name.
        let name = self.name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
        let (program, arguments) = (Value::from(self.program.display().to_string()), list(&words));
        let mut lines = vec![
            "To use the rules, wrap the server: put this in your agent's settings, in place\nof the server's own entry.\n"
                .to_owned(),
            "Claude Code, Claude Desktop or Cursor, under \"mcpServers\":".into(),
            format!(
                "  {}: {{\"command\": {program}, \"args\": {arguments}}}",
                Value::from(self.name)
            ),
            format!(
                "Codex, in config.toml:\n  [mcp_servers.{name}]\n  command = {program}\n  args = {arguments}"
            ),
        ];
        if !self.variables.is_empty() {
            lines.push(format!("  env_vars = {}", list(self.variables)));
        }
        if self.has_literal_header() {
            lines.push(
                "To share this entry with a team, write the header's secret as ${NAME}.".into(),
            );
        } else if self.rules.starts_with(self.project) {
            let shared = words.iter().map(|word| self.relative(word)).collect_vec();
            lines.push(
                "For a team, in this folder's .mcp.json, with toolcost on everyone's PATH:".into(),
            );
            lines.push(format!(
                "  {}: {{\"command\": \"toolcost\", \"args\": {}}}",
                Value::from(self.name),
                list(&shared)
            ));
        }
        lines.push(String::new());
        if self.server.is_empty() {
            lines.push(format!("Replace {} with the server's command and arguments. Or run\n`toolcost trim` again with `-- COMMAND` or `-- URL` at the end, to fill it in.", PLACEHOLDER[1]));
        }
        if !self.variables.is_empty() {
            lines.push(format!(
                "It reads {}. In Claude Desktop, set that under \"env\".",
                listed(self.variables)
            ));
        }
        lines.push(
            "Keep the entry's other keys, such as \"env\". If you allow its tools one by one,"
                .into(),
        );
        lines.push(format!("add mcp__{name}__{RECOVERY_TOOL} in Claude Code, or {RECOVERY_TOOL} to\nenabled_tools in Codex."));
        lines.join("\n")
    }

    /// Such a header may hold a token, which must not reach a shared file.
    fn has_literal_header(&self) -> bool {
        let after_flag = self.server.iter().tuple_windows().filter(|(flag, _)| *flag == "--header");
        let joined = self.server.iter().filter(|word| word.starts_with("--header="));
        after_flag.map(|(_, value)| value).chain(joined).any(|header| !header.contains("${"))
    }

    /// A path inside the project as a teammate has it. Any other word stays as it is.
    fn relative(&self, word: &str) -> String {
        let Ok(inside) = Path::new(word).strip_prefix(self.project) else { return word.into() };
        ["."]
            .into_iter()
            .map(String::from)
            .chain(inside.iter().map(|step| step.display().to_string()))
            .join("/")
    }
}

/// As JSON and TOML both write it.
fn list(words: &[impl AsRef<str>]) -> String {
    format!("[{}]", words.iter().map(|word| Value::from(word.as_ref())).join(", "))
}
