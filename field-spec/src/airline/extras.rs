//! Fields and resources that no task needs, with which a sweep widens the API.

use std::sync::Arc;

use super::common::updated_at;
use super::extras;
use super::reference::{AIRPORTS, BASES};
use crate::spec::{Filter, Resource, Root, RootShape, Service};
use crate::types::Kind::{Bool, Int, Lookup, Text};
use crate::types::{Entity, Field};

/// Departments, each with a prefix for its ids.
#[rustfmt::skip]
const SUBJECTS: [(&str, &str); 25] = [
    ("Catering", "CT"), ("Baggage", "BG"), ("Cargo", "CG"), ("Fuel", "FU"), ("Lounge", "LG"),
    ("Loyalty", "LY"), ("Deicing", "DI"), ("Cleaning", "CL"), ("Security", "SC"), ("Customs", "CU"),
    ("Hangar", "HG"), ("Tooling", "TL"), ("Tyre", "TY"), ("Uniform", "UN"), ("Hotel", "HT"),
    ("Shuttle", "SH"), ("Parking", "PK"), ("Kiosk", "KI"), ("Retail", "RT"), ("Insurance", "IN"),
    ("Payroll", "PY"), ("Marketing", "MK"), ("Noise", "NS"), ("Recycling", "RC"), ("Signage", "SG"),
];

#[rustfmt::skip]
const DOCUMENTS: [&str; 20] = [
    "Order", "Invoice", "Contract", "Audit", "Claim", "Forecast", "Budget", "Incident", "Permit", "Quote",
    "Receipt", "Report", "Request", "Review", "Shipment", "Survey", "Tariff", "Ticket", "Voucher", "Waiver",
];

/// Text, numbers and flags in turn, about as wide as the declared fields.
pub(super) fn fields(count: u32) -> impl Iterator<Item = Field> {
    (1..=count).map(|number| {
        let name = format!("attribute{number:03}");
        let description = format!("Site-defined attribute {number}.");
        match number % 3 {
            1 => Field::new(&name, Text, &description, |d| d.pattern("??-#####")),
            2 => Field::new(&name, Int, &description, |d| d.between(0..=9999)),
            _ => Field::new(&name, Bool, &description, |d| d.percent(50)),
        }
    })
}

/// Back-office collections, dealt to the services in turn.
pub(super) fn resources(count: u32) -> impl Iterator<Item = Resource> {
    let pairs =
        DOCUMENTS.into_iter().flat_map(|document| SUBJECTS.map(|subject| (subject, document)));
    let services = Service::ALL.into_iter().cycle();
    pairs
        .zip(services)
        .take(count as usize)
        .map(|((subject, document), service)| resource(subject, document, service))
}

#[rustfmt::skip]
fn resource((subject, prefix): (&str, &str), document: &str, service: Service) -> Resource {
    let (lower_subject, lower_document) = (subject.to_lowercase(), document.to_lowercase());
    let entity = Entity::new(&format!("{subject}{document}"), &format!("One {lower_subject} {lower_document} of the back office."), [
        Field::id(&format!("{prefix}{}", document[..3].to_uppercase()), "The record's id."),
        Field::new("reference", Text, "The reference printed on it.", |d| d.pattern("??######")),
        Field::new("station", Lookup(&AIRPORTS), "The airport that it concerns.", |d| d.pick(BASES)),
        Field::new("amountCents", Int, "Its value in US cents.", |d| d.between(1000..=900_000)),
        Field::new("approved", Bool, "Whether a manager has signed it.", |d| d.percent(70)),
        updated_at(),
    ]);
    Resource {
        entity,
        service,
        path: format!("{lower_subject}-{lower_document}s"),
        plural: format!("{lower_subject} {lower_document}s"),
        order: "Sorted by id.",
        has_get: false,
        sublists: &[],
        filters: vec![Filter::ids(), Filter::equals("station", "Only those of this airport, by IATA code.")],
        roots: vec![Root::new(&format!("{lower_subject}{document}s"), RootShape::Search)],
        relations: Vec::new(),
        rows: 5,
    }
}

/// An entity with its declared fields, then the extra ones that a sweep asks for.
pub(super) fn entity(
    name: &str,
    description: &str,
    fields: Vec<Field>,
    extra_fields: u32,
) -> Arc<Entity> {
    Entity::new(name, description, fields.into_iter().chain(extras::fields(extra_fields)))
}
