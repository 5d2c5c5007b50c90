//! The three padded REST services and the gateway, which share their endpoints and filters.

mod docs;
mod endpoint;
mod expansion;
mod flat;
mod layout;
mod openapi;
mod padded;
mod request;
mod schemas;
mod serve;

use std::sync::Arc;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use toolcost_field_spec::{PayloadProfile, Service, Spec};

use self::endpoint::Endpoint;
pub(crate) use self::serve::data_routes;

const PREFIX: &str = "/v2";
const VERSION: &str = "2.4.0";

/// Which endpoints an API has, and how it writes records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// One service, in the manner of a mature enterprise API.
    Padded(Service, PayloadProfile),
    /// Every service, with joins and without padding.
    Gateway,
}

/// One REST API.
pub(crate) struct Api {
    spec: Arc<Spec>,
    style: Style,
    endpoints: Vec<Endpoint>,
}

impl Api {
    pub(crate) fn new(spec: &Arc<Spec>, style: Style) -> Self {
        let served = spec.resources().filter(|resource| match style {
            Style::Padded(service, _) => resource.service == service,
            Style::Gateway => true,
        });
        let endpoints =
            served.flat_map(|resource| Endpoint::all_of(spec, resource, style)).collect();
        Self { spec: Arc::clone(spec), style, endpoints }
    }

    fn name(&self) -> &'static str {
        match self.style {
            Style::Padded(service, _) => service.into(),
            Style::Gateway => "gateway",
        }
    }

    fn description(&self) -> &'static str {
        match self.style {
            Style::Padded(service, _) => service.description(),
            Style::Gateway => {
                "Flights, aircraft and crew in one API, which can join them and return only chosen fields."
            }
        }
    }
}

pub(crate) fn document_routes(api: Arc<Api>) -> Router {
    let documented = Arc::clone(&api);
    Router::new()
        .route(
            "/openapi.json",
            get(move || async move { ([(CONTENT_TYPE, "application/json")], api.openapi()) }),
        )
        .route("/docs", get(move || async move { docs::page(&documented) }))
}
