//! The one way to start and stop a child process.
//!
//! Make a command with [`command`] or [`isolated_command`], and [`start`] it. [`OnDrop`] says what
//! then becomes of the process, and of those that it started, when its [`Child`] is dropped.
//! A [`StandIn`] is for a program that this process wraps.

mod child;
mod command;
mod launcher;
mod own;
mod stand_in;

pub use child::{Child, OnDrop};
pub use command::{command, isolated_command, program_name};
pub use launcher::{Launcher, start};
pub use own::{exit_like, ignores_hangup, raise_open_file_limit};
pub use stand_in::StandIn;
