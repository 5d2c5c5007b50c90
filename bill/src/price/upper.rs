//! What a call counts toward a spending limit. These estimates are meant to be too high, and no
//! report shows them.

use toolcost_proxy::{CallRecord, Usage, count_tokens};

use super::model::ModelPrice;
use super::table::{ModelNames, PriceTable};

/// The unseen output of a reply that broke off or reported none, where the request set no cap.
const UNCAPPED_OUTPUT: u64 = 32_000;
/// No tokenizer that we know makes more than this many tokens of one of `cl100k_base`.
const MOST_TOKENS_PER_CL100K: u64 = 2;
/// The most expensive tier that a provider has sold: Anthropic's fast mode.
const HIGHEST_TIER: f64 = 6.0;
/// Dollars for one use of a provider's own tool.
const HIGHEST_TOOL_USE: f64 = 0.03;

impl PriceTable {
    /// The dollars of one call in a run of `run_model`, or an upper estimate where they are not
    /// known. `None` if the run's model has no price either.
    pub fn spent_on(&self, call: &CallRecord, run_model: &str) -> Option<f64> {
        let names = ModelNames::recorded(call);
        let names = match self.charged(names) {
            Some(_) => names,
            None => ModelNames { requested: Some(run_model), ..names },
        };
        self.cost_of(call, names).ok().or_else(|| Some(self.at_most(call, self.charged(names)?)))
    }

    fn at_most(&self, call: &CallRecord, price: &ModelPrice) -> f64 {
        let extras = call.extras();
        let unknown = extras.unknown.iter().map(|(_, count)| *count).fold(0, u64::saturating_add);
        let usage = largest_usage(call, price) + Usage { output: unknown, ..Usage::default() };
        let steps = extras.steps.iter().map(|step| {
            let own = step.model.as_deref().and_then(|model| self.get(model));
            own.unwrap_or(price).highest_cost(&step.usage)
        });
        let tier = |tier| price.tiers.get(tier).copied().unwrap_or(HIGHEST_TIER);
        let tool_uses = extras.web_searches as f64 + extras.unknown.len() as f64;
        (price.highest_cost(&usage) + steps.sum::<f64>())
            * extras.tiers.iter().map(tier).product::<f64>()
            + tool_uses * HIGHEST_TOOL_USE
    }
}

fn largest_usage(call: &CallRecord, price: &ModelPrice) -> Usage {
    let received = count_tokens(&call.text) * MOST_TOKENS_PER_CL100K;
    let most_output = call.max_tokens.unwrap_or(UNCAPPED_OUTPUT + received);
    match call.usage().filter(|usage| usage.prompt() > 0) {
        Some(usage) if call.fault.is_none() => usage,
        Some(usage) => Usage { output: usage.output.max(most_output), ..usage },
        None => {
            let counted = call.prompt_tokens.map(|tokens| tokens.total() * MOST_TOKENS_PER_CL100K);
            let input = counted.max(call.estimated_input_tokens).or(price.context_window);
            Usage {
                input: input.unwrap_or(UNCAPPED_OUTPUT),
                output: most_output,
                ..Usage::default()
            }
        }
    }
}
