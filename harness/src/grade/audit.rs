//! Reasons to doubt a run: what the agent did to its traffic, and what went wrong on the wire.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;
use strum::{Display, EnumMessage};
use toolcost_mcp_servers::Tool;
use toolcost_proxy::{CallRecord, OfferedTool, Usage};

use super::calls::Call;
use super::cost::Metered;
use crate::price::ModelPrice;
use crate::record::{Outcome, Run};

/// A doubt. It is shown by name in `raw.csv`, and by its message in the summary.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Display, EnumMessage,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Flag {
    #[strum(message = "tool results do not match tool calls, so the run is left out of every mean")]
    Unpaired,
    #[strum(message = "a model call reported no usage, so tokens and cost are unknown")]
    NoUsage,
    #[strum(message = "the price table lacks the model or one of its rates; add it with --prices")]
    Unpriced,
    #[strum(message = "some model calls failed")]
    FailedCalls,
    #[strum(message = "the conversation started again from its first message")]
    Restarted,
    #[strum(message = "more than one model answered")]
    ModelChanged,
    #[strum(message = "the cache was written and never read")]
    CacheNeverRead,
    #[strum(message = "nothing was cached, though the prompt was long enough for this model")]
    CacheUnused,
    #[strum(message = "the model did not get all that the server sent")]
    Clipped,
    #[strum(message = "the agent added text to tool results")]
    Injected,
    #[strum(message = "the agent changed earlier results in later turns")]
    Rewritten,
    #[strum(message = "the agent did not tell the model that a result was an error")]
    UnmarkedErrors,
    #[strum(message = "the agent did not offer some of the server's tools")]
    DroppedTools,
    #[strum(message = "the agent cut some tools' descriptions")]
    ClippedTools,
    #[strum(message = "the agent offered tools of its own")]
    AddedTools,
    #[strum(message = "the agent added instructions of its own")]
    AddedInstructions,
    #[strum(message = "the answer states something that no result held")]
    Ungrounded,
}

pub(super) fn flags(
    run: &Run,
    calls: &[Call],
    metered: Option<&Metered>,
    price: Option<&ModelPrice>,
) -> BTreeSet<Flag> {
    let log = &run.log;
    let results = || calls.iter().filter_map(|call| call.result.as_ref());
    let answered = run.manifest.ending.as_ref().is_some_and(|it| it.outcome == Outcome::Answered);
    // The last calls of a run that was stopped have no results, and that is no fault.
    let unpaired = !log.stray_results.is_empty() || answered && results().count() != calls.len();
    let opens = |turn: &CallRecord| {
        turn.prompt_tokens.is_some_and(|it| it.assistant + it.tool_results == 0)
    };
    let hid_error = |call: &Call| {
        call.is_error
            && call.result.as_ref().is_some_and(|it| it.wire.is_error != Some(true))
            && log.turns().any(|turn| turn.format.marks_errors())
    };
    let ours = [run.manifest.system_prompt.trim(), run.task.prompt.trim()];
    let mut text =
        log.calls.iter().filter(|call| call.turn.is_some()).flat_map(|call| &call.new_text);
    let unpriced = metered.is_some_and(|it| price.and_then(|price| it.billed(price)).is_none());

    [
        (Flag::Unpaired, unpaired),
        (Flag::NoUsage, log.turns().any(CallRecord::lacks_usage)),
        (Flag::Unpriced, unpriced),
        (Flag::FailedCalls, log.calls.iter().any(|call| call.fault.is_some())),
        (Flag::Restarted, log.turns().skip(1).any(opens)),
        (Flag::ModelChanged, !log.turns().filter_map(|turn| turn.model.as_ref()).all_equal()),
        (Flag::Clipped, results().any(|result| result.is_clipped)),
        (Flag::Injected, results().any(|result| result.body.len() < result.wire.text.len())),
        (Flag::Rewritten, log.calls.iter().any(|call| !call.rewritten_results.is_empty())),
        (Flag::UnmarkedErrors, calls.iter().any(hid_error)),
        (Flag::AddedInstructions, text.any(|text| !ours.contains(&text.trim()))),
    ]
    .into_iter()
    .chain(tool_flags(run))
    .chain(metered.into_iter().flat_map(|metered| cache_flags(metered, price)))
    .filter_map(|(flag, raised)| raised.then_some(flag))
    .collect()
}

fn tool_flags(run: &Run) -> [(Flag, bool); 3] {
    let offered: Vec<(&OfferedTool, _)> = (run.log.calls.iter())
        .flat_map(|call| &call.new_tools)
        .map(|offered| (offered, Tool::behind(&offered.name, &run.tools)))
        .collect();
    let shown = offered.iter().filter_map(|(_, tool)| Some(&(*tool)?.name)).unique().count();
    let is_cut = |(offered, tool): &(&OfferedTool, Option<&Tool>)| {
        tool.is_some_and(|tool| !offered.description.contains(tool.description.trim()))
    };
    [
        (
            Flag::DroppedTools,
            shown < run.tools.len() && run.log.calls.iter().any(|it| it.fault.is_none()),
        ),
        (Flag::ClippedTools, offered.iter().any(is_cut)),
        (Flag::AddedTools, offered.iter().any(|(_, tool)| tool.is_none())),
    ]
}

/// What the last call writes has no later call to read it, so only earlier calls can be at fault.
fn cache_flags(metered: &Metered, price: Option<&ModelPrice>) -> [(Flag, bool); 2] {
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
