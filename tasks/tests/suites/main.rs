//! The suite format, and the airline's tasks and plans against real servers.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod budget;
mod format;
mod honesty;
mod plans;
mod replay;
mod samples;
mod shaped;
mod support;
