//! `toolcost setup`.

use std::path::PathBuf;

use itertools::Itertools;
use toolcost_suite::OutsideProgram;
use toolcost_suite::kind::APOLLO_MCP_SERVER;
use toolcost_tasks::airline::APOLLO_ROUTER;
use toolcost_tasks::built_ins;
use toolcost_tasks::github::DOCKER;

use super::exit::{Exit, print};

const PROGRAMS: [OutsideProgram; 5] = [
    APOLLO_ROUTER,
    APOLLO_MCP_SERVER,
    DOCKER,
    OutsideProgram {
        name: "goose",
        needed_for: "--agent goose",
        how_to_get: "npm install -g @aaif/goose-acp",
    },
    OutsideProgram {
        name: "claude",
        needed_for: "--agent claude-code",
        how_to_get: "npm install -g @anthropic-ai/claude-code",
    },
];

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
    let built_ins = built_ins();
    if let Some(built_in) = built_ins.of(&*built_ins.load(&args.suite)?)
        && let Some(done) = built_in.set_up(&|line| print(line)).await
    {
        done?;
        return Ok(Exit::Success);
    }
    let line = |program: OutsideProgram| {
        let OutsideProgram { name, needed_for, how_to_get } = program;
        match program.locate() {
            Ok(path) => format!("found    {name}, for {needed_for}\n         {}", path.display()),
            Err(_) => format!("missing  {name}, for {needed_for}\n         {how_to_get}"),
        }
    };
    let programs = PROGRAMS.into_iter().map(line).join("\n");
    print(format!("{programs}\n\n`toolcost run` and `toolcost up` need none of these."))?;
    Ok(Exit::Success)
}
