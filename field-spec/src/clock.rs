//! The airline's present.

use jiff::Timestamp;

/// The airline's present, 2026-03-14T00:00:00Z. Nothing reads the wall clock.
pub const CLOCK: Timestamp = Timestamp::constant(1_773_446_400, 0);
