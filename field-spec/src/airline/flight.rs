//! Flights and their codeshares.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::aircraft::is_grounded;
use super::common::{UTC, updated_at};
use super::extras::entity;
use super::reference::{AIRPORTS, CARRIERS, distance_km};
use crate::clock::CLOCK;
use crate::codes::Enumeration;
use crate::config::FixtureConfig;
use crate::draw::MINUTES_PER_DAY;
use crate::spec::{Filter, Link, Matching, Relation, Resource, Root, RootShape, Service};
use crate::types::Kind::{self, Bool, Enum, Int, Lookup, Reference, Text};
use crate::types::{Draw, Entity, Field};

const ROWS: u32 = 2000;
const DAYS: usize = 14;
const HUB: &str = "SFO";
/// One flight in this many leaves from the hub.
const HUB_SHARE: u32 = 16;
/// Departures from the hub at scale 1, for every seed.
pub(crate) const HUB_DEPARTURES: u32 = ROWS / HUB_SHARE;

const AT_ORIGIN: Kind = Kind::Timestamp { local_to: Some("origin") };
const AT_DESTINATION: Kind = Kind::Timestamp { local_to: Some("destination") };

static STATUS: Enumeration = Enumeration {
    name: "FlightStatus",
    description: "Where a flight stands against its schedule.",
    values: &[
        ("SCHEDULED", "Expected to leave on time"),
        ("DELAYED", "Expected to leave late"),
        ("CANCELLED", "Will not operate"),
    ],
};

static SERVICE_TYPE: Enumeration = Enumeration {
    name: "ServiceType",
    description: "The commercial nature of a flight.",
    values: &[
        ("REGULAR", "Regular passenger service"),
        ("SEASONAL", "Seasonal passenger service"),
        ("CHARTER", "Chartered by one customer"),
    ],
};

static MEAL: Enumeration = Enumeration {
    name: "MealService",
    description: "What is served on board.",
    values: &[("DRINKS", "Drinks only"), ("SNACK", "Drinks and a snack"), ("MEAL", "A hot meal")],
};

static AGREEMENT: Enumeration = Enumeration {
    name: "CodeshareAgreement",
    description: "How a partner sells seats.",
    values: &[
        ("FREE_SALE", "Sells from shared inventory"),
        ("BLOCK_SPACE", "Sells a fixed block of seats"),
    ],
};

pub(super) fn resource(extra_fields: u32) -> Resource {
    Resource {
        entity: entity(
            "Flight",
            "One departure of a flight number on one day.",
            fields(),
            extra_fields,
        ),
        service: Service::Scheduling,
        path: "flights".into(),
        plural: "flights".into(),
        order: "Sorted by id, and ids rise with scheduled departure time.",
        has_get: true,
        sublists: &[],
        filters: vec![
            Filter::ids(),
            Filter::new(
                "flightNumbers",
                "flightNumber",
                Matching::AnyOf,
                "Only flights with these flight numbers.",
            ),
            Filter::new(
                "date",
                "scheduledDeparture",
                Matching::OnDay,
                "Only flights due to leave on this UTC day.",
            ),
            Filter::equals("origin", "Only departures from this airport, by IATA code."),
            Filter::equals("destination", "Only arrivals at this airport, by IATA code."),
            Filter::equals("status", "Only flights with this status."),
        ],
        roots: vec![
            Root::new("flight", RootShape::One),
            Root::new("flightsByIds", RootShape::Batch(Filter::IDS)),
            Root::new("flightsByNumbers", RootShape::Batch("flightNumbers")),
            Root::new("flights", RootShape::Search),
        ],
        relations: vec![
            Relation {
                name: "aircraft",
                target: "Aircraft",
                link: Link::One { field: "aircraftId" },
                description: "The aircraft that is to fly it.",
            },
            Relation {
                name: "assignments",
                target: "Assignment",
                link: Link::Many { filter: "flightIds", arguments: &["roles"] },
                description: "Its crew roster: the pilots and the cabin crew.",
            },
        ],
        rows: ROWS,
    }
}

#[rustfmt::skip]
fn fields() -> Vec<Field> {
    vec![
        Field::id("FL", "The flight's id, such as FL-0001. Ids rise with scheduled departure time."),
        Field::new("carrier", Lookup(&CARRIERS), "The operating carrier.", |d| d.code(&CARRIERS, |_| true)),
        Field::new("flightNumber", Text, "The number that passengers see. It can recur.", flight_number).formerly("flt_no"),
        Field::new("status", Enum(&STATUS), "Whether it is on time, late or cancelled.", status),
        Field::new("serviceType", Enum(&SERVICE_TYPE), "Its commercial nature.", |d| d.pick(&["REGULAR", "REGULAR", "REGULAR", "REGULAR", "SEASONAL", "CHARTER"])),
        Field::new("origin", Lookup(&AIRPORTS), "The airport that it leaves from.", origin).formerly("dep_stn"),
        Field::new("destination", Lookup(&AIRPORTS), "The airport that it flies to.", |d| { let origin = d.text("origin"); d.code(&AIRPORTS, |code| code != origin) }).formerly("arr_stn"),
        Field::new("distanceKm", Int, "Length of the route in kilometres.", |d| distance_km(d.text("origin"), d.text("destination"))),
        Field::new("blockMinutes", Int, "Planned minutes from leaving the stand to parking.", |d| 30 + d.int("distanceKm") / 14 + d.between(0..=15)),
        Field::new("scheduledDeparture", AT_ORIGIN, "Scheduled departure time.", departure),
        Field::new("scheduledArrival", AT_DESTINATION, "Scheduled arrival time.", |d| d.after("scheduledDeparture", d.int("blockMinutes"))),
        Field::new("delayMinutes", Int, "Expected delay in minutes; null unless delayed.", |d| delayed(d).then(|| d.between(15..=180))),
        Field::new("delayReason", Text, "Why it is late; null unless delayed.", |d| delayed(d).then(|| d.pick(DELAY_REASONS))),
        Field::new("estimatedDeparture", AT_ORIGIN, "When it is now expected to leave; null if cancelled.", |d| operates(d).then(|| d.after("scheduledDeparture", d.int("delayMinutes")))),
        Field::new("estimatedArrival", AT_DESTINATION, "When it is now expected to land; null if cancelled.", |d| operates(d).then(|| d.after("scheduledArrival", d.int("delayMinutes")))),
        Field::new("cancellationReason", Text, "Why it was cancelled; null otherwise.", |d| (!operates(d)).then(|| d.pick(CANCELLATION_REASONS))),
        Field::new("terminal", Text, "Departure terminal.", |d| d.pick(TERMINALS)),
        Field::new("gate", Text, "Departure gate; null if cancelled.", gate),
        Field::new("arrivalTerminal", Text, "Terminal at the destination.", |d| d.pick(TERMINALS)),
        Field::new("arrivalGate", Text, "Gate at the destination; null if cancelled.", gate),
        Field::new("baggageBelt", Text, "Belt for bags at the destination; null if cancelled.", |d| operates(d).then(|| d.between(1..=14).to_string())),
        Field::new("aircraftId", Reference("Aircraft"), "The aircraft that is to fly it, kept by the fleet service.", aircraft),
        Field::nested("codeshares", codeshare(), "Partners that sell it under their own numbers.", |d| d.pick(&[0, 0, 1, 1, 2])),
        Field::new("checkInDesks", Text, "The range of check-in desks.", |d| { let first = d.between(1..=80); format!("{first}-{}", first + 5) }).grouped("boarding"),
        Field::new("checkInClosesMinutes", Int, "Minutes before it leaves at which check-in closes.", |d| d.pick(&[40, 45, 60])).grouped("boarding"),
        Field::new("boardingGroups", Int, "How many groups board in turn.", |d| d.between(4..=9)).grouped("boarding"),
        Field::new("remoteStand", Bool, "Whether passengers are taken out by bus.", |d| d.percent(8)).grouped("boarding"),
        Field::new("seatsOffered", Int, "Seats put on sale.", |d| d.between(70..=300)).grouped("load"),
        Field::new("seatsSold", Int, "Seats sold so far.", |d| d.int("seatsOffered") * d.between(45..=100) / 100).grouped("load"),
        Field::new("standbyCount", Int, "Passengers waiting for a seat.", |d| d.between(0..=12)).grouped("load"),
        Field::new("checkedBags", Int, "Bags expected in the hold.", |d| d.int("seatsSold") * d.between(40..=90) / 100).grouped("load"),
        Field::new("cargoKg", Int, "Freight and mail in kilograms.", |d| d.between(0..=600) * 10).grouped("load"),
        Field::new("plannedFuelKg", Int, "Fuel to be loaded, in kilograms.", |d| (d.int("blockMinutes") + 60) * d.between(38..=52)).grouped("flightPlan"),
        Field::new("cruiseLevel", Int, "Planned cruise altitude in hundreds of feet.", |d| d.between(29..=41) * 10).grouped("flightPlan"),
        Field::new("costIndex", Int, "The trade of fuel against time that it is planned with.", |d| d.between(10..=90)).grouped("flightPlan"),
        Field::new("extendedRange", Bool, "Whether the route runs far from any diversion airport.", |d| d.int("distanceKm") > 4500).grouped("flightPlan"),
        Field::new("dispatchDesk", Text, "The dispatch desk that follows it.", |d| d.pattern("DSP-##")).grouped("flightPlan"),
        Field::new("mealService", Enum(&MEAL), "What is served on board.", meal).grouped("onboard"),
        Field::new("wifiOffered", Bool, "Whether internet access is sold.", |d| d.percent(80)).grouped("onboard"),
        Field::new("petsAllowed", Bool, "Whether pets may travel in the cabin.", |d| d.percent(60)).grouped("onboard"),
        Field::new("onTimePercent", Int, "How often this service was on time last season.", |d| d.between(58..=97)),
        Field::new("remarks", Text, "A note from operations, if any.", |d| d.percent(15).then(|| d.pick(REMARKS))),
        Field::new("scheduleSeason", Text, "The timetable season.", |_| "W25").grouped("audit"),
        Field::new("revision", Int, "How many times the record was saved.", |d| d.between(1..=12)).grouped("audit"),
        Field::new("createdAt", UTC, "When it entered the timetable.", |d| d.instant(-330..=-90)).grouped("audit"),
        updated_at().grouped("audit"),
    ]
}

#[rustfmt::skip]
fn codeshare() -> Arc<Entity> {
    Entity::new("Codeshare", "A partner's listing of a flight.", [
        Field::new("partner", Text, "The partner's name.", |d| d.pick(PARTNERS)),
        Field::new("marketingNumber", Text, "The number under which the partner sells it.", |d| format!("{}{}", d.text("partner")[..2].to_uppercase(), d.between(5000..=8999))),
        Field::any_of("agreement", &AGREEMENT, "How the partner sells seats."),
    ])
}

fn flight_number(d: &mut Draw<'_>) -> String {
    format!("{}{}", d.text("carrier"), d.between(100..=9999))
}

fn status(d: &mut Draw<'_>) -> &'static str {
    match (d.exactly(1, 33), d.percent(12)) {
        (true, _) => "CANCELLED",
        (false, true) => "DELAYED",
        (false, false) => "SCHEDULED",
    }
}

fn operates(d: &Draw<'_>) -> bool {
    d.text("status") != "CANCELLED"
}

fn delayed(d: &Draw<'_>) -> bool {
    d.text("status") == "DELAYED"
}

fn origin(d: &mut Draw<'_>) -> &'static str {
    if d.exactly(1, HUB_SHARE as usize) { HUB } else { d.code(&AIRPORTS, |code| code != HUB) }
}

/// Each flight has a slot of the fortnight to itself, so no two leave together and ids follow time.
fn departure(d: &mut Draw<'_>) -> Timestamp {
    let flights = (ROWS * d.scale) as usize;
    let minutes = DAYS * MINUTES_PER_DAY as usize;
    let (ticks, seconds_per_tick) =
        if flights <= minutes { (minutes, 60) } else { (minutes * 60, 1) };
    let slot_start = |index: usize| (index as u64 * ticks as u64 / flights as u64) as usize;
    let (start, end) = (slot_start(d.index), slot_start(d.index + 1));
    CLOCK + SignedDuration::from_secs((start + d.below(end - start)) as i64 * seconds_per_tick)
}

fn gate(d: &mut Draw<'_>) -> Option<String> {
    operates(d).then(|| format!("{}{}", d.pick(&['A', 'B', 'C', 'D', 'E', 'F']), d.between(1..=48)))
}

/// One in each twenty hub departures gets a grounded aircraft, so that asking for them never
/// finds none; the rest draw from the whole fleet.
fn aircraft(d: &mut Draw<'_>) -> String {
    if d.text("origin") == HUB && d.exactly(1, 20) {
        d.id_of("Aircraft", ["grounded", ""], is_grounded)
    } else {
        d.id_of("Aircraft", ["any", ""], |_| true)
    }
}

fn meal(d: &mut Draw<'_>) -> &'static str {
    match d.int("blockMinutes") {
        ..90 => "DRINKS",
        90..240 => "SNACK",
        _ => "MEAL",
    }
}

const TERMINALS: &[&str] = &["1", "2", "3", "4"];
const PARTNERS: &[&str] =
    &["Auberon Air", "Fjordline Aviation", "Ixora Pacific", "Zephyr Atlantic"];
const DELAY_REASONS: &[&str] = &[
    "Late inbound aircraft",
    "Air traffic flow control",
    "Weather en route",
    "Runway works",
    "Late catering",
];
const CANCELLATION_REASONS: &[&str] =
    &["Storm forecast", "Low demand", "Airport slot withdrawn", "Airspace closure"];
const REMARKS: &[&str] = &[
    "School group of 30 travelling together.",
    "Hold for connecting passengers if under ten minutes.",
    "Live animals in the forward hold.",
    "Extra wheelchairs requested at the destination.",
];

impl FixtureConfig {
    /// The least scale at which every task can be asked about `n` records.
    pub fn scale_for(n: u32) -> u32 {
        n.div_ceil(HUB_DEPARTURES).max(1)
    }
}
