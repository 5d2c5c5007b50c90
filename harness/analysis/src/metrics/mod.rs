//! What is measured of each run.

mod flag;
mod outcome;
mod table;
mod value;

pub use flag::Flag;
pub use outcome::Outcome;
pub use table::{Figures, Metric, Unit};
pub use value::{ColumnValue, Columns, columns};
