//! Crew members and their type ratings.

use std::sync::Arc;

use jiff::Timestamp;

use super::common::{UTC, updated_at};
use super::extras::entity;
use super::reference::{AIRPORTS, BASES, CARRIERS, FAMILY_NAMES, GIVEN_NAMES, MODELS};
use crate::codes::Enumeration;
use crate::draw::MINUTES_PER_DAY;
use crate::spec::{Filter, Resource, Root, RootShape, Service};
use crate::types::Kind::{Bool, Date, Enum, Int, Lookup, Text};
use crate::types::{Draw, Entity, Field};

static RANK: Enumeration = Enumeration {
    name: "CrewRank",
    description: "A crew member's grade.",
    values: &[
        ("CAPTAIN", "Pilot qualified to command"),
        ("FIRST_OFFICER", "Pilot qualified as second in command"),
        ("PURSER", "Senior cabin crew member"),
        ("CABIN", "Cabin crew member"),
    ],
};

static STATUS: Enumeration = Enumeration {
    name: "CrewStatus",
    description: "How a crew member is rostered. It says nothing of qualifications.",
    values: &[
        ("LINE", "Flies a published roster"),
        ("RESERVE", "On call"),
        ("PART_TIME", "Flies a reduced roster"),
    ],
};

pub(super) fn resource(extra_fields: u32) -> Resource {
    Resource {
        entity: entity(
            "CrewMember",
            "A pilot or a member of the cabin crew.",
            fields(),
            extra_fields,
        ),
        service: Service::Personnel,
        path: "crew".into(),
        plural: "crew members".into(),
        order: "Sorted by id.",
        has_get: true,
        sublists: &[],
        filters: vec![
            Filter::ids(),
            Filter::equals("base", "Only people based at this airport, by IATA code."),
            Filter::equals("rank", "Only people of this rank."),
            Filter::equals("status", "Only people with this status."),
        ],
        roots: vec![
            Root::new("crewMember", RootShape::One),
            Root::new("crewByIds", RootShape::Batch(Filter::IDS)),
            Root::new("crewSearch", RootShape::Search),
        ],
        relations: Vec::new(),
        rows: 900,
    }
}

#[rustfmt::skip]
fn fields() -> Vec<Field> {
    vec![
        Field::id("CR", "The crew member's id, such as CR-0001."),
        Field::new("employeeNumber", Text, "The payroll number.", |d| format!("E{}", 100_000 + d.index * 7 + d.below(7))).formerly("emp_no"),
        Field::new("name", Text, "Full name. Two people can share one.", |d| format!("{} {}", d.pick(GIVEN_NAMES), d.pick(FAMILY_NAMES))),
        Field::any_of("rank", &RANK, "The person's grade."),
        Field::new("status", Enum(&STATUS), "How the person is rostered.", |d| if d.percent(75) { "LINE" } else { d.pick(&["RESERVE", "PART_TIME"]) }),
        Field::new("base", Lookup(&AIRPORTS), "The airport where duties start and end.", |d| d.pick(BASES)).formerly("domicile"),
        Field::new("employer", Lookup(&CARRIERS), "The employing carrier.", |d| d.code(&CARRIERS, |_| true)),
        Field::new("hiredOn", Date, "The first day of employment.", |d| d.day(-10_000..=-800)),
        Field::new("seniority", Int, "Place on the seniority list; lower bids first.", |d| d.between(1..=4000)),
        Field::new("email", Text, "Work address.", |d| format!("{}.{}@crew.example", d.text("name").to_lowercase().replace(' ', "."), d.index + 1)).grouped("contact"),
        Field::new("phone", Text, "Work telephone number.", |d| format!("+1-{}-555-{}", d.pick(&[206, 212, 303, 312, 415]), d.pattern("01##"))).grouped("contact"),
        Field::new("secondLanguage", Text, "A language spoken besides English, if any.", |d| d.percent(45).then(|| d.pick(&["Spanish", "French", "German", "Japanese", "Mandarin"]))).grouped("contact"),
        Field::new("licenceNumber", Text, "The number of the licence or cabin attestation.", |d| d.pattern("?#######")).grouped("documents"),
        Field::new("passportCountry", Text, "The country that issued the passport.", |d| d.pick(&["US", "US", "US", "US", "CA", "MX", "GB"])).grouped("documents"),
        Field::new("passportExpiresOn", Date, "The passport's last day.", |d| d.day(200..=3600)).grouped("documents"),
        Field::new("medicalClass", Int, "The class of the medical certificate.", |d| if is_pilot(d.text("rank")) { 1 } else { 2 }).grouped("documents"),
        Field::new("medicalExpiresOn", Date, "The medical certificate's last day.", |d| d.day(30..=365)).grouped("documents"),
        Field::nested("typeRatings", type_rating(), "The aircraft models that the person holds a type rating for, current or expired.", |d| d.between(1..=3)),
        Field::new("totalHours", Int, "Career flight hours.", |d| d.between(1500..=24_000)).grouped("duty"),
        Field::new("hoursLast28Days", Int, "Flight hours in the last 28 days.", |d| d.between(10..=95)).grouped("duty"),
        Field::new("hoursLast365Days", Int, "Flight hours in the last 365 days.", |d| d.between(350..=950)).grouped("duty"),
        Field::new("leaveDaysLeft", Int, "Days of leave not yet taken.", |d| d.between(0..=30)).grouped("duty"),
        Field::new("lastTrainingAt", UTC, "When the last yearly safety course ended.", |d| d.instant(-330..=-5)),
        Field::new("isInstructor", Bool, "Whether the person trains others.", |d| d.percent(9)),
        Field::new("revision", Int, "How many times the record was saved.", |d| d.between(2..=90)).grouped("audit"),
        updated_at().grouped("audit"),
    ]
}

#[rustfmt::skip]
fn type_rating() -> Arc<Entity> {
    Entity::new("TypeRating", "A qualification to work on one aircraft model. It is current until it expires.", [
        Field::new("model", Lookup(&MODELS), "The aircraft model that the rating is for.", |d| { let held = d.earlier; d.code(&MODELS, |code| held.iter().all(|rating| rating.text("model") != Some(code))) }),
        Field::new("certificateNumber", Text, "The number on the certificate.", |d| d.pattern("TR#######")),
        Field::new("expiresAt", UTC, "When the rating expires, or expired.", expiry),
        Field::new("issuedAt", UTC, "When it was granted or last renewed.", |d| d.after("expiresAt", -730 * MINUTES_PER_DAY)),
        Field::new("trainingCentre", Text, "Where the course was taken.", |d| d.pick(&["Denver", "Dallas", "Atlanta", "Seattle"])),
        Field::new("hoursOnType", Int, "Hours flown on the model.", |d| d.between(40..=1500)),
    ])
}

pub(super) fn is_pilot(rank_or_role: &str) -> bool {
    matches!(rank_or_role, "CAPTAIN" | "FIRST_OFFICER")
}

/// No rating expires during the schedule, so "current now" and "current at departure" agree.
fn expiry(d: &mut Draw<'_>) -> Timestamp {
    if d.exactly(11, 50) { d.instant(-400..=-2) } else { d.instant(20..=720) }
}
