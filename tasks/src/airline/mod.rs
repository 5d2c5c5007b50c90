//! The airline suite: its questions and plans, its shaped tools, and the stack that serves it.

mod attempts;
mod backend;
mod built_in;
mod clients;
mod definition;
mod generate;
mod mcp_service;
mod page;
mod plans;
mod questions;
mod recent_calls;
mod serve;
mod servers;
mod service_settings;
mod shaped_tools;
pub mod stack;
mod stored;
pub mod sweep;
mod watch;

pub use built_in::{Airline, Hosting};
pub use clients::{ClientSetting, StdioCommand, client_settings};
pub use generate::generate;
pub use mcp_service::McpService;
pub use serve::{WholeStack, part_app};
pub use service_settings::{LogFolder, ServiceSettings, StartedBy};
pub use shaped_tools::{ShapedApi, shaped_tools};
pub use stack::{APOLLO_ROUTER, HealthCheck, Location, PartUrl, Ports, StackPart};
pub use stored::check_stored_answers;
pub use sweep::{Knob, SweepRequest, sweep};
