//! Two small calls that show whether a model's runs could be measured.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use toolcost_mcp_servers::{Tool, ToolKind, Toolbox};
use toolcost_proxy::{CallRecord, Invocation, Log, ToolOutput};
use toolcost_suite::{AgentSettings, Briefing, Call, Plan};
use uuid::Uuid;

use crate::model::{Connection, Model, ModelClient, ModelError, Player};

/// Ten words that are one token each to any tokenizer.
const FILLER: &str = " the quick red dog ran over the old stone bridge";

/// Room for a model that reasons before it calls a tool. Only what is used is billed.
const REPLY_TOKENS: u32 = 4096;

const TOOL: &str = "get_code";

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
    #[error("the model did not call the tool that it was asked to, so it may fail every task")]
    NoToolCall,
}

/// Asks for a tool call, and sends its result back. The prompt is just long enough to be cached,
/// and new, so that an earlier check cannot have warmed the cache for it.
pub async fn call_twice(model: &Model) -> Result<Vec<CallRecord>, ModelError> {
    let minimum = model.price().and_then(|price| price.cache_minimum);
    // The longest minimum of any Claude model, or else OpenAI's.
    let minimum = minimum.unwrap_or(if model.is_claude() { 4096 } else { 1024 });
    let filler = FILLER.repeat(minimum as usize / 10 + 20);
    let system = format!("Check {}. Ignore these words:{filler}", Uuid::new_v4());
    let schema = json!({"type": "object", "properties": {}});
    let tool = Tool::new(TOOL, "Gives today's code.", schema, ToolKind::Data);
    let prompt = format!("Call {TOOL} once, then say the code.");
    let mut request = model.first_request(&[tool], &[], &system, &prompt, Some(REPLY_TOKENS))?;
    let plan =
        Plan::new(|history| Ok(history.round([Call::new(TOOL, json!({}))])?.concat().into()));
    let player = Arc::new(Player::new(
        Arc::new(Toolbox::default()),
        Briefing::default(),
        AgentSettings::default(),
    ));
    player.ask(&prompt, plan);

    let folder = tempfile::tempdir()?;
    let connection = Connection::open(model, Some(player), folder.path(), None).await?;
    let client = ModelClient::new(&connection, 0)?;
    // Whatever goes wrong is in the records.
    let both = async {
        let reply = client.next(&mut request).await?;
        if !reply.calls.is_empty() {
            let result = |call: Invocation| ToolOutput {
                call_id: call.id,
                text: "4711".into(),
                is_error: false,
            };
            request.push_reply(reply.message);
            request.push_results(reply.calls.into_iter().map(result).collect());
        }
        client.next(&mut request).await
    };
    tokio::time::timeout(TIMEOUT, both).await.ok();
    connection.close().await?;
    Ok(Log::read_calls(folder.path())?)
}

pub fn judge(calls: &[CallRecord]) -> Result<(), PrecheckFailure> {
    // A server's refusal of a setting that was then changed is no failure.
    let refused = calls.iter().take_while(|call| call.fault.is_some()).count();
    let calls = &calls[refused..];
    let succeeded = |call: &CallRecord| call.status == Some(200) && call.fault.is_none();
    if calls.len() != 2 || !calls.iter().all(succeeded) {
        return Err(PrecheckFailure::CallFailed);
    }
    let usages: Option<Vec<_>> = calls.iter().map(CallRecord::usage).collect();
    let usages = usages
        .filter(|usages| usages.iter().all(|usage| usage.prompt() > 0))
        .ok_or(PrecheckFailure::NoUsage)?;
    match usages[1].cache_read {
        Some(1..) if calls[0].tool_calls == 0 => Err(PrecheckFailure::NoToolCall),
        Some(1..) => Ok(()),
        _ => Err(PrecheckFailure::CacheNotRead),
    }
}
