//! How a run ended, read from its model calls. An agent's exit code or banner is never believed.

use std::time::Duration;

use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_proxy::{CallRecord, FaultKind, StopReason};

use crate::halt::Halt;
use crate::limits::Limits;

/// What made the agent stop, which matters only if the model had not finished.
#[derive(Clone, Debug)]
pub(super) enum Stop {
    /// It stopped by itself, perhaps for this reason.
    Agent(Option<String>),
    /// The MCP server, its API or the record of its calls failed, for this reason.
    ToolsLost(String),
    TimedOut,
    Halted,
    TurnCap,
    /// This limit on one run, in dollars.
    SpendLimit(f64),
}

pub(super) fn read(calls: &[CallRecord], stop: Stop, limits: Limits, halt: &Halt) -> Ending {
    let last = calls.iter().rfind(|call| call.is_main());
    let (reason, text) = match last.and_then(finish).filter(|_| !matches!(stop, Stop::ToolsLost(_)))
    {
        Some(finish) => sub_agents_outage(calls).unwrap_or(finish),
        None => broken_off(calls, last, stop, limits, halt),
    };
    let (answer, detail) =
        if reason == EndReason::Answered { (Some(text), None) } else { (None, Some(text)) };
    let served_model =
        calls.iter().filter(|call| call.is_main()).find_map(|call| call.model.clone());
    Ending {
        reason,
        detail,
        answer,
        served_model,
        notes: notes(calls),
        wall_s: None,
        replay: None,
        state: None,
    }
}

/// The end reason of a call after which the conversation cannot go on, with the answer or the cause.
fn finish(last: &CallRecord) -> Option<(EndReason, String)> {
    if let Some(fault) = &last.fault {
        return (fault.kind == FaultKind::ContextOverflow)
            .then(|| (EndReason::ContextOverflow, fault.message.clone()));
    }
    match last.stop_reason() {
        Some(StopReason::ContextWindow) => {
            Some((EndReason::ContextOverflow, "the reply filled the model's window".into()))
        }
        Some(StopReason::Refusal) => {
            Some((EndReason::Refusal, format!("the model declined to answer: {:.200}", last.text)))
        }
        reason if reason == Some(StopReason::Paused) || last.tool_calls > 0 => None,
        _ if last.text.trim().is_empty() => {
            let reason = last.provider_stop_reason.as_deref().unwrap_or("none");
            Some((EndReason::NoOutput, format!("the model said nothing (stop reason: {reason})")))
        }
        _ => Some((EndReason::Answered, last.text.clone())),
    }
}

/// A parent that was left without an answer by the provider's failure says nothing of the condition.
fn sub_agents_outage(calls: &[CallRecord]) -> Option<(EndReason, String)> {
    let fault = calls.iter().rfind(|call| call.label.sub_agent.is_some())?.fault.as_ref()?;
    let is_outage = fault.kind != FaultKind::ContextOverflow;
    is_outage.then(|| (EndReason::Infrastructure, format!("in a sub-agent, {fault}")))
}

fn broken_off(
    calls: &[CallRecord],
    last: Option<&CallRecord>,
    stop: Stop,
    limits: Limits,
    halt: &Halt,
) -> (EndReason, String) {
    let turns = calls.iter().filter(|call| call.is_turn()).count();
    let fault = last.and_then(|call| call.fault.as_ref());
    let providers_fault = fault.filter(|fault| fault.kind != FaultKind::Abandoned);
    let turn_cap = (EndReason::TurnCap, format!("no answer after {turns} turns (--max-turns)"));
    match (stop, providers_fault, halt.reason()) {
        (Stop::ToolsLost(cause), ..) => (EndReason::Infrastructure, cause),
        (Stop::TurnCap, ..) => turn_cap,
        _ if turns >= limits.max_turns as usize => turn_cap,
        (Stop::SpendLimit(usd), ..) => {
            (EndReason::Budget, format!("the next call would pass --per-run-budget {usd}"))
        }
        (_, _, Some(reason)) => (EndReason::Halted, reason),
        (Stop::Halted, ..) => (EndReason::Halted, "stopped by the user".into()),
        // Time spent waiting out a provider's failures says nothing of the condition either.
        (_, Some(fault), _) => (EndReason::Infrastructure, fault.to_string()),
        (Stop::TimedOut, ..) if calls.last().is_some_and(|call| is_stalled(call, limits)) => (
            EndReason::Infrastructure,
            "the provider sent nothing until the run's time was up".into(),
        ),
        (Stop::TimedOut, ..) => {
            (EndReason::Timeout, format!("no answer after {:?} (--timeout)", limits.timeout))
        }
        (Stop::Agent(_), ..) if last.is_none() && !calls.is_empty() => {
            (EndReason::Infrastructure, "the agent offered the model no tools".into())
        }
        (Stop::Agent(cause), ..) => {
            (EndReason::Infrastructure, cause.unwrap_or_else(|| "the agent stopped early".into()))
        }
    }
}

/// Whether the provider kept a call waiting, and began no reply.
fn is_stalled(call: &CallRecord, limits: Limits) -> bool {
    let wait = Duration::try_from_secs_f64(call.duration_ms / 1e3).unwrap_or_default();
    let has_begun = call.model.is_some() || call.provider_usage.is_some() || !call.text.is_empty();
    call.fault.is_some() && !has_begun && limits.is_stall(wait)
}

fn notes(calls: &[CallRecord]) -> Vec<String> {
    let any_turn =
        |test: fn(&CallRecord) -> bool| calls.iter().any(|call| call.is_turn() && test(call));
    let was_cut = |call: &CallRecord| call.stop_reason() == Some(StopReason::TokenLimit);
    [
        (any_turn(|call| call.temperature.is_none()), "no temperature was sent"),
        (any_turn(was_cut), "a reply was cut off at its token cap"),
    ]
    .into_iter()
    .filter(|(applies, _)| *applies)
    .map(|(_, note)| note.to_owned())
    .collect()
}
