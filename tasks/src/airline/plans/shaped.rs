//! Plans for the tools that were shaped to the questions: ask, and copy the verdicts out.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_suite::{Call, Flow, History, give_up};

use super::answer::{from_flights, record};
use super::need::{MAX_PAGE, Need};
use super::read::{flag, list, records, text};
use crate::airline::questions::{Flights, Topic};

pub(super) fn answer(history: &mut History<'_>, need: &Need<'_>) -> Flow<Value> {
    let mut ask = |keys: &[String], call: &dyn Fn(&[String]) -> Call| -> Flow<Vec<Value>> {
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
            let flight = ask(ids, &check)?.pop().unwrap_or_default();
            let shown = ["name", "role", "current"].map(String::from);
            let pilots = list(&flight, "pilots")?.iter().map(|pilot| record(pilot, &shown));
            Ok(json!({
                "aircraftModel": text(&flight, "model")?,
                "pilots": pilots.collect::<Flow<Value>>()?,
                "mayFly": flag(&flight, "allCurrent")?,
            }))
        }
        (Topic::Currency, Flights::Ids(ids)) => {
            let flights = ask(ids, &check)?;
            flights
                .iter()
                .map(|flight| Ok((text(flight, "id")?, flag(flight, "allCurrent")?)))
                .collect()
        }
        (Topic::Groundings, Flights::FirstFrom { origin, count }) => {
            let call =
                Call::new("find_grounded_departures", json!({ "origin": origin, "first": count }));
            let found = history.json_round([call])?.pop().unwrap_or_default();
            list(&found, "grounded")?.iter().map(|flight| text(flight, "id")).try_collect()
        }
        _ => Err(give_up("no tool was shaped to this question")),
    }
}
