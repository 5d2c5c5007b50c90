//! Tests against the outside programs that are slowest to install. `.ci/full` runs them.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

#[path = "../support/mod.rs"]
mod support;

mod agents;
mod apollo_mcp;
mod bill;
mod bill_advice;
mod bill_defaults;
mod github;
mod local_model;
mod mesh;
mod netbox_example;
mod outlines;
mod packagings;
mod printed_settings;
mod soak;
mod task_tools;
mod trim;
