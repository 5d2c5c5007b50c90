//! How much work the backend has done.

use std::ops::Sub;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::HttpBody;
use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};

/// Totals since the backend opened. Health checks, schemas and documentation pages do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// HTTP requests answered, refusals included.
    pub requests: u64,
    /// Bytes in their response bodies.
    pub response_bytes: u64,
    /// SQL statements run for them.
    pub sql_statements: u64,
}

impl Sub for Counters {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            requests: self.requests.saturating_sub(earlier.requests),
            response_bytes: self.response_bytes.saturating_sub(earlier.response_bytes),
            sql_statements: self.sql_statements.saturating_sub(earlier.sql_statements),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Meter {
    requests: AtomicU64,
    response_bytes: AtomicU64,
    sql_statements: AtomicU64,
}

impl Meter {
    pub(crate) fn count_statement(&self) {
        self.sql_statements.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn read(&self) -> Counters {
        Counters {
            requests: self.requests.load(Ordering::Relaxed),
            response_bytes: self.response_bytes.load(Ordering::Relaxed),
            sql_statements: self.sql_statements.load(Ordering::Relaxed),
        }
    }
}

/// Middleware that counts a response. Every body here is built whole, so its size is known.
pub(crate) async fn count_response(
    State(meter): State<Arc<Meter>>,
    response: Response,
) -> Response {
    meter.requests.fetch_add(1, Ordering::Relaxed);
    meter.response_bytes.fetch_add(response.body().size_hint().lower(), Ordering::Relaxed);
    response
}
