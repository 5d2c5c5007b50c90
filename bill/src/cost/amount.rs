//! Tokens with their cost.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Amount {
    /// Counted again on each call that carried them.
    pub(crate) tokens: f64,
    /// Of those among them that have a price. `None` if none has.
    pub(crate) usd: Option<f64>,
}

impl Amount {
    pub(crate) fn dollars(usd: Option<f64>) -> Self {
        Self { tokens: 0.0, usd }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { tokens: self.tokens * factor, usd: self.usd.map(|usd| usd * factor) }
    }

    /// Its share of a whole's dollars.
    pub(crate) fn share_of(self, whole: Self) -> Option<f64> {
        Some(self.usd? / whole.usd.filter(|usd| *usd > 0.0)?)
    }

    pub(crate) fn whole_tokens(self) -> u64 {
        self.tokens.round() as u64
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let usd = self.usd.zip(other.usd).map(|(a, b)| a + b).or(self.usd).or(other.usd);
        Self { tokens: self.tokens + other.tokens, usd }
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

/// Sorts the most expensive first, and what has no price last. Equals keep their order.
pub(crate) fn most_expensive_first<T>(rows: &mut [T], usd: impl Fn(&T) -> Option<f64>) {
    rows.sort_by(|a, b| usd(b).unwrap_or(-1.0).total_cmp(&usd(a).unwrap_or(-1.0)));
}
