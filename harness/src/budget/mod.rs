//! Makes the runs that a budget covers.

mod measure;

pub(crate) use measure::{measure, read_runs};

#[cfg(test)]
mod tests;
