//! The shaped tools give the same bytes over every backend.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_field_spec::PayloadProfile;
use toolcost_mcp_servers::{Options, Reply, ToolSet, with_traffic};
use toolcost_tasks::airline::{ShapedApi, shaped_tools};

use crate::support::{Airline, FIXTURES, serve};

const NOW: &str = "2026-03-14T00:00:00Z";

async fn call(tools: &dyn ToolSet, name: &str, input: &Value) -> Reply {
    tools.call(name, input.as_object().unwrap().clone()).await.unwrap()
}

#[tokio::test]
async fn results_are_the_same_bytes_over_fat_lean_and_graphql_while_traffic_differs() {
    let airline = Airline::start().await;
    let flights = &FIXTURES.records("Flight")[..200];
    let each = |field| flights.iter().rev().map(|flight| flight.text(field)).collect_vec();
    let calls = [
        ("get_departures", json!({ "flightNumbers": each("flightNumber") })),
        ("get_departures", json!({ "flightNumbers": ["ZZ0"] })),
        ("check_pilots", json!({ "flightIds": each("id"), "asOf": NOW })),
        ("check_pilots", json!({ "flightIds": ["FL-0002", "FL-99999", " FL-0002"], "asOf": NOW })),
        ("find_grounded_departures", json!({ "origin": "SFO", "first": 500 })),
    ];
    let backends = [
        ("rest", PayloadProfile::Fat),
        ("rest", PayloadProfile::Lean),
        ("graphql", PayloadProfile::Fat),
    ];
    let (mut replies, mut bytes) = (Vec::new(), Vec::new());
    for (backend, profile) in backends {
        let tools =
            shaped_tools(&airline.shaped_api(backend, profile).await, &Options::default()).unwrap();
        let all =
            futures::future::join_all(calls.iter().map(|(name, input)| call(&*tools, name, input)));
        let (own, traffic) = with_traffic(all).await;
        replies.push(own);
        bytes.push(traffic.response_bytes);
    }
    assert_eq!(replies[0].iter().find(|reply| reply.is_error), None);
    assert!(replies.iter().all_equal());
    assert!(bytes.iter().all_unique(), "{bytes:?}");
    let unknown: Value = serde_json::from_str(&replies[0][3].text).unwrap();
    assert_eq!(
        unknown.as_array().unwrap()[1..],
        [json!({ "id": "FL-99999", "error": "no such flight" })]
    );
}

#[tokio::test]
async fn bad_arguments_and_a_failing_backend_are_tool_errors() {
    let tools =
        shaped_tools(&ShapedApi::Graph(serve(axum::Router::new()).await), &Options::default())
            .unwrap();
    for (name, input, cause) in [
        ("check_pilots", json!({ "flightIds": ["FL-0001"], "asOf": "today" }), "asOf"),
        ("check_pilots", json!({ "flightIds": vec!["FL-0001"; 201], "asOf": NOW }), "200"),
        ("get_departures", json!({ "flightNumbers": [] }), "flightNumbers"),
        ("find_grounded_departures", json!({ "origin": "SFO", "first": 501 }), "500"),
        ("find_grounded_departures", json!({ "origin": "SFO", "first": 5 }), "404"),
    ] {
        let reply = call(&*tools, name, &input).await;
        assert!(reply.is_error && reply.text.contains(cause), "{input}: {reply:?}");
    }
}
