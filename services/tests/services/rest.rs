//! The three padded REST services.

use axum::Router;
use axum::body::Body;
use axum::http::Request;
use serde_json::json;
use toolcost_field_spec::PayloadProfile::{Fat, Lean};
use toolcost_field_spec::Service::{self, Fleet, Personnel, Scheduling};
use toolcost_services::Health;

use crate::support::{FIXTURES, backend, column, flight_ids, get, query, send};

#[track_caller]
fn assert_near(what: &str, bytes: usize, target: usize) {
    assert!(
        bytes.abs_diff(target) * 5 <= target,
        "{what} is {bytes} bytes, more than 20% from {target}"
    );
    println!("{what}: {bytes} bytes");
}

#[test]
fn payloads_are_within_a_fifth_of_the_studys() {
    let backend = backend();
    let (fat, lean, graph) =
        (backend.rest(Scheduling, Fat), backend.rest(Scheduling, Lean), backend.graph());
    let replies: Vec<_> =
        flight_ids(50).iter().map(|id| get(&fat, &format!("/v2/flights/{id}"))).collect();
    assert_near(
        "one fat flight",
        replies.iter().map(|reply| reply.text.len()).sum::<usize>() / 50,
        2900,
    );
    assert_near("the envelope", replies[0].text.len() - replies[0].data().to_string().len(), 400);

    let numbers: Vec<_> = FIXTURES
        .records("Flight")
        .iter()
        .filter_map(|flight| flight.text("flightNumber"))
        .collect();
    let unique = |number: &&str| numbers.iter().filter(|other| *other == number).count() == 1;
    let numbers: Vec<_> = numbers.iter().copied().filter(unique).take(50).collect();
    let further = |size: &dyn Fn(&[&str]) -> usize| (size(&numbers) - size(&numbers[..1])) / 49;
    let listed = |rest: &Router, numbers: &[&str]| {
        let target = format!(
            "/v2/flights?flightNumbers={}&fields=flightNumber,scheduledDeparture,gate",
            numbers.join(",")
        );
        get(rest, &target).text.len()
    };
    let selected = |numbers: &[&str]| {
        let text = format!(
            "{{ flightsByNumbers(flightNumbers: {numbers:?}) {{ flightNumber scheduledDeparture gate }} }}"
        );
        query(&graph, &text).text.len()
    };
    assert_near("a further fat flight", further(&|numbers| listed(&fat, numbers)), 2450);
    assert_near("a further lean flight", further(&|numbers| listed(&lean, numbers)), 270);
    assert_near("a further flight in GraphQL", further(&selected), 85);
}

#[test]
fn lean_honours_fields_and_fat_ignores_it() {
    let backend = backend();
    let (fat, lean) = (backend.rest(Scheduling, Fat), backend.rest(Scheduling, Lean));
    let narrowed = get(&lean, "/v2/flights/FL-0001?fields=load,gate").data();
    assert_eq!(narrowed.as_object().unwrap().keys().collect::<Vec<_>>(), ["id", "gate", "load"]);
    assert_eq!(
        get(&fat, "/v2/flights/FL-0001?fields=gate").data(),
        get(&fat, "/v2/flights/FL-0001").data()
    );
    assert_eq!(get(&fat, "/v2/flights?limit=3").text, get(&lean, "/v2/flights?limit=3").text);
}

#[test]
fn a_list_may_be_comma_separated_repeated_or_spaced_and_comes_back_in_id_order() {
    let rest = backend().rest(Fleet, Lean);
    for ids in [
        "ids=AC-0009,AC-0002",
        "ids=AC-0009&ids=AC-0002",
        "ids=AC-0009%2C+AC-0002,",
        "ids=AC-0002,AC-0009,AC-0002,AC-9999",
    ] {
        assert_eq!(
            column(&get(&rest, &format!("/v2/aircraft?{ids}")).data(), "id"),
            ["AC-0002", "AC-0009"],
            "{ids}"
        );
    }
}

#[test]
fn next_links_visit_every_match_once_with_a_true_total() {
    let rest = backend().rest(Scheduling, Lean);
    let flights = FIXTURES.records("Flight").iter();
    let expected: Vec<_> = flights
        .filter(|flight| flight.text("origin") == Some("SFO"))
        .map(|flight| flight.id())
        .collect();
    for limit in [25, 50, 200] {
        let (mut seen, mut next) =
            (Vec::new(), json!(format!("/v2/flights?origin=SFO&fields=id&limit={limit}")));
        while let Some(target) = next.as_str() {
            let page = get(&rest, target).json();
            assert_eq!(page["meta"]["total"], expected.len());
            assert_ne!(page["data"], json!([]));
            seen.extend(column(&page["data"], "id"));
            next = page["links"]["next"].clone();
        }
        assert_eq!(seen, expected);
    }
    assert_eq!(column(&get(&rest, "/v2/flights").data(), "id").len(), 50);
}

#[test]
fn advisories_have_an_endpoint_of_their_own() {
    let rest = backend().rest(Fleet, Lean);
    let id = FIXTURES
        .records("Aircraft")
        .iter()
        .find(|aircraft| aircraft.records("advisories").len() == 2)
        .unwrap()
        .id();
    let page = get(&rest, &format!("/v2/aircraft/{id}/advisories")).json();
    assert_eq!(page["data"], get(&rest, &format!("/v2/aircraft/{id}")).data()["advisories"]);
    assert_eq!(page["meta"]["total"], 2);
    let narrowed = get(&rest, &format!("/v2/aircraft/{id}/advisories?fields=resolvedAt")).data();
    assert_eq!(narrowed[0].as_object().unwrap().keys().collect::<Vec<_>>(), ["id", "resolvedAt"]);
}

#[test]
fn a_bad_request_names_its_cause_and_the_valid_choices() {
    let backend = backend();
    let crew_cursor =
        get(&backend.rest(Personnel, Fat), "/v2/crew?limit=1").json()["meta"]["nextCursor"].take();
    let foreign_cursor = format!("/v2/flights?cursor={}", crew_cursor.as_str().unwrap());
    for profile in [Fat, Lean] {
        let rest = backend.rest(Scheduling, profile);
        for (target, status, said) in [
            (
                "/v2/flights?from=SFO",
                400,
                "Unknown parameter 'from'. Valid choices: ids, flightNumbers, date, origin",
            ),
            ("/v2/flights/FL-0001?limit=1", 400, "Unknown parameter 'limit'"),
            ("/v2/flights?fields=gat", 400, "Unknown field 'gat'. Valid choices: id, carrier"),
            ("/v2/flights?fields=seatsSold", 400, "Ask for load, which holds it"),
            ("/v2/flights?status=LATE", 400, "Valid choices: SCHEDULED, DELAYED, CANCELLED"),
            ("/v2/flights?origin=sfo", 400, "one code, such as SFO"),
            ("/v2/flights?origin=SFO,LAX", 400, "origin takes one value"),
            ("/v2/flights?origin=SFO&origin=LAX", 400, "origin takes one value"),
            ("/v2/flights?date=2026-02-30", 400, "a day, such as 2026-03-14"),
            ("/v2/flights?date=2026-03-14T10:00:00Z", 400, "a day, such as 2026-03-14"),
            ("/v2/flights?ids=", 400, "ids is empty"),
            ("/v2/flights?limit=201", 400, "from 1 to 200"),
            ("/v2/flights?limit=0", 400, "from 1 to 200"),
            ("/v2/flights?cursor=2", 400, "not a cursor of this collection"),
            (&foreign_cursor, 400, "not a cursor of this collection"),
            ("/v2/flights/LK100", 404, "No Flight has the id 'LK100'"),
            ("/v2/flights/%FF%00", 404, "No Flight has the id"),
            (
                "/v2/aircraft",
                404,
                "no path '/v2/aircraft'. Its paths: /v2/flights, /v2/flights/{id}",
            ),
        ] {
            let detail = get(&rest, target).problem(status);
            assert!(detail.contains(said), "{target}: {detail}");
        }
        let refused =
            send(&rest, Request::delete("/v2/flights/FL-0001").body(Body::empty()).unwrap());
        assert!(refused.problem(405).contains("read-only"));
        assert_eq!(refused.headers["allow"], "GET,HEAD");
    }
}

#[test]
fn a_value_is_never_read_as_sql() {
    let rest = backend().rest(Personnel, Lean);
    for value in ["x'%20OR%20'1'='1", "%22)%20OR%20TRUE--", "%00", "$1", "?"] {
        assert_eq!(
            get(&rest, &format!("/v2/assignments?crewId={value}")).json()["meta"]["total"],
            0,
            "{value}"
        );
    }
}

#[test]
fn nothing_tells_of_fields_until_the_caller_uses_it() {
    let backend = backend();
    for service in Service::ALL {
        let rest = backend.rest(service, Fat);
        let index = get(&rest, "/");
        let mut texts = vec![index.text.clone(), get(&rest, "/nowhere").text];
        for path in column(&index.json()["endpoints"], "path") {
            let path = path.as_str().unwrap();
            texts.extend(
                [path, &format!("{path}?select=id")]
                    .map(|target| get(&rest, &target.replace("{id}", "X")).text),
            );
        }
        for text in texts {
            assert!(
                !["fields", "openapi", "/docs"].iter().any(|word| text.contains(word)),
                "{text}"
            );
        }
    }
    let rest = backend.rest(Scheduling, Fat);
    assert!(get(&rest, "/v2/flights?select=id&fields=id").problem(400).contains("cursor, fields"));
    assert_eq!(get(&rest, "/").json()["endpoints"][0]["parameters"][3], "origin");
}

#[test]
fn there_are_nine_operations_and_each_is_on_the_documentation_page() {
    let backend = backend();
    let mut operations = Vec::new();
    for service in Service::ALL {
        let rest = backend.rest(service, Fat);
        let (document, page) = (get(&rest, "/openapi.json").json(), get(&rest, "/docs").text);
        for item in document["paths"].as_object().unwrap().values() {
            let id = item["get"]["operationId"].as_str().unwrap();
            assert!(page.contains(&format!("<section id=\"{id}\">")));
            operations.push(id.to_owned());
        }
    }
    assert_eq!(
        operations.join(" "),
        "listFlight getFlight listAircraft getAircraft listAircraftAdvisories \
         listCrewMember getCrewMember listAssignment getAssignment"
    );
}

#[test]
fn health_gives_the_profile_and_the_fixture_hash() {
    let backend = backend();
    for (router, service, profile) in [
        (backend.rest(Fleet, Lean), "fleet", Some(Lean)),
        (backend.subgraph(Personnel), "personnel", None),
        (backend.gateway(), "gateway", None),
        (backend.graph(), "graph", None),
    ] {
        let health: Health = serde_json::from_str(&get(&router, "/health").text).unwrap();
        let (fixture_hash, fixtures) = (FIXTURES.hash().into(), FIXTURES.config());
        assert_eq!(
            health,
            Health {
                status: "ok".into(),
                service: service.into(),
                profile,
                fixture_hash,
                fixtures
            }
        );
    }
}
