//! Exact budgets: what each cell and task costs under the scripted models, and a gate on any change.

mod compare;
mod file;
mod measured;

pub use compare::changes;
pub use file::{Budget, Scope};
pub use measured::{Measured, read_runs};
