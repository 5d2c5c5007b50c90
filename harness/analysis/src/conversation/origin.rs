//! Where a conversation was recorded.

use serde::Serialize;

/// The kinds of record, the most complete first. Where two hold the same call, the first is billed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    ClaudeCode,
    Codex,
    #[default]
    Run,
    Proxy,
    Atif,
    OpenTelemetry,
    ClaudeCodeStream,
}

#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub source: Source,
    /// What its source calls it. A sub-agent has its parent's.
    pub id: String,
    /// The folder in which the agent worked, or the like.
    pub project: Option<String>,
    /// MCP servers whose tools the agent had, where the source names them apart from the requests.
    pub servers: Vec<String>,
}
