//! What a scripted model sees, and what it does next.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumString, VariantNames};
use toolcost_mcp_servers::Tool;

use super::reads::Reads;

/// How a scripted model goes about a task.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Strategy {
    /// Takes the cheapest correct route that the condition offers: it batches and narrows.
    Expert,
    /// Asks for one record per call, in parallel rounds, and does not narrow.
    Naive,
}

impl Strategy {
    /// What the name of every scripted model starts with.
    pub const MODEL_PREFIX: &str = "scripted-";

    /// The name of the scripted model that follows it.
    pub fn model_name(self) -> String {
        format!("{}{self}", Self::MODEL_PREFIX)
    }
}

/// A tool as the model is shown it.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownTool {
    /// Its name, with any prefix that the agent added.
    pub name: String,
    /// Its description.
    pub description: String,
    /// The JSON Schema of its input.
    pub input_schema: Value,
}

impl From<&Tool> for ShownTool {
    fn from(tool: &Tool) -> Self {
        Self {
            name: tool.name.clone(),
            description: tool.description.clone(),
            input_schema: (*tool.input_schema).clone().into(),
        }
    }
}

/// A finished tool call, as the model is shown it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    /// The tool's name, as in [`ShownTool::name`].
    pub name: String,
    /// The input that was sent.
    pub input: Value,
    /// The text that came back.
    pub result: String,
    /// As the server said, since an agent may drop the flag.
    pub is_error: bool,
}

/// A tool call that a scripted model wants made.
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedCall {
    /// The tool's name, as in [`ShownTool::name`].
    pub name: String,
    /// The input to send.
    pub input: Value,
}

/// One call of a task tool.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TaskCall {
    /// The name of its file in tools/, without `.js`.
    pub(crate) tool: String,
    /// Its arguments.
    #[serde(default)]
    pub(crate) arguments: Map<String, Value>,
}

/// A scripted model's next turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Make these calls, in parallel.
    Calls(Vec<PlannedCall>),
    /// The final answer, as JSON text, and the fields that were read for it, where that is known.
    Answer { text: String, read: Option<Reads> },
    /// The plan cannot go on, for this reason.
    GiveUp(String),
}

impl Step {
    /// What a scripted model says before its reason for giving up. No JSON starts so.
    pub const GIVING_UP: &str = "I cannot answer: ";
}
