//! A program that a suite starts.

use indexmap::IndexMap;
use tokio::process::Command;
use toolcost_yaml::{At, List};

use super::checker::Checker;
use crate::programs::without_model_keys;
use crate::template::Template;
use crate::variables::{VariableError, Variables};

/// A program to start, without a shell.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// The program, then its arguments. Never empty.
    pub command: Vec<Template>,
    /// Variables to set for it.
    pub env: IndexMap<String, Template>,
    /// The folder to start it in: the suite's, unless that is built in.
    pub folder: Option<std::path::PathBuf>,
}

impl Program {
    pub(crate) fn check(command: &At<List<At<String>>>, checker: &mut Checker<'_>) -> Option<Self> {
        if command.0.is_empty() {
            checker.noted.add(command, "the command is empty; list the program and its arguments");
        }
        Some(Self {
            command: command.0.iter().map(|word| checker.template(word)).collect::<Option<_>>()?,
            env: checker.take_env(),
            folder: checker.folder.on_disk().map(Into::into),
        })
    }

    /// Fills in its variables once, and gives a way to start it any number of times.
    pub fn launcher(
        &self,
        variables: &Variables,
    ) -> Result<impl Fn() -> Command + use<>, VariableError> {
        let mut words = self.command.iter().map(|word| variables.text(word));
        let name = words.next().transpose()?.unwrap_or_default();
        let arguments: Vec<_> = words.collect::<Result<_, _>>()?;
        let env = self.env.iter().map(|(name, value)| Ok((name.clone(), variables.text(value)?)));
        let env: Vec<_> = env.collect::<Result<_, _>>()?;
        let folder = self.folder.clone();
        Ok(move || {
            let mut command = without_model_keys(&name);
            command.args(&arguments).envs(env.iter().cloned());
            if let Some(folder) = &folder {
                command.current_dir(folder);
            }
            command
        })
    }
}
