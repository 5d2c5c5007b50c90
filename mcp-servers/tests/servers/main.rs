//! The servers and the client, over real HTTP and real MCP.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

mod arguments;
mod client;
mod code;
mod documents;
mod fence;
mod graphql;
mod openapi_discovery;
mod openapi_tools;
mod operations;
#[cfg(unix)]
mod program;
mod support;
mod transports;
