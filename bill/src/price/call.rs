//! What one call costs: exactly, or with the reason why that cannot be said.

use toolcost_proxy::{CallRecord, ExtraStep, Extras, Usage, UsageGap};

use super::model::ModelPrice;
use super::table::{ModelNames, PriceTable, how_to_add};

/// Why a call's cost is blank.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoCost {
    #[error(transparent)]
    Usage(#[from] UsageGap),
    #[error("{0} has no price. {remedy}", remedy = how_to_add(.0))]
    Model(String),
    #[error("the price table lacks {0}; add that with --prices")]
    Rate(String),
    #[error("its cost under other caching cannot be worked out")]
    NotReplayable,
}

/// A model's prices as they apply to one call.
#[derive(Clone, Copy, Debug)]
pub struct CallPrice<'a> {
    pub model: &'a ModelPrice,
    /// Of the call's tiers together.
    multiplier: f64,
    /// Dollars for searches and extra steps, which no way of caching changes.
    fees: f64,
}

/// The dollars that one token of each kind cost in one call.
#[derive(Clone, Copy, Debug, Default)]
pub struct TokenRates {
    pub(crate) read: f64,
    pub(crate) write: f64,
    pub(crate) fresh: f64,
    pub(crate) output: f64,
    /// For the whole call.
    pub(crate) fees: f64,
}

impl TokenRates {
    pub(crate) fn cost(&self, usage: &Usage) -> f64 {
        usage.cache_read.unwrap_or(0) as f64 * self.read
            + usage.cache_write.unwrap_or(0) as f64 * self.write
            + usage.input as f64 * self.fresh
            + usage.output as f64 * self.output
            + self.fees
    }

    /// Rates in the same proportions that come to the cost which the provider stated.
    pub(crate) fn coming_to(self, stated_usd: f64, usage: &Usage) -> Self {
        let listed = self.cost(usage);
        if listed == 0.0 {
            return Self { fees: stated_usd, ..Self::default() };
        }
        let [read, write, fresh, output, fees] =
            [self.read, self.write, self.fresh, self.output, self.fees]
                .map(|rate| rate * stated_usd / listed);
        Self { read, write, fresh, output, fees }
    }
}

impl<'a> From<&'a ModelPrice> for CallPrice<'a> {
    fn from(model: &'a ModelPrice) -> Self {
        Self { model, multiplier: 1.0, fees: 0.0 }
    }
}

impl CallPrice<'_> {
    pub fn cost(&self, usage: &Usage) -> Result<f64, NoCost> {
        let tokens = self.model.cost(usage);
        let tokens = tokens.ok_or_else(|| NoCost::Rate("a rate for the cache".into()))?;
        Ok(tokens * self.multiplier + self.fees)
    }

    /// The same cost by kind of token. A sum of calls has no one prompt, and so no surcharge. Where
    /// [`Self::cost`] lacks a rate for the cache, the ordinary one stands in.
    pub(crate) fn rates(&self, usage: &Usage, is_one_call: bool) -> TokenRates {
        let usd = self.model.usd;
        let (on_input, on_output) =
            self.model.surcharge(if is_one_call { usage.prompt() } else { 0 });
        let input = |rate: f64| rate * on_input * self.multiplier / 1e6;
        let written = usage.cache_write.unwrap_or(0);
        let long = usage.cache_write_1h.unwrap_or(0).min(written) as f64 / written.max(1) as f64;
        let [read, write, write_1h] =
            [usd.cache_read, usd.cache_write, usd.cache_write_1h.or(usd.cache_write)]
                .map(|rate| input(rate.unwrap_or(usd.input)));
        TokenRates {
            read,
            write: write * (1.0 - long) + write_1h * long,
            fresh: input(usd.input),
            output: usd.output * on_output * self.multiplier / 1e6,
            fees: self.fees,
        }
    }
}

impl PriceTable {
    /// The prices of a call that was charged these extras.
    pub fn price_of(&self, names: ModelNames, extras: &Extras) -> Result<CallPrice<'_>, NoCost> {
        let name = names.priced_as.or(names.served).or(names.requested).unwrap_or("the model");
        let model = self.charged(names).ok_or_else(|| NoCost::Model(name.to_owned()))?;
        if let Some((counter, _)) = extras.unknown.first() {
            return Err(UsageGap::Unknown(counter.clone()).into());
        }
        let mut price = with_tiers(model, extras, self.implied_tier(names))?;
        if extras.web_searches > 0 {
            let each = model.web_search.ok_or_else(|| NoCost::Rate("`web_search`".into()))?;
            price.fees += each * extras.web_searches as f64;
        }
        for step in &extras.steps {
            price.fees += self.step_cost(names, extras, step)?;
        }
        Ok(price)
    }

    /// What one of a call's extra steps cost, at the prices of the step's own model.
    pub(crate) fn step_cost(
        &self,
        names: ModelNames,
        extras: &Extras,
        step: &ExtraStep,
    ) -> Result<f64, NoCost> {
        let model = step.model.as_deref().map_or(self.charged(names), |name| self.get(name));
        let model = model.ok_or_else(|| NoCost::Model(step.model.clone().unwrap_or_default()))?;
        with_tiers(model, extras, self.implied_tier(names))?.cost(&step.usage)
    }

    /// What the provider bills for a call whose usage is whole.
    pub fn bill(&self, names: ModelNames, usage: &Usage, extras: &Extras) -> Result<f64, NoCost> {
        extras.stated_usd.map_or_else(|| self.price_of(names, extras)?.cost(usage), Ok)
    }

    /// What the provider bills for a recorded call.
    pub fn cost_of(&self, call: &CallRecord, names: ModelNames) -> Result<f64, NoCost> {
        match (call.usage_gap(), call.usage()) {
            (Some(gap), _) => Err(gap.into()),
            (None, Some(usage)) => self.bill(names, &usage, &call.extras()),
            (None, None) => Ok(0.0),
        }
    }
}

fn with_tiers<'a>(
    model: &'a ModelPrice,
    extras: &Extras,
    implied: Option<&str>,
) -> Result<CallPrice<'a>, NoCost> {
    let multiplier = |tier: &str| {
        model.tiers.get(tier).ok_or_else(|| NoCost::Rate(format!("`{tier}` under `tiers`")))
    };
    let tiers = extras.tiers.iter().map(String::as_str).chain(implied);
    let multiplier = tiers.map(multiplier).product::<Result<_, _>>()?;
    Ok(CallPrice { multiplier, ..model.into() })
}
