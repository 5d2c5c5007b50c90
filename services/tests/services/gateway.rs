//! The gateway's `expand` and nested `fields`.

use serde_json::json;

use crate::support::{backend, flight_ids, get, query};

#[test]
fn nested_fields_give_the_bytes_that_graphql_gives() {
    let backend = backend();
    let ids = flight_ids(20);
    let fields = "aircraft.model,aircraft.homeBaseInfo.city,assignments.role,assignments.crew.typeRatings.expiresAt";
    let target = format!(
        "/v2/flights?ids={}&fields={fields}&assignments.roles=CAPTAIN,FIRST_OFFICER",
        ids.join(",")
    );
    let text = format!(
        "{{ flightsByIds(ids: {ids:?}) {{ id aircraft {{ model homeBaseInfo {{ city }} }}
           assignments(roles: [CAPTAIN, FIRST_OFFICER]) {{ role crew {{ typeRatings {{ expiresAt }} }} }} }} }}"
    );
    let flights = query(&backend.graph(), &text).data()["flightsByIds"].take();
    assert_eq!(
        get(&backend.gateway(), &target).text,
        json!({ "data": flights, "total": 20, "nextCursor": null }).to_string()
    );
}

#[test]
fn expand_adds_whole_records_and_narrows_nothing() {
    let gateway = backend().gateway();
    let one = |target: &str| get(&gateway, target).data();
    let mut expected = one("/v2/flights/FL-0007");
    assert!(expected.get("aircraft").is_none() && expected.get("originInfo").is_none());
    expected["aircraft"] =
        one(&format!("/v2/aircraft/{}", expected["aircraftId"].as_str().unwrap()));
    assert_eq!(one("/v2/flights/FL-0007?expand=aircraft"), expected);

    let narrowed =
        json!({ "id": "FL-0007", "gate": expected["gate"], "aircraft": expected["aircraft"] });
    for shape in [
        "fields=gate&expand=aircraft",
        "fields=aircraft,gate",
        "fields=aircraft.model,aircraft,gate",
    ] {
        assert_eq!(one(&format!("/v2/flights/FL-0007?{shape}")), narrowed, "{shape}");
    }

    let roster = one("/v2/flights/FL-0007?expand=assignments.crew")["assignments"].take();
    assert_eq!(roster, one("/v2/assignments?flightIds=FL-0007&expand=crew"));
    assert_eq!(roster[3]["crew"]["id"], roster[3]["crewId"]);
}

#[test]
fn a_join_costs_one_statement_per_edge_at_any_size() {
    let statements = |limit| {
        let backend = backend();
        get(
            &backend.gateway(),
            &format!("/v2/flights?limit={limit}&expand=aircraft,assignments.crew"),
        )
        .data();
        backend.counters().sql_statements
    };
    assert_eq!([statements(2), statements(200)], [5, 5]);
}

#[test]
fn a_bad_selection_names_the_path_and_the_choices_there() {
    let gateway = backend().gateway();
    for (shape, said) in [
        (
            "fields=aircraft.modle",
            "Unknown field 'aircraft.modle'. Valid choices: id, registration, model",
        ),
        ("fields=gate.number", "gate is a plain value"),
        ("fields=originInfo.town", "Valid choices: code, icao"),
        ("fields=originInfo.city.name", "originInfo.city is a plain value"),
        ("fields=aircraft.", "Unknown field 'aircraft.'"),
        ("expand=crew", "Valid choices: aircraft, assignments, assignments.crew"),
        ("assignments.roles=CAPTAIN", "assignments.roles needs assignments in expand or fields"),
        ("expand=assignments&assignments.roles=PILOT", "Valid choices: CAPTAIN"),
        (&format!("fields={}", "a.".repeat(20_000)), "Unknown field 'a'"),
    ] {
        let detail = get(&gateway, &format!("/v2/flights?{shape}")).problem(400);
        assert!(detail.contains(said), "{shape:.80}: {detail}");
    }
}
