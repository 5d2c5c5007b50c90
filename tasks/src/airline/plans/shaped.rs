//! Plans for the tools that were shaped to the questions: ask, and copy the verdicts out.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_suite::{Call, Flow, History, give_up};

use super::answer::{from_flights, record};
use super::need::{MAX_PAGE, Need};
use super::read::{Record, records};
use crate::airline::questions::{Flights, Topic};

pub(super) fn answer<'t>(history: &mut History<'t>, need: &Need<'_>) -> Flow<Value> {
    let mut ask = |keys: &[String], call: &dyn Fn(&[String]) -> Call| -> Flow<Vec<Record<'t>>> {
        let results = history.json_round(need.batches(keys, MAX_PAGE).map(call))?;
        Ok(results.into_iter().flat_map(records).collect())
    };
    let check = |ids: &[String]| {
        Call::new("check_pilots", json!({ "flightIds": ids, "asOf": need.question.now }))
    };
    match (need.question.topic, &need.question.flights) {
        (Topic::Departures, Flights::Numbers(numbers)) => {
            let call =
                |batch: &[String]| Call::new("get_departures", json!({ "flightNumbers": batch }));
            from_flights(need, &ask(numbers, &call)?)
        }
        (Topic::CrewCheck, Flights::Ids(ids)) => {
            let flight = ask(ids, &check)?.pop().ok_or_else(|| give_up("no flight came back"))?;
            let shown = ["name", "role", "current"].map(String::from);
            let pilots = flight.list("pilots")?.into_iter().map(|pilot| record(&pilot, &shown));
            Ok(json!({
                "aircraftModel": flight.text("model")?,
                "pilots": pilots.collect::<Flow<Value>>()?,
                "mayFly": flight.flag("allCurrent")?,
            }))
        }
        (Topic::Currency, Flights::Ids(ids)) => {
            let flights = ask(ids, &check)?;
            flights
                .iter()
                .map(|flight| Ok((flight.text("id")?, flight.flag("allCurrent")?)))
                .collect()
        }
        (Topic::Groundings, Flights::FirstFrom { origin, count }) => {
            let call =
                Call::new("find_grounded_departures", json!({ "origin": origin, "first": count }));
            let found = Record::from(history.json_call(call)?);
            found.list("grounded")?.iter().map(|flight| flight.text("id")).try_collect()
        }
        _ => Err(give_up("no tool was shaped to this question")),
    }
}
