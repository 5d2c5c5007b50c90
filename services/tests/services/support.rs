//! A backend, and a client of its routers.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_services::{Backend, BackendConfig};
use tower::ServiceExt;

/// One runtime outlives every test, so that they can share a store.
pub(crate) static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
pub(crate) static FIXTURES: LazyLock<Arc<Fixtures>> =
    LazyLock::new(|| fixtures(FixtureConfig::default()));

pub(crate) fn fixtures(config: FixtureConfig) -> Arc<Fixtures> {
    Arc::new(Fixtures::generate(config).unwrap())
}

pub(crate) fn open(config: BackendConfig) -> Backend {
    RUNTIME.block_on(Backend::open(config)).unwrap()
}

/// The default data, which no test may change, with counters of the caller's own.
pub(crate) fn backend() -> Backend {
    static SHARED: LazyLock<Backend> =
        LazyLock::new(|| open(BackendConfig::new(Arc::clone(&FIXTURES))));
    SHARED.with_own_counters()
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

impl Reply {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub(crate) fn data(&self) -> Value {
        let mut body = self.json();
        assert!(self.status == 200 && body.get("errors").is_none(), "{self:?}");
        body["data"].take()
    }

    /// The detail of a REST problem with this status.
    #[track_caller]
    pub(crate) fn problem(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{self:?}");
        assert_eq!(self.headers["content-type"], "application/problem+json");
        self.json()["detail"].as_str().unwrap().to_owned()
    }

    /// The first message of a GraphQL response that has no data.
    #[track_caller]
    pub(crate) fn error(&self) -> String {
        let body = self.json();
        assert!(body["data"].is_null(), "{:.300}", self.text);
        body["errors"][0]["message"].as_str().unwrap().to_owned()
    }
}

pub(crate) fn send(router: &Router, request: Request<Body>) -> Reply {
    RUNTIME.block_on(async {
        let (head, body) = router.clone().oneshot(request).await.unwrap().into_parts();
        let text = String::from_utf8(axum::body::to_bytes(body, usize::MAX).await.unwrap().into())
            .unwrap();
        Reply { status: head.status.as_u16(), headers: head.headers, text }
    })
}

pub(crate) fn get(router: &Router, target: &str) -> Reply {
    send(router, Request::get(target).body(Body::empty()).unwrap())
}

pub(crate) fn post(router: &Router, body: String) -> Reply {
    send(
        router,
        Request::post("/graphql")
            .header("content-type", "application/json")
            .body(body.into())
            .unwrap(),
    )
}

pub(crate) fn query(router: &Router, query: &str) -> Reply {
    query_with(router, query, json!({}))
}

pub(crate) fn query_with(router: &Router, query: &str, variables: Value) -> Reply {
    post(router, json!({ "query": query, "variables": variables }).to_string())
}

/// The ids of the first flights.
pub(crate) fn flight_ids(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("FL-{number:04}")).collect()
}

/// One member of each object of an array.
pub(crate) fn column(rows: &Value, name: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

/// Seeded, so that a failure repeats.
pub(crate) fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(3);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    }
}
