//! The built-in agent: ask, make the calls, send the results, ask again.

use std::collections::HashMap;
use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::Value;
use toolcost_mcp_servers::{CallError, Client, Reply, SEARCH_TOOL, ToolSearch, ToolSet};
use toolcost_proxy::{FaultKind, Invocation, RequestBody, StopReason, ToolOutput, WireFormat};

use super::error::AgentError;
use super::input::AgentInput;
use super::own_search::OwnSearch;
use crate::model::NoReply;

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
    let open = |hosts_search: bool, search: &mut Option<OwnSearch>| {
        let (all, ours) = (tools.tools(), [ToolSearch::tool()]);
        let (offered, deferred) = match input.defers_tools {
            false => (all, &[][..]),
            true if hosts_search => (&[][..], all),
            true => {
                let is_limited = model.format() == WireFormat::ChatCompletions;
                *search = Some(OwnSearch::new(all, is_limited.then_some(limits.max_chat_tools)));
                (&ours[..], &[][..])
            }
        };
        model.first_request(offered, deferred, system, prompt, limits.max_tokens)
    };
    let may_lack_search = request.is_none() && input.defers_tools && model.hosts_search();
    let request = match request {
        Some(request) => {
            request.push_question(prompt);
            request
        }
        None => request.insert(open(model.hosts_search(), search)?),
    };
    for turn in 1.. {
        let reply = match client.next(request).await {
            Err(refusal) if turn == 1 && may_lack_search && refuses_search(&refusal) => {
                *request = open(false, search)?;
                client.next(request).await?
            }
            reply => reply?,
        };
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

/// Whether the provider says that this model has no tool search of its own.
fn refuses_search(refusal: &NoReply) -> bool {
    let NoReply::Fault(fault) = refusal else { return false };
    let names = ["tool_search", "tool search", "defer_loading"];
    fault.kind == FaultKind::Rejected
        && names.iter().any(|name| fault.message.to_lowercase().contains(name))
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
