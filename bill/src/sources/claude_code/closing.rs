//! The totals that Claude Code keeps: a stream's closing figures, and a file's `cost-state`. They
//! include calls that leave no line, and the output for which a stream's lines have only stubs.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use toolcost_proxy::{Extras, Usage, WireFormat};

use crate::conversation::{Billing, CallId, ModelCall};
use crate::price::names::plain_name;

pub(super) type ByModel = BTreeMap<String, Totals>;

#[derive(Deserialize)]
pub(super) struct Closing {
    uuid: Option<String>,
    /// The main agent's alone.
    #[serde(default)]
    usage: Value,
    /// Since the process started, or in later versions since the conversation did.
    #[serde(default, rename = "modelUsage")]
    pub(super) so_far: ByModel,
    model_usage_since_last_result: Option<ByModel>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Totals {
    input_tokens: u64,
    output_tokens: u64,
    cache_read_input_tokens: u64,
    cache_creation_input_tokens: u64,
    #[serde(rename = "cacheCreationEphemeral1hInputTokens")]
    written_for_an_hour: Option<u64>,
    web_search_requests: u64,
}

impl Totals {
    fn new(usage: Usage, extras: &Extras) -> Self {
        Self {
            input_tokens: usage.input,
            output_tokens: usage.output,
            cache_read_input_tokens: usage.cache_read.unwrap_or(0),
            cache_creation_input_tokens: usage.cache_write.unwrap_or(0),
            written_for_an_hour: usage.cache_write_1h,
            web_search_requests: extras.web_searches,
        }
    }

    fn less(self, other: Self) -> Self {
        let less = |count: fn(&Self) -> u64| count(&self).saturating_sub(count(&other));
        Self {
            input_tokens: less(|totals| totals.input_tokens),
            output_tokens: less(|totals| totals.output_tokens),
            cache_read_input_tokens: less(|totals| totals.cache_read_input_tokens),
            cache_creation_input_tokens: less(|totals| totals.cache_creation_input_tokens),
            written_for_an_hour: (self.written_for_an_hour)
                .map(|tokens| tokens.saturating_sub(other.written_for_an_hour.unwrap_or(0))),
            web_search_requests: less(|totals| totals.web_search_requests),
        }
    }

    fn usage(self) -> Usage {
        Usage {
            input: self.input_tokens,
            output: self.output_tokens,
            cache_read: Some(self.cache_read_input_tokens),
            cache_write: Some(self.cache_creation_input_tokens),
            cache_write_1h: self.written_for_an_hour,
            reasoning: None,
        }
    }
}

impl Closing {
    /// A `cost-state` line's figures, one for each model.
    pub(super) fn running_totals(
        self,
        conversation: Option<&str>,
    ) -> impl Iterator<Item = ModelCall> {
        self.so_far.into_iter().map(move |(name, all)| ModelCall {
            id: CallId::new((conversation, &name, all.usage().prompt(), all.output_tokens)),
            billing: Billing::RunningTotal,
            requested_model: Some(without_window(&name).to_owned()),
            usage: Some(all.usage()),
            extras: Extras { web_searches: all.web_search_requests, ..Extras::default() },
            ..ModelCall::default()
        })
    }

    /// For each model, what these figures hold beyond the calls since the `earlier` ones.
    pub(super) fn remainders(&self, calls: &[ModelCall], earlier: &ByModel) -> Vec<ModelCall> {
        let reported = self.usage.clone().into();
        let extras = WireFormat::Messages.extras(&reported);
        let main = WireFormat::Messages.usage(&reported).map(|usage| Totals::new(usage, &extras));
        let main_model = calls.first().and_then(|call| call.served_model.as_deref());
        let mut by_model = self.since(earlier, calls);
        if by_model.is_empty() {
            by_model.extend(main.map(|main| (main_model.unwrap_or_default().to_owned(), main)));
        }
        // A gateway may answer under another name than the one that the figures use.
        let is_listed = |model: &str| by_model.keys().any(|name| is_same_model(name, model));
        let largest =
            by_model.iter().max_by_key(|(_, all)| all.usage().prompt()).map(|(name, _)| name);
        let belongs = |model: Option<&str>, name: &String| match model
            .filter(|model| is_listed(model))
        {
            Some(model) => by_model.keys().find(|name| is_same_model(name, model)) == Some(name),
            None => largest == Some(name),
        };
        let remainders = by_model.iter().map(|(name, all)| {
            let is_main = belongs(main_model, name);
            let hour = main.filter(|_| is_main).and_then(|main| main.written_for_an_hour);
            let all = Totals { written_for_an_hour: all.written_for_an_hour.or(hour), ..*all };
            let own = calls.iter().filter(|call| belongs(call.served_model.as_deref(), name));
            let served = own.clone().find_map(|call| call.served_model.clone());
            let rest = own.fold(all, |rest, call| {
                rest.less(Totals::new(call.usage.unwrap_or_default(), &call.extras))
            });
            let tiers = if is_main { extras.tiers.clone() } else { Vec::new() };
            ModelCall {
                id: CallId::new((&self.uuid, name, all.usage().prompt(), all.output_tokens)),
                billing: Billing::Remainder,
                requested_model: Some(without_window(name).to_owned())
                    .filter(|name| !name.is_empty()),
                served_model: served,
                usage: Some(rest.usage()),
                extras: Extras {
                    tiers,
                    web_searches: rest.web_search_requests,
                    ..Extras::default()
                },
                ..ModelCall::default()
            }
        });
        let is_empty = |usage: Usage| usage.prompt() == 0 && usage.output == 0;
        remainders.filter(|call| !call.usage.is_some_and(is_empty)).collect()
    }

    fn since(&self, earlier: &ByModel, calls: &[ModelCall]) -> ByModel {
        if let Some(own) = &self.model_usage_since_last_result {
            return own.clone();
        }
        let less = |(name, all): (&String, &Totals)| {
            (name.clone(), all.less(earlier.get(name).copied().unwrap_or_default()))
        };
        let grown: ByModel = self.so_far.iter().map(less).collect();
        let prompts = |usage: &mut dyn Iterator<Item = Usage>| {
            usage.fold(Usage::default(), |a, b| a + b).prompt()
        };
        // Figures that have grown by less than the lines show are those of a new process.
        let is_same_process = prompts(&mut grown.values().map(|all| all.usage()))
            >= prompts(&mut calls.iter().filter_map(|call| call.usage));
        if is_same_process { grown } else { self.so_far.clone() }
    }
}

/// The name without a final `[1m]`.
fn without_window(model: &str) -> &str {
    model.split('[').next().unwrap_or(model)
}

fn is_same_model(listed: &str, served: &str) -> bool {
    plain_name(listed) == plain_name(served)
}
