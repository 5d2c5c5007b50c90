//! Makes a matrix's runs and writes their records.

mod batches;
mod cell_tools;
mod changed_data;
mod job;
mod pending_calls;
mod prepared;
mod read_only;
mod recorder;
mod refused;
mod reset;
mod resume;
mod settings;
mod writing;

pub use batches::{OnRunEnd, Runner};
pub use prepared::{FailedRun, PreparedRuns};
