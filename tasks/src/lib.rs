//! The built-in suites. Each is a module that implements [`toolcost_engine::BuiltIn`], with its
//! files in a folder beside `src`, and is listed in [`built_ins`].

pub mod airline;
pub mod github;
mod list;
pub mod starter;

pub use list::{built_ins, built_ins_with};
