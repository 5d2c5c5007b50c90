//! Finds the reasons to doubt a run: what the agent did to its traffic, and what went wrong on the wire.

use std::collections::BTreeSet;

use itertools::Itertools;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::{OfferedTool, Usage, UsageGap};
use toolcost_suite::Instance;

use super::billed_calls::Agent;
use super::cut_prompt::prompt_was_cut;
use crate::metrics::Flag;
use crate::observed::{ObservedCall, ObservedRun, ResultKind};

pub(super) fn flags(observed: &ObservedRun, task: &Instance, agents: &[Agent]) -> BTreeSet<Flag> {
    let ObservedRun { model_calls, tool_calls, stray_results, .. } = observed;
    let (turns, results) = (|| observed.turns(), || observed.results());
    // The last calls of a run that was stopped have no results, and that is no fault.
    let unpaired = !stray_results.is_empty()
        || observed.answer().is_some() && results().count() != tool_calls.len();
    let opens = |turn: &ObservedCall| {
        turn.prompt_tokens.is_some_and(|tokens| tokens.assistant + tokens.tool_results == 0)
    };

    let ours = [observed.system_prompt.trim(), task.prompt.trim()];
    let mut text = model_calls
        .iter()
        .filter(|call| call.turn.is_some() && !call.is_sub_agents())
        .flat_map(|call| &call.new_text);

    [
        (Flag::Unpaired, unpaired),
        (Flag::NoUsage, turns().any(|turn| turn.usage_gap == Some(UsageGap::NoUsage))),
        (Flag::PromptCut, prompt_was_cut(observed)),
        (Flag::Media, results().any(|result| result.has_media)),
        (Flag::FailedCalls, model_calls.iter().any(|call| call.fault.is_some())),
        (Flag::Restarted, observed.main_turns().skip(1).any(opens)),
        (
            Flag::ModelChanged,
            !observed.main_turns().filter_map(|turn| turn.served_model.as_ref()).all_equal(),
        ),
        (Flag::Clipped, results().any(|result| result.is_clipped)),
        (Flag::Injected, results().any(|result| result.body.len() < result.text.len())),
        (Flag::Rewritten, model_calls.iter().any(|call| call.rewrites_results)),
        (Flag::UnmarkedErrors, results().any(|result| result.hides_error)),
        (Flag::AddedInstructions, text.any(|text| !ours.contains(&text.trim()))),
    ]
    .into_iter()
    .chain(tool_flags(observed))
    .chain(agents.iter().flat_map(cache_flags))
    .filter_map(|(flag, raised)| raised.then_some(flag))
    .collect()
}

fn tool_flags(observed: &ObservedRun) -> [(Flag, bool); 3] {
    let offered: Vec<(&OfferedTool, _)> = observed
        .offered_tools()
        .map(|offered| (offered, Tool::behind(&offered.name, &observed.server_tools)))
        .collect();
    let shown = offered.iter().filter_map(|(_, tool)| Some(&(*tool)?.name)).unique().count();
    let is_cut = |(offered, tool): &(&OfferedTool, Option<&Tool>)| {
        tool.is_some_and(|tool| !offered.description.contains(tool.description.trim()))
    };
    let is_agents_own = |offered: &OfferedTool| ResultKind::of_agents_own(&offered.name).is_some();
    // Behind a search or a sub-agent, a tool may rightly never be shown.
    let is_on_demand =
        offered.iter().any(|(offered, tool)| tool.is_none() && is_agents_own(offered));
    [
        (
            Flag::DroppedTools,
            shown < observed.server_tools.len()
                && !is_on_demand
                && observed.model_calls.iter().any(|call| call.fault.is_none()),
        ),
        (Flag::ClippedTools, offered.iter().any(is_cut)),
        (
            Flag::AddedTools,
            offered.iter().any(|(offered, tool)| tool.is_none() && !is_agents_own(offered)),
        ),
    ]
}

/// What the last call writes has no later call to read it, so only earlier calls can be at fault.
fn cache_flags(Agent { metered, price }: &Agent) -> [(Flag, bool); 2] {
    let earlier = || metered.usages().rev().skip(1);
    let total = metered.total();
    let never_read = total.cache_read.unwrap_or(0) == 0;
    let wrote = |usage: Usage| usage.cache_write.unwrap_or(0) > 0;
    let minimum = price.and_then(|price| price.cache_minimum);
    let long_enough =
        earlier().any(|usage| minimum.is_some_and(|minimum| usage.prompt() >= minimum));
    [
        (Flag::CacheNeverRead, never_read && earlier().any(wrote)),
        (Flag::CacheUnused, never_read && !wrote(total) && long_enough),
    ]
}
