//! One model call, as the bill keeps it.

use std::sync::Arc;

use jiff::Timestamp;
use toolcost_proxy::{Extras, Usage};

use super::context::Held;
use super::rewrite::Rewrite;
use crate::conversation::{Billing, CallId, ModelCall};
use crate::price::{ModelNames, NoCost, Pricing, TokenRates};

pub(super) struct Call {
    pub(super) id: CallId,
    pub(super) trace: Option<CallId>,
    pub(super) billing: Billing,
    /// Whether another thread is billed for it.
    pub(super) is_repeat: bool,
    pub(super) time: Option<Timestamp>,
    pub(super) model: Arc<str>,
    pub(super) usage: Option<Usage>,
    pub(super) rates: Result<TokenRates, Box<NoCost>>,
    pub(super) held: Held,
    pub(super) rewrite: Option<Rewrite>,
    /// The failed tool call that this call tries again.
    pub(super) retried: Option<u32>,
}

pub(super) fn rates(
    call: &ModelCall,
    names: ModelNames,
    pricing: Pricing,
) -> Result<TokenRates, NoCost> {
    if let Some(gap) = &call.usage_gap {
        return Err(gap.clone().into());
    }
    let (usage, is_one_call) = (call.usage.unwrap_or_default(), call.billing.is_one_call());
    if let Some(model) = pricing.reprice_as {
        // Tiers are each provider's own, and a model may charge nothing extra for the cache.
        let extras = Extras { tiers: Vec::new(), ..call.extras.clone() };
        let price =
            pricing.prices.price_of(ModelNames { priced_as: Some(model), ..names }, &extras)?;
        return Ok(price.rates(&usage, is_one_call));
    }
    let price = pricing.prices.price_of(names, &call.extras);
    let rates =
        price.and_then(|price| price.cost(&usage).map(|_| price.rates(&usage, is_one_call)));
    match call.extras.stated_usd {
        Some(stated) => Ok(rates.unwrap_or_default().coming_to(stated, &usage)),
        None => rates,
    }
}
