//! A user's script: calls that are replayed against the live API with no model.

mod facts;
mod file;
mod replay;

pub use facts::missing_facts;
pub use replay::Script;
