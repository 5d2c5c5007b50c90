//! Fills in a row's columns from a conversation.

use itertools::Itertools;
use toolcost_proxy::UsageGap;
use toolcost_suite::Instance;

use super::calls::DecodedCall;
use super::cost::{Agent, Metered};
use super::{audit, depth};
use crate::conversation::{Conversation, ModelCall, ResultKind, ToolResult};
use crate::metrics::{Figures, Flag};
use crate::price::{ModelNames, NoCost, Pricing};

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
        let turns = || conversation.turns().filter(|turn| turn.billing.is_counted());
        let look_ups = || calls.iter().filter(|call| call.kind == ResultKind::Discovery);
        let stray = &conversation.stray_results;
        let distinct = calls.iter().map(|call| (&call.tool, &call.input)).unique().count();
        self.inference_calls = count(turns());
        self.sub_agent_calls = count(turns().filter(|turn| turn.is_sub_agents()));
        self.failed_inference_calls =
            count(conversation.model_calls.iter().filter(|call| call.fault.is_some()));
        self.tool_calls = count(calls.iter());
        self.tool_results = Some((results().count() + stray.len()) as u64);
        self.tool_errors = count(calls.iter().filter(|call| call.is_error));
        self.empty_results = count(calls.iter().filter(|call| call.is_empty()));
        self.repeated_calls = Some((calls.len() - distinct) as u64);
        let searches: usize = turns().map(|turn| turn.searches).sum();
        self.discovery_calls = Some((look_ups().count() + searches) as u64);
        let sub_agent = conversation.model_calls.iter().find(|call| call.is_sub_agents());
        self.sub_agent_model = sub_agent.and_then(|call| call.requested_model.clone());
        let tokens = |result: &ToolResult| (!result.has_media).then_some(result.tokens);
        self.tool_result_tokens = results().chain(stray).map(tokens).sum();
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
        let metered =
            Metered::new(conversation.model_calls.iter().filter(|call| call.turn.is_some()))
                .map(|metered| metered.after(&conversation.earlier_calls));
        let agents = metered.iter().flat_map(Metered::by_agent).map(|metered| {
            let call = metered.calls().next().filter(|call| call.is_sub_agents());
            let names =
                call.map_or(conversation.model_names(), |call| conversation.model_names_of(call));
            Agent { metered, price: pricing.prices.charged(names) }
        });
        let agents = agents.collect_vec();
        self.flags = audit::flags(conversation, task, &agents);

        if let Some(metered) = &metered {
            let total = metered.total();
            self.input_tokens = Some(total.input);
            self.output_tokens = Some(total.output);
            self.cache_read_input_tokens = total.cache_read;
            self.cache_creation_input_tokens = total.cache_write;
            self.total_input_tokens = Some(total.prompt());
            self.prefix_tokens = metered
                .calls()
                .next()
                .and_then(|first| first.before_search.or(Some(first.usage?.prompt())));
            self.peak_context_tokens = metered.peak();
            if let [parent, _sub_agents] = agents.as_slice() {
                self.parent_context_tokens = parent.metered.peak();
            }
            let exceeds =
                |agent: &Agent| Some(agent.metered.peak()? > agent.price?.context_window?);
            self.exceeds_context = match agents.iter().any(|agent| exceeds(agent) == Some(true)) {
                true => Some(true),
                false => agents.iter().all(|agent| exceeds(agent).is_some()).then_some(false),
            };
            self.estimated_input_tokens =
                metered.calls().map(|call| Some(call.estimate?.whole)).sum();
            self.repriced_as = pricing.reprice_as.map(str::to_owned);
        }
        if conversation.model_calls.iter().any(|call| call.is_sub_agents() && call.has_overflowed) {
            self.exceeds_context = Some(true);
        }

        let side = || {
            let calls = conversation.model_calls.iter();
            calls.filter(|call| call.turn.is_none() && call.fault.is_none())
        };
        self.side_calls = count(side());
        self.side_tokens =
            side().map(|call| call.usage.map(|usage| usage.prompt() + usage.output)).sum();
        self.count_dollars(conversation, &agents, pricing);
    }

    fn count_dollars(&mut self, conversation: &Conversation, agents: &[Agent], pricing: &Pricing) {
        let prices = pricing.prices;
        let bill = |is_wanted: fn(&&ModelCall) -> bool| {
            let mut calls = conversation.model_calls.iter().filter(is_wanted);
            calls.try_fold(0.0, |sum, call| match (&call.usage_gap, &call.usage) {
                (Some(gap), _) => Err(NoCost::from(gap.clone())),
                (None, None) => Ok(sum),
                (None, Some(usage)) => {
                    Ok(sum + prices.bill(conversation.model_names_of(call), usage, &call.extras)?)
                }
            })
        };
        let (own, side) = (bill(|call| call.turn.is_some()), bill(|call| call.turn.is_none()));
        self.cost_notice = own.as_ref().and(side.as_ref()).err().map(NoCost::to_string);
        self.flags.extend(match &own {
            Ok(_) | Err(NoCost::Usage(UsageGap::NoUsage)) => None,
            Err(NoCost::Usage(_)) => Some(Flag::Unaccounted),
            Err(NoCost::Model(_) | NoCost::Rate(_)) => Some(Flag::Unpriced),
        });
        self.side_cost_usd = side.ok();
        if agents.is_empty() || matches!(own, Err(NoCost::Usage(_))) {
            return;
        }

        let as_ran = |call: &ModelCall| {
            prices.price_of(conversation.model_names_of(call), &call.extras).ok()
        };
        self.cost_usd = own.ok();
        self.sub_agent_cost_usd = bill(|call| call.is_sub_agents()).ok();
        // A gateway's own prices may not be the table's, which then cannot say
        // what it would have billed under other caching.
        let as_ran = |call: &ModelCall| {
            as_ran(call).filter(|price| {
                let listed = || price.cost(&call.usage?).ok();
                let agrees =
                    |stated: f64| listed().is_some_and(|usd| (usd - stated).abs() <= stated * 0.01);
                call.extras.stated_usd.is_none_or(agrees)
            })
        };
        let all = || agents.iter().map(|agent| (&agent.metered, agent.price));
        self.cost_cold_usd = all().map(|(calls, ran_at)| calls.cold(ran_at, &as_ran)).sum();
        self.cost_warm_usd = all().map(|(calls, ran_at)| calls.warm(ran_at, &as_ran)).sum();
        self.cost_uncached_usd = all().map(|(calls, _)| calls.uncached(&as_ran)).sum();
        if pricing.reprice_as.is_some() {
            let other = ModelNames { priced_as: pricing.reprice_as, ..ModelNames::default() };
            let price = |call: &ModelCall| prices.price_of(other, &call.extras).ok();
            self.cost_repriced_usd = all().map(|(calls, ran_at)| calls.cold(ran_at, &price)).sum();
        }
    }
}

/// From the first model call's start to the last one's end, which leaves out the agent's start-up.
fn active_seconds(calls: &[ModelCall]) -> Option<f64> {
    let start = calls.iter().filter_map(|call| call.started_at).min()?;
    let end = |call: &ModelCall| {
        call.started_at.unwrap_or(start).duration_since(start).as_secs_f64()
            + call.duration_ms / 1e3
    };
    calls.iter().map(end).reduce(f64::max)
}
