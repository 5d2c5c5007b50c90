//! Whether a field of a result was used.

use serde::Serialize;

/// Of several pieces of evidence, the greatest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    NotSeen,
    /// Its values cannot show it, or match one that was used but might do so by chance.
    Unknown,
    Seen,
}
