//! What passed between an agent, its model and its tools. Every source is read into a
//! [`Conversation`], and the cost engine reads nothing else.

mod model_call;
mod origin;
mod request;
mod tool_call;

pub use model_call::{Billing, CacheHints, CallId, ModelCall};
pub use origin::{Origin, RecordedBy, SourceKind};
pub use request::{Content, Piece, Request, ToolName};
pub use tool_call::{Overflow, ToolCall, ToolResult};

#[derive(Clone, Debug)]
pub struct Conversation {
    pub origin: Origin,
    /// `None` for a real model.
    pub scripted: Option<ScriptedModel>,
    /// In order, side calls included.
    pub model_calls: Vec<ModelCall>,
    /// In order, each with its result.
    pub tool_calls: Vec<ToolCall>,
}

/// A script that stood in for a model, so that the usage is modelled.
#[derive(Clone, Debug)]
pub struct ScriptedModel {
    pub name: String,
    /// The model whose prices and caching rules it follows.
    pub priced_as: String,
}
