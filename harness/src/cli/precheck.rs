//! `toolcost precheck`: two small calls that show whether a model's runs could be measured.

use toolcost_bill::dollars;
use toolcost_bill::price::{ModelNames, PriceTable};
use toolcost_engine::model::Model;
use toolcost_engine::precheck::{call_twice, judge};
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_proxy::{CallRecord, Usage};
use toolcost_report::plain;

use super::exit::{Exit, print};
use super::setup_args::ModelArgs;

/// Check, with two small calls, that a model calls a tool, reports usage and reads its cache
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost precheck --model claude-haiku-4-5
  toolcost precheck --model openai/qwen3 --base-url http://127.0.0.1:8080")]
pub(crate) struct Args {
    #[command(flatten)]
    models: ModelArgs,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    if args.models.choice().names.is_empty() {
        return Err(
            UsageError("name the model to check, as in --model claude-haiku-4-5".into()).into()
        );
    }
    let (models, prices) = args.models.choice().resolve().or_usage_error()?;
    models.iter().try_for_each(Model::check_key).or_usage_error()?;
    let mut exit = Exit::Success;
    for model in &models {
        let calls = call_twice(model).await?;
        let modelled = if model.is_scripted() { " (modelled)" } else { "" };
        print(format!("{}{modelled}", model.name()))?;
        calls.iter().try_for_each(|call| print(describe(model, call, &prices)))?;
        match judge(&calls) {
            Ok(()) => {
                print("  passed: a tool is called, usage is reported, and the cache reads back")?
            }
            Err(failure) => {
                print(format!("  FAILED: {failure}"))?;
                exit = Exit::Failed;
            }
        }
    }
    Ok(exit)
}

fn describe(model: &Model, call: &CallRecord, prices: &PriceTable) -> String {
    let known = |count: Option<u64>| count.map_or("not reported".into(), |count| count.to_string());
    let outcome = match (&call.fault, call.usage()) {
        (Some(fault), _) => fault.to_string(),
        (None, None) => "no usage".into(),
        (None, Some(Usage { input, output, cache_read, cache_write, .. })) => {
            let names = ModelNames { priced_as: model.priced_as(), ..ModelNames::recorded(call) };
            let cost = prices.cost_of(call, names);
            format!(
                "served by {}; input {input}, cache write {}, cache read {}, output {output}; {}",
                call.model.as_deref().unwrap_or("an unnamed model"),
                known(cache_write),
                known(cache_read),
                cost.map_or_else(|why| format!("unpriced: {why}"), dollars),
            )
        }
    };
    format!("  call {}: {}", call.seq, plain(&outcome))
}
