//! Aircraft and their advisories.

use std::sync::Arc;

use jiff::Timestamp;

use super::common::{UTC, updated_at};
use super::extras::entity;
use super::reference::{AIRPORTS, BASES, CARRIERS, MODELS};
use crate::codes::Enumeration;
use crate::draw::MINUTES_PER_DAY;
use crate::spec::{Filter, Resource, Root, RootShape, Service};
use crate::types::Kind::{Bool, Date, Enum, Int, Lookup, Text};
use crate::types::{Draw, Entity, Field, Record};

static STATUS: Enumeration = Enumeration {
    name: "AircraftStatus",
    description: "An aircraft's place in the fleet plan. It says nothing of advisories.",
    values: &[
        ("ACTIVE", "In the regular rotation"),
        ("RESERVE", "Held as a spare"),
        ("RETIRING", "Leaving the fleet within a year"),
    ],
};

static OWNERSHIP: Enumeration = Enumeration {
    name: "Ownership",
    description: "How the airline holds an aircraft.",
    values: &[
        ("OWNED", "Owned outright"),
        ("LEASED", "On an operating lease"),
        ("FINANCED", "On a finance lease"),
    ],
};

static CHECK: Enumeration = Enumeration {
    name: "InspectionType",
    description: "The depth of a scheduled inspection.",
    values: &[
        ("A_CHECK", "Overnight check"),
        ("C_CHECK", "Hangar check"),
        ("D_CHECK", "Full overhaul"),
    ],
};

static SOURCE: Enumeration = Enumeration {
    name: "AdvisorySource",
    description: "Who raised an advisory.",
    values: &[
        ("REGULATOR", "A directive from the regulator"),
        ("MANUFACTURER", "A bulletin from the manufacturer"),
        ("ENGINEERING", "A finding of the airline's engineers"),
    ],
};

static PRIORITY: Enumeration = Enumeration {
    name: "AdvisoryPriority",
    description: "An advisory's place in the work queue.",
    values: &[
        ("ROUTINE", "At the next visit"),
        ("ELEVATED", "Ahead of routine work"),
        ("URGENT", "Ahead of all other work"),
    ],
};

pub(super) fn resource(extra_fields: u32) -> Resource {
    Resource {
        entity: entity("Aircraft", "One airframe of the fleet.", fields(), extra_fields),
        service: Service::Fleet,
        path: "aircraft".into(),
        plural: "aircraft".into(),
        order: "Sorted by id.",
        has_get: true,
        sublists: &["advisories"],
        filters: vec![
            Filter::ids(),
            Filter::equals(
                "model",
                "Only aircraft of this model, by type designator such as B738.",
            ),
            Filter::equals("homeBase", "Only aircraft based at this airport, by IATA code."),
            Filter::equals("status", "Only aircraft with this status."),
        ],
        roots: vec![
            Root::new("aircraft", RootShape::One),
            Root::new("aircraftByIds", RootShape::Batch(Filter::IDS)),
            Root::new("aircraftSearch", RootShape::Search),
        ],
        relations: Vec::new(),
        rows: 300,
    }
}

#[rustfmt::skip]
fn fields() -> Vec<Field> {
    vec![
        Field::id("AC", "The aircraft's id, such as AC-0001."),
        Field::new("registration", Text, "The mark painted on the tail.", |d| format!("N{}{}", 100 + d.index, d.pattern("??"))).formerly("tail_no"),
        Field::new("model", Lookup(&MODELS), "The aircraft's model, by type designator.", |d| d.code(&MODELS, |_| true)).formerly("ac_type"),
        Field::new("operator", Lookup(&CARRIERS), "The carrier on whose certificate it flies.", |d| d.code(&CARRIERS, |_| true)),
        Field::new("homeBase", Lookup(&AIRPORTS), "The airport where it is maintained.", |d| d.pick(BASES)),
        Field::new("status", Enum(&STATUS), "Its place in the fleet plan.", |d| if d.percent(85) { "ACTIVE" } else { d.pick(&["RESERVE", "RETIRING"]) }),
        Field::new("serialNumber", Text, "The manufacturer's serial number.", |d| d.pattern("#####")),
        Field::new("deliveredOn", Date, "The day it joined the fleet.", |d| d.day(-7000..=-400)),
        Field::new("livery", Text, "Its paint scheme.", |d| d.pick(&["Standard", "Standard", "Standard", "Heritage", "Alliance"])),
        Field::any_of("ownership", &OWNERSHIP, "How the airline holds it.").grouped("finance"),
        Field::new("lessor", Text, "Who it is leased from; null if owned.", |d| leased(d).then(|| d.pick(LESSORS))).grouped("finance"),
        Field::new("leaseEndsOn", Date, "The last day of the lease; null if owned.", |d| leased(d).then(|| d.day(200..=3600))).grouped("finance"),
        Field::new("firstSeats", Int, "Seats in first class.", |d| by_size(d, [12, 16, 8])).grouped("cabin"),
        Field::new("businessSeats", Int, "Seats in business class.", |d| by_size(d, [0, 0, 48])).grouped("cabin"),
        Field::new("economySeats", Int, "Seats in economy class.", |d| by_size(d, [58, 144, 228]) + 6 * d.between(0..=3)).grouped("cabin"),
        Field::new("lavatories", Int, "Lavatories on board.", |d| by_size(d, [2, 3, 8])).grouped("cabin"),
        Field::new("hasWifi", Bool, "Whether it has internet equipment.", |d| d.percent(85)).grouped("cabin"),
        Field::new("hasSeatPower", Bool, "Whether seats have power outlets.", |d| d.percent(70)).grouped("cabin"),
        Field::new("engineType", Text, "The engines fitted.", engine).grouped("performance"),
        Field::new("maxTakeoffKg", Int, "Greatest take-off weight in kilograms.", |d| by_size(d, [38_000, 79_000, 260_000]) + 100 * d.between(0..=20)).grouped("performance"),
        Field::new("fuelCapacityKg", Int, "Usable fuel in kilograms.", |d| by_size(d, [9300, 20_800, 110_000])).grouped("performance"),
        Field::new("rangeKm", Int, "Range with a full cabin, in kilometres.", |d| by_size(d, [3900, 5800, 13_900]) + 10 * d.between(0..=40)).grouped("performance"),
        Field::new("extendedRangeMinutes", Int, "How far from a diversion airport it may fly; null if not approved.", |d| d.percent(55).then(|| d.pick(&[120, 180]))).grouped("performance"),
        Field::new("flightHours", Int, "Hours flown since new.", |d| d.between(2500..=68_000)).grouped("utilisation"),
        Field::new("flightCycles", Int, "Take-offs since new.", |d| d.int("flightHours") / d.between(2..=6)).grouped("utilisation"),
        Field::new("apuHours", Int, "Hours run by the auxiliary power unit.", |d| d.int("flightHours") * d.between(25..=45) / 100).grouped("utilisation"),
        Field::new("lastInspectionAt", UTC, "When its last scheduled inspection ended.", |d| d.instant(-80..=-2)),
        Field::any_of("lastInspectionType", &CHECK, "The depth of that inspection."),
        Field::new("nextInspectionDue", UTC, "When its next scheduled inspection is due.", |d| d.instant(20..=120)),
        Field::any_of("nextInspectionType", &CHECK, "The depth of the coming inspection."),
        Field::new("certificateExpiresOn", Date, "The last day of its airworthiness certificate.", |d| d.day(60..=700)),
        Field::new("maintenanceProvider", Text, "Who does its heavy maintenance.", |d| d.pick(WORKSHOPS)),
        Field::new("deferredDefects", Int, "Minor defects that it may fly with.", |d| d.between(0..=5)),
        Field::nested("advisories", advisory(), "Its maintenance advisories, open and resolved, including any that ground it.", |d| if d.exactly(2, 3) { d.pick(&[1, 1, 1, 2, 2, 3]) } else { 0 }),
        Field::new("revision", Int, "How many times the record was saved.", |d| d.between(5..=240)).grouped("audit"),
        updated_at().grouped("audit"),
    ]
}

#[rustfmt::skip]
fn advisory() -> Arc<Entity> {
    Entity::new("Advisory", "A maintenance advisory on one aircraft. It is open until it is resolved.", [
        Field::id("ADV", "The advisory's id."),
        Field::new("reference", Text, "The issuer's own reference.", |d| d.pattern("2025-##-###?")),
        Field::any_of("source", &SOURCE, "Who raised it."),
        Field::any_of("priority", &PRIORITY, "Its place in the work queue."),
        Field::new("system", Text, "The part of the aircraft concerned.", |d| d.pick(FINDINGS).0),
        Field::new("description", Text, "What was found and what must be done, in free text.", finding),
        Field::new("requiresGrounding", Bool, "Whether it calls for grounding the aircraft until it is resolved.", |d| d.exactly(1, 5)),
        Field::new("issuedAt", UTC, "When it was raised.", |d| d.instant(-160..=-40)),
        Field::new("resolvedAt", UTC, "When it was resolved; null while it is open.", resolution),
        Field::new("workOrder", Text, "The work order that covers it.", |d| d.pattern("WO-######")),
        Field::new("labourHours", Int, "Estimated hours of work.", |d| d.between(1..=120)),
    ])
}

pub(super) fn is_grounded(aircraft: &Record) -> bool {
    let grounds =
        |a: &Record| a.flag("requiresGrounding") == Some(true) && a.time("resolvedAt").is_none();
    aircraft.records("advisories").iter().any(grounds)
}

fn leased(d: &Draw<'_>) -> bool {
    d.text("ownership") != "OWNED"
}

fn by_size(d: &Draw<'_>, [regional, narrow, wide]: [i32; 3]) -> i32 {
    match MODELS.cell(d.text("model"), "category") {
        Some("regional") => regional,
        Some("wide-body") => wide,
        _ => narrow,
    }
}

fn engine(d: &mut Draw<'_>) -> &'static str {
    match d.text("model") {
        "A320" => "CFM56-5B",
        "A21N" => "PW1133G",
        "A359" => "Trent XWB-84",
        "B738" => "CFM56-7B",
        "B39M" => "LEAP-1B",
        "B77W" => "GE90-115B",
        "B789" => "GEnx-1B",
        _ => "CF34-8E",
    }
}

fn finding(d: &mut Draw<'_>) -> String {
    let found = FINDINGS
        .iter()
        .find(|(system, _)| *system == d.text("system"))
        .map_or("", |(_, found)| found);
    format!("{found} {}", d.pick(ACTIONS))
}

/// One grounding advisory in five is still open; other advisories stay open more often.
fn resolution(d: &mut Draw<'_>) -> Option<Timestamp> {
    let open =
        if d.row.flag("requiresGrounding") == Some(true) { d.exactly(1, 5) } else { d.percent(40) };
    let minutes = d.between(MINUTES_PER_DAY..=35 * MINUTES_PER_DAY);
    (!open).then(|| d.after("issuedAt", minutes))
}

const LESSORS: &[&str] = &["Alder Aviation Capital", "Brightwater Leasing", "Corvid Air Finance"];
const WORKSHOPS: &[&str] = &["In house", "Mesa Verde Aerotech", "Harbourside Technics"];
const FINDINGS: &[(&str, &str)] = &[
    ("Landing gear", "Corrosion was found on the left main gear trunnion."),
    ("Engines", "A borescope showed wear on two high-pressure turbine blades."),
    ("Hydraulics", "Fluid is seeping at a return line fitting in the wheel well."),
    ("Flight controls", "Play in the elevator tab hinge is close to its limit."),
    ("Electrical", "A wire bundle behind the forward galley shows chafing."),
    ("Fuel", "The centre tank quantity probe reads erratically in cruise."),
    ("Structure", "A crack was detected at a fastener hole near the aft cargo door."),
    ("Air conditioning", "The right pack outlet runs above its normal temperature."),
];
const ACTIONS: &[&str] = &[
    "Inspect the area and replace the part if it is outside limits.",
    "Replace the part and run an operational test.",
    "Repair by the approved scheme and report to engineering.",
];
