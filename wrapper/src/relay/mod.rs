//! Applies the [`policy`](crate::policy) between a client and any MCP server.
//!
//! It works on JSON-RPC messages and has no model of the protocol. What the policy leaves alone
//! passes as it came, so resources, prompts, sampling and later revisions need nothing of it.

mod added_tools;
mod events;
mod headers;
mod http_server;
mod interceptor;
mod lines;
mod link;
mod message;
mod one_request;
mod remote_server;
mod routes;
mod server_process;
mod stdio;
mod upstream;

pub use added_tools::{AddedTools, ServerCalls};
pub use http_server::HttpRelay;
pub use interceptor::{Intercepted, Interceptor};
pub use stdio::relay_stdio;
pub use upstream::{RelayError, Upstream};
