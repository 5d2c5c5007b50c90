//! Assignments: who works which flight.

use super::common::{UTC, updated_at};
use super::crew::is_pilot;
use super::extras::entity;
use super::reference::MODELS;
use crate::codes::Enumeration;
use crate::record::find;
use crate::spec::{Filter, Link, Matching, Relation, Resource, Root, RootShape, Service};
use crate::types::Kind::{Bool, Enum, Int, Reference, Text};
use crate::types::{Draw, Field, Record};

static ROLE: Enumeration = Enumeration {
    name: "CrewRole",
    description: "A position on a flight. The captain and the first officer are its pilots.",
    values: &[
        ("CAPTAIN", "Pilot in command"),
        ("FIRST_OFFICER", "Second pilot"),
        ("PURSER", "Leads the cabin crew"),
        ("CABIN", "Cabin crew"),
    ],
};

static METHOD: Enumeration = Enumeration {
    name: "AssignmentMethod",
    description: "How an assignment came about.",
    values: &[
        ("BID", "Awarded in the monthly bid"),
        ("SWAP", "Traded with a colleague"),
        ("CALL_OUT", "Given by crew control"),
    ],
};

pub(super) fn resource(extra_fields: u32) -> Resource {
    Resource {
        entity: entity(
            "Assignment",
            "One crew member's position on one flight.",
            fields(),
            extra_fields,
        ),
        service: Service::Personnel,
        path: "assignments".into(),
        plural: "crew assignments".into(),
        order: "Sorted by id. Each flight has four, one per role.",
        has_get: true,
        sublists: &[],
        filters: vec![
            Filter::ids(),
            Filter::new(
                "flightIds",
                "flightId",
                Matching::AnyOf,
                "Only assignments to these flights.",
            ),
            Filter::equals("crewId", "Only this crew member's assignments."),
            Filter::new(
                "roles",
                "role",
                Matching::AnyOf,
                "Only these roles. The pilots are CAPTAIN and FIRST_OFFICER.",
            ),
        ],
        roots: vec![Root::new("assignments", RootShape::Search)],
        relations: vec![Relation {
            name: "crew",
            target: "CrewMember",
            link: Link::One { field: "crewId" },
            description: "The crew member assigned.",
        }],
        rows: 8000,
    }
}

#[rustfmt::skip]
fn fields() -> Vec<Field> {
    vec![
        Field::id("AS", "The assignment's id, such as AS-0001."),
        Field::new("flightId", Reference("Flight"), "The flight, kept by the scheduling service.", |d| flight(d).id().to_owned()),
        Field::new("role", Enum(&ROLE), "The position: a pilot (captain or first officer), purser or cabin crew.", role),
        Field::new("crewId", Reference("CrewMember"), "The crew member assigned.", crew_member),
        Field::new("pairing", Text, "The trip that this duty belongs to.", |d| d.pattern("?####")).formerly("trip_no"),
        Field::any_of("method", &METHOD, "How it came about."),
        Field::new("reportMinutesBefore", Int, "Minutes ahead of the flight at which duty starts.", |d| d.pick(&[45, 60, 75, 90])),
        Field::new("acknowledged", Bool, "Whether the crew member has confirmed it.", |d| d.percent(88)),
        Field::new("layoverHotel", Text, "Where the crew member stays afterwards, if away from base.", |d| d.percent(30).then(|| d.pick(HOTELS))),
        Field::new("assignedAt", UTC, "When it was made.", |d| d.instant(-45..=-21)).grouped("audit"),
        updated_at().grouped("audit"),
    ]
}

fn flight<'a>(d: &Draw<'a>) -> &'a Record {
    &d.table("Flight")[d.index / ROLE.values.len()]
}

fn role(d: &mut Draw<'_>) -> &'static str {
    ROLE.values[d.index % ROLE.values.len()].0
}

/// Someone of the role's rank. All but one pilot in twenty hold a rating for the flight's model,
/// whether or not it has expired; with 22% expired, both pilots are in order on about 55% of flights.
fn crew_member(d: &mut Draw<'_>) -> String {
    let rank = role(d);
    let has_rank = |person: &Record| person.text("rank") == Some(rank);
    let aircraft = flight(d).text("aircraftId").and_then(|id| find(d.table("Aircraft"), id));
    let model = aircraft.and_then(|aircraft| MODELS.cell(aircraft.text("model")?, "code"));
    match model {
        Some(model) if is_pilot(rank) && !d.exactly(1, 15) => {
            d.id_of("CrewMember", [rank, model], |person| {
                has_rank(person)
                    && person
                        .records("typeRatings")
                        .iter()
                        .any(|rating| rating.text("model") == Some(model))
            })
        }
        _ => d.id_of("CrewMember", [rank, "any"], has_rank),
    }
}

const HOTELS: &[&str] = &["Runway Lodge", "The Concourse", "Meridian Suites", "Old Mill Inn"];
