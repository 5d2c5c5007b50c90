//! The binary, end to end, with nothing else installed.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

#[path = "../support/mod.rs"]
mod support;

mod capture;
mod clean;
mod run;
mod shared;
mod stack;
mod sweep;
