//! `toolcost setup`.

use itertools::Itertools;

use super::{Exit, print};
use crate::programs::Program;

/// Say which outside programs are present, and how to get the rest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost setup")]
pub(crate) struct Args {}

pub(crate) async fn run(_args: Args) -> anyhow::Result<Exit> {
    let line = |program: Program| {
        let Program { name, needed_for, how_to_get } = program;
        match program.locate() {
            Ok(path) => format!("found    {name}, for {needed_for}\n         {}", path.display()),
            Err(_) => format!("missing  {name}, for {needed_for}\n         {how_to_get}"),
        }
    };
    let programs = Program::ALL.into_iter().map(line).join("\n");
    print(format!("{programs}\n\n`toolcost run` and `toolcost up` need none of these."))?;
    Ok(Exit::Success)
}
