//! How a run ended, once its answer is graded.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::observed::EndReason;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    Correct,
    Wrong,
    Unparsable,
    /// A script threw, was refused, or did not get the facts back.
    ScriptFailed,
    /// It gave no answer, for this reason.
    Stopped(EndReason),
    /// Its process was killed, or it is still going on.
    #[default]
    Interrupted,
}

impl Outcome {
    pub const UNABLE: Self = Self::Stopped(EndReason::Unable);

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Correct | Self::Wrong | Self::Unparsable)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Correct => f.write_str("correct"),
            Self::Wrong => f.write_str("wrong"),
            Self::Unparsable => f.write_str("unparsable"),
            Self::ScriptFailed => f.write_str("script_failed"),
            Self::Stopped(cause) => cause.fmt(f),
            Self::Interrupted => f.write_str("interrupted"),
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
