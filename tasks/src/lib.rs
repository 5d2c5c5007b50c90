//! Benchmark suites: their format, tasks, expected answers and scripted plans.
//!
//! A suite pairs *conditions* (ways of packaging an API as tools) with *tasks* (questions whose
//! answers are known). This crate knows nothing of how they are run or reported.

mod airline;
mod cell;
mod comparison;
mod gateway;
mod instance;
mod script;
mod starter;
mod suite;
mod yaml;

pub use airline::{ShapedApi, shaped_tools};
pub use cell::{Cell, PayloadProfile};
pub use comparison::{Comparison, Expectation, Measure, Rung};
pub use gateway::Gateway;
pub use instance::{Evidence, Expected, Fact, Instance, Parameters};
pub use script::{Exchange, Plan, PlannedCall, Script, ShownTool, Step, Strategy, missing_facts};
pub use starter::{Subject, starter_files};
pub use suite::{
    Condition, ConditionOutline, GraphApi, InstanceError, OperationFile, Outline, OwnGraphApi,
    OwnRestApi, Program, RestApi, ShapedBackend, Source, Suite, Surface, Task, Template, Transport,
    Truth, UnsetVariable,
};
pub use yaml::Problems;
