//! Fetching through persisted operations, which return what their screens show.

use itertools::Itertools;
use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde_json::json;
use toolcost_suite::{Call, Flow, History};

use super::answer::assignments;
use super::need::{MAX_PAGE, Need};
use super::read::{ById, Record, distinct, graph_root, records};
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

pub(super) fn flights<'t>(history: &mut History<'t>, need: &Need<'_>) -> Flow<Vec<Record<'t>>> {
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

impl<'t> Client<'_, 't> {
    fn with_aircraft_and_crew(&mut self, ids: &[String]) -> Flow<Vec<Record<'t>>> {
        let [mut flights, others] =
            self.fetch([self.calls(&ROSTER, ids), self.calls(&AIRWORTHINESS, ids)])?;
        let others = ById::new(others)?;
        for flight in &mut flights {
            flight.join("aircraft", [others.follow(flight, "id")?.one("aircraft")?]);
            flight.join("assignments", assignments(self.need, flight)?);
        }
        Ok(flights)
    }

    /// Neither the roster nor the airworthiness screen shows a base; the detail screens do.
    fn add_bases(&mut self, flights: &mut [Record<'t>]) -> Flow<()> {
        let aircraft: Vec<_> = flights.iter().map(|flight| flight.one("aircraft")).try_collect()?;
        let assignments = flights.iter().map(|flight| flight.list("assignments")).flatten_ok();
        let crew: Vec<_> = assignments.map(|assignment| assignment?.one("crew")).try_collect()?;
        let [aircraft, crew] = self.fetch([
            self.calls(&AIRCRAFT, &distinct(&aircraft, "id")?),
            self.calls(&CREW, &distinct(&crew, "id")?),
        ])?;
        let (aircraft, crew) = (ById::new(aircraft)?, ById::new(crew)?);
        for flight in flights {
            flight.join("aircraft", [aircraft.follow(&flight.one("aircraft")?, "id")?]);
            let mut assignments = flight.list("assignments")?;
            for assignment in &mut assignments {
                assignment.join("crew", [crew.follow(&assignment.one("crew")?, "id")?]);
            }
            flight.join("assignments", assignments);
        }
        Ok(())
    }

    /// The first `count` departures. The board has no cursor, so a long one is read day by day.
    fn board(&mut self, origin: &str, count: usize) -> Flow<Vec<Record<'t>>> {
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
                pages.iter().map(|page| page.list("items")).flatten_ok().try_collect()?;
            found.extend(flights.iter().cloned());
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

    fn fetch(&mut self, groups: [Vec<Call>; 2]) -> Flow<[Vec<Record<'t>>; 2]> {
        self.history.paired_round(groups, |response| graph_root(response).map(records))
    }
}
