//! The airline backend on the network: started in this process, or already running.

mod error;
mod health;
mod listen;
mod location;
mod part;
mod router;
mod start;

pub use error::StackError;
pub use health::HealthCheck;
pub(super) use listen::on_port;
pub(crate) use location::loopback;
pub use location::{Location, PartUrl, Ports, Running, Urls};
pub use part::StackPart;
pub use router::APOLLO_ROUTER;
pub(super) use start::app;
pub use start::{Layout, Stack};
