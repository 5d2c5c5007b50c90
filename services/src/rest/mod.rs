//! The three padded REST services and the gateway, which share their endpoints and filters.

mod api;
mod docs;
mod endpoint;
mod examples;
mod expansion;
mod flat;
mod layout;
mod openapi;
mod padded;
mod parameter;
mod paths;
mod request;
mod schemas;
mod serve;
mod style;

use std::sync::Arc;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

use crate::console::Look;

pub(crate) use self::serve::data_routes;
pub(crate) use api::Api;
pub(crate) use examples::Samples;
pub(crate) use style::Style;

pub(crate) fn document_routes(api: Arc<Api>, samples: Arc<Samples>, look: Look) -> Router {
    let documented = Arc::clone(&api);
    Router::new()
        .route(
            "/openapi.json",
            get(move || async move { ([(CONTENT_TYPE, "application/json")], api.openapi()) }),
        )
        .route("/docs", get(move || async move { docs::page(&documented, &samples, look) }))
        .merge(look.routes())
}
