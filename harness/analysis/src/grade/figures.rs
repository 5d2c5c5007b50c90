//! Fills in a row's columns from a conversation.

use itertools::Itertools;
use toolcost_bill::cost::{Cache, Scenario};
use toolcost_bill::price::NoCost;
use toolcost_proxy::UsageGap;
use toolcost_suite::Instance;

use super::billed_calls::{Agent, BilledCalls};
use super::calls::DecodedCall;
use super::pricing::Pricing;
use super::{audit, depth};
use crate::metrics::{Figures, Flag};
use crate::observed::{ObservedCall, ObservedRun, ReceivedResult, ResultKind};

fn count<T>(items: impl Iterator<Item = T>) -> Option<u64> {
    Some(items.count() as u64)
}

impl Figures {
    pub(super) fn count_calls(
        &mut self,
        observed: &ObservedRun,
        task: &Instance,
        calls: &[DecodedCall],
    ) {
        let results = || observed.results();
        let turns = || observed.turns().filter(|turn| !turn.is_before_search);
        let look_ups = || calls.iter().filter(|call| call.kind == ResultKind::Discovery);
        let stray = &observed.stray_results;
        let distinct = calls.iter().map(|call| (&call.tool, &call.input)).unique().count();
        self.inference_calls = count(turns());
        self.sub_agent_calls = count(turns().filter(|turn| turn.is_sub_agents()));
        self.failed_inference_calls =
            count(observed.model_calls.iter().filter(|call| call.fault.is_some()));
        self.tool_calls = count(calls.iter());
        self.tool_results = Some((results().count() + stray.len()) as u64);
        self.tool_errors = count(calls.iter().filter(|call| call.is_error));
        self.empty_results = count(calls.iter().filter(|call| call.is_empty()));
        self.repeated_calls = Some((calls.len() - distinct) as u64);
        let searches: usize = turns().map(|turn| turn.searches).sum();
        self.discovery_calls = Some((look_ups().count() + searches) as u64);
        let sub_agent = observed.model_calls.iter().find(|call| call.is_sub_agents());
        self.sub_agent_model = sub_agent.and_then(|call| call.requested_model.clone());
        let tokens = |result: &ReceivedResult| (!result.has_media).then_some(result.tokens);
        self.tool_result_tokens = results().chain(stray).map(tokens).sum();
        self.discovery_tokens =
            Some(look_ups().flat_map(|call| &call.result).map(|result| result.tokens).sum());
        self.injected_tokens = Some(results().map(|result| result.added_tokens()).sum());
        self.definition_tokens =
            observed.turns().filter_map(|turn| Some(turn.prompt_tokens?.tools)).max();
        self.forced_serial_depth = depth::forced_serial(task, calls);
        self.discovery_depth = depth::discovery(task, calls);
        self.agent_active_s = active_seconds(&observed.model_calls);

        let served = || observed.server_work.iter();
        self.gateway = observed.gateway;
        self.backend_requests = served().map(|call| Some(call.backend?.requests)).sum();
        self.backend_bytes = served().map(|call| Some(call.backend?.response_bytes)).sum();
        self.tool_time_s = Some(served().fold(0.0, |sum, call| sum + call.duration_ms / 1e3));
    }

    pub(super) fn count_usage(
        &mut self,
        observed: &ObservedRun,
        task: &Instance,
        pricing: &Pricing,
    ) {
        let metered =
            BilledCalls::new(observed.model_calls.iter().filter(|call| call.turn.is_some()))
                .map(|metered| metered.after(&observed.earlier_calls));
        let agents = metered.iter().flat_map(BilledCalls::by_agent).map(|metered| {
            let call = metered.calls().next().filter(|call| call.is_sub_agents());
            let names = call.map_or(observed.model_names(), |call| observed.model_names_of(call));
            Agent { metered, price: pricing.prices.charged(names) }
        });
        let agents = agents.collect_vec();
        self.flags = audit::flags(observed, task, &agents);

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
        if observed.model_calls.iter().any(|call| call.is_sub_agents() && call.has_overflowed) {
            self.exceeds_context = Some(true);
        }

        let side = || {
            let calls = observed.model_calls.iter();
            calls.filter(|call| call.turn.is_none() && call.fault.is_none())
        };
        self.side_calls = count(side());
        self.side_tokens =
            side().map(|call| call.usage.map(|usage| usage.prompt() + usage.output)).sum();
        self.count_dollars(observed, &agents, pricing);
    }

    fn count_dollars(&mut self, observed: &ObservedRun, agents: &[Agent], pricing: &Pricing) {
        let prices = pricing.prices;
        let bill = |is_wanted: fn(&&ObservedCall) -> bool| {
            let calls = observed.model_calls.iter().filter(is_wanted);
            let billed = calls.filter(|call| call.usage.is_some() || call.usage_gap.is_some());
            let priced =
                Scenario::as_billed(prices).price(billed.map(|call| observed.metered(call)));
            priced.into_iter().try_fold(0.0, |sum, call| Ok::<_, NoCost>(sum + call?.usd))
        };
        let (own, side) = (bill(|call| call.turn.is_some()), bill(|call| call.turn.is_none()));
        self.cost_notice = own.as_ref().and(side.as_ref()).err().map(NoCost::to_string);
        self.flags.extend(match &own {
            Ok(_) | Err(NoCost::Usage(UsageGap::NoUsage)) => None,
            Err(NoCost::Usage(_)) => Some(Flag::Unaccounted),
            Err(NoCost::Model(_) | NoCost::Rate(_) | NoCost::NotReplayable) => Some(Flag::Unpriced),
        });
        self.side_cost_usd = side.ok();
        if agents.is_empty() || matches!(own, Err(NoCost::Usage(_))) {
            return;
        }

        self.cost_usd = own.ok();
        self.sub_agent_cost_usd = bill(|call| call.is_sub_agents()).ok();
        let under = |model, cache| {
            let scenario = Scenario { prices, model, cache };
            agents.iter().map(|agent| agent.metered.cost(observed, scenario)).sum::<Option<f64>>()
        };
        self.cost_cold_usd = under(None, Cache::Cold);
        self.cost_warm_usd = under(None, Cache::Warm);
        self.cost_uncached_usd = under(None, Cache::Off);
        self.cost_repriced_usd =
            pricing.reprice_as.and_then(|model| under(Some(model), Cache::Cold));
    }
}

/// From the first model call's start to the last one's end, which leaves out the agent's start-up.
fn active_seconds(calls: &[ObservedCall]) -> Option<f64> {
    let start = calls.iter().map(|call| call.started_at).min()?;
    let end = |call: &ObservedCall| {
        call.started_at.duration_since(start).as_secs_f64() + call.duration_ms / 1e3
    };
    calls.iter().map(end).reduce(f64::max)
}
