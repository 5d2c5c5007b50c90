//! MCP servers built from any OpenAPI document, GraphQL schema or folder of operations.

mod mode;
mod toolset;

pub use mode::{GraphMode, OpenApiMode};
pub use toolset::{CallError, JsonObject, Reply, Tool, ToolKind, ToolSet};
