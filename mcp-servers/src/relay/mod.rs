//! Stands between a client and any MCP server, and trims the results of tool calls.
//!
//! It works on JSON-RPC messages and has no model of the protocol. What it does not trim passes as
//! it came, so resources, prompts, sampling and later revisions need nothing of it.

mod command;
mod http_server;
mod lines;
mod link;
mod message;
mod result;
mod routes;
mod schema;
mod session;
mod stdio;
mod upstream;
mod url;

pub use http_server::relay_router;
pub use session::Session;
pub use stdio::relay_stdio;
pub use upstream::{RelayError, Upstream};
