//! `toolcost health`.

use toolcost_field_spec::{FixtureConfig, Fixtures};

use super::{Exit, print};
use crate::stack::{Location, Part, Survey};

/// Check a running stack's health, payload profile and fixture hash
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost health
  toolcost health --port-offset 100
  toolcost health fleet-rest router")]
pub(crate) struct Args {
    /// The parts to check [default: all]
    #[arg(ignore_case = true)]
    parts: Vec<Part>,
    /// The seed that the stack should be serving
    #[arg(long, default_value_t = FixtureConfig::default().seed)]
    seed: u64,
    /// Do not compare the fixture hash, which takes drawing the data
    #[arg(long, conflicts_with = "seed")]
    any_fixtures: bool,
    #[command(flatten)]
    location: Location,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let parts = if args.parts.is_empty() { Part::all().collect() } else { args.parts };
    let survey = Survey::take(args.location.urls()?, parts).await?;
    print(&survey)?;
    survey.verify((!args.any_fixtures).then(|| Fixtures::from_seed(args.seed)).as_ref())?;
    Ok(Exit::Success)
}
