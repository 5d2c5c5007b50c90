//! What a model call carried, told as what it adds to an earlier call.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The earlier call whose request and reply this one repeats, by its place in the conversation. `None`
    /// at the start, in a new sub-agent and after compaction.
    pub follows: Option<usize>,
    /// The tool definitions and the system prompt, if the source shows them.
    pub prefix: Option<Arc<[Piece]>>,
    pub added: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub enum Piece {
    /// The system prompt, and what the agent adds to messages.
    System(Content),
    /// The user's standing instructions, such as `CLAUDE.md` and `AGENTS.md`.
    InstructionFiles(Content),
    /// The list of the skills that the model can load.
    Skills(Content),
    User(Content),
    /// What a model wrote elsewhere, such as a summary or a sub-agent's task.
    Output(Content),
    Definition(ToolName, Content),
    /// What an MCP server of this name tells the model about itself.
    Instructions(String, Content),
    /// The result of the conversation's tool call at this place.
    Result(usize),
}

#[derive(Clone, Debug)]
pub enum Content {
    Text(String),
    /// A tool's definition, under the name that the model sees.
    Schema {
        name: String,
        description: String,
        schema: Value,
    },
    /// The source has this count of tokens, and no text.
    Counted(u64),
    /// It was there and cannot be counted: an image, or a definition that the provider filled in.
    Unseen,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct ToolName {
    pub name: String,
    /// `None` for a tool of the agent's own, and where the source does not say.
    pub server: Option<String>,
}

impl ToolName {
    /// Reads `mcp__SERVER__TOOL` and `SERVER__TOOL`, the two ways in which agents name MCP tools.
    pub fn parse(shown: &str) -> Self {
        match shown.strip_prefix("mcp__").unwrap_or(shown).split_once("__") {
            Some((server, name)) if !server.is_empty() && !name.is_empty() => {
                Self { name: name.into(), server: Some(server.into()) }
            }
            _ => Self { name: shown.into(), server: None },
        }
    }
}

impl fmt::Display for ToolName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.server {
            Some(server) => write!(f, "{server}/{}", self.name),
            None => f.write_str(&self.name),
        }
    }
}
