//! The outside programs that some options need, and how to get and start them.

use std::ffi::OsStr;
use std::path::PathBuf;

use tokio::process::Command;

#[derive(Clone, Copy, Debug)]
pub struct OutsideProgram {
    pub name: &'static str,
    pub needed_for: &'static str,
    pub how_to_get: &'static str,
}

#[derive(Debug, thiserror::Error)]
#[error("`{}` is not on PATH, and is needed for {}: {}", .0.name, .0.needed_for, .0.how_to_get)]
pub struct MissingProgram(OutsideProgram);

impl OutsideProgram {
    pub fn locate(self) -> Result<PathBuf, MissingProgram> {
        which::which(self.name).map_err(|_| MissingProgram(self))
    }
}

/// The variables that hold Anthropic's key and OpenAI's. No suite may read them, and no child
/// process inherits them.
pub const MODEL_KEY_VARIABLES: [&str; 2] = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"];

/// A program with this process's environment less the models' keys.
pub fn without_model_keys(program: impl AsRef<OsStr>) -> Command {
    let mut command = toolcost_process::command(program);
    for key in MODEL_KEY_VARIABLES {
        command.env_remove(key);
    }
    command
}
