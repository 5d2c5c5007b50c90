//! The OpenAPI documents and GraphQL schemas. They follow from the spec alone, and need no data.

use std::sync::Arc;

use toolcost_field_spec::{PayloadProfile, Service, Spec};

use crate::console::Look;
use crate::fault::OpenError;
use crate::graphql::{self, Graphs, Scope};
use crate::rest::{Api, Style};

/// What describes the airline's APIs.
#[derive(Clone)]
pub struct ApiDocuments {
    pub(crate) spec: Arc<Spec>,
    pub(crate) graphs: Arc<Graphs>,
}

impl ApiDocuments {
    /// Builds the GraphQL schemas. Each OpenAPI document is written when it is asked for.
    pub fn new(spec: Arc<Spec>) -> Result<Self, OpenError> {
        Ok(Self { graphs: Arc::new(Graphs::build(&spec).map_err(OpenError::Schema)?), spec })
    }

    /// A REST service's OpenAPI document. It is the same in both profiles.
    pub fn openapi(&self, service: Service) -> String {
        Api::new(&self.spec, Style::Padded(service, PayloadProfile::Lean)).openapi()
    }

    /// The gateway's OpenAPI document.
    pub fn gateway_openapi(&self) -> String {
        Api::new(&self.spec, Style::Gateway).openapi()
    }

    /// The schema that clients of the graph see.
    pub fn api_sdl(&self) -> String {
        self.graphs.get(Scope::Whole).sdl()
    }

    /// The whole graph's console, a page that posts to `/graphql` on its own origin.
    pub fn graph_console(&self, look: Look) -> askama::Result<String> {
        graphql::console(self.graphs.get(Scope::Whole), look)
    }

    /// A subgraph's schema, with its Federation directives.
    pub fn subgraph_sdl(&self, service: Service) -> String {
        self.graphs.get(Scope::Subgraph(service)).sdl()
    }
}
