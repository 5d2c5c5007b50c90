//! The dated table of what models cost, and of the limits that shape that cost.

use std::path::{Path, PathBuf};
use std::{fs, io};

use indexmap::IndexMap;
use jiff::civil::Date;
use serde::Deserialize;
use toolcost_proxy::{CallRecord, Usage};

/// The model as which scripted runs are priced, unless another is named.
pub const DEFAULT_PRICED_MODEL: &str = "claude-haiku-4-5";

const BUILT_IN: &str = include_str!("prices.yaml");

const FORMAT_VERSION: u32 = 1;

/// Why a price cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum PriceError {
    #[error("cannot use the price table {}", path.display())]
    File { path: PathBuf, source: Box<Self> },
    #[error(transparent)]
    Read(#[from] io::Error),
    #[error(transparent)]
    Syntax(#[from] Box<serde_saphyr::Error>),
    #[error("it has version {0}, and this toolcost reads version {FORMAT_VERSION}")]
    Version(u32),
    #[error("the prices of {0} must be numbers, zero or more")]
    NotAPrice(String),
    #[error("{model:?} has no price. Add one with --prices FILE, or choose from: {}", known.join(", "))]
    Unlisted { model: String, known: Vec<String> },
}

/// The names by which a call's model is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct ModelNames<'a> {
    /// For a scripted model, the one whose prices it follows.
    pub priced_as: Option<&'a str>,
    /// What the provider says it served.
    pub served: Option<&'a str>,
    pub requested: Option<&'a str>,
}

impl<'a> ModelNames<'a> {
    /// Those that the proxy recorded.
    pub fn of(call: &'a CallRecord) -> Self {
        let (served, requested) = (call.model.as_deref(), call.requested_model.as_deref());
        Self { priced_as: None, served, requested }
    }
}

/// Prices by model name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PriceTable {
    version: u32,
    /// The day on which the prices were looked up.
    pub as_of: Date,
    models: IndexMap<String, ModelPrice>,
}

/// One model's prices and limits. `None` is unknown.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelPrice {
    pub usd: Rates,
    long_prompt: Option<LongPrompt>,
    pub context_window: Option<u64>,
    /// The shortest prefix that the provider caches.
    pub cache_minimum: Option<u64>,
    /// The tokens that the provider adds, once, to a request that offers tools.
    pub tool_preamble: Option<u64>,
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

/// A surcharge on the whole call, once its prompt is longer than `above` tokens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct LongPrompt {
    above: u64,
    multiplier: f64,
}

impl PriceTable {
    /// The built-in table, with the models of a user's file laid over it.
    pub fn load(overrides: Option<&Path>) -> Result<Self, PriceError> {
        let mut table = Self::parse(BUILT_IN)?;
        if let Some(path) = overrides {
            let read = || Self::parse(&fs::read_to_string(path)?);
            let theirs = read()
                .map_err(|cause| PriceError::File { path: path.into(), source: cause.into() })?;
            table.as_of = theirs.as_of;
            table.models.extend(theirs.models);
        }
        Ok(table)
    }

    fn parse(yaml: &str) -> Result<Self, PriceError> {
        let mut table: Self = serde_saphyr::from_str(yaml).map_err(Box::new)?;
        if table.version != FORMAT_VERSION {
            return Err(PriceError::Version(table.version));
        }
        if let Some((name, _)) = table.models.iter().find(|(_, price)| !price.is_valid()) {
            return Err(PriceError::NotAPrice(name.clone()));
        }
        table.models = table.models.into_iter().map(|(name, price)| (key(&name), price)).collect();
        Ok(table)
    }

    /// A model's entry. A provider's prefix (`openai/`) is ignored, and a snapshot
    /// (`claude-haiku-4-5-20251001`) without an entry of its own has that of its model.
    pub fn get(&self, model: &str) -> Option<&ModelPrice> {
        let name = key(model);
        self.models.get(&name).or_else(|| self.models.get(without_date(&name)?))
    }

    /// As [`Self::get`], for a name that the user gave and that must have a price.
    pub fn require(&self, model: &str) -> Result<&ModelPrice, PriceError> {
        self.get(model).ok_or_else(|| PriceError::Unlisted {
            model: model.into(),
            known: self.models.keys().cloned().collect(),
        })
    }

    /// The price at which a call is charged: by the spending limit, on resuming and in reports.
    /// That is the served model's, or the requested one's where the table lacks that.
    pub fn charged(&self, names: ModelNames<'_>) -> Option<&ModelPrice> {
        match names.priced_as {
            Some(model) => self.get(model),
            None => [names.served, names.requested]
                .into_iter()
                .flatten()
                .find_map(|model| self.get(model)),
        }
    }

    /// What one call of a run of `run_model` counts toward a spending limit. A call to a model
    /// that the table lacks counts at the run's price. `None` if its usage or price is unknown.
    pub fn spent_on(&self, call: &CallRecord, run_model: &str) -> Option<f64> {
        let price = self.charged(ModelNames::of(call)).or_else(|| self.get(run_model))?;
        price.cost(&call.usage()?)
    }
}

impl ModelPrice {
    /// The dollars that **one call** costs; a surcharge depends on each call's own prompt.
    /// `None` if the call used a kind of token that has no price.
    pub fn cost(&self, usage: &Usage) -> Option<f64> {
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

    fn is_valid(&self) -> bool {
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
