//! Fetching through persisted operations, which return what their screens show.

use itertools::Itertools;
use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde_json::{Value, json};
use toolcost_suite::{Call, Flow, History};

use super::answer::is_concerned;
use super::need::{MAX_PAGE, Need};
use super::read::{ById, distinct, field, graph_root, list, records};
use crate::airline::questions::{Flights, Topic};

/// An operation by id, as a tool's name and argument: for one id, and for a list.
struct Operation {
    one: (&'static str, &'static str),
    many: (&'static str, &'static str),
}

const ROSTER: Operation =
    Operation { one: ("FlightRoster", "flightId"), many: ("FlightRosters", "flightIds") };
const AIRWORTHINESS: Operation = Operation {
    one: ("FlightAirworthiness", "flightId"),
    many: ("FlightsAirworthiness", "flightIds"),
};
const AIRCRAFT: Operation =
    Operation { one: ("AircraftDetail", "id"), many: ("AircraftDetails", "ids") };
const CREW: Operation = Operation { one: ("CrewDetail", "id"), many: ("CrewDetails", "ids") };

pub(super) fn flights(history: &mut History<'_>, need: &Need<'_>) -> Flow<Vec<Value>> {
    let mut client = Client { history, need };
    match &need.question.flights {
        Flights::Numbers(numbers) => {
            let call = |batch| Call::new("FlightSchedule", json!({ "flightNumbers": batch }));
            let [flights, _] =
                client.fetch([need.batches(numbers, MAX_PAGE).map(call).collect(), vec![]])?;
            Ok(flights)
        }
        Flights::FirstFrom { origin, count } => {
            let ids = distinct(&client.board(origin, *count)?, "id")?;
            let [flights, _] = client.fetch([client.calls(&AIRWORTHINESS, &ids), vec![]])?;
            Ok(flights)
        }
        Flights::Ids(ids) => {
            let mut flights = client.with_aircraft_and_crew(ids)?;
            if need.question.topic == Topic::CabinBases {
                client.add_bases(&mut flights)?;
            }
            Ok(flights)
        }
    }
}

struct Client<'a, 't> {
    history: &'a mut History<'t>,
    need: &'a Need<'a>,
}

impl Client<'_, '_> {
    fn with_aircraft_and_crew(&mut self, ids: &[String]) -> Flow<Vec<Value>> {
        let [mut flights, others] =
            self.fetch([self.calls(&ROSTER, ids), self.calls(&AIRWORTHINESS, ids)])?;
        let others = ById::new(&others)?;
        for flight in &mut flights {
            flight["aircraft"] = field(others.follow(flight, "id")?, "aircraft")?.clone();
            let assignments = list(flight, "assignments")?.iter();
            flight["assignments"] = assignments
                .filter(|assignment| is_concerned(self.need, assignment))
                .cloned()
                .collect();
        }
        Ok(flights)
    }

    /// Neither the roster nor the airworthiness screen shows a base; the detail screens do.
    fn add_bases(&mut self, flights: &mut [Value]) -> Flow<()> {
        let aircraft: Vec<_> =
            flights.iter().map(|flight| field(flight, "aircraft")).try_collect()?;
        let assignments = flights.iter().map(|flight| list(flight, "assignments")).flatten_ok();
        let crew: Vec<_> =
            assignments.map(|assignment| field(assignment?, "crew")).try_collect()?;
        let [aircraft, crew] = self.fetch([
            self.calls(&AIRCRAFT, &distinct(aircraft, "id")?),
            self.calls(&CREW, &distinct(crew, "id")?),
        ])?;
        let (aircraft, crew) = (ById::new(&aircraft)?, ById::new(&crew)?);
        for flight in flights {
            flight["aircraft"] = aircraft.follow(&flight["aircraft"], "id")?.clone();
            for assignment in flight["assignments"].as_array_mut().into_iter().flatten() {
                assignment["crew"] = crew.follow(&assignment["crew"], "id")?.clone();
            }
        }
        Ok(())
    }

    /// The first `count` departures. The board has no cursor, so a long one is read day by day.
    fn board(&mut self, origin: &str, count: usize) -> Flow<Vec<Value>> {
        let today = self.need.question.now.to_zoned_datetime(TimeZone::UTC).date();
        let mut found = Vec::new();
        for date in today.series(1.day()) {
            let mut input =
                json!({ "origin": origin, "limit": (count - found.len()).min(MAX_PAGE) });
            if count > MAX_PAGE {
                input["date"] = date.to_string().into();
            }
            let [pages, _] = self.fetch([vec![Call::new("FlightsByOrigin", input)], vec![]])?;
            let flights: Vec<_> =
                pages.iter().map(|page| list(page, "items")).flatten_ok().try_collect()?;
            found.extend(flights.iter().copied().cloned());
            if count <= MAX_PAGE || flights.is_empty() || found.len() >= count {
                break;
            }
        }
        Ok(found)
    }

    /// Calls for these ids, through the operation that takes a list where there is one.
    fn calls(&self, operation: &Operation, ids: &[String]) -> Vec<Call> {
        let (tool, argument) = operation.many;
        if self.history.offers(tool) {
            let call = |batch| Call::new(tool, json!({ argument: batch }));
            return self.need.batches(ids, MAX_PAGE).map(call).collect();
        }
        let (tool, argument) = operation.one;
        ids.iter().map(|id| Call::new(tool, json!({ argument: id }))).collect()
    }

    fn fetch(&mut self, groups: [Vec<Call>; 2]) -> Flow<[Vec<Value>; 2]> {
        self.history.paired_round(groups, |response| graph_root(response).map(records))
    }
}
