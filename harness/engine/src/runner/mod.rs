//! Makes a matrix's runs and writes their records.

mod batches;
mod job;
mod prepared;
mod recorder;
mod resume;

pub use batches::{OnRunEnd, Runner};
pub use prepared::{FailedRun, PreparedRuns};
