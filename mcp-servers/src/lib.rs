//! MCP servers built from any OpenAPI document, GraphQL schema or folder of operations.
//!
//! [`openapi_tools`] and [`graphql_tools`] package an API as a [`ToolSet`]. [`serve_stdio`] and
//! [`http_router`] offer a tool set over MCP, and a [`Client`] turns any MCP server back into one.

mod abridge;
mod api_client;
mod arguments;
mod callee;
mod client;
pub mod command_line;
mod command_words;
mod document;
mod error;
mod graphql;
mod listen;
mod media_type;
mod mode;
mod model_rules;
mod openapi;
mod options;
mod packaging;
mod program;
mod reply;
mod response;
mod sandbox;
mod search;
mod server;
mod stream;
pub mod task_tools;
mod text;
mod tool_search;
mod toolbox;
mod toolset;
mod traffic;
mod wrapped;
mod write_stop;
mod writes;

pub use api_client::{ApiClient, shuts_out};
pub use callee::{Access, Callee};
pub use client::{Client, ConnectError};
pub use document::Document;
pub use error::LoadError;
pub use graphql::{graphql_tools, introspect};
pub use listen::HttpServers;
pub use mode::{GraphMode, OpenApiMode};
pub use model_rules::Refusal;
pub use openapi::{RestService, Spec, openapi_tools};
pub use options::{Options, USUAL_MAX_REPLY_BYTES};
pub use packaging::{
    DerivedCall, Filtered, Filtering, Named, Packaging, Protocol, Rehearsed, Shown,
};
pub use program::program_tool;
pub use reply::Reply;
pub use response::Response;
pub use sandbox::{
    CODE_WORKER_ARGUMENT, Progress, RunningScript, ScriptCall, ScriptError, code_worker,
    set_code_worker,
};
pub use server::{ServeError, http_router, http_router_with_meta, serve_stdio};
pub use tool_search::{SEARCH_TOOL, ToolSearch};
pub use toolbox::{ToolText, Toolbox};
pub use toolset::{CallError, JsonObject, Tool, ToolKind, ToolSet};
pub use traffic::{Traffic, with_traffic};
pub use wrapped::Wrapped;
pub use write_stop::{without_writes, write_refusal};
