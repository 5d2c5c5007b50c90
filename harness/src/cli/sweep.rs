//! `toolcost sweep`.

use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_analysis::metrics::Metric;
use toolcost_analysis::price::{DEFAULT_PRICED_MODEL, PriceTable};
use toolcost_analysis::record::{OutDir, Results};
use toolcost_analysis::sweep::Sweep;
use toolcost_field_spec::FixtureConfig;
use toolcost_report::write_sweep;
use toolcost_tasks::{Strategy, Suite};

use super::{Exit, OrWrongCall, WrongCall, print};
use crate::matrix::{Request, Selection};
use crate::sweep::Knob;
use crate::trial::Setup;

/// Vary one thing, and see where one surface overtakes another and where the context overflows
///
/// Sweeps use the airline suite and a scripted model, so they cost nothing.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost sweep n
  toolcost sweep endpoints --conditions M-R1-lean,M-R2-lean,M-G1 --task M1@5
  toolcost sweep latency --values 10,100 --model scripted-naive")]
pub(crate) struct Args {
    /// What to vary
    #[arg(ignore_case = true)]
    knob: Knob,
    /// The values to try [default: a spread over the knob's range]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = whole_number)]
    values: Vec<u32>,
    /// The task and its size. The n knob replaces the size
    #[arg(long, alias = "tasks", default_value = "M3@20")]
    task: String,
    /// Conditions or cells [default: those that run by default]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    conditions: Vec<String>,
    /// scripted-expert or scripted-naive
    #[arg(long, default_value = "scripted-expert", value_parser = strategy)]
    model: Strategy,
    /// The model whose prices and context window apply
    #[arg(long, value_name = "MODEL", default_value = DEFAULT_PRICED_MODEL)]
    priced_as: String,
    /// The seed that the data and the samples are drawn from
    #[arg(long, default_value_t = FixtureConfig::default().seed)]
    seed: u64,
    /// The folder that gets results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

fn whole_number(text: &str) -> Result<u32, std::num::ParseIntError> {
    text.trim().parse()
}

fn strategy(name: &str) -> Result<Strategy, &'static str> {
    let strategy = name.to_lowercase().trim_start_matches("scripted-").parse();
    strategy.map_err(|_| "a sweep takes scripted-expert or scripted-naive")
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let knob = args.knob;
    let values = if args.values.is_empty() { knob.usual_values() } else { &args.values };
    values.iter().try_for_each(|value| knob.check(*value))?;
    let (task, size) = task_and_size(&args.task, knob)?;
    let suite = Arc::new(Suite::load("airline")?);
    let setup = Setup::scripted_as(&[args.model], PriceTable::load(None)?, &args.priced_as);
    let setup = Arc::new(setup.or_wrong_call()?);
    let selection =
        Selection { conditions: args.conditions, tasks: vec![task.clone()], profile: None };
    let base = Request { selection, seeds: vec![args.seed], size, ..Request::default() };

    let mut steps = Vec::new();
    for value in values.iter().copied().sorted().dedup() {
        eprintln!("{knob} = {value}");
        steps.push((value, knob.measure(value, &suite, &base, &setup).await?));
    }
    let size = size.map(|n| format!("@{n}")).unwrap_or_default();
    let sweep = Sweep {
        knob: knob.to_string(),
        label: knob.label(),
        metric: if knob == Knob::Latency { Metric::WallS } else { Metric::CostUsd },
        subject: format!("{task}{size} under scripted-{}", args.model),
        context_window: setup.prices.get(&args.priced_as).and_then(|price| price.context_window),
        priced_as: args.priced_as,
        steps,
    };

    let folder = OutDir::new(args.out).results(Results::Sweep(&sweep.knob));
    let summary = write_sweep(&sweep, &folder)?;
    print(format!("{summary}\nCharts and rows are in {}", folder.path().display()))?;
    Ok(if sweep.is_all_right() { Exit::Success } else { Exit::Failed })
}

fn task_and_size(text: &str, knob: Knob) -> Result<(String, Option<u32>), WrongCall> {
    let text = text.trim().to_uppercase();
    let (task, size) = text.split_once('@').unwrap_or((&text, ""));
    let size = size.parse().ok().filter(|_| knob != Knob::N);
    if task.contains([',', ' ']) || task == "ALL" || size.is_none() && knob != Knob::N {
        return Err(WrongCall(format!("{text:?} is not one task with its size, such as M3@20")));
    }
    size.into_iter().try_for_each(|n| Knob::N.check(n))?;
    Ok((task.to_owned(), size))
}
