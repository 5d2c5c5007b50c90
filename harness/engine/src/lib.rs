//! Plans, makes and resumes runs.
//!
//! A [`matrix`] lists the runs that a command asks for, and the [`runner`] makes them: for each, an
//! [`attempt`] lets an [`agent`] work with a [`model`] under the [`Setup`]'s limits. The built-in
//! suites come in through one trait, [`BuiltIn`].

pub mod agent;
pub mod attempt;
pub mod budget;
mod built_in;
pub mod capture;
mod error;
pub mod estimate;
mod halt;
mod limits;
mod list_servers;
pub mod matrix;
pub mod model;
pub mod precheck;
pub mod runner;
pub mod save_script;
pub mod script_types;
mod setup;
mod spend_limit;
pub mod trim;

pub use built_in::{Backends, BuiltIn, BuiltIns, InUse, Progress};
pub use error::{Error, OrUsageError, UsageError, with_causes};
pub use halt::Halt;
pub use limits::Limits;
pub use list_servers::{connect_to, list_servers};
pub use setup::Setup;
pub use spend_limit::SpendLimit;
