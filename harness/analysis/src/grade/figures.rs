//! Fills in a row's columns from a conversation.

use itertools::Itertools;
use serde_json::Value;
use toolcost_suite::Instance;

use super::answer::Unparsable;
use super::calls::DecodedCall;
use super::cost::Metered;
use super::{audit, depth, grounding, score};
use crate::conversation::{Conversation, EndReason, ModelCall, ResultKind};
use crate::metrics::{Figures, Flag, Outcome};
use crate::price::{ModelNames, Pricing};

fn count<T>(items: impl Iterator<Item = T>) -> Option<u64> {
    Some(items.count() as u64)
}

impl Figures {
    pub(super) fn count_calls(
        &mut self,
        conversation: &Conversation,
        task: &Instance,
        calls: &[DecodedCall],
    ) {
        let results = || conversation.results();
        let look_ups = || calls.iter().filter(|call| call.kind == ResultKind::Discovery);
        let stray = &conversation.stray_results;
        let distinct = calls.iter().map(|call| (&call.tool, &call.input)).unique().count();
        self.inference_calls = count(conversation.turns());
        self.failed_inference_calls =
            count(conversation.model_calls.iter().filter(|call| call.fault.is_some()));
        self.tool_calls = count(calls.iter());
        self.tool_results = Some((results().count() + stray.len()) as u64);
        self.tool_errors = count(calls.iter().filter(|call| call.is_error));
        self.empty_results = count(calls.iter().filter(|call| call.is_empty()));
        self.repeated_calls = Some((calls.len() - distinct) as u64);
        self.discovery_calls = count(look_ups());
        self.tool_result_tokens = Some(results().chain(stray).map(|result| result.tokens).sum());
        self.discovery_tokens =
            Some(look_ups().flat_map(|call| &call.result).map(|result| result.tokens).sum());
        self.injected_tokens = Some(results().map(|result| result.added_tokens()).sum());
        self.definition_tokens =
            conversation.turns().filter_map(|turn| Some(turn.prompt_tokens?.tools)).max();
        self.forced_serial_depth = depth::forced_serial(task, calls);
        self.discovery_depth = depth::discovery(task, calls);
        self.agent_active_s = active_seconds(&conversation.model_calls);

        let served = || conversation.server_work.iter();
        self.gateway = conversation.gateway;
        self.backend_requests = served().map(|call| Some(call.backend?.requests)).sum();
        self.backend_bytes = served().map(|call| Some(call.backend?.response_bytes)).sum();
        self.tool_time_s = Some(served().fold(0.0, |sum, call| sum + call.duration_ms / 1e3));
    }

    pub(super) fn count_usage(
        &mut self,
        conversation: &Conversation,
        task: &Instance,
        pricing: &Pricing,
    ) {
        let price = pricing.prices.charged(conversation.model_names());
        let metered =
            Metered::new(conversation.model_calls.iter().filter(|call| call.turn.is_some()));
        self.flags = audit::flags(conversation, task, metered.as_ref(), price);

        if let Some(metered) = &metered {
            let total = metered.total();
            let peak = metered.usages().map(|usage| usage.prompt()).max();
            self.input_tokens = Some(total.input);
            self.output_tokens = Some(total.output);
            self.cache_read_input_tokens = total.cache_read;
            self.cache_creation_input_tokens = total.cache_write;
            self.total_input_tokens = Some(total.prompt());
            self.prefix_tokens = metered.usages().next().map(|usage| usage.prompt());
            self.peak_context_tokens = peak;
            self.exceeds_context = price.and_then(|price| Some(peak? > price.context_window?));
            self.cost_usd = price.and_then(|price| metered.billed(price));
            self.cost_cold_usd = price.and_then(|priced| metered.cold(price, priced));
            self.cost_uncached_usd = price.and_then(|price| metered.uncached(price));
            self.repriced_as = pricing.reprice_as.map(str::to_owned);
            let other = pricing.reprice_as.and_then(|model| pricing.prices.get(model));
            self.cost_repriced_usd = other.and_then(|other| metered.cold(price, other));
        }

        // A side call may go to another model than the conversation does.
        let side = || {
            conversation
                .model_calls
                .iter()
                .filter(|call| call.turn.is_none() && call.fault.is_none())
        };
        let side_price = |call: &ModelCall| {
            pricing.prices.charged(ModelNames {
                served: call.served_model.as_deref(),
                requested: call.requested_model.as_deref(),
                ..conversation.model_names()
            })
        };
        self.side_calls = count(side());
        self.side_tokens =
            side().map(|call| call.usage.map(|usage| usage.prompt() + usage.output)).sum();
        self.side_cost_usd =
            side().try_fold(0.0, |sum, call| Some(sum + side_price(call)?.cost(&call.usage?)?));
    }

    /// A run that gave no answer is not scored: it is not wrong, and must not be averaged as such.
    pub(super) fn score_answer(
        &mut self,
        conversation: &Conversation,
        task: &Instance,
        calls: &[DecodedCall],
        answer: Option<&Result<Value, Unparsable>>,
    ) {
        let ending = conversation.ending.as_ref();
        self.priced_as = conversation.priced_as.clone();
        self.wall_s = ending.and_then(|ending| ending.wall_s);
        self.best_constant_f1 = score::best_constant_f1(&task.expected);
        match answer {
            None => {
                self.outcome =
                    ending.map_or(Outcome::Interrupted, |ending| Outcome::Stopped(ending.reason));
                self.stop_cause = Some(self.outcome);
                self.detail = ending.and_then(|ending| ending.detail.clone());
                if self.outcome == Outcome::Stopped(EndReason::ContextOverflow) {
                    self.exceeds_context = Some(true);
                }
            }
            Some(Err(cause)) => {
                self.outcome = Outcome::Unparsable;
                self.correct = Some(false);
                self.detail = Some(cause.to_string());
            }
            Some(Ok(answer)) => {
                let score = score::score(&task.expected, answer);
                let grounded = grounding::check(task, calls, answer);
                self.outcome = if score.correct { Outcome::Correct } else { Outcome::Wrong };
                self.correct = Some(score.correct);
                self.answer_f1 = Some(score.f1);
                self.coverage = score.coverage;
                self.answer_grounded = grounded.as_ref().map(Result::is_ok);
                let ungrounded = grounded.and_then(Result::err);
                self.flags.extend(ungrounded.as_ref().map(|_| Flag::Ungrounded));
                let faults = (!score.correct).then_some(score.reason).into_iter().chain(ungrounded);
                self.detail = faults.reduce(|first, second| format!("{first}; {second}"));
            }
        }
    }
}

/// From the first model call's start to the last one's end, which leaves out the agent's start-up.
fn active_seconds(calls: &[ModelCall]) -> Option<f64> {
    let start = calls.iter().map(|call| call.started_at).min()?;
    let end = |call: &ModelCall| {
        call.started_at.duration_since(start).as_secs_f64() + call.duration_ms / 1e3
    };
    calls.iter().map(end).reduce(f64::max)
}
