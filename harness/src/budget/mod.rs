//! Exact budgets: what each cell and task costs under the scripted models, and a gate on any change.

mod compare;
mod file;
mod measure;

pub(crate) use compare::changes;
pub(crate) use file::{Budget, Scope};
pub(crate) use measure::{Measured, measure, read_runs};

#[cfg(test)]
mod tests;
