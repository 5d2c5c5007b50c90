//! Commands, and the environment that they start with.

use std::ffi::OsStr;

use tokio::process::Command;

/// A program that inherits this process's environment.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}

/// A program that gets none of this process's variables, which may hold keys.
pub fn isolated_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = command(program);
    command.env_clear();
    command
}

/// What messages call a command. Its arguments are left out, since they may hold a token.
pub fn program_name(command: &Command) -> String {
    command.as_std().get_program().display().to_string()
}
