//! What the data guarantees, for any seed.
#![cfg(test)]

use std::collections::HashSet;

use jiff::SignedDuration;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use toolcost_field_spec::{CLOCK, FixtureConfig, Fixtures, Kind, Record, Value};

fn generate(config: FixtureConfig) -> Fixtures {
    Fixtures::generate(config).unwrap()
}

fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    let verdicts: Vec<bool> = items.into_iter().map(test).collect();
    verdicts.iter().filter(|verdict| **verdict).count() as f64 / verdicts.len() as f64
}

fn has_grounding(aircraft: &Record, resolved: bool) -> bool {
    let matches = |a: &Record| {
        a.flag("requiresGrounding").unwrap() && a.time("resolvedAt").is_some() == resolved
    };
    aircraft.records("advisories").iter().any(matches)
}

fn aircraft_of<'a>(fixtures: &'a Fixtures, flight: &Record) -> &'a Record {
    fixtures.find("Aircraft", flight.text("aircraftId").unwrap()).unwrap()
}

fn hub_departures(fixtures: &Fixtures) -> Vec<&Record> {
    fixtures
        .records("Flight")
        .iter()
        .filter(|flight| flight.text("origin") == Some("SFO"))
        .collect()
}

fn check_flights(fixtures: &Fixtures) {
    let flights = fixtures.records("Flight");
    let departures: Vec<_> =
        flights.iter().map(|flight| flight.time("scheduledDeparture").unwrap()).collect();
    assert!(departures.is_sorted_by(|a, b| a < b));
    assert!(departures[0] >= CLOCK);
    assert!(departures[departures.len() - 1] < CLOCK + SignedDuration::from_hours(14 * 24));
    for flight in flights {
        assert_eq!(flight.text("gate").is_none(), flight.text("status") == Some("CANCELLED"));
        assert_ne!(flight.text("origin"), flight.text("destination"));
        assert!(flight.records("codeshares").len() <= 2);
    }
    assert!((0.025..0.035).contains(&share(flights, |flight| flight.text("gate").is_none())));
    let numbers: HashSet<_> = flights.iter().map(|flight| flight.text("flightNumber")).collect();
    assert!(
        (flights.len() / 2..flights.len()).contains(&numbers.len()),
        "some numbers recur, and most do not"
    );
}

fn check_groundings(fixtures: &Fixtures) {
    let fleet = fixtures.records("Aircraft");
    assert!(fleet.iter().all(|aircraft| aircraft.records("advisories").len() <= 3));
    let open = share(fleet, |aircraft| has_grounding(aircraft, false));
    assert!((0.02..0.07).contains(&open), "{open}");
    assert!(share(fleet, |aircraft| has_grounding(aircraft, true)) > open);
    let hub = hub_departures(fixtures);
    assert!(hub.len() >= 103);
    let grounded = share(&hub[..20], |flight| has_grounding(aircraft_of(fixtures, flight), false));
    assert!(grounded > 0.0 && grounded < 1.0);
}

fn check_crews(fixtures: &Fixtures) {
    let current = |rating: &Record| rating.time("expiresAt").unwrap() > CLOCK;
    let crew = fixtures.records("CrewMember");
    assert!(crew.iter().all(|person| (1..=3).contains(&person.records("typeRatings").len())));
    let expired = share(crew.iter().flat_map(|person| person.records("typeRatings")), |rating| {
        !current(rating)
    });
    assert!((0.21..0.23).contains(&expired), "{expired}");

    let rosters = fixtures.records("Flight").iter().zip(fixtures.records("Assignment").chunks(4));
    let passing = share(rosters, |(flight, roster)| {
        let roles: Vec<_> =
            roster.iter().map(|assignment| assignment.text("role").unwrap()).collect();
        assert_eq!(roles, ["CAPTAIN", "FIRST_OFFICER", "PURSER", "CABIN"]);
        assert!(roster.iter().all(|assignment| assignment.text("flightId") == Some(flight.id())));
        let model = aircraft_of(fixtures, flight).text("model");
        roster[..2].iter().all(|assignment| {
            let pilot = fixtures.find("CrewMember", assignment.text("crewId").unwrap()).unwrap();
            assert_eq!(pilot.text("rank"), assignment.text("role"));
            pilot
                .records("typeRatings")
                .iter()
                .any(|rating| rating.text("model") == model && current(rating))
        })
    });
    assert!((0.47..0.63).contains(&passing), "{passing}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(7), max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_guarantees_hold_for_any_seed(seed: u64) {
        let fixtures = generate(FixtureConfig { seed, ..FixtureConfig::default() });
        check_flights(&fixtures);
        check_groundings(&fixtures);
        check_crews(&fixtures);
    }
}

#[test]
fn the_default_hash_is_pinned() {
    expect_test::expect!["da5c8b82ddcc092db706e8e2384e16dc6e1284b1a2faf0f2604f6eae04fef52f"]
        .assert_eq(generate(FixtureConfig::default()).hash());
}

#[test]
fn another_seed_draws_other_data() {
    let other = FixtureConfig { seed: 2, ..FixtureConfig::default() };
    assert_ne!(
        generate(other).records("Flight")[0],
        generate(FixtureConfig::default()).records("Flight")[0]
    );
}

#[test]
fn sizes_follow_the_study() {
    let fixtures = generate(FixtureConfig::default());
    let mut sizes = Vec::new();
    for resource in fixtures.spec().resources() {
        let entity = &resource.entity;
        sizes.push(format!(
            "{} {}x{}",
            entity.name,
            fixtures.records(&entity.name).len(),
            entity.fields().len()
        ));
        for field in entity.fields() {
            if let Kind::Nested(nested) = &field.kind {
                sizes.push(format!("{} {}", nested.name, nested.fields().len()));
            }
        }
    }
    assert_eq!(
        sizes.join(", "),
        "Flight 2000x46, Codeshare 3, Aircraft 300x36, Advisory 11, CrewMember 900x26, TypeRating 6, Assignment 8000x11"
    );
    assert_eq!(CLOCK.to_string(), "2026-03-14T00:00:00Z");
}

#[test]
fn every_value_is_of_its_declared_kind_and_survives_json() {
    let fixtures =
        generate(FixtureConfig { extra_fields: 3, extra_endpoints: 2, ..FixtureConfig::default() });
    for resource in fixtures.spec().resources() {
        for record in fixtures.records(&resource.entity.name) {
            assert_eq!(&Record::from_json(&resource.entity, &record.to_json()).unwrap(), record);
            for (field, value) in record.fields() {
                if let (Kind::Reference(target), Value::Text(id)) = (&field.kind, value) {
                    assert!(fixtures.find(target, id).is_some(), "{id}");
                }
            }
        }
    }
}

#[test]
fn a_record_that_breaks_the_spec_is_refused_by_name() {
    let fixtures = generate(FixtureConfig::default());
    let entity = &fixtures.spec().resource("Assignment").unwrap().entity;
    let json = fixtures.records("Assignment")[0].to_json();
    for (from, to, complaint) in [
        (r#""CAPTAIN""#, r#""ADMIRAL""#, "`role` cannot be \"ADMIRAL\""),
        (r#""CAPTAIN""#, "null", "`role` cannot be null"),
        (r#""role":"CAPTAIN","#, "", "`role` is missing"),
        (r#""role""#, r#""rôle""#, "Assignment has no field `rôle`"),
    ] {
        let error = Record::from_json(entity, &json.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn adding_fields_and_endpoints_moves_no_other_value() {
    let plain = generate(FixtureConfig::default());
    let wide = generate(FixtureConfig {
        extra_fields: 4,
        extra_endpoints: 500,
        ..FixtureConfig::default()
    });
    assert_ne!(plain.hash(), wide.hash());
    assert_eq!(wide.spec().resources().count(), 504);
    for resource in plain.spec().resources() {
        let name = &resource.entity.name;
        for (before, after) in plain.records(name).iter().zip(wide.records(name)) {
            assert_eq!(before.values(), &after.values()[..after.values().len() - 4]);
        }
    }
}

#[test]
fn the_data_scales_to_five_hundred_hub_departures() {
    let fixtures = generate(FixtureConfig {
        scale: FixtureConfig::scale_for(500),
        ..FixtureConfig::default()
    });
    assert!(hub_departures(&fixtures).len() >= 500);
    check_flights(&fixtures);
    check_groundings(&fixtures);
    check_crews(&fixtures);
}

#[test]
fn a_setting_out_of_range_names_the_range() {
    let error =
        Fixtures::generate(FixtureConfig { scale: 0, ..FixtureConfig::default() }).unwrap_err();
    assert_eq!(error.to_string(), "the data scale is 0; choose a value from 1 to 50");
}
