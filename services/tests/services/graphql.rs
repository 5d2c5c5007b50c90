//! The embedded graph and the subgraphs.

use axum::body::Body;
use axum::http::Request;
use serde_json::json;
use toolcost_field_spec::Service;

use crate::support::{FIXTURES, backend, column, flight_ids, get, post, query, query_with, send};

const M3: &str = "query($ids: [ID!]!) { flightsByIds(ids: $ids) { id aircraft { model }
    assignments(roles: [CAPTAIN, FIRST_OFFICER]) { crew { typeRatings { model expiresAt } } } } }";

#[test]
fn m3_makes_as_many_statements_for_fifty_flights_as_for_five() {
    let statements = |count| {
        let backend = backend();
        let data = query_with(&backend.graph(), M3, json!({ "ids": flight_ids(count) })).data();
        assert_eq!(column(&data["flightsByIds"], "id"), flight_ids(count));
        backend.counters().sql_statements
    };
    assert_eq!([statements(5), statements(50), statements(500)], [4, 4, 4]);
}

#[test]
fn edges_lead_to_the_records_that_the_ids_name() {
    let text = "{ flights(limit: 30) { items { id aircraftId aircraft { id } assignments { flightId crewId crew { id } } } } }";
    for flight in query(&backend().graph(), text).data()["flights"]["items"].as_array().unwrap() {
        assert_eq!(flight["aircraft"]["id"], flight["aircraftId"]);
        let roster = &flight["assignments"];
        assert_eq!(column(roster, "flightId"), vec![flight["id"].clone(); 4]);
        assert_eq!(column(&column(roster, "crew").into(), "id"), column(roster, "crewId"));
    }
}

#[test]
fn aliases_fragments_and_directives_each_get_their_own_edge() {
    let text = r#"query($roles: [CrewRole!] = [PURSER], $no: Boolean = false) { flight(id: "FL-0001") {
        pilots: assignments(roles: CAPTAIN) { role }
        cabin: assignments(roles: $roles) { role }
        none: assignments(roles: []) { role }
        aircraft @include(if: $no) { id }
        ...More
    } } fragment More on Flight { pilots: assignments(roles: CAPTAIN) { crew { rank } } }"#;
    assert_eq!(
        query(&backend().graph(), text).data()["flight"].to_string(),
        r#"{"pilots":[{"role":"CAPTAIN","crew":{"rank":"CAPTAIN"}}],"cabin":[{"role":"PURSER"}],"none":[]}"#
    );
}

#[test]
fn root_fields_come_back_in_the_order_asked_however_long_each_takes() {
    let text = r#"{ __typename @skip(if: true) slow: flights(limit: 200) { items { assignments { crew { id } } } }
        quick: aircraft(id: "AC-0001") { id } __typename }"#;
    let data = query(&backend().graph(), text).data();
    assert_eq!(
        data.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["slow", "quick", "__typename"]
    );
}

#[test]
fn an_object_whose_every_field_is_skipped_is_empty_and_not_null() {
    let graph = backend().graph();
    let text = r#"{ flight(id: "FL-0001") { assignments(roles: CABIN) { id @skip(if: true) } }
        aircraft(id: "AC-0001") { id @include(if: false) } crewMember(id: "none") { id } }"#;
    let expected = json!({ "flight": { "assignments": [{}] }, "aircraft": {}, "crewMember": null });
    assert_eq!(query(&graph, text).data(), expected);
    assert_eq!(query(&graph, "{ __typename @skip(if: true) }").data(), json!({}));
}

#[test]
fn cursors_visit_every_match_once() {
    let graph = backend().graph();
    let text = "query($cursor: String, $limit: Int) { aircraftSearch(cursor: $cursor, limit: $limit) { items { id } total nextCursor } }";
    let (mut seen, mut cursor) = (Vec::new(), json!(null));
    while seen.is_empty() || cursor.is_string() {
        let mut page =
            query_with(&graph, text, json!({ "cursor": cursor })).data()["aircraftSearch"].take();
        assert_eq!((&page["total"], column(&page["items"], "id").len()), (&json!(300), 50));
        seen.extend(column(&page["items"], "id"));
        cursor = page["nextCursor"].take();
    }
    assert_eq!(
        seen,
        FIXTURES.records("Aircraft").iter().map(|aircraft| aircraft.id()).collect::<Vec<_>>()
    );
}

#[test]
fn an_unknown_id_is_null_or_left_out() {
    let data = query(
        &backend().graph(),
        r#"{ flight(id: 7) { id } crewByIds(ids: ["CR-0002", "x"]) { id } }"#,
    )
    .data();
    assert_eq!(data, json!({ "flight": null, "crewByIds": [{ "id": "CR-0002" }] }));
}

#[test]
fn a_bad_operation_gets_no_data_and_names_its_cause() {
    let graph = backend().graph();
    for (text, said) in [
        ("{ flights { items { gates } } }", "does not have a field `gates`"),
        ("{ flights { ", "syntax error"),
        ("{ flights(status: LATE) { total } }", "`LATE` does not exist"),
        ("{ flights(limit: 500) { total } aircraftSearch { total } }", "from 1 to 200"),
        (r#"{ flights(date: "14 March") { total } }"#, "a day, such as 2026-03-14"),
        (r#"{ flights(cursor: "x") { total } }"#, "not a cursor"),
        ("query($id: ID!) { flight(id: $id) { id } }", "missing value for non-null variable"),
        (
            r#"{ a: flight(id: "FL-0001") { id } a: flight(id: "FL-0002") { id } }"#,
            "conflicting field arguments",
        ),
        ("mutation { cancel }", "mutation"),
        ("{ _service { sdl } }", "does not have a field `_service`"),
    ] {
        let message = query(&graph, text).error();
        assert!(message.contains(said), "{text}: {message}");
    }
}

#[test]
fn a_subgraph_resolves_entities_in_order_with_one_statement_per_edge() {
    let backend = backend();
    let text = "query($keys: [_Any!]!) { _entities(representations: $keys) {
        ... on Flight { assignments(roles: [PURSER]) { flightId crew { rank } } } ... on CrewMember { id } } }";
    let keys = [
        ("Flight", "FL-0009"),
        ("CrewMember", "CR-0001"),
        ("Flight", "FL-0002"),
        ("Flight", "FL-0009"),
    ];
    let keys: Vec<_> =
        keys.iter().map(|(entity, id)| json!({ "__typename": entity, "id": id })).collect();
    let flight = |id| json!({ "assignments": [{ "flightId": id, "crew": { "rank": "PURSER" } }] });
    assert_eq!(
        query_with(&backend.subgraph(Service::Personnel), text, json!({ "keys": keys })).data()["_entities"],
        json!([flight("FL-0009"), { "id": "CR-0001" }, flight("FL-0002"), flight("FL-0009")])
    );
    assert_eq!(backend.counters().sql_statements, 3);
}

#[test]
fn a_subgraph_gives_only_the_id_of_another_services_entity() {
    let backend = backend();
    let scheduling = backend.subgraph(Service::Scheduling);
    let flight = query(&scheduling, r#"{ flight(id: "FL-0001") { aircraftId aircraft { id } } }"#)
        .data()["flight"]
        .take();
    assert_eq!(flight["aircraft"]["id"], flight["aircraftId"]);
    assert_eq!(backend.counters().sql_statements, 1);
    assert!(
        query(&scheduling, r#"{ flight(id: "FL-0001") { aircraft { model } } }"#)
            .error()
            .contains("`model`")
    );
    assert!(query(&scheduling, "{ _service { sdl } }").text.contains("resolvable: false"));
}

#[test]
fn the_endpoint_follows_graphql_over_http() {
    let graph = backend().graph();
    assert_eq!(
        get(&graph, "/graphql?query=%7B__typename%7D").data(),
        json!({ "__typename": "Query" })
    );
    assert!(get(&graph, "/").text.contains("<textarea"));
    assert_eq!(post(&graph, "{}".into()).status, 400);

    let request = |content_type, accept| {
        let head = Request::post("/").header("content-type", content_type).header("accept", accept);
        send(&graph, head.body(Body::from(r#"{"query":"{ nothing }"}"#)).unwrap()).status
    };
    assert_eq!(request("application/json; charset=utf-8", "application/json"), 200);
    assert_eq!(
        request("application/json", "application/graphql-response+json, application/json;q=0.9"),
        400
    );
    assert_eq!(request("text/plain", "application/json"), 415);
}
