//! The list of the built-in suites.

use std::sync::Arc;

use toolcost_engine::BuiltIns;

use crate::airline::Airline;
use crate::github::GitHub;

/// Every built-in suite. The airline is passed in, since commands choose its data and its backend.
pub fn built_ins(airline: Airline) -> BuiltIns {
    BuiltIns::new(vec![Arc::new(airline), Arc::new(GitHub)])
}
