//! Grading and reporting, on the records of real runs.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

#[path = "../support/mod.rs"]
mod support;

mod answer;
mod grading;
mod recorded;
mod report;
mod weigh;
