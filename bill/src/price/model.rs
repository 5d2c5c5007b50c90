//! One model's prices.

use std::str::FromStr;

use indexmap::IndexMap;
use serde::Deserialize;
use toolcost_proxy::{Counter, Usage, WireFormat};

/// One model's prices and limits. `None` is unknown.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelPrice {
    pub usd: Rates,
    long_prompt: Option<LongPrompt>,
    /// What each tier, speed or region multiplies the rates by, under the provider's word for it.
    #[serde(default)]
    pub(super) tiers: IndexMap<String, f64>,
    /// Dollars for one search with the provider's own tool.
    pub(super) web_search: Option<f64>,
    pub context_window: Option<u64>,
    /// The shortest prefix that the provider caches.
    pub cache_minimum: Option<u64>,
    /// In place of the counter's own figure.
    tool_preamble: Option<u64>,
    pub accepts_temperature: Option<bool>,
}

/// US dollars per million tokens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rates {
    pub input: f64,
    pub output: f64,
    pub cache_read: Option<f64>,
    pub cache_write: Option<f64>,
    pub cache_write_1h: Option<f64>,
}

/// A model's rates as they are typed: `MODEL=INPUT,OUTPUT`, and then any of the cache's.
#[derive(Clone, Debug)]
pub struct GivenPrice {
    pub(super) model: String,
    pub(super) usd: Rates,
    /// As it was typed.
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "write MODEL=INPUT,OUTPUT,CACHE_READ,CACHE_WRITE,CACHE_WRITE_1H in dollars per million tokens, \
     such as my-model=2,8,0.2. The cache's rates may be left off the end"
)]
pub struct BadPrice;

impl FromStr for GivenPrice {
    type Err = BadPrice;

    fn from_str(text: &str) -> Result<Self, BadPrice> {
        let (model, rates) = text.rsplit_once('=').ok_or(BadPrice)?;
        let rate = |text: &str| {
            text.trim().parse().ok().filter(|usd: &f64| usd.is_finite() && *usd >= 0.0)
        };
        let rates: Vec<f64> = rates.split(',').map(rate).collect::<Option<_>>().ok_or(BadPrice)?;
        match rates[..] {
            [input, output, ref cache @ ..] if cache.len() <= 3 && !model.trim().is_empty() => {
                let [cache_read, cache_write, cache_write_1h] =
                    [0, 1, 2].map(|at| cache.get(at).copied());
                let usd = Rates { input, output, cache_read, cache_write, cache_write_1h };
                Ok(Self { model: model.to_owned(), usd, text: text.to_owned() })
            }
            _ => Err(BadPrice),
        }
    }
}

impl From<Rates> for ModelPrice {
    fn from(usd: Rates) -> Self {
        Self {
            usd,
            long_prompt: None,
            tiers: IndexMap::new(),
            web_search: None,
            context_window: None,
            cache_minimum: None,
            tool_preamble: None,
            accepts_temperature: None,
        }
    }
}

/// A surcharge on the whole call, once its prompt is longer than `above` tokens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct LongPrompt {
    above: u64,
    multiplier: f64,
    /// Where output is raised by less than input.
    output_multiplier: Option<f64>,
}

impl ModelPrice {
    /// The dollars that **one call's** tokens cost at the standard rates; a surcharge depends on
    /// each call's own prompt. `None` if the call used a kind of token that has no price.
    pub fn cost(&self, usage: &Usage) -> Option<f64> {
        let written = usage.cache_write.unwrap_or(0);
        let written_1h = usage.cache_write_1h.unwrap_or(0).min(written);
        let input: f64 = [
            (usage.input, Some(self.usd.input)),
            (usage.cache_read.unwrap_or(0), self.usd.cache_read),
            (written - written_1h, self.usd.cache_write),
            (written_1h, self.usd.cache_write_1h),
        ]
        .into_iter()
        .map(|(tokens, rate)| if tokens == 0 { Some(0.0) } else { Some(tokens as f64 * rate?) })
        .sum::<Option<f64>>()?;
        Some(self.with_surcharge(usage, input))
    }

    /// The most that a call's tokens can cost at the standard rates, however they were cached.
    pub(super) fn highest_cost(&self, usage: &Usage) -> f64 {
        let Rates { input, cache_write, cache_write_1h, .. } = self.usd;
        let rate = [cache_write, cache_write_1h].into_iter().flatten().fold(input, f64::max);
        self.with_surcharge(usage, usage.prompt() as f64 * rate)
    }

    /// The whole call's dollars, given its input's in millionths.
    fn with_surcharge(&self, usage: &Usage, input: f64) -> f64 {
        let (on_input, on_output) = self.surcharge(usage.prompt());
        (input * on_input + usage.output as f64 * self.usd.output * on_output) / 1e6
    }

    /// What a prompt of this size multiplies the rates of input and of output by.
    pub(super) fn surcharge(&self, prompt: u64) -> (f64, f64) {
        self.long_prompt.filter(|long| prompt > long.above).map_or((1.0, 1.0), |long| {
            (long.multiplier, long.output_multiplier.unwrap_or(long.multiplier))
        })
    }

    /// The counter of the model that has this price and name.
    pub fn counter(&self, model: &str) -> Counter {
        Counter::of(model, WireFormat::default()).with_preamble(self.tool_preamble)
    }

    pub(super) fn is_valid(&self) -> bool {
        let Rates { input, output, cache_read, cache_write, cache_write_1h } = self.usd;
        let long = self
            .long_prompt
            .iter()
            .flat_map(|long| [Some(long.multiplier), long.output_multiplier]);
        [Some(input), Some(output), cache_read, cache_write, cache_write_1h, self.web_search]
            .into_iter()
            .chain(long)
            .flatten()
            .chain(self.tiers.values().copied())
            .all(|number| number.is_finite() && number >= 0.0)
    }
}
