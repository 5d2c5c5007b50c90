//! What OpenAI's two formats share, with the variations of the servers that copy them.

use serde_json::Value;

use crate::extras::Extras;
use crate::usage::{Usage, add_known};
use crate::usage::{optional_count, token_count};

/// Where servers put the tokens that were read from the cache, if not in the prompt's details.
const CACHE_READS: [&str; 3] = ["prompt_cache_hit_tokens", "num_cached_tokens", "cached_tokens"];

/// A format's names for its two totals.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    pub(super) prompt: &'static str,
    pub(super) output: &'static str,
}

impl Totals {
    /// The cache counters are parts of the prompt total, so they are taken out of it.
    pub(super) fn usage(self, usage: &Value) -> Option<Usage> {
        let details = &usage[format!("{}_details", self.prompt)];
        let elsewhere = || CACHE_READS.iter().find_map(|name| token_count(&usage[name]));
        let cache_read = optional_count(&details["cached_tokens"])?.or_else(elsewhere);
        let cache_write = optional_count(&details["cache_write_tokens"])?;
        let cached = add_known(cache_read, cache_write).unwrap_or(0);
        let apart = self.reasoning_apart(usage);
        Some(Usage {
            input: token_count(&usage[self.prompt])?.checked_sub(cached)?,
            output: token_count(&usage[self.output])?.saturating_add(apart.unwrap_or(0)),
            cache_read,
            cache_write,
            cache_write_1h: token_count(&details["cache_write_tokens_details"]["ttl_12h_tokens"]),
            reasoning: self.reasoning(usage).or(apart),
        })
    }

    pub(super) fn extras(self, usage: &Value) -> Extras {
        let mut extras = Extras { stated_usd: stated_usd(usage), ..Extras::default() };
        let Self { prompt, output } = self;
        let details = [
            format!("{prompt}_details.cached_tokens"),
            format!("{prompt}_details.cache_write_tokens"),
            format!("{prompt}_details.cache_write_tokens_details"),
            format!("{prompt}_details.text_tokens"),
            format!("{prompt}_details.image_tokens"),
            format!("{output}_details.reasoning_tokens"),
            format!("{output}_details.text_tokens"),
            format!("{output}_details.accepted_prediction_tokens"),
            format!("{output}_details.rejected_prediction_tokens"),
        ];
        let totals = [prompt, output, "total_tokens", "prompt_cache_miss_tokens"];
        let known = details.iter().map(String::as_str).chain(totals).chain(CACHE_READS);
        extras.add_unknown(usage, &known.collect::<Vec<_>>());
        if let Some(gap) = self.gap(usage).filter(|_| self.reasoning_apart(usage).is_none()) {
            extras.unknown.push(("total_tokens".into(), gap.unsigned_abs() as u64));
        }
        // More reasoning than output cannot be a part of it, and no total says how it is billed.
        let output = self.usage(usage).map(|usage| usage.output);
        let beyond =
            self.reasoning(usage).filter(|tokens| output.is_some_and(|output| *tokens > output));
        extras.unknown.extend(beyond.map(|tokens| ("reasoning_tokens".into(), tokens)));
        extras
    }

    fn reasoning(self, usage: &Value) -> Option<u64> {
        token_count(&usage[format!("{}_details", self.output)]["reasoning_tokens"])
    }

    /// By how much `total_tokens` is more than the two totals. `None` if they agree.
    fn gap(self, usage: &Value) -> Option<i128> {
        let count = |name| token_count(&usage[name]).map(i128::from);
        let total = count("total_tokens").filter(|total| *total > 0)?;
        Some(total - count(self.prompt)? - count(self.output)?).filter(|gap| *gap != 0)
    }

    /// xAI and Gemini leave reasoning out of the output, and bill it as output. Only
    /// `total_tokens` shows that.
    fn reasoning_apart(self, usage: &Value) -> Option<u64> {
        let gap = u64::try_from(self.gap(usage)?).ok()?;
        self.reasoning(usage).is_none_or(|reasoning| reasoning == gap).then_some(gap)
    }
}

/// A gateway's bill, as OpenRouter states it. With the user's own key for the provider, that provider bills as well.
fn stated_usd(usage: &Value) -> Option<f64> {
    let (own, details) = (usage["cost"].as_f64()?, &usage["cost_details"]);
    let upstream =
        if usage["is_byok"] == true { details["upstream_inference_cost"].as_f64()? } else { 0.0 };
    Some(own + upstream).filter(|usd| *usd > 0.0 || (*usd == 0.0 && details.is_object()))
}
