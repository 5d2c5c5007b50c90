//! Right answers, computed from the fixtures. The scripted plans share none of this code.

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Map, Value, json};
use toolcost_field_spec::{CLOCK, Fixtures, Record};
use toolcost_suite::{Expected, Fact};

use super::question::{BRIEFING_FIELDS, DEPARTURE_FIELDS, Topic};

type Facts = IndexMap<String, Vec<Fact>>;

pub(crate) struct Oracle<'a> {
    fixtures: &'a Fixtures,
    assignments_by_flight: HashMap<Option<&'a str>, Vec<&'a Record>>,
}

impl<'a> Oracle<'a> {
    pub(crate) fn new(fixtures: &'a Fixtures) -> Self {
        let assignments = fixtures.records("Assignment").iter();
        let assignments_by_flight =
            assignments.into_group_map_by(|assignment| assignment.text("flightId"));
        Self { fixtures, assignments_by_flight }
    }

    /// The answer about these flights, and the facts behind each of its verdicts.
    pub(crate) fn answer(&self, topic: Topic, flights: &[&'a Record]) -> (Expected, Facts) {
        let ids = || flights.iter().map(|flight| flight.id().to_owned());
        let set = |belongs: fn(&Self, &Record) -> bool| {
            let members = flights.iter().filter(|flight| belongs(self, flight));
            let members = members.map(|flight| flight.id().to_owned()).collect();
            Expected::Set { members, among: ids().collect() }
        };
        let facts = |behind: fn(&Self, &Record) -> Vec<Fact>| {
            ids().zip(flights.iter().map(|flight| behind(self, flight))).collect()
        };
        match topic {
            Topic::Departures => (records(flights, DEPARTURE_FIELDS), Facts::new()),
            Topic::Briefings => (records(flights, BRIEFING_FIELDS), Facts::new()),
            Topic::CrewCheck => self.crew_check(flights[0]),
            Topic::Currency => {
                let verdicts =
                    ids().zip(flights.iter().map(|flight| self.may_fly(flight))).collect();
                (Expected::Verdicts { verdicts }, facts(Self::currency_facts))
            }
            Topic::Groundings => (set(Self::is_grounded), facts(Self::grounding_facts)),
            Topic::CabinBases => (set(Self::shares_base), facts(Self::base_facts)),
        }
    }

    /// The flight's pilots, each with the role that they fly it in.
    pub(super) fn pilots(&self, flight: &Record) -> impl Iterator<Item = (&'a str, &'a Record)> {
        self.crew(flight).filter(|(role, _)| ["CAPTAIN", "FIRST_OFFICER"].contains(role))
    }

    pub(super) fn may_fly(&self, flight: &Record) -> bool {
        self.pilots(flight).all(|(_, pilot)| self.is_current(pilot, flight))
    }

    pub(super) fn is_grounded(&self, flight: &Record) -> bool {
        self.open_grounding(flight).is_some()
    }

    pub(super) fn shares_base(&self, flight: &Record) -> bool {
        let home = self.aircraft(flight).and_then(|aircraft| aircraft.text("homeBase"));
        self.purser(flight).is_some_and(|purser| purser.text("base") == home)
    }

    fn aircraft(&self, flight: &Record) -> Option<&'a Record> {
        self.fixtures.find("Aircraft", flight.text("aircraftId")?)
    }

    fn crew(&self, flight: &Record) -> impl Iterator<Item = (&'a str, &'a Record)> {
        let assignments = self.assignments_by_flight.get(&Some(flight.id()));
        assignments.cloned().unwrap_or_default().into_iter().filter_map(|assignment| {
            let person = self.fixtures.find("CrewMember", assignment.text("crewId")?)?;
            Some((assignment.text("role")?, person))
        })
    }

    fn purser(&self, flight: &Record) -> Option<&'a Record> {
        self.crew(flight).find(|(role, _)| *role == "PURSER").map(|(_, person)| person)
    }

    /// The pilot's latest rating for the flight's aircraft, current or not.
    fn rating(&self, pilot: &'a Record, flight: &Record) -> Option<&'a Record> {
        let model = self.aircraft(flight)?.text("model");
        let held =
            pilot.records("typeRatings").iter().filter(|rating| rating.text("model") == model);
        held.max_by_key(|rating| rating.time("expiresAt"))
    }

    fn is_current(&self, pilot: &'a Record, flight: &Record) -> bool {
        self.rating(pilot, flight).is_some_and(|rating| rating.time("expiresAt") > Some(CLOCK))
    }

    fn open_grounding(&self, flight: &Record) -> Option<&'a Record> {
        self.aircraft(flight)?.records("advisories").iter().find(|advisory| {
            advisory.flag("requiresGrounding") == Some(true)
                && advisory.time("resolvedAt").is_none()
        })
    }

    fn crew_check(&self, flight: &Record) -> (Expected, Facts) {
        let pilots = self.pilots(flight).map(|(role, pilot)| {
            let current = self.is_current(pilot, flight);
            json!({ "name": pilot.text("name"), "role": role, "current": current })
        });
        let values = Map::from_iter([
            (
                "aircraftModel".into(),
                json!(self.aircraft(flight).and_then(|aircraft| aircraft.text("model"))),
            ),
            ("pilots".into(), pilots.collect()),
            ("mayFly".into(), self.may_fly(flight).into()),
        ]);
        let standings =
            self.pilots(flight).flat_map(|(_, pilot)| self.standing_facts(pilot, flight));
        let facts = [
            ("current".to_owned(), standings.collect()),
            ("mayFly".to_owned(), self.currency_facts(flight)),
        ];
        (Expected::Values { values }, facts.into())
    }

    /// One pilot who is not current settles it; otherwise it takes them all.
    fn currency_facts(&self, flight: &Record) -> Vec<Fact> {
        let pilots = self.pilots(flight).map(|(_, pilot)| pilot).collect_vec();
        let lapsed = pilots.iter().copied().find(|pilot| !self.is_current(pilot, flight));
        let decisive = lapsed.map_or(pilots, |pilot| vec![pilot]);
        let standings = decisive.into_iter().flat_map(|pilot| self.standing_facts(pilot, flight));
        let model = self.aircraft(flight).map(|aircraft| fact(aircraft, "model"));
        model.into_iter().chain(standings).collect()
    }

    /// The rating's expiry or, where there is no rating, the models that the pilot does hold.
    fn standing_facts(&self, pilot: &'a Record, flight: &Record) -> Vec<Fact> {
        match self.rating(pilot, flight) {
            Some(rating) => vec![fact(rating, "expiresAt")],
            None => {
                pilot.records("typeRatings").iter().map(|rating| fact(rating, "model")).collect()
            }
        }
    }

    fn grounding_facts(&self, flight: &Record) -> Vec<Fact> {
        let open = self.open_grounding(flight).into_iter();
        let advisory = open.flat_map(|advisory| {
            [fact(advisory, "requiresGrounding"), fact(advisory, "resolvedAt")]
        });
        advisory.chain([fact(flight, "id")]).collect()
    }

    fn base_facts(&self, flight: &Record) -> Vec<Fact> {
        let home = self.aircraft(flight).map(|aircraft| fact(aircraft, "homeBase"));
        home.into_iter().chain(self.purser(flight).map(|purser| fact(purser, "base"))).collect()
    }
}

/// These fields of each flight, keyed by the first.
fn records(flights: &[&Record], fields: &[&str]) -> Expected {
    let record = |flight: &&Record| {
        fields.iter().map(|field| ((*field).to_owned(), value(flight, field))).collect()
    };
    Expected::Records { key: fields[0].into(), records: flights.iter().map(record).collect() }
}

fn fact(record: &Record, field: &str) -> Fact {
    Fact { field: field.into(), value: value(record, field) }
}

fn value(record: &Record, field: &str) -> Value {
    json!(record.get(field))
}
