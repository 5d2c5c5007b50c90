//! The one key that results are grouped by.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// Whether a built-in REST API honours field selection.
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
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Profile {
    /// It ignores the selection.
    Fat,
    /// It narrows the response.
    Lean,
}

/// A condition with its payload profile, shown as `M-R1-fat`, or as `M-G1` where none applies.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The condition's id.
    pub condition: String,
    /// The profile, for a condition whose payloads depend on one.
    pub profile: Option<Profile>,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.profile {
            Some(profile) => f.pad(&format!("{}-{profile}", self.condition)),
            None => f.pad(&self.condition),
        }
    }
}
