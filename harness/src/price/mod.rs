//! The dated table of what models cost, and of the limits that shape that cost.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use indexmap::IndexMap;
use itertools::Itertools;
use jiff::civil::Date;
use serde::Deserialize;
use toolcost_proxy::Usage;

/// The model as which scripted runs are priced, unless another is named.
pub(crate) const DEFAULT_PRICED_MODEL: &str = "claude-haiku-4-5";

const BUILT_IN: &str = include_str!("prices.yaml");
const FORMAT_VERSION: u32 = 1;

/// Prices by model name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PriceTable {
    version: u32,
    /// The day on which the prices were looked up.
    pub(crate) as_of: Date,
    models: IndexMap<String, ModelPrice>,
}

/// One model's prices and limits. `None` is unknown.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModelPrice {
    pub(crate) usd: Rates,
    long_prompt: Option<LongPrompt>,
    pub(crate) context_window: Option<u64>,
    /// The shortest prefix that the provider caches.
    pub(crate) cache_minimum: Option<u64>,
    /// The tokens that the provider adds, once, to a request that offers tools.
    pub(crate) tool_preamble: Option<u64>,
    pub(crate) accepts_temperature: Option<bool>,
}

/// US dollars per million tokens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rates {
    pub(crate) input: f64,
    pub(crate) output: f64,
    pub(crate) cache_read: Option<f64>,
    pub(crate) cache_write: Option<f64>,
    pub(crate) cache_write_1h: Option<f64>,
}

/// A surcharge on the whole call, once its prompt is longer than `above` tokens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct LongPrompt {
    above: u64,
    multiplier: f64,
}

impl PriceTable {
    /// The built-in table, with the models of a user's file laid over it.
    pub(crate) fn load(overrides: Option<&Path>) -> anyhow::Result<Self> {
        let mut table = Self::parse(BUILT_IN)?;
        if let Some(path) = overrides {
            let theirs = fs::read_to_string(path)
                .map_err(anyhow::Error::from)
                .and_then(|text| Self::parse(&text))
                .with_context(|| format!("cannot use the price table {}", path.display()))?;
            table.as_of = theirs.as_of;
            table.models.extend(theirs.models);
        }
        Ok(table)
    }

    fn parse(yaml: &str) -> anyhow::Result<Self> {
        let mut table: Self = serde_saphyr::from_str(yaml)?;
        ensure!(
            table.version == FORMAT_VERSION,
            "it has version {}, and this toolcost reads version {FORMAT_VERSION}",
            table.version
        );
        for (name, price) in &table.models {
            ensure!(price.is_sound(), "the prices of {name} must be numbers, zero or more");
        }
        table.models = table.models.into_iter().map(|(name, price)| (key(&name), price)).collect();
        Ok(table)
    }

    /// A model's entry. A provider's prefix (`openai/`) is ignored, and a snapshot
    /// (`claude-haiku-4-5-20251001`) without an entry of its own has that of its model.
    pub(crate) fn get(&self, model: &str) -> Option<&ModelPrice> {
        let name = key(model);
        self.models.get(&name).or_else(|| self.models.get(without_date(&name)?))
    }

    /// As [`Self::get`], for a name that the user gave and that must have a price.
    pub(crate) fn require(&self, model: &str) -> anyhow::Result<&ModelPrice> {
        self.get(model).with_context(|| {
            format!(
                "{model:?} has no price. Add one with --prices FILE, or choose from: {}",
                self.models.keys().join(", ")
            )
        })
    }
}

impl ModelPrice {
    /// The dollars that **one call** costs; a surcharge depends on each call's own prompt.
    /// `None` if the call used a kind of token that has no price.
    pub(crate) fn cost(&self, usage: &Usage) -> Option<f64> {
        let written = usage.cache_write.unwrap_or(0);
        let written_1h = usage.cache_write_1h.unwrap_or(0).min(written);
        let millionths: f64 = [
            (usage.input, Some(self.usd.input)),
            (usage.output, Some(self.usd.output)),
            (usage.cache_read.unwrap_or(0), self.usd.cache_read),
            (written - written_1h, self.usd.cache_write),
            (written_1h, self.usd.cache_write_1h),
        ]
        .into_iter()
        .map(|(tokens, rate)| if tokens == 0 { Some(0.0) } else { Some(tokens as f64 * rate?) })
        .sum::<Option<f64>>()?;
        let surcharge = self.long_prompt.filter(|long| usage.prompt() > long.above);
        Some(millionths * surcharge.map_or(1.0, |long| long.multiplier) / 1e6)
    }

    fn is_sound(&self) -> bool {
        let Rates { input, output, cache_read, cache_write, cache_write_1h } = self.usd;
        let multiplier = self.long_prompt.map(|long| long.multiplier);
        [Some(input), Some(output), cache_read, cache_write, cache_write_1h, multiplier]
            .into_iter()
            .flatten()
            .all(|number| number.is_finite() && number >= 0.0)
    }
}

fn key(model: &str) -> String {
    let name = model.trim().to_lowercase();
    let bare = ["anthropic/", "openai/"].iter().find_map(|prefix| name.strip_prefix(prefix));
    bare.unwrap_or(&name).to_owned()
}

/// The name before a final `-20251001` or `-2025-10-01`.
fn without_date(name: &str) -> Option<&str> {
    ["20251001".len(), "2025-10-01".len()].into_iter().find_map(|length| {
        let (model, date) = name.split_at_checked(name.len().checked_sub(length)?)?;
        date.parse::<Date>().ok()?;
        model.strip_suffix('-')
    })
}

#[cfg(test)]
mod tests;
