//! Reads a run's records into an observed run, joining the proxy's side with the server's.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use toolcost_bill::price::PriceTable;
use toolcost_mcp_servers::{Tool, ToolKind};
use toolcost_proxy::{Log, ToolUse, count_tokens};

use super::result_costs::ResultCosts;
use super::run::Run;
use super::served::ServedCall;
use crate::observed::{
    ObservedCall, ObservedRun, ObservedToolCall, ReceivedResult, ResultKind, ServerWork,
};

impl Run {
    /// All of the run, whatever questions it had.
    pub fn observe(&self, prices: &PriceTable) -> ObservedRun {
        self.observe_part(&self.log, &self.served, &ResultCosts::new(self, prices))
    }

    /// What these parts of its records hold.
    pub(super) fn observe_part(
        &self,
        log: &Log,
        served: &[ServedCall],
        costs: &ResultCosts,
    ) -> ObservedRun {
        let work =
            |call: &ServedCall| ServerWork { duration_ms: call.duration_ms, backend: call.backend };
        ObservedRun {
            requested_model: self.manifest.key.model.clone(),
            priced_as: self.manifest.priced_as.clone(),
            system_prompt: self.manifest.system_prompt.clone(),
            model_calls: log.calls.iter().flat_map(ObservedCall::from_record).collect(),
            position: None,
            earlier_calls: Vec::new(),
            tool_calls: tool_calls(self, log, served, costs),
            stray_results: log.stray_results.iter().map(|result| received(result, None)).collect(),
            server_tools: self.tools.clone(),
            server_work: served.iter().map(work).collect(),
            gateway: self.manifest.gateway,
            ending: self.manifest.ending.clone(),
        }
    }
}

fn tool_calls(
    run: &Run,
    log: &Log,
    served: &[ServedCall],
    costs: &ResultCosts,
) -> Vec<ObservedToolCall> {
    let can_mark_errors = run.log.turns().any(|turn| turn.format.marks_errors());
    let uses = &log.tool_uses;
    let mut by_name = HashMap::new();
    let names = uses.iter().map(|used| used.call.name.as_str());
    let tools: Vec<_> = names
        .map(|name| *by_name.entry(name).or_insert_with(|| Tool::behind(name, &run.tools)))
        .collect();
    let served = pair(uses, &tools, served);
    let offered = |name: &str| {
        run.log.calls.iter().flat_map(|call| &call.new_tools).any(|offered| offered.name == name)
    };
    itertools::izip!(uses, tools, served)
        .map(|(used @ ToolUse { call, result }, tool, served)| {
            let flagged = result.as_ref().and_then(|result| result.is_error);
            let is_error = match served {
                Some(served) => served.is_error,
                // A call that got a result and never reached the server was refused on the way,
                // unless the tool is the agent's own.
                None => {
                    flagged.unwrap_or(result.is_some() && (tool.is_some() || !offered(&call.name)))
                }
            };
            ObservedToolCall {
                turn: call.turn,
                tool: tool.map_or(&call.name, |tool| &tool.name).clone(),
                input: call.input.clone(),
                kind: match tool {
                    Some(tool) if tool.is_discovery(&call.input) => ResultKind::Discovery,
                    Some(tool) if tool.kind == ToolKind::Computed => ResultKind::Computed,
                    Some(_) => ResultKind::Data,
                    None => ResultKind::of_agents_own(&call.name).unwrap_or(ResultKind::Data),
                },
                is_error,
                result: result.as_ref().map(|result| {
                    let result = received(result, served);
                    ReceivedResult {
                        hides_error: is_error && can_mark_errors && flagged != Some(true),
                        cost: costs.get(used, result.body()),
                        ..result
                    }
                }),
            }
        })
        .collect()
}

fn received(logged: &toolcost_proxy::LoggedResult, served: Option<&ServedCall>) -> ReceivedResult {
    let text = logged.text.clone();
    let found = served.map(|served| locate(&served.text, &text));
    let body = found.clone().flatten().unwrap_or(0..text.len());
    let body_tokens = if body.len() == text.len() {
        logged.tokens
    } else {
        count_tokens(&text[body.clone()]).min(logged.tokens)
    };
    ReceivedResult {
        seq: logged.seq,
        turn: logged.turn,
        text,
        tokens: logged.tokens,
        body,
        body_tokens,
        is_clipped: found == Some(None),
        has_media: logged.has_media,
        hides_error: false,
        cost: None,
    }
}

/// Where the server's text stands in what the model received. Trimming it changes nothing.
fn locate(sent: &str, received: &str) -> Option<Range<usize>> {
    let sent = sent.trim();
    if sent == received.trim() {
        return Some(0..received.len());
    }
    received.find(sent).map(|start| start..start + sent.len())
}

/// Finds each call's line in the server's log. MCP carries no `tool_use_id`, and parallel calls
/// arrive in any order, so they are matched by their arguments.
fn pair<'a>(
    uses: &[ToolUse],
    tools: &[Option<&Tool>],
    served: &'a [ServedCall],
) -> Vec<Option<&'a ServedCall>> {
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    for line in served {
        waiting.entry((line.tool.as_str(), &line.arguments)).or_default().push_back(line);
    }
    let holds = |used: &ToolUse, line: &ServedCall| {
        used.result.as_ref().is_some_and(|result| locate(&line.text, &result.text).is_some())
    };
    let mut paired: Vec<_> = (uses.iter().zip(tools))
        .map(|(used, tool)| {
            let lines = waiting.get_mut(&((*tool)?.name.as_str(), used.call.input.as_object()?))?;
            lines.remove(lines.iter().position(|line| holds(used, line)).unwrap_or(0))
        })
        .collect();

    // An agent may coerce arguments on the way. What is left is matched by text, then by order.
    let mut left: Vec<_> = waiting.into_values().flatten().collect();
    left.sort_by_key(|line| line.index);
    for by_text in [true, false] {
        for (slot, used, tool) in itertools::izip!(&mut paired, uses, tools) {
            let fits = |line: &&ServedCall| {
                tool.is_some_and(|tool| tool.name == line.tool) && (!by_text || holds(used, line))
            };
            if slot.is_none() {
                *slot = left.iter().position(fits).map(|at| left.remove(at));
            }
        }
    }
    paired
}
