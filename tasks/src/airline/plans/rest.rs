//! Fetching over REST: flights and their assignments first, then the aircraft and crew they name.

use std::collections::HashMap;

use itertools::Itertools;
use toolcost_suite::{Flow, Found, History, failed};

use super::answer::is_concerned;
use super::need::{DEFAULT_PAGE, MAX_PAGE, Need, Selection};
use super::read::{ById, Record, distinct, records};
use super::rest_mode::{AIRCRAFT, ASSIGNMENTS, CREW, FLIGHTS, Request, Resource, RestMode};
use crate::airline::questions::Flights;

pub(super) fn flights<'t>(
    history: &mut History<'t>,
    need: &Need<'_>,
    mode: RestMode,
) -> Flow<Vec<Record<'t>>> {
    let mut client = Client { history, need, mode };
    // Expanding a whole list is batching, which the naive model does not do.
    let is_list = matches!(need.question.flights, Flights::FirstFrom { .. });
    if mode == (RestMode::Gateway { expands: true }) && (need.is_expert() || !is_list) {
        client.expanded()
    } else {
        client.joined_by_hand()
    }
}

struct Client<'a, 't> {
    history: &'a mut History<'t>,
    need: &'a Need<'a>,
    mode: RestMode,
}

impl<'t> Client<'_, 't> {
    /// One request per batch of flights, with the server following the relations.
    fn expanded(&mut self) -> Flow<Vec<Record<'t>>> {
        let need = self.need;
        let has = |edge| need.fields.get(edge).is_some();
        let expand = [("aircraft", "aircraft"), ("assignments", "assignments.crew")];
        let expand =
            expand.iter().filter(|(edge, _)| has(edge)).map(|(_, path)| *path).collect_vec();
        let shape = |request: Request| match need.is_expert() {
            true if has("assignments") => request
                .with("fields", need.fields.without(&["id"]).paths())
                .with("assignments.roles", need.roles),
            true => request.with("fields", need.fields.without(&["id"]).paths()),
            false if expand.is_empty() => request,
            false => request.with("expand", expand.clone()),
        };
        Ok(self.flights_and(shape, Vec::new())?.0)
    }

    fn joined_by_hand(&mut self) -> Flow<Vec<Record<'t>>> {
        let need = self.need;
        let aircraft_fields = need.fields.get("aircraft");
        let assignment_fields = need.fields.get("assignments");
        let crew_fields = assignment_fields.and_then(|fields| fields.get("crew"));

        let mut own = need.fields.without(&["aircraft", "assignments"]);
        if aircraft_fields.is_some() {
            own = own.with("aircraftId");
        }
        let narrow = self.narrowing(&own);
        let rosters = assignment_fields.map(|fields| self.roster_requests(fields));
        let (mut flights, mut assignments) =
            self.flights_and(narrow, rosters.unwrap_or_default())?;
        assignments.retain(|assignment| is_concerned(need, assignment));

        let Some(aircraft_fields) = aircraft_fields else { return Ok(flights) };
        let crew_fields = crew_fields.cloned().unwrap_or_default();
        let [aircraft, crew] = self.fetch([
            self.by_ids(
                AIRCRAFT,
                &distinct(&flights, "aircraftId")?,
                self.narrowing(aircraft_fields),
            ),
            self.by_ids(CREW, &distinct(&assignments, "crewId")?, self.narrowing(&crew_fields)),
        ])?;

        let (aircraft, crew) = (ById::new(aircraft)?, ById::new(crew)?);
        let mut rosters = HashMap::<_, Vec<_>>::new();
        for mut assignment in assignments {
            assignment.join("crew", [crew.follow(&assignment, "crewId")?]);
            rosters.entry(assignment.text("flightId")?).or_default().push(assignment);
        }
        for flight in &mut flights {
            flight.join("aircraft", [aircraft.follow(flight, "aircraftId")?]);
            if let Some(roster) = rosters.remove(flight.text("id")?) {
                flight.join("assignments", roster);
            }
        }
        Ok(flights)
    }

    /// The question's flights, and whatever `alongside` returns in the same round.
    fn flights_and(
        &mut self,
        shape: impl Fn(Request) -> Request,
        alongside: Vec<Request>,
    ) -> Flow<(Vec<Record<'t>>, Vec<Record<'t>>)> {
        let requests = match &self.need.question.flights {
            Flights::Ids(ids) => self.by_ids(FLIGHTS, ids, shape),
            Flights::Numbers(numbers) => {
                let request = |batch| shape(sized(FLIGHTS, "flightNumbers", batch, 1));
                self.need.batches(numbers, MAX_PAGE).map(request).collect()
            }
            Flights::FirstFrom { origin, count } => {
                let first = shape(Request::list(FLIGHTS).with("origin", origin.as_str()));
                return Ok((self.pages(&first, *count)?, Vec::new()));
            }
        };
        let [flights, others] = self.fetch([requests, alongside])?;
        Ok((flights, others))
    }

    fn roster_requests(&self, fields: &Selection) -> Vec<Request> {
        let Flights::Ids(ids) = &self.need.question.flights else { return Vec::new() };
        let roles = self.need.roles;
        let narrow = self.narrowing(&fields.without(&["crew"]).with("flightId").with("crewId"));
        let request = |batch| match self.need.is_expert() {
            true => {
                narrow(sized(ASSIGNMENTS, "flightIds", batch, roles.len()).with("roles", roles))
            }
            false => sized(ASSIGNMENTS, "flightIds", batch, 1),
        };
        self.need.batches(ids, MAX_PAGE / roles.len()).map(request).collect()
    }

    fn by_ids(
        &self,
        resource: Resource,
        ids: &[String],
        shape: impl Fn(Request) -> Request,
    ) -> Vec<Request> {
        let request = |batch: &[String]| match self.need.is_expert() {
            true => sized(resource, "ids", batch, 1),
            false => Request::get(resource, &batch[0]),
        };
        self.need.batches(ids, MAX_PAGE).map(request).map(shape).collect()
    }

    /// Adds `fields` to a request, if this model narrows and has been told how.
    fn narrowing(&self, fields: &Selection) -> impl Fn(Request) -> Request + use<> {
        // The id always comes back, and only the gateway selects inside nested records.
        let fields = fields.without(&["id"]);
        let names = match self.mode {
            _ if !self.need.is_expert() => None,
            RestMode::Bare | RestMode::ToolsWithoutFields => None,
            RestMode::Gateway { .. } => Some(fields.paths()),
            _ => Some(fields.names()),
        };
        move |request| match &names {
            Some(names) => request.with("fields", names.clone()),
            None => request,
        }
    }

    /// The first `count` records of a list.
    fn pages(&mut self, first: &Request, count: usize) -> Flow<Vec<Record<'t>>> {
        let (mut found, mut request) = (Vec::new(), first.clone());
        loop {
            let limit = (count - found.len()).min(self.mode.largest_page());
            let body = self.history.json_call(self.mode.call(request.with("limit", limit)))?;
            found.extend(data(body.clone())?);
            let cursor = || {
                body.get("meta")
                    .and_then(|meta| meta.get("nextCursor"))
                    .or_else(|| body.get("nextCursor"))
            };
            match (found.len() < count).then(cursor).flatten().filter(|cursor| !cursor.is_null()) {
                Some(cursor) => request = first.clone().with("cursor", cursor.whole().clone()),
                None => return Ok(found),
            }
        }
    }

    fn fetch(&mut self, groups: [Vec<Request>; 2]) -> Flow<[Vec<Record<'t>>; 2]> {
        let calls =
            groups.map(|group| group.into_iter().map(|request| self.mode.call(request)).collect());
        self.history.paired_round(calls, data)
    }
}

/// A list request with room for every record that its filter can match.
fn sized(resource: Resource, filter: &str, values: &[String], records_each: usize) -> Request {
    let request = Request::list(resource).with(filter, values);
    match values.len() * records_each {
        ..=DEFAULT_PAGE => request,
        records => request.with("limit", records),
    }
}

fn data(body: Found<'_>) -> Flow<Vec<Record<'_>>> {
    body.get("data").map(records).ok_or_else(|| failed(&body.to_string()))
}
