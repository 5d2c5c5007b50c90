//! Makes a matrix's runs and writes their records.

mod batches;
mod cell_tools;
mod job;
mod prepared;
mod recorder;
mod refused;
mod resume;
mod settings;

pub use batches::{OnRunEnd, Runner};
pub use prepared::{FailedRun, PreparedRuns};
