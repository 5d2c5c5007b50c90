//! Opening, seeding and changing the store.

use std::sync::Arc;

use serde_json::json;
use toolcost_field_spec::{FixtureConfig, PayloadProfile, Service};
use toolcost_services::{Backend, BackendConfig, OpenError};

use crate::support::{FIXTURES, RUNTIME, backend, column, fixtures, get, open, query};

fn at(url: &str) -> BackendConfig {
    BackendConfig { database_url: Some(url.into()), ..BackendConfig::new(Arc::clone(&FIXTURES)) }
}

#[test]
fn a_changed_record_shows_on_every_api_and_in_no_other_store() {
    let changed = open(BackendConfig::new(Arc::clone(&FIXTURES)));
    RUNTIME.block_on(changed.set_field("Flight", "FL-0003", "flightNumber", json!("ZZ1"))).unwrap();
    let target = "/v2/flights?flightNumbers=ZZ1";
    assert_eq!(
        column(&get(&changed.rest(Service::Scheduling, PayloadProfile::Fat), target).data(), "id"),
        ["FL-0003"]
    );
    assert_eq!(
        query(&changed.graph(), r#"{ flight(id: "FL-0003") { flightNumber } }"#).data()["flight"]["flightNumber"],
        "ZZ1"
    );
    assert_eq!(get(&backend().gateway(), target).data(), json!([]));
}

#[test]
fn a_change_that_breaks_the_spec_is_refused() {
    for (entity, id, field, value, said) in [
        ("Plane", "AC-0001", "model", json!("A320"), "no entity is called Plane"),
        ("Aircraft", "AC-0000", "model", json!("A320"), "no Aircraft has the id AC-0000"),
        ("Aircraft", "AC-0001", "colour", json!("red"), "Aircraft has no field `colour`"),
        ("Aircraft", "AC-0001", "model", json!("DC3"), "`model` cannot be \"DC3\""),
    ] {
        let error = RUNTIME
            .block_on(backend().set_field(entity, id, field, value))
            .unwrap_err()
            .to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn a_sqlite_file_is_seeded_once_and_holds_other_data_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite:{}", folder.path().join("airline.db").display());
    let (first, second) =
        RUNTIME.block_on(async { tokio::join!(Backend::open(at(&url)), Backend::open(at(&url))) });
    RUNTIME.block_on(first.unwrap().set_field("Flight", "FL-0001", "gate", json!("Z9"))).unwrap();
    let other = open(BackendConfig {
        fixtures: fixtures(FixtureConfig { seed: 9, ..FixtureConfig::default() }),
        ..at(&url)
    });

    let gate =
        |backend: &Backend| get(&backend.gateway(), "/v2/flights/FL-0001").data()["gate"].take();
    assert_eq!([gate(&second.unwrap()), gate(&open(at(&url)))], ["Z9", "Z9"]);
    assert_ne!(gate(&other), "Z9");
}

#[test]
fn a_bad_database_url_is_refused_without_repeating_its_password() {
    assert!(matches!(
        RUNTIME.block_on(Backend::open(at("mysql://airline"))),
        Err(OpenError::UnsupportedUrl)
    ));

    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let error = RUNTIME
        .block_on(Backend::open(at(&format!("postgres://me:sesame@{closed}/airline"))))
        .unwrap_err();
    assert!(matches!(error, OpenError::Connect(_)));
    assert!(!format!("{error} {error:?}").contains("sesame"));
}
