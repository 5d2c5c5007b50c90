//! The binary, end to end, with nothing else installed.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod agents;
mod any_api;
mod bill;
mod budget;
mod call;
mod call_log;
mod capture;
mod clean;
mod defaults;
mod faults;
mod github;
mod grade;
mod identity;
mod manual;
mod money;
mod outages;
mod own_suite;
mod paid;
mod placement;
mod providers;
mod proxy;
mod published;
mod questions;
mod reference;
mod released;
mod report;
mod result_shapes;
mod run;
mod scripts;
mod search;
mod secrets;
mod shaped;
mod shared;
mod skill;
mod stack;
mod stack_page;
mod study;
mod sub_agent;
mod sweep;
mod task_tools;
mod tool_search;
mod trim;
mod versions;
mod weigh;
mod writes;
