//! `toolcost completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Exit, print};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost completions bash > ~/.local/share/bash-completion/completions/toolcost
  toolcost completions zsh > ~/.zfunc/_toolcost")]
pub(crate) struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "toolcost", &mut script);
    print(String::from_utf8(script)?)?;
    Ok(Exit::Success)
}
