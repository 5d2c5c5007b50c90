//! The built-in agent: ask, make the calls, send the results, ask again.

use std::collections::HashMap;
use std::sync::Arc;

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
    let tools = reach(input.tools, input.calls_directly).await?;
    let names = tools.tools().iter().map(|tool| (tool.model_name(), tool.name.clone()));
    let names = names.collect();
    let mut request = model.first_request(tools.tools(), system, prompt, limits.max_tokens)?;
    for turn in 1.. {
        let reply = client.next(&mut request).await?;
        let is_paused = reply.stop_reason() == Some(StopReason::Paused);
        // The last turn's calls are not made, as no model would read their results.
        if (reply.calls.is_empty() && !is_paused) || turn == limits.max_turns {
            break;
        }
        request.push_reply(reply.message);
        if !reply.calls.is_empty() {
            let calls = stream::iter(reply.calls).map(|call| call_tool(call, &*tools, &names));
            request.push_results(calls.buffered(PARALLEL_CALLS).try_collect().await?);
        }
    }
    Ok(())
}

async fn reach(tools: Arc<dyn ToolSet>, directly: bool) -> Result<Arc<dyn ToolSet>, AgentError> {
    Ok(if directly { tools } else { Arc::new(Client::in_memory(tools).await?) })
}

/// A model's own mistakes come back to it as errors; only a lost server ends the run.
async fn call_tool(
    call: Invocation,
    tools: &dyn ToolSet,
    names: &HashMap<String, String>,
) -> Result<ToolOutput, CallError> {
    let reply = match (names.get(&call.name), call.input) {
        (Some(name), Value::Object(arguments)) => tools.call(name, arguments).await,
        (Some(_), _) => Ok(Reply::error("The arguments were not one complete JSON object.")),
        (None, _) => Err(CallError::UnknownTool(call.name)),
    };
    let Reply { text, is_error } = match reply {
        Err(unknown @ CallError::UnknownTool(_)) => Reply::error(unknown.to_string()),
        reply => reply?,
    };
    Ok(ToolOutput { call_id: call.id, text, is_error })
}

#[cfg(test)]
mod tests {
    use toolcost_mcp_servers::Toolbox;

    use super::*;

    #[tokio::test]
    async fn only_direct_calls_have_no_mcp_client_in_between() {
        let tools: Arc<dyn ToolSet> = Arc::new(Toolbox::default());
        for directly in [true, false] {
            assert_eq!(
                Arc::ptr_eq(&reach(tools.clone(), directly).await.unwrap(), &tools),
                directly
            );
        }
    }
}
