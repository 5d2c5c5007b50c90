//! What a tool call asks of the API behind it.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

tokio::task_local! {
    static TRAFFIC: Cell<Traffic>;
}

/// Requests to an API, and the size of their answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traffic {
    /// How many requests were sent.
    pub requests: u64,
    /// The bytes of the responses' bodies.
    pub response_bytes: u64,
    /// Whether a request found nothing to connect to, or lost its connection.
    pub was_unreachable: bool,
}

/// Runs a call of a built-in tool set and counts its requests alone, whatever else runs beside it.
/// Requests on the far side of a [`Client`](crate::Client) cannot be seen.
pub async fn with_traffic<T>(call: impl Future<Output = T>) -> (T, Traffic) {
    TRAFFIC.scope(Cell::default(), async { (call.await, TRAFFIC.with(Cell::get)) }).await
}

/// Adds to the count of the surrounding [`with_traffic`], if there is one.
pub(crate) fn count(requests: u64, response_bytes: usize) {
    let _ = TRAFFIC.try_with(|total| {
        total.update(|earlier| Traffic {
            requests: earlier.requests + requests,
            response_bytes: earlier.response_bytes + response_bytes as u64,
            ..earlier
        });
    });
}

pub(crate) fn note_unreachable() {
    let _ = TRAFFIC
        .try_with(|total| total.update(|earlier| Traffic { was_unreachable: true, ..earlier }));
}
