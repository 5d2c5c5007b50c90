//! One call of a tool, and its result.

use serde_json::Value;

use super::request::ToolName;

#[derive(Clone, Debug)]
pub struct ToolCall {
    /// What its source calls it.
    pub id: String,
    /// The place of the model call that made it. `None` if that is lost, as on a damaged line.
    pub caller: Option<usize>,
    pub tool: ToolName,
    /// The name as the model wrote it.
    pub shown_name: String,
    pub input: Value,
    /// Whether the tool returns whatever a file, a command or a page holds. JSON in that is the
    /// user's data, and has no fields that a server could drop.
    pub is_opaque: bool,
    /// Whether a script made the call, so that the model wrote the script and not these arguments.
    pub is_from_script: bool,
    pub is_error: bool,
    /// `None` if no request carried one.
    pub result: Option<ToolResult>,
}

/// A result as the model received it.
#[derive(Clone, Debug)]
pub struct ToolResult {
    pub text: String,
    /// Where the text starts after a heading that the agent added, such as the time taken.
    pub data_start: usize,
    /// What the tool returned, where the text holds all of that inside other JSON.
    pub unwrapped: Option<String>,
    /// Whether it also holds an image, a sound or a file.
    pub has_media: bool,
    /// `Some` if the agent found it too large, and left only a part or a notice.
    pub overflow: Option<Overflow>,
}

impl ToolResult {
    pub fn new(text: String) -> Self {
        Self { text, data_start: 0, unwrapped: None, has_media: false, overflow: None }
    }

    pub fn heading(&self) -> &str {
        self.text.get(..self.data_start).unwrap_or_default()
    }

    pub fn data(&self) -> &str {
        self.unwrapped.as_deref().or(self.text.get(self.data_start..)).unwrap_or_default()
    }
}

/// What an agent did with a result that was too large.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overflow {
    Cut,
    /// In the file of this name.
    Saved(String),
}
