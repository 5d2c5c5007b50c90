//! A line of `tool_io.jsonl`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A tool call as the model made it, or a result as the model received it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ToolIo {
    /// Written when a complete reply makes the call.
    Call(LoggedCall),
    /// Written once, for the first request that carries it.
    Result(LoggedResult),
}

/// A tool call in a model's reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedCall {
    /// The `seq` of the model call that made it.
    pub seq: u32,
    /// That call's turn.
    pub turn: u32,
    /// The id by which its result refers to it.
    pub tool_use_id: String,
    /// The tool's name, with any prefix that the agent added.
    pub name: String,
    /// The arguments. A string holds the model's text where that was not JSON.
    pub input: Value,
}

/// A tool result in a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedResult {
    /// The `seq` of the model call that first carried it.
    pub seq: u32,
    /// That call's turn.
    pub turn: u32,
    /// The id of the call that it answers.
    pub tool_use_id: String,
    /// The error flag. `None` if the agent sent none, or the format has none.
    pub is_error: Option<bool>,
    /// The `cl100k_base` tokens of `text`.
    pub tokens: u64,
    /// Whether it also holds an image, a sound or a file, which `tokens` and `text` leave out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_media: bool,
    /// Its text blocks, joined by line breaks.
    pub text: String,
}
