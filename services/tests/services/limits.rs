//! Each limit admits a request at the limit, and refuses one past it by name.

use serde_json::json;
use toolcost_field_spec::{PayloadProfile, Service};

use crate::support::{backend, flight_ids, get, post, query, query_with};

#[track_caller]
fn assert_says(message: &str, said: &str) {
    assert!(message.contains(said), "{message}");
}

#[test]
fn body_size() {
    let graph = backend().graph();
    let body = |size: usize| " ".repeat(size - 24) + r#"{"query":"{__typename}"}"#;
    post(&graph, body(1 << 20)).data();
    let refused = post(&graph, body((1 << 20) + 1));
    assert_eq!(refused.status, 413);
    assert_says(&refused.error(), "larger than 1048576 bytes");
}

#[test]
fn batch_size() {
    let backend = backend();
    let rest = backend.rest(Service::Scheduling, PayloadProfile::Lean);
    let listed =
        |count| get(&rest, &format!("/v2/flights?limit=1&ids={}", flight_ids(count).join(",")));
    assert_eq!(listed(500).json()["meta"]["total"], 500);
    assert_says(&listed(501).problem(400), "ids has 501 values, and the limit is 500");
    let fields = format!("/v2/flights?fields={}", ["gate"; 501].join(","));
    assert_says(&get(&backend.gateway(), &fields).problem(400), "fields has 501 values");

    let graph = backend.graph();
    let text = "query($ids: [ID!]!) { flightsByIds(ids: $ids) { id } }";
    assert_says(
        &query_with(&graph, text, json!({ "ids": flight_ids(501) })).error(),
        "the limit is 500",
    );
    assert_says(
        &post(&graph, r#" [{"query":"{__typename}"}]"#.into()).error(),
        "one operation per request",
    );

    let keys = vec![json!({ "__typename": "Aircraft", "id": "AC-0001" }); 10_001];
    let text = "query($keys: [_Any!]!) { _entities(representations: $keys) { __typename } }";
    let refused = query_with(&backend.subgraph(Service::Fleet), text, json!({ "keys": keys }));
    assert_says(&refused.error(), "More than 10000 entities");
}

#[test]
fn depth() {
    let graph = backend().graph();
    let nested = |depth: usize| {
        format!(
            "{{ __type(name: \"Query\") {{ {} name {}",
            "ofType { ".repeat(depth - 2),
            "}".repeat(depth)
        )
    };
    query(&graph, &nested(20)).data();
    for depth in [21, 50_000] {
        assert_says(&query(&graph, &nested(depth)).error(), "more than 20 levels deep");
    }
    let deep_value =
        format!("{{ flightsByIds(ids: {}{}) {{ id }} }}", "[".repeat(50_000), "]".repeat(50_000));
    assert_says(&query(&graph, &deep_value).error(), "levels deep");
    let cycle =
        "{ __schema { types { fields { type { fields { type { fields { name } } } } } } } }";
    assert_says(&query(&graph, cycle).error(), "introspection depth");
}

#[test]
fn aliases() {
    let graph = backend().graph();
    let aliased = |count| {
        format!("{{ {} }}", (0..count).map(|n| format!("a{n}: __typename ")).collect::<String>())
    };
    query(&graph, &aliased(500)).data();
    assert_says(&query(&graph, &aliased(501)).error(), "more than 500 aliases");
}

#[test]
fn fields_count_with_their_fragments_written_out() {
    let doubling: String =
        (0..40).map(|n| format!("fragment F{n} on Query {{ ...F{0} ...F{0} }} ", n + 1)).collect();
    let text = format!("{{ ...F0 }} {doubling} fragment F40 on Query {{ __typename }}");
    assert_says(&query(&backend().graph(), &text).error(), "more than 30000 fields");
}

#[test]
fn result_size() {
    let graph = backend().graph();
    let copies =
        |count, field: &str| (0..count).map(|n| format!("a{n}: {field} ")).collect::<String>();
    let many_records = copies(260, "assignments(limit: 200) { total }");
    assert_says(
        &query(&graph, &format!("{{ {many_records} }}")).error(),
        "more than 50000 records",
    );

    let wide = copies(100, "crew { name rank status base employer hiredOn seniority }");
    let many_values =
        format!("{{ flights(limit: 200) {{ items {{ assignments {{ {wide} }} }} }} }}");
    assert_says(&query(&graph, &many_values).error(), "more than 500000 values");
}
