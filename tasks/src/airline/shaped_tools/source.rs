//! What the shaped tools read, from either backend.

use async_trait::async_trait;
use serde::de::DeserializeOwned;

use super::records::{CrewedFlight, Departure, FleetFlight};

/// The most records that the airline's services put in a page, and the most keys in a call.
pub(super) const PAGE: usize = 200;

/// A backend's failure, in words for the model.
pub(super) type Fetched<T> = Result<Vec<T>, String>;

#[async_trait]
pub(super) trait Source: Send + Sync {
    /// The flights with these numbers, in id order.
    async fn departures(&self, numbers: &[String]) -> Fetched<Departure>;
    /// These flights, with their aircraft's model and their pilots.
    async fn crewed(&self, ids: &[String]) -> Fetched<CrewedFlight>;
    /// An airport's first departures, with their aircraft's advisories.
    async fn first_from(&self, origin: &str, count: usize) -> Fetched<FleetFlight>;
}

pub(super) fn parse<T: DeserializeOwned>(body: &str) -> Result<T, String> {
    serde_json::from_str(body)
        .map_err(|error| format!("The airline's API gave an unexpected reply: {error}"))
}
