//! The built-in agent: ask, make the calls, send the results, ask again.

use std::collections::HashMap;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::Value;
use toolcost_mcp_servers::{CallError, Client, Reply, ToolSet};
use toolcost_proxy::{Invocation, StopReason, ToolOutput};

use super::error::AgentError;
use super::input::AgentInput;
use crate::model::ModelClient;

/// How many of one turn's calls are in flight at once.
const PARALLEL_CALLS: usize = 16;

pub(super) async fn work(input: AgentInput<'_>) -> Result<(), AgentError> {
    let AgentInput { model, system, prompt, limits, .. } = input;
    let client = ModelClient::new(input.connection, limits.retries)?;
    let mcp = Client::in_memory(input.tools).await?;
    let names = mcp.tools().iter().map(|tool| (tool.model_name(), tool.name.clone()));
    let names = names.collect();
    let mut request = model.first_request(mcp.tools(), system, prompt, limits.max_tokens)?;
    for turn in 1.. {
        let reply = client.next(&mut request).await?;
        let is_paused = reply.stop_reason() == Some(StopReason::Paused);
        // The last turn's calls are not made, as no model would read their results.
        if (reply.calls.is_empty() && !is_paused) || turn == limits.max_turns {
            break;
        }
        request.push_reply(reply.message);
        if !reply.calls.is_empty() {
            let calls = stream::iter(reply.calls).map(|call| call_tool(call, &mcp, &names));
            request.push_results(calls.buffered(PARALLEL_CALLS).try_collect().await?);
        }
    }
    Ok(())
}

/// A model's own mistakes come back to it as errors; only a lost server ends the run.
async fn call_tool(
    call: Invocation,
    mcp: &Client,
    names: &HashMap<String, String>,
) -> Result<ToolOutput, CallError> {
    let reply = match (names.get(&call.name), call.input) {
        (Some(name), Value::Object(arguments)) => mcp.call(name, arguments).await,
        (Some(_), _) => Ok(Reply::error("The arguments were not one complete JSON object.")),
        (None, _) => Err(CallError::UnknownTool(call.name)),
    };
    let Reply { text, is_error } = match reply {
        Err(unknown @ CallError::UnknownTool(_)) => Reply::error(unknown.to_string()),
        reply => reply?,
    };
    Ok(ToolOutput { call_id: call.id, text, is_error })
}
