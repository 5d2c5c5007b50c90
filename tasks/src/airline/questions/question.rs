//! The questions of the airline suite.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr, VariantArray};
use toolcost_field_spec::{CLOCK, Record};

/// The airport whose departures are asked about.
pub(super) const HUB: &str = "SFO";
/// The largest sample. It is also the longest list that the services accept.
const MAX_SIZE: u32 = 500;

/// The fields that M1's prompt asks for.
pub(crate) const DEPARTURE_FIELDS: &[&str] = &["flightNumber", "scheduledDeparture", "gate"];

/// The fields that M5's prompt asks for.
pub(crate) const BRIEFING_FIELDS: &[&str] = &[
    "id",
    "flightNumber",
    "carrier",
    "status",
    "origin",
    "destination",
    "scheduledDeparture",
    "estimatedDeparture",
    "scheduledArrival",
    "terminal",
    "gate",
    "arrivalTerminal",
    "arrivalGate",
    "baggageBelt",
    "distanceKm",
    "blockMinutes",
];

/// A kind of question. Its name is that of its generator in a suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Topic {
    /// M1: departure time and gate.
    Departures,
    /// M2: one flight's aircraft and pilots.
    CrewCheck,
    /// M3: whether every pilot is current.
    Currency,
    /// M4: which aircraft are grounded.
    Groundings,
    /// M5: many fields of each flight.
    Briefings,
    /// M6: which pursers share their aircraft's base.
    CabinBases,
}

impl Topic {
    pub(crate) fn sizes(self) -> RangeInclusive<u32> {
        match self {
            Self::CrewCheck => 1..=1,
            Self::Departures | Self::Briefings => 1..=MAX_SIZE,
            Self::Groundings => 2..=MAX_SIZE,
            // Fewer cannot hold both a minority and a majority.
            Self::Currency | Self::CabinBases => 3..=MAX_SIZE,
        }
    }

    /// What its prompt must contain.
    pub(crate) fn placeholders(self) -> &'static [&'static str] {
        match self {
            Self::Groundings => &["{now}", "{n}", "{origin}"],
            _ => &["{now}", "{flights}"],
        }
    }
}

/// What one prompt asks, and nothing that it does not say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub topic: Topic,
    pub flights: Flights,
    pub now: Timestamp,
}

/// How a prompt names its flights.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flights {
    Numbers(Vec<String>),
    Ids(Vec<String>),
    FirstFrom { origin: String, count: usize },
}

impl Question {
    pub(crate) fn about(topic: Topic, sample: &[&Record]) -> Self {
        let each =
            |field| sample.iter().filter_map(|flight| flight.text(field)).map(Into::into).collect();
        let flights = match topic {
            Topic::Departures => Flights::Numbers(each("flightNumber")),
            Topic::Groundings => Flights::FirstFrom { origin: HUB.into(), count: sample.len() },
            _ => Flights::Ids(each("id")),
        };
        Self { topic, flights, now: CLOCK }
    }

    /// The prompt with its placeholders filled in.
    pub(crate) fn fill(&self, prompt: &str) -> String {
        let prompt = prompt.replace("{now}", &self.now.to_string());
        match &self.flights {
            Flights::Numbers(names) | Flights::Ids(names) => prompt
                .replace("{n}", &names.len().to_string())
                .replace("{flights}", &names.join(", ")),
            Flights::FirstFrom { origin, count } => {
                prompt.replace("{n}", &count.to_string()).replace("{origin}", origin)
            }
        }
    }
}
