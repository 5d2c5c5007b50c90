//! Commands, and the environment that they start with.

use std::ffi::OsStr;

use tokio::process::Command;

/// Without these, a program on Windows cannot open a socket or start another.
const SYSTEM_VARIABLES: [&str; 5] = ["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT"];

/// A program that inherits this process's environment.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    // Windows itself looks only for `.exe` files, and `npx` is `npx.cmd`.
    #[cfg(windows)]
    if let Ok(found) = which::which(&program) {
        return Command::new(found);
    }
    Command::new(program)
}

/// A program that gets none of this process's variables, which may hold keys.
pub fn isolated_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = command(program);
    command.env_clear();
    if cfg!(windows) {
        command
            .envs(SYSTEM_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    }
    command
}

/// What messages call a command. Its arguments are left out, since they may hold a token.
pub fn program_name(command: &Command) -> String {
    command.as_std().get_program().display().to_string()
}
