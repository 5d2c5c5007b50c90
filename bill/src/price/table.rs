//! The dated table of what models cost, and of the limits that shape that cost.

use std::path::Path;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::civil::Date;
use serde::Deserialize;
use toolcost_proxy::CallRecord;
use toolcost_yaml::{Format, Problems, Scalars, Version};

use super::model::{GivenPrice, ModelPrice};
use super::names::{key, model_of, regional_tier, snapshot_name, without_date};

/// The model as which scripted runs are priced, unless another is named.
pub const DEFAULT_PRICED_MODEL: &str = "claude-haiku-4-5";

const BUILT_IN: &str = include_str!("prices.yaml");

const FORMAT: Format = Format { latest_version: 1, max_mib: 16, scalars: Scalars::Settings };

/// Why a price cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum PriceError {
    #[error("cannot use the price table")]
    File(#[from] Problems),
    #[error("{model:?} has no price. {}. The nearest names that have one: {}", how_to_add(model), nearest.join(", "))]
    Unlisted { model: String, nearest: Vec<String> },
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
    pub fn recorded(call: &'a CallRecord) -> Self {
        let (served, requested) = (call.model.as_deref(), call.requested_model.as_deref());
        Self { priced_as: None, served, requested }
    }
}

/// Prices by model name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PriceTable {
    #[serde(rename = "version")]
    _version: Version,
    /// The day on which the prices were looked up.
    pub as_of: Date,
    models: IndexMap<String, ModelPrice>,
}

impl PriceTable {
    /// The built-in table, with the models of a user's file laid over it.
    pub fn load(overrides: Option<&Path>) -> Result<Self, PriceError> {
        let mut table = Self::parse("the built-in table", BUILT_IN.as_bytes())?;
        if let Some(path) = overrides {
            let bytes = FORMAT.read_bytes(path, "check the path given to --prices")?;
            let theirs = Self::parse(&path.display().to_string(), &bytes)?;
            table.as_of = theirs.as_of;
            table.models.extend(theirs.models);
        }
        Ok(table)
    }

    fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problems> {
        let mut table: Self = FORMAT.parse(file, bytes)?;
        if let Some((name, _)) = table.models.iter().find(|(_, price)| !price.is_valid()) {
            let cause = format!("the prices of {name} must be numbers, zero or more");
            return Err(Problems::whole(file, cause));
        }
        table.models = table.models.into_iter().map(|(name, price)| (key(&name), price)).collect();
        Ok(table)
    }

    /// Adds a model, or replaces it.
    pub fn add(&mut self, given: &GivenPrice) {
        self.models.insert(key(&given.model), given.usd.into());
    }

    /// A model's entry, under any name that a cloud or a gateway gives it. A snapshot
    /// (`claude-haiku-4-5-20251001`) without an entry of its own has that of its model.
    pub fn get(&self, model: &str) -> Option<&ModelPrice> {
        self.models.get(model).or_else(|| self.listed_under(model)).or_else(|| {
            let snapshot = snapshot_name(&key(model));
            self.models.get(&snapshot).or_else(|| self.models.get(model_of(&snapshot)))
        })
    }

    fn listed_under(&self, model: &str) -> Option<&ModelPrice> {
        let name = key(model);
        self.models.get(&name).or_else(|| self.models.get(without_date(&name)?))
    }

    /// The tier that the name of a call's model implies. An entry under that very name has the
    /// region's rates already.
    pub(super) fn implied_tier(&self, names: ModelNames<'_>) -> Option<&'static str> {
        let given =
            names.priced_as.map_or([names.served, names.requested], |one| [Some(one), None]);
        let (name, tier) =
            given.into_iter().flatten().find_map(|name| Some((name, regional_tier(name)?)))?;
        let is_own_entry =
            self.listed_under(name).is_some_and(|own| self.charged(names) == Some(own));
        (!is_own_entry).then_some(tier)
    }

    /// As [`Self::get`], for a name that the user gave and that must have a price.
    pub fn require(&self, model: &str) -> Result<&ModelPrice, PriceError> {
        self.get(model).ok_or_else(|| {
            let wanted = key(model);
            let names = self.models.keys().sorted_by_key(|name| {
                (!name.contains(&wanted), strsim::levenshtein(name, &wanted))
            });
            PriceError::Unlisted { model: model.into(), nearest: names.take(5).cloned().collect() }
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
}

/// The remedy for a model that has no price.
pub fn how_to_add(model: &str) -> String {
    format!(
        "Give --prices FILE, with its dollars per million tokens in this form: `{{version: \
         {}, as_of: YYYY-MM-DD, models: {{{:?}: {{usd: {{input: 2, output: 8, \
         cache_read: 0.2}}}}}}}}`",
        FORMAT.latest_version,
        key(model)
    )
}
