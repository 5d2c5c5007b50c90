//! Tests against programs that nobody here wrote. `.ci/run` installs them; a missing one fails.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

#[path = "../support/mod.rs"]
mod support;

mod api_checkers;
mod bill_page;
mod differential;
mod gitea;
mod gitea_example;
mod github_documents;
mod mcp;
mod official_clients;
mod postgres;
mod report_page;
mod script_types;
mod search_quality;
mod stack_page;
mod trim_wrapper;
mod up_with_router;
mod your_api;
