//! A request in any format, as the flat list of blocks that the model reads.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::tokens::count_tokens;

/// What a model is asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// The model's name.
    pub model: Option<String>,
    /// Whether the reply is to be streamed.
    pub stream: bool,
    /// The temperature, if one was sent.
    pub temperature: Option<f64>,
    /// The cap on the reply, if one was sent.
    pub max_tokens: Option<u64>,
    /// Tools, then the system prompt, then messages: the order in which prefixes are cached.
    pub blocks: Vec<Block>,
    /// The definitions that are held back, and that no search has loaded yet.
    pub deferred: Vec<Block>,
    /// What OpenAI shows of deferred tools from the start: their names and descriptions.
    pub deferred_list: String,
    /// The lifetime of a breakpoint that the provider is asked to put on the last block.
    pub automatic_breakpoint: Option<CacheTtl>,
}

/// One tool definition, or one piece of a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Whose it is.
    pub role: Role,
    /// Its message, from 0. `None` for a tool or the system prompt.
    pub message: Option<u32>,
    /// What it is.
    pub kind: BlockKind,
    /// What its tokens are counted from.
    pub text: String,
    /// The lifetime of the cache breakpoint on it.
    pub breakpoint: Option<CacheTtl>,
    /// Whether it holds an image, a sound or a file, which `text` leaves out.
    pub has_media: bool,
    /// Whether it is a definition that a search loaded.
    pub is_loaded: bool,
}

/// Who a block speaks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The agent's instructions, and its tools.
    #[serde(alias = "developer")]
    System,
    /// The model.
    Assistant,
    /// The user, or a tool.
    #[default]
    #[serde(other)]
    User,
}

/// What a block is.
#[derive(Clone, Debug, PartialEq)]
pub enum BlockKind {
    /// A tool's definition.
    Tool {
        /// Its name.
        name: String,
        /// Its description.
        description: String,
        /// The JSON Schema of its input.
        input_schema: Value,
    },
    /// Plain text.
    Text,
    /// An earlier tool call.
    ToolCall(Invocation),
    /// An earlier call of the provider's own tool search.
    Search(Invocation),
    /// A tool's result.
    ToolResult {
        /// The id of its call.
        id: String,
        /// Its error flag, if it has one.
        is_error: Option<bool>,
    },
    /// Thinking, an image, or a kind that is not known here.
    Other,
}

/// How long a cache entry lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum CacheTtl {
    /// An hour.
    #[serde(rename = "1h")]
    Hour,
    /// Five minutes.
    #[default]
    #[serde(other)]
    FiveMinutes,
}

/// A model's call of a tool.
#[derive(Clone, Debug, PartialEq)]
pub struct Invocation {
    /// The id by which the result refers to it.
    pub id: String,
    /// The tool's name.
    pub name: String,
    /// The arguments. A string holds the model's text where that was not JSON.
    pub input: Value,
}

impl Invocation {
    /// Reads arguments that came as text. No text at all is a call without arguments.
    pub(crate) fn parse_input(text: &str) -> Value {
        if text.trim().is_empty() {
            return Map::new().into();
        }
        serde_json::from_str(text).unwrap_or_else(|_| text.into())
    }

    /// The tokens of its name and arguments.
    pub fn tokens(&self) -> u64 {
        count_tokens(&self.text())
    }

    pub(crate) fn text(&self) -> String {
        format!("{}{}", self.name, self.input)
    }
}

impl Request {
    /// The breakpoints in order, each with its block's position.
    pub fn breakpoints(&self) -> impl Iterator<Item = (usize, CacheTtl)> {
        self.blocks.iter().enumerate().filter_map(|(position, block)| {
            let automatic = self.automatic_breakpoint.filter(|_| position + 1 == self.blocks.len());
            Some((position, block.breakpoint.or(automatic)?))
        })
    }

    /// Whether any tool is offered.
    pub fn offers_tools(&self) -> bool {
        self.blocks.iter().any(Block::is_tool)
    }

    pub(crate) fn prompt_tokens(&self) -> PromptTokens {
        let mut tokens = PromptTokens::default();
        for block in &self.blocks {
            *match (&block.kind, block.role) {
                (BlockKind::Tool { .. }, _) => &mut tokens.tools,
                (BlockKind::ToolResult { .. }, _) => &mut tokens.tool_results,
                (_, Role::System) => &mut tokens.system,
                (_, Role::User) => &mut tokens.user,
                (_, Role::Assistant) => &mut tokens.assistant,
            } += block.tokens();
        }
        tokens
    }

    /// A short digest of the chosen blocks, or `None` if there are none.
    pub(crate) fn fingerprint(&self, chosen: impl Fn(&Block) -> bool) -> Option<String> {
        let mut blocks = self.blocks.iter().filter(|block| chosen(block)).peekable();
        blocks.peek()?;
        let mut hasher = Sha256::new();
        blocks.for_each(|block| block.hash_into(&mut hasher));
        Some(hex::encode(&hasher.finalize()[..8]))
    }
}

impl Block {
    pub fn new(role: Role, message: Option<u32>, kind: BlockKind, text: String) -> Self {
        Self { role, message, kind, text, breakpoint: None, has_media: false, is_loaded: false }
    }

    /// The name of the tool that it defines.
    pub fn tool_name(&self) -> Option<&str> {
        match &self.kind {
            BlockKind::Tool { name, .. } => Some(name),
            _ => None,
        }
    }

    /// Its `cl100k_base` tokens.
    pub fn tokens(&self) -> u64 {
        count_tokens(&self.text)
    }

    /// Feeds a hasher what the model reads of it. A breakpoint is no part of that, and nor is
    /// whether its message was written as a string or as a list.
    pub fn hash_into(&self, hasher: &mut Sha256) {
        let (id, is_error) = match &self.kind {
            BlockKind::ToolCall(call) | BlockKind::Search(call) => (call.id.as_str(), false),
            BlockKind::ToolResult { id, is_error } => (id.as_str(), *is_error == Some(true)),
            _ => ("", false),
        };
        hasher.update([self.role as u8, is_error.into()]);
        for part in [id, &self.text] {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
    }

    pub(crate) fn is_tool(&self) -> bool {
        self.tool_name().is_some()
    }

    pub(crate) fn is_resident_tool(&self) -> bool {
        self.is_tool() && !self.is_loaded
    }
}

/// The `cl100k_base` tokens of a request, by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromptTokens {
    /// Tool definitions.
    pub tools: u64,
    /// The system prompt.
    pub system: u64,
    /// Text in user messages: the task's prompt, and whatever the agent adds.
    pub user: u64,
    /// The model's earlier text, thinking and tool calls.
    pub assistant: u64,
    /// Tool results.
    pub tool_results: u64,
}

impl PromptTokens {
    /// All parts together.
    pub fn total(&self) -> u64 {
        self.tools + self.system + self.user + self.assistant + self.tool_results
    }
}
