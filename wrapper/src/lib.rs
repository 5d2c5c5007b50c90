//! Stands between an agent and an MCP server.
//!
//! The [`policy`] decides what the agent is shown, for benchmark runs and for `toolcost mcp` alike.
//! The [`relay`] applies it between any client and any server.

mod access;
pub mod http_client;
pub mod policy;
mod raw_json;
pub mod relay;
pub mod secrets;
pub mod settings;

pub use access::{HttpAccess, LOOPBACK_HOSTS};
