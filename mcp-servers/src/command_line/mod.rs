//! A command line for an API, which an agent learns from a skill.

mod calls;
mod filter;

pub(crate) use calls::{RUN_TOOL, SKILL_TOOL, command_with, line_of};
pub use calls::{command, help, read_skill, search};
pub(crate) use filter::with_filters;
