//! `toolcost report`: grades stored runs again, and rebuilds their results.

use std::path::PathBuf;

use itertools::Itertools;
use toolcost_analysis::collect::suite_names;
use toolcost_analysis::grade::Pricing;
use toolcost_analysis::record::OutDir;
use toolcost_bill::price::PriceTable;
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_report::{plain, write_results};
use toolcost_tasks::built_ins;

use super::exit::{Exit, print};
use super::notice::notice;

/// Rebuild DIR/results from DIR/runs, with no network and no model
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost report
  toolcost report --reprice-as claude-sonnet-4-6
  toolcost report shard-1 shard-2 --out merged")]
pub(crate) struct Args {
    /// Folders that hold `runs`. Several, such as those of shards, are merged [default: --out]
    #[arg(value_name = "DIR")]
    sources: Vec<PathBuf>,
    /// Where `results` is written [default: the first DIR, or the current folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Report on this suite alone, and not on each one that has runs
    #[arg(long, value_name = "NAME")]
    suite: Option<String>,
    /// A YAML file of model prices, which add to or replace the built-in prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// Also cost every trace, from a cold cache, at this model's prices and caching rules
    #[arg(long, value_name = "MODEL")]
    reprice_as: Option<String>,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    tokio::task::block_in_place(|| report_all(args))
}

fn report_all(args: Args) -> anyhow::Result<Exit> {
    let prices = PriceTable::load(args.prices.as_deref()).or_usage_error()?;
    args.reprice_as
        .iter()
        .try_for_each(|model| prices.require(model).map(drop))
        .or_usage_error()?;
    let pricing = Pricing { prices: &prices, reprice_as: args.reprice_as.as_deref() };

    let out = args.out.or(args.sources.first().cloned()).unwrap_or(".".into());
    let sources = if args.sources.is_empty() { vec![out.clone()] } else { args.sources };
    let sources = sources.into_iter().map(OutDir::new).collect_vec();
    let mut texts = Vec::new();
    let mut problems = Vec::new();
    for suite in suites(&sources, args.suite.as_deref())? {
        match write_results(&sources, &OutDir::new(&out), &suite, pricing) {
            Ok(built) => {
                texts.push(built.text);
                problems.extend(built.damaged.iter().map(ToString::to_string));
            }
            Err(error) => problems.push(format!("{:#}", anyhow::Error::from(error))),
        }
    }
    if !texts.is_empty() {
        print(texts.join("\n\n"))?;
    }
    for problem in &problems {
        notice(format!("error: {}", problem.lines().map(plain).join("\n")));
    }
    Ok(if problems.is_empty() { Exit::Success } else { Exit::Failed })
}

/// The names of the suites to report on.
fn suites(sources: &[OutDir], chosen: Option<&str>) -> anyhow::Result<Vec<String>> {
    let mut names = Vec::new();
    for source in sources {
        let found = suite_names(source)?;
        if found.is_empty() {
            let runs = source.runs();
            let remedy = "Make some with `toolcost run`, or name the folder that holds `runs`";
            return Err(
                UsageError(format!("there are no runs in {}. {remedy}", runs.display())).into()
            );
        }
        names.extend(found);
    }
    let names = names.into_iter().sorted().dedup().collect_vec();
    let Some(chosen) = chosen else { return Ok(names) };
    let named = |name: &str| names.iter().find(|known| known.eq_ignore_ascii_case(name)).cloned();
    // `run` also takes a suite's alias or its path.
    let found = named(chosen).or_else(|| named(&built_ins().load(chosen).ok()?.name));
    let unknown = || {
        UsageError(format!(
            "no runs of a suite {chosen:?}. There are runs of: {}",
            names.join(", ")
        ))
    };
    Ok(vec![found.ok_or_else(unknown)?])
}
