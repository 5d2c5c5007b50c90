//! The settings that a run is made under, and what a change in them means for an earlier run.

use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_analysis::record::{Manifest, RunFolder, RunSettings};
use toolcost_proxy::{DEFAULT_MAX_TOKENS, Log, StopReason};

use crate::agent::Agent;
use crate::model::Model;
use crate::setup::Setup;

pub(super) fn current(model: &Model, setup: &Setup) -> RunSettings {
    RunSettings {
        server: model.server_identity(),
        api: matches!(setup.agent, Agent::BuiltIn).then(|| model.format()),
        agent: setup.agent.digest(),
        sub_agent_model: model.sub_agent_name().map(str::to_owned),
        max_turns: setup.limits.max_turns,
        timeout_s: setup.limits.timeout.as_secs_f64(),
        max_tokens: setup.limits.max_tokens,
        per_run_budget_usd: setup.spend_limit.per_run(),
    }
}

/// Whether the run was stopped or cut by a limit that has been raised since. Where a run did
/// not record a limit, the time or the tokens that it used stand for it.
pub(super) fn has_more_room(folder: &RunFolder, earlier: &Manifest, now: &RunSettings) -> bool {
    let Some(Ending { reason, wall_s, .. }) = &earlier.ending else { return false };
    let (then, calls) =
        (earlier.settings.as_ref(), Log::read_calls(folder.path()).unwrap_or_default());
    let turns = || calls.iter().filter(|call| call.is_turn());
    match reason {
        EndReason::TurnCap => now.max_turns as usize > turns().count(),
        EndReason::Timeout => {
            then.map(|then| then.timeout_s).or(*wall_s).is_some_and(|limit| now.timeout_s > limit)
        }
        EndReason::Budget => {
            let limit = then.and_then(|then| then.per_run_budget_usd);
            now.per_run_budget_usd.is_none_or(|usd| limit.is_some_and(|limit| usd > limit))
        }
        _ => {
            turns().filter(|turn| turn.stop_reason() == Some(StopReason::TokenLimit)).any(|turn| {
                let cap = turn.max_tokens.or(turn.usage().map(|usage| usage.output));
                match now.max_tokens {
                    _ if now.api.is_none()
                        || then.is_some_and(|then| then.max_tokens == now.max_tokens) =>
                    {
                        false
                    }
                    Some(tokens) => cap.is_some_and(|cap| u64::from(tokens) > cap),
                    None => {
                        then.is_some() && cap.is_some_and(|cap| cap < DEFAULT_MAX_TOKENS.into())
                    }
                }
            })
        }
    }
}
