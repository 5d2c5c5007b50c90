//! What a trace cost, and what it would have cost under other rules.

use toolcost_proxy::Usage;

use crate::conversation::ModelCall;
use crate::price::{CallPrice, ModelPrice};

/// The prices of each call, if it has any.
pub(super) type PriceOf<'a> = &'a dyn Fn(&ModelCall) -> Option<CallPrice<'a>>;

/// The calls that a provider bills, each with its usage.
pub(super) struct Metered<'a> {
    own: Vec<(&'a ModelCall, Usage)>,
    /// Those of earlier questions, which only fill the cache.
    earlier: Vec<(&'a ModelCall, Usage)>,
}

/// The calls of the main agent or of its sub-agents, and the price of their model.
pub(super) struct Agent<'a> {
    pub(super) metered: Metered<'a>,
    pub(super) price: Option<&'a ModelPrice>,
}

impl<'a> Metered<'a> {
    /// `None` if there is nothing to bill, or a finished call reported no usage.
    pub(super) fn new(calls: impl Iterator<Item = &'a ModelCall>) -> Option<Self> {
        let billed = calls.filter(|call| call.fault.is_none() || call.usage.is_some());
        let metered: Vec<_> =
            billed.map(|call| Some((call, call.usage?))).collect::<Option<_>>()?;
        (!metered.is_empty()).then_some(Self { own: metered, earlier: Vec::new() })
    }

    pub(super) fn after(self, earlier: &'a [ModelCall]) -> Self {
        let turns = earlier.iter().filter(|call| call.is_turn());
        Self { earlier: turns.filter_map(|call| Some((call, call.usage?))).collect(), ..self }
    }

    /// The main agent's calls, and those of its sub-agents, which share a cache with each other.
    pub(super) fn by_agent(&self) -> impl Iterator<Item = Self> {
        let parts = [false, true].map(|is_sub_agent| {
            let [own, earlier] = [&self.own, &self.earlier].map(|calls| {
                calls
                    .iter()
                    .filter(|(call, _)| call.is_sub_agents() == is_sub_agent)
                    .copied()
                    .collect()
            });
            Self { own, earlier }
        });
        parts.into_iter().filter(|part| !part.own.is_empty())
    }

    pub(super) fn usages(&self) -> impl DoubleEndedIterator<Item = Usage> {
        self.own.iter().map(|(_, usage)| *usage)
    }

    pub(super) fn calls(&self) -> impl Iterator<Item = &'a ModelCall> {
        self.own.iter().map(|(call, _)| *call)
    }

    pub(super) fn peak(&self) -> Option<u64> {
        self.usages().map(|usage| usage.prompt()).max()
    }

    pub(super) fn total(&self) -> Usage {
        self.usages().fold(Usage::default(), |sum, usage| sum + usage)
    }

    pub(super) fn uncached(&self, price_of: PriceOf) -> Option<f64> {
        let plain = |usage: &Usage| Usage {
            input: usage.prompt(),
            output: usage.output,
            ..Usage::default()
        };
        self.own.iter().map(|(call, usage)| price_of(call)?.cost(&plain(usage)).ok()).sum()
    }

    /// The cost from an empty cache, at these prices and their shortest cached prefix.
    ///
    /// A call reads only what this run cached before it. What it read beyond that, it writes.
    /// `ran_at` is the price of the model that ran, whose minimum may have kept calls uncached.
    pub(super) fn cold(&self, ran_at: Option<&ModelPrice>, price_of: PriceOf) -> Option<f64> {
        self.starting_with(0, ran_at, price_of)
    }

    /// As [`Self::cold`], but the tool definitions and the system prompt are cached already.
    /// Unknown without the shortest prefix that is cached.
    pub(super) fn warm(&self, ran_at: Option<&ModelPrice>, price_of: PriceOf) -> Option<f64> {
        let (first, usage) = self.earlier.first().or(self.own.first())?;
        let price = price_of(first)?.model;
        if price.usd.cache_read.is_some() && price.cache_minimum.is_none() {
            return None;
        }
        let counted = || {
            first.prompt_tokens.map(|tokens| tokens.user + tokens.assistant + tokens.tool_results)
        };
        let estimated =
            first.estimate.map(|estimate| estimate.whole.saturating_sub(estimate.prefix));
        let prefix = usage.prompt().saturating_sub(estimated.or_else(counted)?);
        self.starting_with(prefix, ran_at, price_of)
    }

    /// The cost if the cache holds the first `stored` tokens and nothing else.
    fn starting_with(
        &self,
        stored: u64,
        ran_at: Option<&ModelPrice>,
        price_of: PriceOf,
    ) -> Option<f64> {
        let (mut cached, mut used_cache, mut dollars) = (0, false, 0.0);
        for (at, (call, usage)) in self.earlier.iter().chain(&self.own).enumerate() {
            let price = price_of(call)?;
            let cacheable = |tokens| {
                let is_long_enough = tokens >= price.model.cache_minimum.unwrap_or(0);
                if is_long_enough && price.model.usd.cache_read.is_some() { tokens } else { 0 }
            };
            let caching = Caching::of(call, usage, ran_at);
            let prefix = cacheable(match caching {
                Caching::Automatic | Caching::TooShort => usage.prompt(),
                Caching::Marked(tokens) => tokens,
                Caching::Off => 0,
            });
            // Once the run itself has used the cache, a miss that it had stays a miss.
            let readable = if used_cache { usage.cache_read.unwrap_or(0) } else { prefix };
            let read = readable.min(cached).min(prefix).max(cacheable(stored).min(usage.prompt()));
            let written = match (caching, price.model.usd.cache_write) {
                (_, None) => 0,
                (Caching::Automatic, _) if ran_at == Some(price.model) => 0,
                _ => prefix.saturating_sub(read),
            };
            let usage = Usage {
                input: usage.prompt() - read - written,
                cache_read: Some(read),
                cache_write: Some(written),
                ..*usage
            };
            if at >= self.earlier.len() {
                dollars += price.cost(&usage).ok()?;
            }
            cached = cached.max(prefix);
            used_cache |= matches!(caching, Caching::Automatic | Caching::Marked(_));
        }
        Some(dollars)
    }
}

/// How a call used the provider's cache.
#[derive(Clone, Copy)]
enum Caching {
    /// The provider caches by itself and reports no writes, as OpenAI may.
    Automatic,
    /// Breakpoints had it read or write this many tokens.
    Marked(u64),
    /// It had breakpoints, but was under the minimum of the model that ran.
    TooShort,
    Off,
}

impl Caching {
    fn of(call: &ModelCall, usage: &Usage, ran_at: Option<&ModelPrice>) -> Self {
        let minimum = ran_at.and_then(|price| price.cache_minimum).unwrap_or(0);
        match (usage.cache_read, usage.cache_write) {
            (Some(_), None) => Self::Automatic,
            (read, written) => match read.unwrap_or(0) + written.unwrap_or(0) {
                0 if call.has_cache_breakpoints && usage.prompt() < minimum => Self::TooShort,
                0 => Self::Off,
                tokens => Self::Marked(tokens),
            },
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::price::PriceTable;

    /// Calls with these counts of fresh, read and written input, and no output.
    fn trace(counts: &[(u64, u64, u64)]) -> Vec<ModelCall> {
        let call = |&(input, read, written)| ModelCall {
            has_cache_breakpoints: true,
            usage: Some(Usage {
                input,
                cache_read: Some(read),
                cache_write: Some(written),
                ..Usage::default()
            }),
            ..ModelCall::default()
        };
        counts.iter().map(call).collect()
    }

    fn price(model: &str) -> ModelPrice {
        PriceTable::load(None).unwrap().require(model).unwrap().clone()
    }

    fn billed(trace: &Metered, price: &ModelPrice) -> Option<f64> {
        trace.usages().map(|usage| price.cost(&usage)).sum()
    }

    fn cold(trace: &Metered, ran_at: &ModelPrice, price: &ModelPrice) -> Option<f64> {
        trace.cold(Some(ran_at), &|_| Some(price.into()))
    }

    fn millionths(dollars: Option<f64>) -> i64 {
        (dollars.unwrap() * 1e6).round() as i64
    }

    #[test]
    fn a_warm_repetition_is_repriced_as_the_first_was_billed() {
        let haiku = price("claude-haiku-4-5");
        let first = trace(&[(0, 0, 5000), (0, 5000, 1000)]);
        let warm = trace(&[(0, 5000, 0), (0, 6000, 0)]);
        let [first, warm] = [&first, &warm].map(|calls| Metered::new(calls.iter()).unwrap());
        assert_eq!(millionths(billed(&first, &haiku)), 6250 + 500 + 1250);
        assert_eq!(millionths(billed(&warm, &haiku)), 1100);
        for trace in [first, warm] {
            assert_eq!(millionths(cold(&trace, &haiku, &haiku)), 8000);
            assert_eq!(millionths(trace.uncached(&|_| Some((&haiku).into()))), 11_000);
        }
    }

    #[test]
    fn the_shortest_cached_prefix_is_that_of_the_model_priced() {
        let (haiku, sonnet) = (price("claude-haiku-4-5"), price("claude-sonnet-4-6"));
        let under_haiku = trace(&[(2000, 0, 0), (3000, 0, 0)]);
        let under_sonnet = trace(&[(0, 0, 2000), (0, 2000, 1000)]);
        let [under_haiku, under_sonnet] =
            [&under_haiku, &under_sonnet].map(|calls| Metered::new(calls.iter()).unwrap());
        assert_eq!(millionths(cold(&under_haiku, &haiku, &sonnet)), 7500 + 600 + 3750);
        assert_eq!(millionths(billed(&under_sonnet, &sonnet)), 7500 + 600 + 3750);
        assert_eq!(millionths(cold(&under_sonnet, &sonnet, &haiku)), 5000);
    }

    #[test]
    fn a_warm_cache_holds_the_prefix_if_that_reaches_the_minimum() {
        let haiku = price("claude-haiku-4-5");
        let warm = |prefix| {
            let mut calls = trace(&[(0, 0, 5000), (0, 5000, 1000)]);
            calls[0].estimate = Some(toolcost_proxy::InputEstimate { whole: 5000, prefix });
            let trace = Metered::new(calls.iter()).unwrap();
            millionths(trace.warm(Some(&haiku), &|_| Some((&haiku).into())))
        };
        assert_eq!(warm(4600), 460 + 500 + 500 + 1250);
        assert_eq!(warm(4000), 6250 + 500 + 1250);
    }

    #[test]
    fn a_miss_within_the_run_stays_a_miss() {
        let haiku = price("claude-haiku-4-5");
        let calls = trace(&[(0, 0, 5000), (0, 0, 9000)]);
        let metered = Metered::new(calls.iter()).unwrap();
        assert_eq!(cold(&metered, &haiku, &haiku), billed(&metered, &haiku));
    }

    #[test]
    fn one_call_without_usage_makes_the_whole_cost_unknown() {
        let mut calls = trace(&[(10, 0, 0), (20, 0, 0)]);
        calls[1].usage = None;
        assert!(Metered::new(calls.iter()).is_none());
    }
}
