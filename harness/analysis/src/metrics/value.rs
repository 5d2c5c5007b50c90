//! A value in a table of figures.

use std::collections::BTreeSet;

use itertools::Itertools;
use toolcost_suite::Gateway;

use super::flag::Flag;
use super::outcome::Outcome;
use super::proof::Proof;

#[derive(Clone, Debug, PartialEq)]
pub enum ColumnValue {
    Unknown,
    Integer(i128),
    Real(f64),
    Text(String),
}

/// One line of a CSV file: each column's name, and its value.
pub type Columns = Vec<(String, ColumnValue)>;

/// Names some values.
pub fn columns<const N: usize>(named: [(&str, ColumnValue); N]) -> Columns {
    named.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

impl ColumnValue {
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            Self::Unknown | Self::Text(_) => None,
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for ColumnValue {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Unknown, Into::into)
    }
}

impl From<f64> for ColumnValue {
    fn from(number: f64) -> Self {
        if number.is_finite() { Self::Real(number) } else { Self::Unknown }
    }
}

impl From<BTreeSet<Flag>> for ColumnValue {
    fn from(flags: BTreeSet<Flag>) -> Self {
        Self::Text(flags.iter().join(" "))
    }
}

macro_rules! convert {
    ($($type:ty),* => |$value:ident| $converted:expr) => {
        $(impl From<$type> for ColumnValue {
            fn from($value: $type) -> Self {
                $converted
            }
        })*
    };
}

convert!(u32, u64, usize, i64 => |number| Self::Integer(number as i128));
convert!(&str, String, bool, Outcome, Proof, Gateway => |word| Self::Text(word.to_string()));
