//! Reads the versioned YAML files that users keep: suites, scripts, trim rules, budgets, price
//! tables and agent templates. Every complaint has a file, a place and a cause.
//!
//! Each kind of file declares a [`Format`], and is parsed through it.

mod format;
mod located;
mod problems;
mod schema;
mod values;
mod version;

pub use format::{Format, Scalars};
pub use located::At;
pub use problems::Problems;
pub use schema::json_schema;
pub use values::{List, Word, exactly_one};
pub use version::Version;
