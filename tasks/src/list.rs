//! The list of the built-in suites.

use std::sync::Arc;

use toolcost_engine::BuiltIns;

use crate::airline::Airline;
use crate::github::GitHub;

/// Every built-in suite.
pub fn built_ins() -> BuiltIns {
    built_ins_with(Airline::default())
}

/// As [`built_ins`], for a command that chooses the airline's data or backend.
pub fn built_ins_with(airline: Airline) -> BuiltIns {
    BuiltIns::new(vec![Arc::new(airline), Arc::new(GitHub)])
}
