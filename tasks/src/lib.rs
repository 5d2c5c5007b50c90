//! Benchmark suites: their format, tasks, expected answers and scripted plans.
//!
//! A suite pairs *conditions* (ways of packaging an API as tools) with *tasks* (questions whose
//! answers are known). This crate knows nothing of how they are run or reported.

mod airline;
mod cell;
mod comparison;
mod instance;
mod script;

pub use cell::{Cell, PayloadProfile};
pub use comparison::{Comparison, Expectation, Measure, Rung};
pub use instance::{Evidence, Expected, Fact, Instance, Parameters};
pub use script::{Exchange, PlannedCall, ShownTool, Step, Strategy};
