//! The kinds of condition. Each has a module with its part of `suite.yaml`, a `check` function and
//! a [`Server`] implementation, and a line in `list.rs`.

mod apollo;
mod checker;
mod command_line;
mod graphql;
mod list;
mod long_replies;
mod openapi;
mod outside;
mod program;
mod server;
mod shaped;

pub use apollo::{APOLLO_MCP_SERVER, Apollo};
pub(crate) use checker::Checker;
pub use command_line::CommandLine;
pub use graphql::{GraphApi, GraphQl, OwnGraphApi};
pub use list::ConditionKind;
pub(crate) use list::{ConditionEntry, KindWord, TaskToolsWord};
pub use openapi::{OpenApi, OwnRestApi, RestApi};
pub use outside::{HttpServer, StdioServer};
pub use program::Program;
pub use server::{Context, OpenError, document_options};
pub use shaped::{Shaped, Transport};
