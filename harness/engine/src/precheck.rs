//! Two small calls that show whether a model's runs could be measured.

use std::time::Duration;

use toolcost_proxy::{CallRecord, Log};
use uuid::Uuid;

use crate::model::{Connection, Model, ModelClient, ModelError};

/// Ten words that are one token each to any tokenizer.
const FILLER: &str = " the quick red dog ran over the old stone bridge";

const REPLY_TOKENS: u32 = 16;

const TIMEOUT: Duration = Duration::from_secs(300);

#[derive(Debug, thiserror::Error)]
pub enum PrecheckFailure {
    #[error("a call did not succeed")]
    CallFailed,
    #[error("the server reports no usage, so tokens and cost would be blank")]
    NoUsage,
    #[error(
        "the second call read nothing from the cache, so every turn would pay for its whole prompt"
    )]
    CacheNotRead,
}

/// Sends one request twice. It is just long enough to be cached, and new, so that an earlier check
/// cannot have warmed the cache for it.
pub async fn call_twice(model: &Model) -> Result<Vec<CallRecord>, ModelError> {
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

pub fn judge(calls: &[CallRecord]) -> Result<(), PrecheckFailure> {
    // A call that asked whether the model takes a temperature, and was told no, is no failure.
    let calls = match calls {
        [asked, rest @ ..] if asked.fault.is_some() && !rest.is_empty() => rest,
        all => all,
    };
    let succeeded = |call: &CallRecord| call.status == Some(200) && call.fault.is_none();
    if calls.len() != 2 || !calls.iter().all(succeeded) {
        return Err(PrecheckFailure::CallFailed);
    }
    let usages: Option<Vec<_>> = calls.iter().map(CallRecord::usage).collect();
    let usages = usages
        .filter(|usages| usages.iter().all(|usage| usage.prompt() > 0))
        .ok_or(PrecheckFailure::NoUsage)?;
    match usages[1].cache_read {
        Some(1..) => Ok(()),
        _ => Err(PrecheckFailure::CacheNotRead),
    }
}
