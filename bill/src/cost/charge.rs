//! Shares each call's cost among what it carried, by position: reads from the cache are the oldest
//! part of the input, then come writes, then fresh input.

use toolcost_proxy::Usage;

use super::amount::Amount;
use super::context::{CallInput, Chain, Context};
use crate::price::TokenRates;

/// What one segment cost in all.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Charge {
    pub(crate) all: Amount,
    /// On the call that brought it.
    pub(crate) first: Amount,
}

impl std::ops::AddAssign for Charge {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.first += other.first;
    }
}

/// Most of an input is old and has one rate. That rate is noted once, on the newest such segment,
/// and passed down the chain at the end, so the time does not grow with the square of the turns.
pub(crate) struct Charges<'a> {
    context: &'a Context,
    charges: Vec<Charge>,
    per_token: Vec<Amount>,
}

/// The kinds of input in order, each with its tokens and the cost of one.
struct Bands([(f64, Amount); 3]);

impl Bands {
    fn oldest(&self) -> (f64, Amount) {
        self.0.iter().copied().find(|(tokens, _)| *tokens > 0.0).unwrap_or_default()
    }

    fn between(&self, from: f64, to: f64) -> Amount {
        let mut start = 0.0;
        let overlaps = self.0.iter().map(|(tokens, each)| {
            let overlap = to.min(start + tokens) - from.max(start);
            start += tokens;
            each.times(overlap.max(0.0))
        });
        overlaps.sum()
    }
}

impl<'a> Charges<'a> {
    pub(crate) fn new(context: &'a Context) -> Self {
        let count = context.segments.len();
        Self {
            context,
            charges: vec![Charge::default(); count],
            per_token: vec![Amount::default(); count],
        }
    }

    pub(crate) fn add(&mut self, input: CallInput, usage: &Usage, rates: Option<&TokenRates>) {
        let band = |tokens: Option<u64>, rate: fn(&TokenRates) -> f64| {
            (tokens.unwrap_or(0) as f64, Amount { tokens: 1.0, usd: rates.map(rate) })
        };
        let bands = Bands([
            band(usage.cache_read, |rates| rates.read),
            band(usage.cache_write, |rates| rates.write),
            band(Some(usage.input), |rates| rates.fresh),
        ]);
        self.add_chain(input.prefix, 0.0, usize::MAX, &bands);
        self.add_chain(
            input.messages,
            self.context.size(input.prefix),
            input.first_new as usize,
            &bands,
        );
    }

    fn add_chain(&mut self, chain: Chain, start: f64, first_new: usize, bands: &Bands) {
        let (oldest_end, each) = bands.oldest();
        for (at, segment) in self.context.walk(chain) {
            let end = start + segment.end;
            if at < first_new && end <= oldest_end + 1e-6 {
                self.per_token[at] += each;
                return;
            }
            let cost = bands.between(end - segment.tokens, end);
            self.charges[at].all += cost;
            if at >= first_new {
                self.charges[at].first += cost;
            }
        }
    }

    /// One for each segment.
    pub(crate) fn finish(mut self) -> Vec<Charge> {
        for (at, segment) in self.context.segments.iter().enumerate().rev() {
            let each = self.per_token[at];
            self.charges[at].all += each.times(segment.tokens);
            if let Some(before) = segment.before {
                self.per_token[before as usize] += each;
            }
        }
        self.charges
    }
}
