//! The airline suite: its questions and plans, its shaped tools, and the stack that serves it.

mod backend;
mod built_in;
mod clients;
mod definition;
mod generate;
mod mcp_service;
mod plans;
mod questions;
mod serve;
mod shaped_tools;
pub mod stack;
mod stored;
pub mod sweep;

pub use built_in::{Airline, Hosting};
pub use clients::client_settings;
pub use generate::generate;
pub use mcp_service::McpService;
pub use serve::{WholeStack, part_app};
pub use shaped_tools::{ShapedApi, shaped_tools};
pub use stack::{APOLLO_ROUTER, HealthCheck, Location, PartUrl, Ports, StackPart};
pub use stored::check_stored_answers;
pub use sweep::{Knob, SweepRequest, sweep};
