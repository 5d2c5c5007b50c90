//! The reasoning: from flights, joined to their aircraft and crew, to the answer.

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Map, Value, json};
use toolcost_suite::{Flow, give_up};

use super::need::Need;
use super::read::{field, flag, list, scalar, text};
use crate::airline::questions::{Flights, Topic};

pub(super) fn from_flights(need: &Need<'_>, flights: &[Value]) -> Flow<Value> {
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
            let verdict = |flight| Ok((text(flight, "id")?, may_fly(need, flight)?));
            flights.iter().map(verdict).collect()
        }
        Topic::Groundings => ids_where(flights, is_grounded),
        Topic::CabinBases => ids_where(flights, |flight| shares_base(need, flight)),
    }
}

/// These fields of a record, without padding.
pub(super) fn record(from: &Value, names: &[String]) -> Flow<Value> {
    let entry = |name: &String| Ok((name.clone(), scalar(from, name)?.clone()));
    names.iter().map(entry).collect::<Flow<Map<_, _>>>().map(Value::Object)
}

/// Whether an assignment is one that the question is about. One that does not show its role was
/// chosen by role at the server.
pub(super) fn is_concerned(need: &Need<'_>, assignment: &Value) -> bool {
    text(assignment, "role").ok().is_none_or(|role| need.roles.contains(&role))
}

fn assignments<'a>(need: &Need<'_>, flight: &'a Value) -> Flow<Vec<&'a Value>> {
    Ok(list(flight, "assignments")?
        .iter()
        .filter(|assignment| is_concerned(need, assignment))
        .collect())
}

fn ids_where(flights: &[Value], test: impl Fn(&Value) -> Flow<bool>) -> Flow<Value> {
    let id_if_so = |flight| Ok(test(flight)?.then_some(text(flight, "id")?));
    flights.iter().map(id_if_so).flatten_ok().collect()
}

fn any<'a>(
    items: impl IntoIterator<Item = &'a Value>,
    test: impl Fn(&Value) -> Flow<bool>,
) -> Flow<bool> {
    items.into_iter().try_fold(false, |found, item| Ok(test(item)? || found))
}

fn is_current(need: &Need<'_>, flight: &Value, assignment: &Value) -> Flow<bool> {
    let model = text(field(flight, "aircraft")?, "model")?;
    any(list(field(assignment, "crew")?, "typeRatings")?, |rating| {
        let expiry = text(rating, "expiresAt")?.parse::<Timestamp>();
        let expiry = expiry.map_err(|error| give_up(format!("expiresAt is no time: {error}")))?;
        Ok(text(rating, "model")? == model && expiry > need.question.now)
    })
}

fn may_fly(need: &Need<'_>, flight: &Value) -> Flow<bool> {
    Ok(!any(assignments(need, flight)?, |pilot| Ok(!is_current(need, flight, pilot)?))?)
}

fn crew_check(need: &Need<'_>, flight: &Value) -> Flow<Value> {
    let pilot = |assignment| {
        Ok(json!({
            "name": text(field(assignment, "crew")?, "name")?,
            "role": text(assignment, "role")?,
            "current": is_current(need, flight, assignment)?,
        }))
    };
    Ok(json!({
        "aircraftModel": text(field(flight, "aircraft")?, "model")?,
        "pilots": assignments(need, flight)?.into_iter().map(pilot).collect::<Flow<Value>>()?,
        "mayFly": may_fly(need, flight)?,
    }))
}

fn is_grounded(flight: &Value) -> Flow<bool> {
    any(list(field(flight, "aircraft")?, "advisories")?, |advisory| {
        Ok(flag(advisory, "requiresGrounding")? && field(advisory, "resolvedAt")?.is_null())
    })
}

fn shares_base(need: &Need<'_>, flight: &Value) -> Flow<bool> {
    let home = text(field(flight, "aircraft")?, "homeBase")?;
    any(assignments(need, flight)?, |purser| Ok(text(field(purser, "crew")?, "base")? == home))
}
