//! The airline as REST services and GraphQL subgraphs over one SQL store.
//!
//! Every route, schema and resolver derives from the field spec. A [`Backend`] binds no port: it
//! hands out `axum` routers, and the caller decides where they listen.

mod allowance;
mod backend;
mod console;
mod counters;
mod cursor;
mod documents;
mod fault;
mod graphql;
mod join;
mod limits;
mod query;
mod rest;
mod store;

pub use backend::{Backend, BackendConfig, Health};
pub use console::Look;
pub use counters::Counters;
pub use documents::ApiDocuments;
pub use fault::{EditError, OpenError};

/// The supergraph that Apollo Router needs, composed from the default subgraphs by `xtask`.
pub fn supergraph_sdl() -> &'static str {
    include_str!("../contracts/supergraph.graphql")
}

/// A query that succeeds only when all three subgraphs answer.
pub const HEALTH_QUERY: &str =
    "{ flights(limit: 1) { items { aircraft { model } assignments { role } } } }";
