//! The built-in agent: ask, make the calls, send the results, ask again.

use std::collections::HashMap;
use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::Value;
use toolcost_mcp_servers::{CallError, Client, Reply, SEARCH_TOOL, ToolSearch, ToolSet};
use toolcost_proxy::{Invocation, RequestBody, StopReason, ToolOutput};

use super::error::AgentError;
use super::input::AgentInput;
use super::own_search::OwnSearch;

/// How many of one turn's calls are in flight at once.
const PARALLEL_CALLS: usize = 16;

/// What the built-in agent carries from one question to the next.
#[derive(Default)]
pub(crate) struct Memory {
    request: Option<RequestBody>,
    search: Option<OwnSearch>,
    /// The model's last words on the latest question, if it finished with any.
    pub(crate) answer: Option<String>,
}

pub(super) async fn work(input: &AgentInput<'_>, memory: &mut Memory) -> Result<(), AgentError> {
    let AgentInput { model, client, system, prompt, limits, .. } = *input;
    let tools = reach(input.tools.clone(), input.calls_directly).await?;
    let names = tools.tools().iter().map(|tool| (tool.model_name(), tool.name.clone()));
    let names = names.collect();
    let Memory { request, search, answer } = memory;
    let request = match request {
        Some(request) => {
            request.push_question(prompt);
            request
        }
        None => {
            let (all, ours) = (tools.tools(), [ToolSearch::tool()]);
            let (offered, deferred) = match input.defers_tools {
                false => (all, &[][..]),
                true if model.hosts_search() => (&[][..], all),
                true => {
                    *search = Some(OwnSearch::new(all));
                    (&ours[..], &[][..])
                }
            };
            request.insert(model.first_request(
                offered,
                deferred,
                system,
                prompt,
                limits.max_tokens,
            )?)
        }
    };
    for turn in 1.. {
        let reply = client.next(request).await?;
        let reason = reply.stop_reason();
        let is_paused = reason == Some(StopReason::Paused);
        request.push_reply(reply.message);
        if reply.calls.is_empty() && !is_paused {
            let is_answer =
                !matches!(reason, Some(StopReason::ContextWindow | StopReason::Refusal));
            *answer = Some(reply.text).filter(|text| is_answer && !text.trim().is_empty());
            break;
        }
        // The last turn's calls are not made, as no model would read their results.
        if turn == limits.max_turns {
            break;
        }
        if !reply.calls.is_empty() {
            let mut load = |call: &Invocation| {
                let search = search.as_mut().filter(|_| call.name == SEARCH_TOOL)?;
                Some(search.load(&call.input, tools.tools(), request))
            };
            let calls: Vec<_> = reply.calls.into_iter().map(|call| (load(&call), call)).collect();
            let calls =
                stream::iter(calls).map(|(found, call)| call_tool(call, found, &*tools, &names));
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
    from_search: Option<Reply>,
    tools: &dyn ToolSet,
    names: &HashMap<String, String>,
) -> Result<ToolOutput, CallError> {
    let reply = match (from_search, names.get(&call.name), call.input) {
        (Some(reply), ..) => Ok(reply),
        (_, Some(name), Value::Object(arguments)) => tools.call(name, arguments).await,
        (_, Some(_), _) => Ok(Reply::error("The arguments were not one complete JSON object.")),
        (_, None, _) => Err(CallError::UnknownTool(call.name)),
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
