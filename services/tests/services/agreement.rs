//! REST, the gateway and GraphQL hold the same information, for any seed.
//!
//! The padded record is rebuilt here from GraphQL's answer and GraphQL's schema alone, by rules that
//! share no code with the services, and must equal what REST sends.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use jiff::Timestamp;
use jiff::tz::TimeZoneDatabase;
use proptest::prelude::*;
use serde_json::{Map, Value, json};
use toolcost_field_spec::{
    Entity, FixtureConfig, Kind, PayloadProfile, Record, Resource, RootShape, Spec,
};
use toolcost_services::BackendConfig;

use crate::support::{FIXTURES, backend, cases, fixtures, get, open, query};

/// Every field, with the details of each code if `details`.
fn selection(entity: &Entity, details: bool) -> String {
    let fields = entity.fields().map(|field| match &field.kind {
        Kind::Nested(nested) => format!("{} {{ {} }}", field.name, selection(nested, details)),
        Kind::Lookup(lookup) if details => {
            let columns: Vec<_> = lookup.columns.iter().map(|(name, _)| *name).collect();
            format!("{0} {0}Info {{ {1} }}", field.name, columns.join(" "))
        }
        _ => field.name.clone(),
    });
    fields.collect::<Vec<_>>().join(" ")
}

fn graph_items(graph: &Router, resource: &Resource, ids: &[&str], details: bool) -> Value {
    let root = resource.roots.iter().find(|root| root.shape == RootShape::Search).unwrap();
    let items = selection(&resource.entity, details);
    query(graph, &format!("{{ page: {}(ids: {ids:?}) {{ items {{ {items} }} }} }}", root.name))
        .data()["page"]["items"]
        .take()
}

struct Padder<'a> {
    spec: &'a Spec,
    /// Each enum value's description, by type and value, from introspection.
    meanings: HashMap<(String, String), Value>,
}

impl<'a> Padder<'a> {
    fn new(spec: &'a Spec, graph: &Router) -> Self {
        let schema =
            query(graph, "{ __schema { types { name enumValues { name description } } } }").data();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let mut meanings = HashMap::new();
        for named in schema["__schema"]["types"].as_array().unwrap() {
            for value in named["enumValues"].as_array().into_iter().flatten() {
                meanings.insert(
                    (text(&named["name"]), text(&value["name"])),
                    value["description"].clone(),
                );
            }
        }
        Self { spec, meanings }
    }

    fn pad_all(&self, entity: &Entity, records: &Value) -> Value {
        records.as_array().unwrap().iter().map(|record| self.pad(entity, record)).collect()
    }

    fn pad(&self, entity: &Entity, record: &Value) -> Value {
        let mut padded = Value::Object(Map::new());
        for field in entity.fields() {
            let value = &record[&field.name];
            let text = value.as_str().unwrap_or_default();
            let written = match &field.kind {
                _ if value.is_null() => Value::Null,
                Kind::Timestamp { local_to } => timestamp(
                    text,
                    local_to.map_or("UTC", |at| {
                        record[format!("{at}Info")]["timeZone"].as_str().unwrap()
                    }),
                ),
                Kind::Enum(choices) => {
                    json!({ "code": text, "description": self.meanings[&(choices.name.into(), text.into())] })
                }
                Kind::Lookup(_) => {
                    let details = record[format!("{}Info", field.name)].clone();
                    assert_eq!(&details["code"], value);
                    details
                }
                Kind::Reference(target) => {
                    json!({ "id": text, "href": format!("/v2/{}/{text}", self.spec.resource(target).unwrap().path) })
                }
                Kind::Nested(nested) => self.pad_all(nested, value),
                _ => value.clone(),
            };
            match field.group {
                Some(group) => padded[group][&field.name] = written,
                None => padded[&field.name] = written,
            }
            if let Some(legacy_name) = field.legacy_name {
                padded[legacy_name] = value.clone();
            }
        }
        padded
    }
}

fn timestamp(utc: &str, zone: &str) -> Value {
    let local = jiff::ZonedDateTime::new(
        utc.parse::<Timestamp>().unwrap(),
        TimeZoneDatabase::bundled().get(zone).unwrap(),
    );
    json!({
        "local": local.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(),
        "utc": utc,
        "epochMillis": local.timestamp().as_second() * 1000,
        "timeZone": zone,
        "utcOffsetMinutes": local.offset().seconds() / 60,
    })
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn every_api_agrees_on_every_field(seed: u64, start in 0..260_usize, extra_fields in 0..4_u32) {
        let fixtures = fixtures(FixtureConfig { seed, extra_fields, ..FixtureConfig::default() });
        let backend = open(BackendConfig::new(Arc::clone(&fixtures)));
        let (graph, gateway) = (backend.graph(), backend.gateway());
        let padder = Padder::new(fixtures.spec(), &graph);
        for resource in fixtures.spec().resources() {
            let records = &fixtures.records(&resource.entity.name)[start..start + 40];
            let ids: Vec<_> = records.iter().map(|record| record.id()).collect();
            let target = format!("/v2/{}?ids={}", resource.path, ids.join(","));

            let plain = graph_items(&graph, resource, &ids, false);
            prop_assert_eq!(&plain, &json!(records));
            prop_assert_eq!(&plain, &get(&gateway, &target).data());
            prop_assert_eq!(&plain, &graph_items(&backend.subgraph(resource.service), resource, &ids, false));

            let rebuilt = padder.pad_all(&resource.entity, &graph_items(&graph, resource, &ids, true));
            for profile in [PayloadProfile::Fat, PayloadProfile::Lean] {
                let rest = backend.rest(resource.service, profile);
                prop_assert_eq!(&rebuilt, &get(&rest, &target).data());
                prop_assert_eq!(&rebuilt[0], &get(&rest, &format!("/v2/{}/{}", resource.path, ids[0])).data());
            }
        }
    }
}

#[test]
fn every_filter_finds_the_same_records_on_every_api() {
    let (backend, fixtures) = (backend(), &FIXTURES);
    let (graph, gateway) = (backend.graph(), backend.gateway());
    for resource in fixtures.spec().resources() {
        let records = fixtures.records(&resource.entity.name);
        let rest = backend.rest(resource.service, PayloadProfile::Lean);
        let root =
            &resource.roots.iter().find(|root| root.shape == RootShape::Search).unwrap().name;
        for filter in &resource.filters {
            let key = |record: &Record| match record.time(filter.field) {
                Some(instant) => Some(instant.to_string()[..10].to_owned()),
                None => record.text(filter.field).map(String::from),
            };
            let value = key(&records[17]).unwrap();
            let matching: Vec<_> =
                records.iter().filter(|record| key(record).as_ref() == Some(&value)).collect();
            let first: Value =
                matching.iter().take(5).map(|record| json!({ "id": record.id() })).collect();

            let target = format!("/v2/{}?{}={value}&limit=5&fields=id", resource.path, filter.name);
            let (padded, flat) = (get(&rest, &target).json(), get(&gateway, &target).json());
            let is_enum = matches!(resource.filtered_field(filter).unwrap().kind, Kind::Enum(_));
            let literal = if is_enum { value } else { format!("{value:?}") };
            let text = format!(
                "{{ page: {root}({}: {literal}, limit: 5) {{ items {{ id }} total nextCursor }} }}",
                filter.name
            );
            let page = &query(&graph, &text).data()["page"];

            assert_eq!([&padded["data"], &flat["data"], &page["items"]], [&first; 3], "{target}");
            assert_eq!(
                [&padded["meta"]["total"], &flat["total"], &page["total"]],
                [&json!(matching.len()); 3]
            );
            assert_eq!(
                [&padded["meta"]["nextCursor"], &flat["nextCursor"]],
                [&page["nextCursor"]; 2]
            );
            assert_eq!(page["nextCursor"].is_string(), matching.len() > 5);
        }
    }
}
