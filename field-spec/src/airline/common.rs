//! What every entity shares.

use crate::types::{Field, Kind};

/// A timestamp that belongs to no airport.
pub(super) const UTC: Kind = Kind::Timestamp { local_to: None };

pub(super) fn updated_at() -> Field {
    Field::new("updatedAt", UTC, "When the record last changed.", |d| d.instant(-20..=-1))
}
