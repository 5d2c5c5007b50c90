//! `toolcost health`.

use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_field_spec::Fixtures;
use toolcost_tasks::airline::{HealthCheck, StackPart};

use super::exit::{Exit, print};
use super::parse::one_of;
use super::stack_args::LocationArgs;

/// Check that a running stack is healthy, and show its payload profile and its data's hash
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost health
  toolcost health --port-offset 100
  toolcost health fleet-rest router")]
pub(crate) struct Args {
    /// The parts to check [default: all]
    #[arg(ignore_case = true, value_parser = one_of::<StackPart>())]
    parts: Vec<StackPart>,
    /// The seed that the stack should be serving
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Do not check that the stack serves the seed's data, which takes a moment
    #[arg(long, conflicts_with = "seed")]
    any_fixtures: bool,
    #[command(flatten)]
    location: LocationArgs,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let parts = if args.parts.is_empty() { StackPart::all().collect() } else { args.parts };
    let health = HealthCheck::take(args.location.location().urls()?, parts).await?;
    print(&health)?;
    health.verify((!args.any_fixtures).then(|| Fixtures::from_seed(args.seed)).as_ref())?;
    Ok(Exit::Success)
}
