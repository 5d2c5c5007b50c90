//! The schemas of one spec, ready to validate and execute.

use std::sync::Arc;

use apollo_compiler::response::GraphQLError;
use apollo_compiler::validation::Valid;
use async_graphql::{Response, SDLExportOptions, Value, dynamic};
use toolcost_field_spec::{Service, Spec};

use super::operation::{self, Checked, Request};
use super::scope::Scope;
use super::{empty, schema};
use crate::join::Reader;
use crate::store::Store;

/// Every schema of one spec.
pub(crate) struct Graphs {
    whole: Arc<Graph>,
    subgraphs: Vec<Arc<Graph>>,
}

impl Graphs {
    pub(crate) fn build(spec: &Arc<Spec>) -> Result<Self, String> {
        let subgraphs =
            Service::ALL.into_iter().map(|service| Graph::build(spec, Scope::Subgraph(service)));
        Ok(Self {
            whole: Graph::build(spec, Scope::Whole)?,
            subgraphs: subgraphs.collect::<Result<_, _>>()?,
        })
    }

    pub(crate) fn get(&self, scope: Scope) -> &Arc<Graph> {
        match scope {
            Scope::Whole => &self.whole,
            Scope::Subgraph(service) => &self.subgraphs[service as usize],
        }
    }
}

/// One schema. `apollo-compiler` validates, as it does in Apollo Router, so that both refuse the
/// same operations; `async-graphql` executes.
pub(crate) struct Graph {
    pub(super) scope: Scope,
    executor: dynamic::Schema,
    pub(super) validator: Valid<apollo_compiler::Schema>,
}

impl Graph {
    pub(super) fn build(spec: &Arc<Spec>, scope: Scope) -> Result<Arc<Self>, String> {
        let executor = schema::build(spec, scope).map_err(|error| error.to_string())?;
        let validator =
            apollo_compiler::Schema::parse_and_validate(executor.sdl(), "schema.graphql")
                .map_err(|invalid| invalid.errors.to_string())?;
        Ok(Arc::new(Self { scope, executor, validator }))
    }

    pub(crate) fn sdl(&self) -> String {
        let options = SDLExportOptions::new().prefer_single_line_descriptions().use_space_ident();
        match self.scope {
            Scope::Whole => self.executor.sdl_with_options(options),
            Scope::Subgraph(_) => {
                self.executor.sdl_with_options(options.federation().compose_directive())
            }
        }
    }

    /// Runs a request, or says why it is not one that can run.
    pub(super) async fn execute(
        &self,
        request: Request,
        store: Store,
    ) -> Result<Response, Vec<GraphQLError>> {
        let reader = Reader::new(store);
        reader.allowance.use_bytes(request.query.len()).await;
        let Checked { request, root_keys } = operation::check(&self.validator, request)?;
        let mut response = self.executor.execute(request.data(reader)).await;
        response.data = empty::or_empty(response.data);
        match &mut response.data {
            // The executor gives root fields in the order in which they finish.
            Value::Object(data) if response.errors.is_empty() => {
                data.sort_by_cached_key(|key, _| root_keys.get_index_of(key.as_str()));
            }
            // It also leaves a failed field out, where a client must not mistake the rest for the whole.
            data => *data = Value::Null,
        }
        response.errors.sort_by_key(|error| error.locations.first().copied());
        response.errors.dedup_by(|later, earlier| later.message == earlier.message);
        Ok(response)
    }
}
