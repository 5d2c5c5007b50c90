//! The airline's three services.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

/// One of the airline's three services. Each owns its entities and holds no other's data.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Service {
    /// Flights.
    Scheduling,
    /// Aircraft and their advisories.
    Fleet,
    /// Crew members and their assignments.
    Personnel,
}

impl Service {
    /// Every service, in the order of their ports.
    pub const ALL: [Self; 3] = [Self::Scheduling, Self::Fleet, Self::Personnel];

    /// What the service is responsible for.
    pub fn description(self) -> &'static str {
        match self {
            Self::Scheduling => "The flight schedule: routes, times, gates and loads.",
            Self::Fleet => "The fleet: aircraft, their maintenance state and their advisories.",
            Self::Personnel => {
                "Crew members, their qualifications and their assignments to flights."
            }
        }
    }
}
