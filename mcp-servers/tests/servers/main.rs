//! The servers and the client, over real HTTP and real MCP.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

mod abridged;
mod arguments;
mod as_documented;
mod bodies;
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
mod responses;
mod schemas;
mod several_files;
mod skill;
mod support;
mod swagger;
mod transports;
mod unusual_servers;
