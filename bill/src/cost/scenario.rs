//! The prices, model and caching under which calls are priced.

use std::borrow::Cow;

use toolcost_proxy::{ExtraStep, Extras, Usage};

use super::cache::CacheReplay;
use super::metered::MeteredCall;
use crate::price::{CallPrice, ModelNames, NoCost, PriceTable, TokenRates};

/// How far a gateway's stated cost may be from the table's, as a share, for the two to agree.
const STATED_TOLERANCE: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Scenario<'a> {
    pub prices: &'a PriceTable,
    /// The model at whose prices every call is costed. `None` leaves each call its own.
    pub model: Option<&'a str>,
    pub cache: Cache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cache {
    /// The reads and writes that the provider reported.
    AsBilled,
    /// Empty before the first call.
    Cold,
    /// Holding the tool definitions and the system prompt before the first call.
    Warm,
    /// All input at the plain rate.
    Off,
}

/// One call under a scenario.
#[derive(Clone, Copy, Debug)]
pub struct PricedCall {
    pub usd: f64,
    pub usage: Usage,
    pub(crate) rates: TokenRates,
}

impl<'a> Scenario<'a> {
    /// What really happened.
    pub fn as_billed(prices: &'a PriceTable) -> Self {
        Self { prices, model: None, cache: Cache::AsBilled }
    }

    /// Prices calls that share a cache, in their order.
    pub fn price<'c>(
        &self,
        calls: impl IntoIterator<Item = MeteredCall<'c>>,
    ) -> Vec<Result<PricedCall, NoCost>> {
        let mut calls = calls.into_iter().peekable();
        let mut replay = match self.cache {
            Cache::AsBilled | Cache::Off => {
                return calls.map(|call| self.price_alone(&call)).collect();
            }
            Cache::Cold => Some(CacheReplay::empty()),
            Cache::Warm => calls
                .peek()
                .and_then(|first| CacheReplay::warm(first, self.price_of(first).ok()?.model)),
        };
        let replayed = calls.map(|call| {
            // After a call that cannot be replayed, nobody knows what the cache holds.
            let mut cache = replay.take().ok_or(NoCost::NotReplayable)?;
            let (usage, price) = (billed_usage(&call)?, self.listed_price_of(&call)?);
            let usage = cache.next(&call, usage, self.prices.charged(call.names), price.model);
            replay = Some(cache);
            priced(&call, price, usage)
        });
        replayed.collect()
    }

    /// Under a scenario in which a call's cost does not depend on the calls before it.
    fn price_alone(&self, call: &MeteredCall) -> Result<PricedCall, NoCost> {
        let usage = billed_usage(call)?;
        if self.cache == Cache::Off {
            let plain = Usage { input: usage.prompt(), output: usage.output, ..Usage::default() };
            return priced(call, self.listed_price_of(call)?, plain);
        }
        if self.model.is_some() {
            // The other model may charge nothing extra for the cache, and so have no rate for it.
            let rates = self.price_of(call)?.rates(&usage, call.is_one_call);
            return Ok(PricedCall { usd: rates.cost(&usage), usage, rates });
        }
        let listed = self.price_of(call).and_then(|price| priced(call, price, usage));
        let Some(usd) = call.extras.stated_usd else { return listed };
        let rates = listed.map(|listed| listed.rates).unwrap_or_default();
        Ok(PricedCall { usd, usage, rates: rates.coming_to(usd, &usage) })
    }

    fn price_of(&self, call: &MeteredCall) -> Result<CallPrice<'a>, NoCost> {
        let (names, extras) = self.terms_of(call);
        self.prices.price_of(names, &extras)
    }

    /// The part of a call's cost that is for one of its extra steps.
    pub(crate) fn step_cost(&self, call: &MeteredCall, step: &ExtraStep) -> Result<f64, NoCost> {
        let (names, extras) = self.terms_of(call);
        self.prices.step_cost(names, &extras, step)
    }

    fn terms_of<'c>(&'c self, call: &MeteredCall<'c>) -> (ModelNames<'c>, Cow<'c, Extras>) {
        if self.model.is_none() {
            return (call.names, Cow::Borrowed(call.extras));
        }
        // Tiers are each provider's own.
        let extras = Extras { tiers: Vec::new(), ..call.extras.clone() };
        (ModelNames { priced_as: self.model, ..call.names }, Cow::Owned(extras))
    }

    /// A gateway's own prices may not be the table's, which then cannot say what the gateway would
    /// have billed under other caching.
    fn listed_price_of(&self, call: &MeteredCall) -> Result<CallPrice<'a>, NoCost> {
        let price = self.price_of(call)?;
        let Some(stated) = call.extras.stated_usd.filter(|_| self.model.is_none()) else {
            return Ok(price);
        };
        let agrees =
            (price.cost(&billed_usage(call)?)? - stated).abs() <= stated * STATED_TOLERANCE;
        agrees.then_some(price).ok_or(NoCost::NotReplayable)
    }
}

fn billed_usage(call: &MeteredCall) -> Result<Usage, NoCost> {
    call.usage.map_err(|gap| gap.clone().into())
}

fn priced(call: &MeteredCall, price: CallPrice, usage: Usage) -> Result<PricedCall, NoCost> {
    let (one_call_usd, rates) = (price.cost(&usage)?, price.rates(&usage, call.is_one_call));
    let usd = if call.is_one_call { one_call_usd } else { rates.cost(&usage) };
    Ok(PricedCall { usd, usage, rates })
}

#[cfg(test)]
mod tests {
    use toolcost_proxy::UsageGap;

    use super::*;
    use crate::conversation::CacheHints;

    const HAIKU: &str = "claude-haiku-4-5";
    const SONNET: &str = "claude-sonnet-4-6";

    /// Calls of one model with these counts of fresh, read and written input, and no output.
    struct Calls {
        model: &'static str,
        counts: &'static [(u64, u64, u64)],
        first_message_tokens: u64,
    }

    fn calls(model: &'static str, counts: &'static [(u64, u64, u64)]) -> Calls {
        Calls { model, counts, first_message_tokens: 0 }
    }

    fn metered<'a>(model: &'a str, usage: Usage, extras: &'a Extras) -> MeteredCall<'a> {
        let names = ModelNames { served: Some(model), ..ModelNames::default() };
        MeteredCall { names, usage: Ok(usage), extras, is_one_call: true, cache_hints: None }
    }

    impl Calls {
        fn millionths(&self, model: Option<&str>, cache: Cache) -> i64 {
            let (prices, extras) = (PriceTable::load(None).unwrap(), Extras::default());
            let hints =
                CacheHints { has_breakpoints: true, message_tokens: self.first_message_tokens };
            let calls = self.counts.iter().map(|&(input, read, written)| {
                let (cache_read, cache_write) = (Some(read), Some(written));
                let usage = Usage { input, cache_read, cache_write, ..Usage::default() };
                MeteredCall { cache_hints: Some(hints), ..metered(self.model, usage, &extras) }
            });
            let priced = Scenario { prices: &prices, model, cache }.price(calls);
            (priced.into_iter().map(|call| call.unwrap().usd).sum::<f64>() * 1e6).round() as i64
        }
    }

    #[test]
    fn a_warm_repetition_costs_from_cold_what_the_first_was_billed() {
        let first = calls(HAIKU, &[(0, 0, 5000), (0, 5000, 1000)]);
        let warm = calls(HAIKU, &[(0, 5000, 0), (0, 6000, 0)]);
        assert_eq!(first.millionths(None, Cache::AsBilled), 6250 + 500 + 1250);
        assert_eq!(warm.millionths(None, Cache::AsBilled), 1100);
        for calls in [first, warm] {
            assert_eq!(calls.millionths(None, Cache::Cold), 8000);
            assert_eq!(calls.millionths(None, Cache::Off), 11_000);
        }
    }

    #[test]
    fn the_shortest_cached_prefix_is_that_of_the_model_priced() {
        let under_haiku = calls(HAIKU, &[(2000, 0, 0), (3000, 0, 0)]);
        let under_sonnet = calls(SONNET, &[(0, 0, 2000), (0, 2000, 1000)]);
        assert_eq!(under_haiku.millionths(Some(SONNET), Cache::Cold), 7500 + 600 + 3750);
        assert_eq!(under_sonnet.millionths(None, Cache::AsBilled), 7500 + 600 + 3750);
        assert_eq!(under_sonnet.millionths(Some(HAIKU), Cache::Cold), 5000);
    }

    #[test]
    fn another_model_can_be_priced_on_the_cache_hits_that_were_billed() {
        let under_sonnet = calls(SONNET, &[(0, 0, 2000), (0, 2000, 1000)]);
        assert_eq!(under_sonnet.millionths(Some(HAIKU), Cache::AsBilled), 2500 + 200 + 1250);
    }

    #[test]
    fn a_warm_cache_holds_the_prefix_if_that_reaches_the_minimum() {
        let warm = |first_message_tokens| {
            Calls { first_message_tokens, ..calls(HAIKU, &[(0, 0, 5000), (0, 5000, 1000)]) }
                .millionths(None, Cache::Warm)
        };
        assert_eq!(warm(400), 460 + 500 + 500 + 1250);
        assert_eq!(warm(1000), 6250 + 500 + 1250);
    }

    #[test]
    fn a_miss_within_the_conversation_stays_a_miss() {
        let calls = calls(HAIKU, &[(0, 0, 5000), (0, 0, 9000)]);
        assert_eq!(calls.millionths(None, Cache::Cold), calls.millionths(None, Cache::AsBilled));
    }

    #[test]
    fn a_call_without_usage_leaves_the_later_calls_of_a_replay_unknown() {
        let (prices, extras) = (PriceTable::load(None).unwrap(), Extras::default());
        let whole = metered(HAIKU, Usage { input: 10, ..Usage::default() }, &extras);
        let calls = [whole, MeteredCall { usage: Err(&UsageGap::NoUsage), ..whole }, whole];
        let known = |cache| {
            let priced = Scenario { prices: &prices, model: None, cache }.price(calls);
            priced.iter().map(Result::is_ok).collect::<Vec<_>>()
        };
        assert_eq!(known(Cache::AsBilled), [true, false, true]);
        assert_eq!(known(Cache::Cold), [true, false, false]);
    }
}
