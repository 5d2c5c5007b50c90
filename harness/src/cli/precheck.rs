//! `toolcost precheck`: two small calls that show whether a model's runs could be measured.

use std::time::Duration;

use anyhow::{Context, ensure};
use toolcost_proxy::{CallRecord, Log, Usage};
use uuid::Uuid;

use super::{Exit, OrWrongCall, WrongCall, print};
use crate::model::{Connection, Model, ModelArgs, ModelClient};

/// Ten words that are one token each to any tokenizer.
const FILLER: &str = " the quick red dog ran over the old stone bridge";
const REPLY_TOKENS: u32 = 16;
const TIMEOUT: Duration = Duration::from_secs(300);

/// Check, with two small calls, that a model reports usage and that its cache reads back
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost precheck --model claude-haiku-4-5
  toolcost precheck --model openai/qwen3 --base-url http://127.0.0.1:8080")]
pub(crate) struct Args {
    #[command(flatten)]
    models: ModelArgs,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    if !args.models.names_a_model() {
        return Err(
            WrongCall("name the model to check, as in --model claude-haiku-4-5".into()).into()
        );
    }
    let (models, _) = args.models.resolve().or_wrong_call()?;
    models.iter().try_for_each(Model::check_key).or_wrong_call()?;
    let mut exit = Exit::Success;
    for model in &models {
        let calls = call_twice(model).await?;
        let modelled = if model.strategy().is_some() { " (modelled)" } else { "" };
        print(format!("{}{modelled}", model.name()))?;
        calls.iter().try_for_each(|call| print(describe(model, call)))?;
        match judge(&calls) {
            Ok(()) => print("  passed: usage is reported, and the cache reads back")?,
            Err(failure) => {
                print(format!("  FAILED: {failure}"))?;
                exit = Exit::Failed;
            }
        }
    }
    Ok(exit)
}

/// Sends one request twice. It is just long enough to be cached, and new, so that an earlier check
/// cannot have warmed the cache for it.
async fn call_twice(model: &Model) -> anyhow::Result<Vec<CallRecord>> {
    let minimum = model.price().and_then(|price| price.cache_minimum);
    // The longest minimum of any Claude model, or else OpenAI's.
    let minimum = minimum.unwrap_or(if model.is_claude() { 4096 } else { 1024 });
    let filler = FILLER.repeat(minimum as usize / 10 + 20);
    let system = format!("Check {}. Ignore these words:{filler}", Uuid::new_v4());
    let mut request = model.first_request(&[], &system, "Say OK.", Some(REPLY_TOKENS))?;

    let folder = tempfile::tempdir()?;
    let connection = Connection::open(model, None, folder.path(), None).await?;
    let client = ModelClient::new(&connection, 0)?;
    // Whatever goes wrong is in the records.
    let both = async {
        client.next(&mut request).await?;
        client.next(&mut request).await
    };
    tokio::time::timeout(TIMEOUT, both).await.ok();
    connection.close().await?;
    Ok(Log::read_calls(folder.path())?)
}

fn describe(model: &Model, call: &CallRecord) -> String {
    let known = |count: Option<u64>| count.map_or("not reported".into(), |count| count.to_string());
    let outcome = match (&call.fault, call.usage()) {
        (Some(fault), _) => fault.to_string(),
        (None, None) => "no usage".into(),
        (None, Some(usage @ Usage { input, output, cache_read, cache_write, .. })) => {
            let cost = model.price().and_then(|price| price.cost(&usage));
            format!(
                "served by {}; input {input}, cache write {}, cache read {}, output {output}; {}",
                call.model.as_deref().unwrap_or("an unnamed model"),
                known(cache_write),
                known(cache_read),
                cost.map_or("unpriced".into(), |usd| format!("${usd:.4}")),
            )
        }
    };
    format!("  call {}: {}", call.seq, outcome.replace(char::is_control, " "))
}

fn judge(calls: &[CallRecord]) -> anyhow::Result<()> {
    // A call that asked whether the model takes a temperature, and was told no, is no failure.
    let calls = match calls {
        [asked, rest @ ..] if asked.fault.is_some() && !rest.is_empty() => rest,
        all => all,
    };
    let succeeded = |call: &CallRecord| call.status == Some(200) && call.fault.is_none();
    ensure!(calls.len() == 2 && calls.iter().all(succeeded), "a call did not succeed");
    let usages: Option<Vec<_>> = calls.iter().map(CallRecord::usage).collect();
    let usages = usages
        .filter(|usages| usages.iter().all(|usage| usage.prompt() > 0))
        .context("the server reports no usage, so tokens and cost would be blank")?;
    ensure!(
        usages[1].cache_read.is_some_and(|read| read > 0),
        "the second call read nothing from the cache, so every turn would pay for its whole prompt"
    );
    Ok(())
}
