//! The settings that put the wrapper into an agent.

use itertools::Itertools;
use serde_json::Value;

/// The words for a server that is not ours, which the user is to fill in.
pub const OUTSIDE_SERVER: [&str; 2] = ["--", "THE-SERVER'S-COMMAND"];

/// `server` has the words of `toolcost mcp` that say what to serve.
pub fn settings_text(name: &str, file: &str, server: &[String]) -> String {
    let words = ["mcp", "--trim", file].into_iter().chain(server.iter().map(String::as_str));
    let (arguments, name) = (words.map(Value::from).join(", "), Value::from(name));
    let more = if server == OUTSIDE_SERVER {
        "\nAfter \"--\" go the server's own command and arguments; its \"env\" stays as it is. For a server on\nHTTP, give its URL in place of both, and \"--header\" for each header."
    } else {
        ""
    };
    format!(
        "To serve it, put this under \"mcpServers\" for Claude Code, Claude Desktop or Cursor:\n  \
         {name}: {{\"command\": \"toolcost\", \"args\": [{arguments}]}}\n\
         or in Codex's config.toml:\n  \
         mcp_servers.{name} = {{ command = \"toolcost\", args = [{arguments}] }}{more}"
    )
}
