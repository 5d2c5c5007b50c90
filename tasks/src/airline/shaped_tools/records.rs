//! The airline's records, as far as the shaped tools read them.

use jiff::Timestamp;
use serde::{Deserialize, Deserializer};

/// Reads a value that GraphQL gives bare, and REST inside an object.
pub(super) fn unpadded<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<T, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Styled<T> {
        Bare(T),
        Time { utc: T },
        Coded { code: T },
        Key { id: T },
    }
    let (Styled::Bare(value)
    | Styled::Time { utc: value }
    | Styled::Coded { code: value }
    | Styled::Key { id: value }) = Styled::deserialize(from)?;
    Ok(value)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Departure {
    pub flight_number: String,
    #[serde(deserialize_with = "unpadded")]
    pub scheduled_departure: Timestamp,
    pub gate: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct CrewedFlight {
    pub id: String,
    pub aircraft: AircraftModel,
    /// Its pilots' only.
    pub assignments: Vec<Duty>,
}

#[derive(Clone, Deserialize)]
pub(super) struct AircraftModel {
    #[serde(deserialize_with = "unpadded")]
    pub model: String,
}

#[derive(Deserialize)]
pub(super) struct Duty {
    pub role: String,
    pub crew: Pilot,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Pilot {
    pub name: String,
    pub type_ratings: Vec<Rating>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Rating {
    #[serde(deserialize_with = "unpadded")]
    pub model: String,
    #[serde(deserialize_with = "unpadded")]
    pub expires_at: Timestamp,
}

#[derive(Deserialize)]
pub(super) struct FleetFlight {
    pub id: String,
    pub aircraft: AdvisedAircraft,
}

#[derive(Clone, Deserialize)]
pub(super) struct AdvisedAircraft {
    pub registration: String,
    pub advisories: Vec<Advisory>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Advisory {
    pub reference: String,
    pub description: String,
    pub requires_grounding: bool,
    #[serde(deserialize_with = "unpadded")]
    pub resolved_at: Option<Timestamp>,
}
