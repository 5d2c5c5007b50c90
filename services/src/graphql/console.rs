//! A page from which a person can read the schema and run queries. It needs no network.

use askama::Template;
use itertools::Itertools;

use super::examples::Example;
use super::graph::Graph;
use super::scope::Scope;
use crate::console::Look;

const SCRIPT: &str = include_str!("../../templates/graphql.js");

#[derive(Template)]
#[template(path = "graphql.html")]
struct Page {
    look: Look,
    title: String,
    examples: Vec<Example>,
    /// Each type's name and SDL, with `Query` first.
    types: Vec<(String, String)>,
}

pub(crate) fn console(graph: &Graph, look: Look) -> askama::Result<String> {
    let title = match graph.scope {
        Scope::Whole => "Airline graph".into(),
        Scope::Subgraph(service) => format!("Airline {service} subgraph"),
    };
    let types = graph.validator.types.iter().filter(|(_, definition)| !definition.is_built_in());
    let types = types.map(|(name, definition)| (name.to_string(), definition.to_string()));
    let types = types.sorted_by_key(|(name, _)| name != "Query").collect();
    Page { look, title, examples: Example::all_in(graph.scope).collect(), types }.render()
}
