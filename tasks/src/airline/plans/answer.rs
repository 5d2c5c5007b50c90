//! The reasoning: from flights, joined to their aircraft and crew, to the answer.

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Map, Value, json};
use toolcost_suite::{Flow, give_up};

use super::need::Need;
use super::read::Record;
use crate::airline::questions::{Flights, Topic};

pub(super) fn from_flights(need: &Need<'_>, flights: &[Record]) -> Flow<Value> {
    let asked = match &need.question.flights {
        Flights::Numbers(names) | Flights::Ids(names) => names.len(),
        Flights::FirstFrom { count, .. } => *count,
    };
    if flights.len() != asked {
        return Err(give_up(format!("{} flights came back, not {asked}", flights.len())));
    }
    match need.question.topic {
        Topic::Departures | Topic::Briefings => {
            let names = need.fields.names();
            flights.iter().map(|flight| record(flight, &names)).collect()
        }
        Topic::CrewCheck => crew_check(need, &flights[0]),
        Topic::Currency => {
            let verdict =
                |flight: &Record| Ok((flight.text("id")?.to_owned(), may_fly(need, flight)?));
            flights.iter().map(verdict).collect()
        }
        Topic::Groundings => ids_where(flights, is_grounded),
        Topic::CabinBases => ids_where(flights, |flight| shares_base(need, flight)),
    }
}

/// These fields of a record, without padding.
pub(super) fn record(from: &Record, names: &[String]) -> Flow<Value> {
    let entry = |name: &String| Ok((name.clone(), from.scalar(name)?.clone()));
    names.iter().map(entry).collect::<Flow<Map<_, _>>>().map(Value::Object)
}

/// Whether an assignment is one that the question is about. One that does not show its role was
/// chosen by role at the server.
pub(super) fn is_concerned(need: &Need<'_>, assignment: &Record) -> bool {
    assignment.text("role").ok().is_none_or(|role| need.roles.contains(&role))
}

pub(super) fn assignments<'a>(need: &Need<'_>, flight: &Record<'a>) -> Flow<Vec<Record<'a>>> {
    let mut assignments = flight.list("assignments")?;
    assignments.retain(|assignment| is_concerned(need, assignment));
    Ok(assignments)
}

fn ids_where(flights: &[Record], test: impl Fn(&Record) -> Flow<bool>) -> Flow<Value> {
    let id_if_so = |flight: &Record| Ok(test(flight)?.then_some(flight.text("id")?.to_owned()));
    flights.iter().map(id_if_so).flatten_ok().collect()
}

fn any(items: Vec<Record>, test: impl Fn(&Record) -> Flow<bool>) -> Flow<bool> {
    items.iter().try_fold(false, |found, item| Ok(test(item)? || found))
}

fn is_current(need: &Need<'_>, flight: &Record, assignment: &Record) -> Flow<bool> {
    let model = flight.one("aircraft")?.text("model")?;
    any(assignment.one("crew")?.list("typeRatings")?, |rating| {
        let expiry = rating.text("expiresAt")?.parse::<Timestamp>();
        let expiry = expiry.map_err(|error| give_up(format!("expiresAt is no time: {error}")))?;
        Ok(rating.text("model")? == model && expiry > need.question.now)
    })
}

fn may_fly(need: &Need<'_>, flight: &Record) -> Flow<bool> {
    Ok(!any(assignments(need, flight)?, |pilot| Ok(!is_current(need, flight, pilot)?))?)
}

fn crew_check(need: &Need<'_>, flight: &Record) -> Flow<Value> {
    let pilot = |assignment: &Record| {
        Ok(json!({
            "name": assignment.one("crew")?.text("name")?,
            "role": assignment.text("role")?,
            "current": is_current(need, flight, assignment)?,
        }))
    };
    Ok(json!({
        "aircraftModel": flight.one("aircraft")?.text("model")?,
        "pilots": assignments(need, flight)?.iter().map(pilot).collect::<Flow<Value>>()?,
        "mayFly": may_fly(need, flight)?,
    }))
}

fn is_grounded(flight: &Record) -> Flow<bool> {
    any(flight.one("aircraft")?.list("advisories")?, |advisory| {
        // Both are read, so that what is needed does not depend on the sample.
        let is_open = advisory.scalar("resolvedAt")?.is_null();
        Ok(advisory.flag("requiresGrounding")? && is_open)
    })
}

fn shares_base(need: &Need<'_>, flight: &Record) -> Flow<bool> {
    let home = flight.one("aircraft")?.text("homeBase")?;
    any(assignments(need, flight)?, |purser| Ok(purser.one("crew")?.text("base")? == home))
}
