//! Where a capability should live: one tool body, measured in four placements.

mod backend;
mod capability;
mod context_cost;
mod conversations;
mod dispatch;
mod error;
mod experiment;
mod failure;
mod hosting;
mod injection;
mod latency;
mod maintenance;
mod placement;
#[warn(clippy::float_arithmetic)]
mod summary;
#[warn(clippy::float_arithmetic)]
mod thresholds;

pub use context_cost::Rules;
pub use error::PlacementError;
pub use experiment::{Measurements, measure};
pub use hosting::serve;
pub use injection::PROBES;
pub use maintenance::MaintenanceHours;
pub use placement::Placement;
pub use summary::summary;
