//! The three Federation subgraphs and the embedded graph, which share every resolver.

mod arguments;
mod console;
mod empty;
mod examples;
mod graph;
mod http;
mod operation;
mod plan;
mod resolve;
mod schema;
mod scope;
mod type_names;

pub(crate) use self::console::console;
pub(crate) use self::http::{data_routes, document_routes};
pub(crate) use graph::Graphs;
pub(crate) use scope::Scope;
