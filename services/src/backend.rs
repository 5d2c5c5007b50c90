//! The backend as its callers see it: one store, and routers over it.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router, middleware};
use futures::future::BoxFuture;
use serde::{Deserialize, Serialize};
use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile, Record, Service};

use crate::console::Look;
use crate::counters::{Counters, count_response};
use crate::documents::ApiDocuments;
use crate::fault::{EditError, OpenError};
use crate::graphql::{self, Scope};
use crate::rest::{self, Api, Samples, Style};
use crate::store::Store;

/// What a backend serves, and from where.
#[derive(Clone)]
pub struct BackendConfig {
    /// The data.
    pub fixtures: Arc<Fixtures>,
    /// A `postgres://` or `sqlite:` URL. Without one, the store is SQLite in memory.
    pub database_url: Option<String>,
    /// A delay before each read of the store. A join pays it once per level.
    pub latency: Duration,
}

impl BackendConfig {
    /// The embedded store, with no added latency.
    pub fn new(fixtures: Arc<Fixtures>) -> Self {
        Self { fixtures, database_url: None, latency: Duration::ZERO }
    }
}

/// The body of `GET /health`, which is a 503 while the store does not answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    /// `ok`, or what is wrong.
    pub status: String,
    /// A service's name, `gateway` or `graph`.
    pub service: String,
    /// The payload profile, for a REST service.
    pub profile: Option<PayloadProfile>,
    /// The hash of the data that was seeded.
    pub fixture_hash: String,
    /// What that data was drawn from.
    pub fixtures: FixtureConfig,
}

/// The airline's services over one store. Clones share the store and the counters.
#[derive(Clone)]
pub struct Backend {
    documents: ApiDocuments,
    config: FixtureConfig,
    fixture_hash: Arc<str>,
    store: Store,
    samples: Arc<Samples>,
    look: Look,
}

impl Backend {
    /// Connects to the store and seeds it, unless it already holds these fixtures.
    pub fn open(config: BackendConfig) -> BoxFuture<'static, Result<Self, OpenError>> {
        Box::pin(async move {
            let fixtures = &config.fixtures;
            Ok(Self {
                documents: ApiDocuments::new(Arc::clone(fixtures.spec()))?,
                config: fixtures.config(),
                fixture_hash: fixtures.hash().into(),
                samples: Samples::of(fixtures).into(),
                look: Look::default(),
                store: Store::open(config.database_url.as_deref(), fixtures, config.latency)
                    .await?,
            })
        })
    }

    /// Gives the consoles their colours, and a way to count tokens.
    #[must_use]
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// One REST service, with `/openapi.json`, `/docs` and `/health`.
    pub fn rest(&self, service: Service, profile: PayloadProfile) -> Router {
        self.rest_router(Style::Padded(service, profile), service.into(), Some(profile))
    }

    /// REST at its best: every service's endpoints with `expand`, nested `fields` and no padding.
    pub fn gateway(&self) -> Router {
        self.rest_router(Style::Gateway, "gateway", None)
    }

    /// One Federation subgraph at `/graphql` and `/`, with `/schema.graphql` and `/health`.
    pub fn subgraph(&self, service: Service) -> Router {
        self.graph_router(Scope::Subgraph(service), service.into())
    }

    /// The whole API schema in one process, in place of a router over the subgraphs.
    pub fn graph(&self) -> Router {
        self.graph_router(Scope::Whole, "graph")
    }

    /// The documents that describe what it serves.
    pub fn documents(&self) -> &ApiDocuments {
        &self.documents
    }

    /// The work done by this backend's routers so far.
    pub fn counters(&self) -> Counters {
        self.store.meter.read()
    }

    /// A backend over the same store whose routers count from zero, apart from this one's.
    pub fn with_own_counters(&self) -> Self {
        Self { store: self.store.with_own_meter(), ..self.clone() }
    }

    /// Changes one field of one stored record. The value is written as GraphQL shows it. The
    /// fixtures, and so the hash that `/health` reports, stay as they were.
    pub async fn set_field(
        &self,
        entity: &str,
        id: &str,
        field: &str,
        value: serde_json::Value,
    ) -> Result<(), EditError> {
        let refuse = |cause: &dyn std::fmt::Display| EditError(cause.to_string());
        let resource = self
            .documents
            .spec
            .resource(entity)
            .ok_or_else(|| refuse(&format_args!("no entity is called {entity}")))?;
        let record =
            self.store.with_own_meter().one(resource, id).await.map_err(|fault| refuse(&fault))?;
        let record = record.ok_or_else(|| refuse(&format_args!("no {entity} has the id {id}")))?;
        let mut json = serde_json::json!(record);
        json[field] = value;
        let changed = Record::from_json(&resource.entity, &json.to_string())
            .map_err(|error| refuse(&error))?;
        self.store.replace(resource, id, &changed).await.map_err(|fault| refuse(&fault))
    }

    fn rest_router(&self, style: Style, name: &str, profile: Option<PayloadProfile>) -> Router {
        let api = Arc::new(Api::new(&self.documents.spec, style));
        let data = self.counted(rest::data_routes(Arc::clone(&api), self.store.clone()));
        let documents = rest::document_routes(api, Arc::clone(&self.samples), self.look);
        data.merge(documents).merge(self.health(name, profile))
    }

    fn graph_router(&self, scope: Scope, name: &str) -> Router {
        let graph = self.documents.graphs.get(scope);
        let data =
            self.counted(graphql::data_routes(Arc::clone(graph), self.store.clone(), self.look));
        data.merge(graphql::document_routes(Arc::clone(graph))).merge(self.health(name, None))
    }

    fn counted(&self, router: Router) -> Router {
        router.layer(middleware::map_response_with_state(
            Arc::clone(&self.store.meter),
            count_response,
        ))
    }

    fn health(&self, service: &str, profile: Option<PayloadProfile>) -> Router {
        let store = self.store.clone();
        let health = Health {
            status: "ok".into(),
            service: service.into(),
            profile,
            fixture_hash: self.fixture_hash.to_string(),
            fixtures: self.config,
        };
        let check = move || async move {
            match store.check().await {
                Ok(()) => Json(health).into_response(),
                Err(fault) => (
                    StatusCode::SERVICE_UNAVAILABLE,
                    Json(Health { status: fault.to_string(), ..health }),
                )
                    .into_response(),
            }
        };
        Router::new().route("/health", get(check))
    }
}

impl std::fmt::Debug for Backend {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Backend").field("fixtures", &self.config).finish_non_exhaustive()
    }
}
