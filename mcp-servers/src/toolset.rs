//! What every server, and the client, looks like to its caller.

use std::sync::Arc;

use async_trait::async_trait;
use rmcp::model::{CallToolResult, ToolAnnotations};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use toolcost_text::unknown_tool;

use crate::command_words::{self, Command};
use crate::reply::{Reply, to_result};

/// A JSON object: a tool's arguments, or its input schema.
pub type JsonObject = Map<String, Value>;

/// A fixed list of tools and a way to call them.
#[async_trait]
pub trait ToolSet: Send + Sync {
    /// The tools, in a stable order.
    fn tools(&self) -> &[Tool];

    /// Calls one tool. Whatever a model could recover from, such as a bad argument or a
    /// failing backend, is an error [`Reply`] and not a [`CallError`].
    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError>;

    /// The same call, with the result in MCP's form. An outside server's result may hold more than
    /// text, and the wrapper's policy must see it as the server sent it.
    async fn call_for_mcp_result(
        &self,
        name: &str,
        arguments: JsonObject,
    ) -> Result<CallToolResult, CallError> {
        self.call(name, arguments).await.map(to_result)
    }
}

/// A tool's definition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tool {
    /// The name that calls use.
    pub name: String,
    /// What the model is told about the tool.
    pub description: String,
    /// The JSON Schema of the arguments.
    pub input_schema: Arc<JsonObject>,
    /// What its results are. The model is not told.
    pub kind: ToolKind,
    /// MCP's hints, by which agents decide whether to ask before a call. The model is not told, so
    /// records and pinned tool surfaces leave them out.
    #[serde(skip)]
    pub annotations: Option<ToolAnnotations>,
    /// Whether agents are asked not to defer it behind tool search.
    #[serde(skip)]
    pub is_always_loaded: bool,
    /// The fields that a model may choose from, where a schema of its results gives them.
    #[serde(skip)]
    pub result_paths: Vec<String>,
}

impl Tool {
    /// A tool whose arguments follow `input_schema`, which is a JSON object.
    pub fn new(
        name: impl Into<String>,
        description: impl Into<String>,
        input_schema: Value,
        kind: ToolKind,
    ) -> Self {
        let input_schema = match input_schema {
            Value::Object(schema) => schema,
            _ => JsonObject::new(),
        };
        Self {
            name: name.into(),
            description: description.into(),
            input_schema: Arc::new(input_schema),
            kind,
            annotations: None,
            is_always_loaded: false,
            result_paths: Vec::new(),
        }
    }

    /// The tool of this name, or a message that offers the nearest names.
    pub fn named<'a>(name: &str, tools: &'a [Self]) -> Result<&'a Self, String> {
        tools
            .iter()
            .find(|tool| tool.name == name)
            .ok_or_else(|| unknown_tool(name, tools.iter().map(|tool| &tool.name)))
    }

    /// Declares whether it leaves the API's data as it is.
    #[must_use]
    pub fn read_only(self, is_read_only: bool) -> Self {
        Self { annotations: Some(ToolAnnotations::new().read_only(is_read_only)), ..self }
    }

    /// MCP's `_meta` for it.
    pub(crate) fn meta(&self) -> JsonObject {
        self.is_always_loaded
            .then(|| ("anthropic/alwaysLoad".into(), true.into()))
            .into_iter()
            .collect()
    }

    /// As MCP lists it.
    pub(crate) fn definition(&self) -> Value {
        let mut definition = json!({"name": self.name, "description": self.description, "inputSchema": self.input_schema});
        if let Some(hints) = &self.annotations {
            definition["annotations"] = json!(hints);
        }
        if self.is_always_loaded {
            definition["_meta"] = self.meta().into();
        }
        definition
    }

    pub fn is_read_only(&self) -> bool {
        self.annotations.as_ref().is_some_and(|hints| hints.read_only_hint == Some(true))
    }

    /// Whether a call with these arguments looks up the API's shape, not its data.
    pub fn is_discovery(&self, arguments: &Value) -> bool {
        match &self.kind {
            ToolKind::Discovery => true,
            ToolKind::Data | ToolKind::Computed => false,
            ToolKind::DataExceptHelp => {
                arguments[command_words::ARGUMENT].as_str().is_some_and(Command::is_look_up)
            }
            ToolKind::DataExceptIndex { argument } => arguments
                .get(argument)
                .and_then(Value::as_str)
                .and_then(|target| target.split('?').next())
                .is_some_and(|path| matches!(path.trim(), "/" | "")),
        }
    }
}

/// What a tool's results are, which decides how they are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToolKind {
    /// Records from the API.
    #[default]
    Data,
    /// Facts about the API's schema or specification.
    Discovery,
    /// Verdicts that the tool, or the agent's code, computed.
    Computed,
    /// Records, but for our command line's `--help` and `--search`.
    DataExceptHelp,
    /// Records, but for the path `/`, which lists the API's paths.
    DataExceptIndex {
        /// The argument that holds the path.
        argument: String,
    },
}

/// Why a call produced no result at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    /// No tool has this name.
    #[error("unknown tool {0:?}")]
    UnknownTool(String),
    /// The connection to the MCP server failed.
    #[error("the MCP server did not answer: {0}")]
    Transport(String),
    /// The result would mislead or be lost, for a reason that is neither the model's nor the tool's.
    #[error("{0}")]
    Unusable(String),
}
