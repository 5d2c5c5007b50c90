//! The colour of each side of the comparison. `base.css` has the same, as variables.

use strum::{Display, VariantArray};
use toolcost_suite::Protocol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Rest,
    GraphQl,
    Other,
}

impl From<Option<Protocol>> for Tone {
    fn from(protocol: Option<Protocol>) -> Self {
        match protocol {
            Some(Protocol::Rest) => Self::Rest,
            Some(Protocol::GraphQl) => Self::GraphQl,
            None => Self::Other,
        }
    }
}

impl Tone {
    pub(crate) fn colour(self) -> &'static str {
        match self {
            Self::Rest => "#dd6b20",
            Self::GraphQl => "#9257e0",
            Self::Other => "#1496a0",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rest => "REST",
            Self::GraphQl => "GraphQL",
            Self::Other => "Other designs",
        }
    }
}
