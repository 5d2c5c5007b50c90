//! What a sweep varies, and what it counts.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use toolcost_field_spec::{FixtureConfig, PayloadProfile, Service};
use toolcost_services::{BackendConfig, Counters};

use crate::support::{FIXTURES, backend, column, fixtures, get, open, query};

#[test]
fn extra_endpoints_are_real_on_rest_and_graphql_alike() {
    let backend = open(BackendConfig::new(fixtures(FixtureConfig {
        extra_endpoints: 491,
        ..FixtureConfig::default()
    })));
    let paths = |service| {
        get(&backend.rest(service, PayloadProfile::Fat), "/openapi.json").json()["paths"].take()
    };
    assert_eq!(
        Service::ALL.map(|service| paths(service).as_object().unwrap().len()).iter().sum::<usize>(),
        500
    );

    let graph = backend.graph();
    let roots = query(&graph, r#"{ __type(name: "Query") { fields { name } } }"#).data();
    assert_eq!(column(&roots["__type"]["fields"], "name").len(), 11 + 491);
    let orders = query(&graph, "{ cateringOrders { items { id amountCents } } }").data();
    let rest = backend.rest(Service::Scheduling, PayloadProfile::Lean);
    assert_eq!(
        orders["cateringOrders"]["items"],
        get(&rest, "/v2/catering-orders?fields=amountCents").data()
    );
    assert_eq!(column(&orders["cateringOrders"]["items"], "id").len(), 5);
}

#[test]
fn ids_past_four_digits_stay_in_order() {
    let backend =
        open(BackendConfig::new(fixtures(FixtureConfig { scale: 2, ..FixtureConfig::default() })));
    let page = get(&backend.gateway(), "/v2/assignments?ids=AS-10000,AS-9999&fields=id").data();
    assert_eq!(page, json!([{ "id": "AS-9999" }, { "id": "AS-10000" }]));
}

#[test]
fn latency_is_paid_at_each_level_of_a_join() {
    let latency = Duration::from_millis(60);
    let graph =
        open(BackendConfig { latency, ..BackendConfig::new(Arc::clone(&FIXTURES)) }).graph();
    let start = Instant::now();
    query(&graph, r#"{ flight(id: "FL-0001") { assignments { crew { name } } } }"#).data();
    assert!(start.elapsed() >= 3 * latency);
}

#[test]
fn counters_count_data_requests_and_nothing_else() {
    let backend = backend();
    let rest = backend.rest(Service::Fleet, PayloadProfile::Fat);
    for target in ["/health", "/openapi.json", "/docs"] {
        assert_eq!(get(&rest, target).status, 200);
    }
    get(&backend.with_own_counters().gateway(), "/v2/flights");
    assert_eq!(backend.counters(), Counters::default());

    let bytes =
        ["/v2/aircraft/AC-0001", "/v2/nothing"].map(|target| get(&rest, target).text.len() as u64);
    let before = backend.counters();
    assert_eq!(
        before,
        Counters { requests: 2, response_bytes: bytes[0] + bytes[1], sql_statements: 1 }
    );
    let response_bytes = query(&backend.graph(), "{ flights { total } }").text.len() as u64;
    assert_eq!(
        backend.counters() - before,
        Counters { requests: 1, response_bytes, sql_statements: 2 }
    );
}
