//! What is measured of each run.

mod flag;
mod outcome;
mod proof;
mod table;
mod value;

pub use flag::Flag;
pub use outcome::Outcome;
pub use proof::Proof;
pub use table::{Figures, Metric, Unit};
pub use value::{ColumnValue, Columns, columns};
