//! A command line for an API, which an agent learns from a skill.

mod calls;
mod filter;
mod words;

pub(crate) use calls::{ARGUMENT, PROGRAM, RUN_TOOL, SKILL_TOOL, command_with, line_of};
pub use calls::{command, help, read_skill, search};
pub(crate) use filter::with_filters;
pub(crate) use words::{Command, Flag};
