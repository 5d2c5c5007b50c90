//! `toolcost setup`.

use std::path::PathBuf;

use itertools::Itertools;
use toolcost_tasks::Suite;

use super::{Exit, OrWrongCall, print};
use crate::github;
use crate::programs::Program;

/// Say which outside programs are present, and how to get the rest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost setup
  toolcost setup --suite github")]
pub(crate) struct Args {
    /// With github, fetch that suite's schema, image and expected answers
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    if github::is_suite(&Suite::load(&args.suite).or_wrong_call()?) {
        return github::set_up().await;
    }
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
