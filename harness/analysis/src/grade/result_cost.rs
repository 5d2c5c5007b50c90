//! What each tool result cost: on the call that brought it, and on every later call that carried it.

use itertools::Itertools;
use toolcost_proxy::{Counter, Usage, WireFormat};

use crate::conversation::{Conversation, ModelCall, ToolCall};
use crate::price::{PriceTable, TokenRates};

/// The dollars of one tool call's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResultCost {
    pub usd: f64,
    /// Its fields share the cost by their bytes.
    pub usd_per_byte: f64,
}

/// One for each tool call. `None` without a result, or if a call that carried it has no price.
pub(super) fn result_costs(
    conversation: &Conversation,
    prices: &PriceTable,
) -> Vec<Option<ResultCost>> {
    let turns = conversation.turns().map(|call| (call, Priced::of(conversation, call, prices)));
    let turns = turns.collect_vec();
    let cost = |call: &ToolCall| {
        let result = call.result.as_ref().filter(|result| !result.has_media)?;
        let (caller, _) = turns.iter().find(|(turn, _)| turn.turn == Some(call.turn))?;
        let context =
            turns.iter().filter(|(turn, _)| turn.label.sub_agent == caller.label.sub_agent);
        let (earlier, carriers): (Vec<_>, Vec<_>) =
            context.partition(|(turn, _)| turn.seq < result.seq);
        // It lies somewhere in what the first of its carriers added to the input.
        let end = carriers.first()?.0.usage?.prompt() as f64;
        let start = (earlier.last()?.0.usage?.prompt() as f64).min(end - 1.0);
        let rates = carriers.iter().map(|(_, priced)| Some(priced.as_ref()?.per_token(start, end)));
        let per_token: f64 = rates.sum::<Option<f64>>()?;

        let names = conversation.model_names_of(caller);
        let model = names.priced_as.or(names.served).or(names.requested)?;
        let tokens = Counter::of(model, WireFormat::default()).text(result.body());
        let usd = per_token * tokens as f64;
        Some(ResultCost { usd, usd_per_byte: usd / result.body.len().max(1) as f64 })
    };
    conversation.tool_calls.iter().map(cost).collect()
}

/// What one model call cost, if all of it can be priced.
pub(super) fn call_cost(
    conversation: &Conversation,
    call: &ModelCall,
    prices: &PriceTable,
) -> Option<f64> {
    let usage = call.usage.filter(|_| call.usage_gap.is_none())?;
    prices.bill(conversation.model_names_of(call), &usage, &call.extras).ok()
}

struct Priced {
    usage: Usage,
    rates: TokenRates,
}

impl Priced {
    fn of(conversation: &Conversation, call: &ModelCall, prices: &PriceTable) -> Option<Self> {
        let (usage, usd) = (call.usage?, call_cost(conversation, call, prices)?);
        let price = prices.price_of(conversation.model_names_of(call), &call.extras).ok()?;
        Some(Self { usage, rates: price.rates(&usage, true).coming_to(usd, &usage) })
    }

    /// The mean price of the tokens between two positions. Reads from the cache are the oldest part
    /// of an input, then come writes, then fresh input.
    fn per_token(&self, start: f64, end: f64) -> f64 {
        let Self { usage, rates } = self;
        let bands = [
            (usage.cache_read.unwrap_or(0), rates.read),
            (usage.cache_write.unwrap_or(0), rates.write),
            (usage.input, rates.fresh),
        ];
        let (mut from, mut usd) = (0.0, 0.0);
        for (tokens, rate) in bands {
            let to = from + tokens as f64;
            usd += rate * (end.min(to) - start.max(from)).max(0.0);
            from = to;
        }
        usd / (end - start)
    }
}
