//! `toolcost completions`.

use clap_complete::Shell;

use super::exit::{Exit, print};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost completions bash > ~/.local/share/bash-completion/completions/toolcost
  toolcost completions zsh > ~/.zfunc/_toolcost")]
pub(crate) struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut command: clap::Command) -> anyhow::Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "toolcost", &mut script);
    print(String::from_utf8(script)?)?;
    Ok(Exit::Success)
}
