//! What the targets share: a runtime, the airline's routers, and the checks of tools.

mod tools;

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::Body;
use axum::http::{Request, StatusCode};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};
use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile, Service};
use toolcost_services::{Backend, BackendConfig};
use tower::ServiceExt;

pub use tools::check_tools;

pub static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().unwrap());

pub struct Routers {
    pub rest: Router,
    pub gateway: Router,
    pub graph: Router,
}

pub static ROUTERS: LazyLock<Routers> = LazyLock::new(|| {
    let fixtures = Arc::new(Fixtures::generate(FixtureConfig::default()).unwrap());
    let backend = RUNTIME.block_on(Backend::open(BackendConfig::new(fixtures))).unwrap();
    let rest = backend.rest(Service::Scheduling, PayloadProfile::Lean);
    Routers { rest, gateway: backend.gateway(), graph: backend.graph() }
});

/// The JSON of a success, or `None` for a 400 that gives its cause. Anything else is a finding.
pub fn get<'a>(
    router: &Router,
    path: &str,
    query: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Option<Value> {
    let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    let request = Request::get(format!("{path}?{query}")).body(Body::empty()).ok()?;
    let (head, body) = RUNTIME.block_on(router.clone().oneshot(request)).unwrap().into_parts();
    let body: Value =
        serde_json::from_slice(&RUNTIME.block_on(axum::body::to_bytes(body, usize::MAX)).unwrap())
            .unwrap();
    match head.status {
        StatusCode::OK => Some(body),
        StatusCode::BAD_REQUEST if body["detail"].is_string() => None,
        status => panic!("{status}: {body}"),
    }
}

/// Done before the first input, whose time limit it would otherwise count against.
pub fn seed_the_store() {
    LazyLock::force(&ROUTERS);
}
