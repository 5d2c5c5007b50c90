//! The airline backend on the network: started in this process, or already running.

mod apps;
mod error;
mod health;
mod listen;
mod location;
mod part;
mod router;
mod start;

pub(super) use apps::LOOK;
pub(super) use apps::{long_lived_app, open_backend};
pub use error::StackError;
pub(super) use health::client;
pub use health::{HealthCheck, PartState};
pub(super) use listen::on_port;
pub(crate) use location::loopback;
pub use location::{Location, PartUrl, Ports, Running, Urls};
pub use part::StackPart;
pub use router::APOLLO_ROUTER;
pub use start::{Layout, Stack};
