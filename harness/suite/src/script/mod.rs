//! A user's script as a YAML list of calls, which are replayed against the live API with no model.

mod facts;
mod file;
mod refusals;
mod replay;

pub use facts::missing_facts;
pub use replay::Script;
