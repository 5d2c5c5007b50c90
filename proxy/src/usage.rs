//! One set of token counters for every provider.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The tokens of one call, or the sum over several. `None` is a counter that was not reported.
///
/// `input`, `cache_read` and `cache_write` are disjoint, whichever provider reported them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Prompt tokens that were neither read from the cache nor written to it.
    pub input: u64,
    /// Generated tokens, reasoning included.
    pub output: u64,
    /// Prompt tokens read from the cache.
    pub cache_read: Option<u64>,
    /// Prompt tokens written to the cache, for any lifetime.
    pub cache_write: Option<u64>,
    /// The part of `cache_write` that has the long lifetime: an hour at Anthropic, twelve at OpenAI.
    pub cache_write_1h: Option<u64>,
    /// The part of `output` that was reasoning.
    pub reasoning: Option<u64>,
}

/// Usage as a provider wrote it. Records keep it in this form, so that a later release can price
/// counters that this one does not know. Only its wire format can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReportedUsage(pub(crate) Value);

/// Why a call's usage does not give its whole bill.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UsageGap {
    #[error("the provider reported no usage that can be read")]
    NoUsage,
    #[error("a reply broke off before its final usage")]
    BrokeOff,
    #[error("the provider reported `{0}`, whose price toolcost cannot work out")]
    Unknown(String),
}

impl From<Value> for ReportedUsage {
    fn from(usage: Value) -> Self {
        Self(usage)
    }
}

impl Usage {
    /// The size of the whole prompt: all three input counters.
    pub fn prompt(&self) -> u64 {
        self.input.saturating_add(add_known(self.cache_read, self.cache_write).unwrap_or(0))
    }

    /// What is left of each counter after another's, or zero.
    #[must_use]
    pub fn saturating_sub(self, other: Self) -> Self {
        let less = |count: fn(Self) -> Option<u64>| {
            Some(count(self)?.saturating_sub(count(other).unwrap_or(0)))
        };
        Self {
            input: self.input.saturating_sub(other.input),
            output: self.output.saturating_sub(other.output),
            cache_read: less(|usage| usage.cache_read),
            cache_write: less(|usage| usage.cache_write),
            cache_write_1h: less(|usage| usage.cache_write_1h),
            reasoning: less(|usage| usage.reasoning),
        }
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_add(other.input),
            output: self.output.saturating_add(other.output),
            cache_read: add_known(self.cache_read, other.cache_read),
            cache_write: add_known(self.cache_write, other.cache_write),
            cache_write_1h: add_known(self.cache_write_1h, other.cache_write_1h),
            reasoning: add_known(self.reasoning, other.reasoning),
        }
    }
}

pub(crate) fn add_known(left: Option<u64>, right: Option<u64>) -> Option<u64> {
    left.into_iter().chain(right).reduce(u64::saturating_add)
}

/// A count, whether it is written `1000`, `1000.0` or `"1000"`.
pub fn token_count(value: &serde_json::Value) -> Option<u64> {
    let text = value.as_str().map(str::trim);
    value.as_u64().or_else(|| text?.parse().ok()).or_else(|| {
        let number = value.as_f64().or_else(|| text?.parse().ok())?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
    })
}

/// A count that may be absent. The outer `None` is something else in its place.
pub(crate) fn optional_count(value: &serde_json::Value) -> Option<Option<u64>> {
    if value.is_null() { Some(None) } else { token_count(value).map(Some) }
}
