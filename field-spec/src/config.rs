//! The settings that choose the data and how REST serves it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// Whether the airline's REST services honour `?fields=`.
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
pub enum PayloadProfile {
    /// `?fields=` is accepted and ignored.
    Fat,
    /// `?fields=` narrows the response.
    Lean,
}

/// Everything that the data depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct FixtureConfig {
    /// Chooses the values.
    pub seed: u64,
    /// Multiplies the number of records.
    pub scale: u32,
    /// Further fields on each of the airline's four resources. No task needs them.
    pub extra_fields: u32,
    /// Further resources, each one REST endpoint and one GraphQL root. No task needs them.
    pub extra_endpoints: u32,
}

impl Default for FixtureConfig {
    fn default() -> Self {
        Self { seed: 1, scale: 1, extra_fields: 0, extra_endpoints: 0 }
    }
}

/// A setting that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{setting} is {value}; choose a value from {} to {}", .range.start(), .range.end())]
pub struct ConfigError {
    setting: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
}

impl FixtureConfig {
    /// Checks each setting's range without generating anything.
    pub fn check(self) -> Result<(), ConfigError> {
        let settings = [
            ("the data scale", self.scale, 1..=50),
            // Bounds the product too: the extra values alone take about 0.6 MB per field and scale.
            ("the number of extra fields", self.extra_fields, 0..=1000 / self.scale.max(1)),
            ("the number of extra endpoints", self.extra_endpoints, 0..=500),
        ];
        match settings.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((setting, value, range)) => Err(ConfigError { setting, value, range }),
            None => Ok(()),
        }
    }
}
