//! `toolcost sweep`.

use std::path::PathBuf;

use toolcost_analysis::record::{OutDir, Results};
use toolcost_bill::price::DEFAULT_PRICED_MODEL;
use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_report::write_sweep;
use toolcost_suite::Strategy;
use toolcost_tasks::airline::{Knob, SweepRequest, sweep};

use super::exit::{Exit, print};
use super::parse::one_of;

/// Vary one thing, and see where one condition overtakes another and where the context overflows
///
/// Sweeps use the airline suite and a scripted model, so they cost nothing.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost sweep n
  toolcost sweep endpoints --conditions M-R1-lean,M-R2-lean,M-G1 --task M1@5
  toolcost sweep questions --conditions M-R1,M-A1
  toolcost sweep latency --values 10,100 --model scripted-naive")]
pub(crate) struct Args {
    /// What to vary
    #[arg(ignore_case = true, value_parser = one_of::<Knob>())]
    knob: Knob,
    /// The values to try [default: a spread over the whole range]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = whole_number)]
    values: Vec<u32>,
    /// The task and its size [default: M3@20]. `sweep n` replaces the size, and
    /// `sweep questions` takes a list [default: all that run by default]
    #[arg(long, alias = "tasks")]
    task: Option<String>,
    /// The conditions to compare [default: those that run by default]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    conditions: Vec<String>,
    /// scripted-expert or scripted-naive
    #[arg(long, default_value = "scripted-expert", value_parser = strategy)]
    model: Strategy,
    /// The model whose prices and context window apply
    #[arg(long, value_name = "MODEL", default_value = DEFAULT_PRICED_MODEL)]
    priced_as: String,
    /// The model that sub-agents are priced as [default: their parent's]
    #[arg(long, value_name = "MODEL")]
    sub_agent_model: Option<String>,
    /// The seed that the data and the samples are drawn from
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// The folder that gets results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

fn whole_number(text: &str) -> Result<u32, std::num::ParseIntError> {
    text.trim().parse()
}

fn strategy(name: &str) -> Result<Strategy, &'static str> {
    let strategy = name.to_lowercase().trim_start_matches(Strategy::MODEL_PREFIX).parse();
    strategy.map_err(|_| "a sweep takes scripted-expert or scripted-naive")
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let Args { knob, values, task, conditions, model, priced_as, sub_agent_model, seed, out } =
        args;
    let request = SweepRequest {
        knob,
        values,
        task,
        conditions,
        strategy: model,
        priced_as,
        sub_agent_model,
        seed,
    };
    let sweep = sweep(request).await?;

    let folder = OutDir::new(out).results(Results::Sweep(&sweep.knob));
    let summary = write_sweep(&sweep, &folder)?;
    print(format!("{summary}\nCharts and rows are in {}", folder.path().display()))?;
    Ok(if sweep.is_all_right() { Exit::Success } else { Exit::Failed })
}
