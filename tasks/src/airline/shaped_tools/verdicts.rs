//! The tools' results: verdicts with their evidence, in the order asked.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::records::{CrewedFlight, Departure, Duty, FleetFlight};

const NOT_FOUND: &str = "no such flight";

pub(super) fn departures(numbers: &[String], flights: &[Departure]) -> Value {
    let entries = numbers.iter().flat_map(|number| {
        let with_number = flights.iter().filter(|flight| flight.flight_number == *number);
        let entry = |flight: &Departure| {
            json!({ "flightNumber": number, "scheduledDeparture": flight.scheduled_departure, "gate": flight.gate })
        };
        let found: Vec<_> = with_number.map(entry).collect();
        if found.is_empty() { vec![json!({ "flightNumber": number, "error": NOT_FOUND })] } else { found }
    });
    entries.collect()
}

pub(super) fn pilots(ids: &[String], flights: &[CrewedFlight], as_of: Timestamp) -> Value {
    let entry = |id: &String| {
        let Some(flight) = flights.iter().find(|flight| flight.id == *id) else {
            return json!({ "id": id, "error": NOT_FOUND });
        };
        let expiry = |duty: &Duty| {
            let held = duty
                .crew
                .type_ratings
                .iter()
                .filter(|rating| rating.model == flight.aircraft.model);
            held.map(|rating| rating.expires_at).max()
        };
        let is_current = |duty: &Duty| expiry(duty) > Some(as_of);
        let pilot = |duty: &Duty| json!({ "name": duty.crew.name, "role": duty.role, "current": is_current(duty), "expiresAt": expiry(duty) });
        json!({
            "id": id,
            "allCurrent": flight.assignments.iter().all(is_current),
            "model": flight.aircraft.model,
            "pilots": flight.assignments.iter().map(pilot).collect::<Value>(),
        })
    };
    ids.iter().map(entry).collect()
}

pub(super) fn groundings(flights: &[FleetFlight]) -> Value {
    let (mut grounded, mut clear) = (Vec::new(), Vec::new());
    for FleetFlight { id, aircraft } in flights {
        let open = aircraft
            .advisories
            .iter()
            .filter(|advisory| advisory.requires_grounding && advisory.resolved_at.is_none());
        let open: Vec<_> = open
            .map(|advisory| json!({ "reference": advisory.reference, "description": advisory.description }))
            .collect();
        if open.is_empty() {
            clear.push(id);
        } else {
            grounded.push(
                json!({ "id": id, "registration": aircraft.registration, "openGroundings": open }),
            );
        }
    }
    json!({ "grounded": grounded, "clear": clear })
}
