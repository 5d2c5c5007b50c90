//! Packages a GraphQL API as tools, from its schema.

mod callee;
mod derive;
mod describe;
mod excerpt;
mod execute;
mod fragments;
mod introspection;
mod operations;
mod schema;
mod sdl;
mod variables;

use std::sync::Arc;

use url::Url;

pub use self::introspection::introspect;
use self::{callee::GraphCallee, derive::GraphPackaging, execute::Endpoint, schema::Graph};
use crate::{Document, GraphMode, LoadError, Options, toolbox::Toolbox};

/// The tools that `mode` makes of the API at `endpoint`. `schema` is SDL or the JSON of an
/// introspection query. Only [`GraphMode::Operations`] reads `operations`.
pub fn graphql_tools(
    schema: &Document,
    endpoint: &Url,
    mode: GraphMode,
    operations: &[Document],
    options: &Options,
) -> Result<Arc<Toolbox>, LoadError> {
    let graph = Arc::new(Graph::parse(schema, options)?);
    let endpoint = Endpoint::new(endpoint, options)?;
    let callee = Arc::new(GraphCallee { graph: graph.clone(), endpoint: endpoint.clone() });
    let mut toolbox = Toolbox::default();
    match mode {
        GraphMode::Describe => {
            describe::add_tools(&mut toolbox, &graph);
            endpoint.add_tool(&mut toolbox, "graphql_execute", "schema_search and schema_describe");
        }
        GraphMode::Search => {
            fragments::add_tool(&mut toolbox, graph.clone());
            execute::add_validate_tool(&mut toolbox, graph.clone());
            endpoint.add_tool(&mut toolbox, "execute", "search");
        }
        GraphMode::Operations if operations.is_empty() => {
            return Err(
                schema.fault("the operations mode needs a file or folder of GraphQL operations")
            );
        }
        GraphMode::Operations => {
            operations::add_tools(&mut toolbox, &graph, &endpoint, operations)?
        }
    }
    Ok(Arc::new(toolbox.with_hints(options.allow_writes).packaged_as(GraphPackaging {
        graph,
        mode,
        callee,
    })))
}
