//! What it costs to keep text in every turn's context, against loading it when it is needed.
//!
//! The same arithmetic prices tool definitions and standing rules. All costs are per conversation.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use itertools::Itertools;
use serde_json::json;
use toolcost_bill::price::ModelPrice;
use toolcost_proxy::{count_tokens, count_tool_tokens};

use crate::conversations::SimulatedConversation;
use crate::error::PlacementError;

/// Costs are shown for this many conversations.
pub(crate) const PER: f64 = 1000.0;

/// One conversation's cost, over [`PER`] of them.
pub(crate) fn at_scale(cost: f64) -> f64 {
    cost * PER
}

/// What a token costs when it is first sent, and each time that it is sent again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Billing {
    pub(super) name: &'static str,
    first: f64,
    again: f64,
}

impl Billing {
    /// Counts tokens, not dollars.
    pub(super) const TOKENS: Self = Self { name: "tokens", first: 1.0, again: 1.0 };

    /// Without caching and with it, as far as the model has prices for them.
    pub(super) fn of(price: Option<&ModelPrice>) -> Vec<Self> {
        let Some(usd) = price.map(|price| price.usd) else { return Vec::new() };
        let rates =
            |name, first: f64, again: f64| Self { name, first: first / 1e6, again: again / 1e6 };
        let cached =
            usd.cache_read.map(|read| rates("cached", usd.cache_write.unwrap_or(usd.input), read));
        [rates("uncached", usd.input, usd.input)].into_iter().chain(cached).collect()
    }

    /// For text that is `counted` tokens of `cl100k_base`, and `billed` by the model's own counter.
    pub(super) fn recounted(self, counted: f64, billed: u64) -> Self {
        let factor = billed as f64 / counted;
        Self { first: self.first * factor, again: self.again * factor, ..self }
    }

    fn over(self, turns: f64) -> f64 {
        self.first + (turns - 1.0) * self.again
    }
}

/// The mean shape of the conversations.
#[derive(Clone, Copy, Debug)]
pub(super) struct ConversationShape {
    pub(super) turns: f64,
    /// The share that asks.
    pub(super) share: f64,
    /// In those, the turns from the one that asks to the last.
    turns_after_loading: f64,
}

impl ConversationShape {
    pub(super) fn of(conversations: &[SimulatedConversation]) -> Self {
        let remaining = conversations
            .iter()
            .filter_map(|conversation| {
                Some(conversation.turns - conversation.question.as_ref()?.turn + 1)
            })
            .collect_vec();
        let count = conversations.len() as f64;
        Self {
            turns: f64::from(
                conversations.iter().map(|conversation| conversation.turns).sum::<u32>(),
            ) / count,
            share: remaining.len() as f64 / count,
            turns_after_loading: f64::from(remaining.iter().sum::<u32>()) / remaining.len() as f64,
        }
    }

    pub(super) fn resident(self, billing: Billing, tokens: f64) -> f64 {
        tokens * billing.over(self.turns)
    }
}

/// Loading on demand: a stub stays resident, and a load costs one more model call.
#[derive(Clone, Copy, Debug)]
pub(super) struct OnDemand {
    pub(super) shape: ConversationShape,
    pub(super) billing: Billing,
    pub(super) stub: f64,
    /// The rest of the conversation, which that call sends again.
    pub(super) context: f64,
}

impl OnDemand {
    pub(super) fn cost(self, tokens: f64, share: f64) -> f64 {
        self.shape.resident(self.billing, self.stub) + share * self.load(tokens)
    }

    /// The share of conversations below which loading is cheaper. At or below 0 it never is, and at
    /// or above 1 it always is.
    pub(super) fn break_even_share(self, tokens: f64) -> f64 {
        self.shape.resident(self.billing, tokens - self.stub) / self.load(tokens)
    }

    /// The size above which loading is cheaper, at the conversations' own share.
    pub(super) fn break_even_tokens(self) -> f64 {
        let share = self.shape.share;
        let per_token =
            self.shape.resident(self.billing, 1.0) - share * (self.load(1.0) - self.load(0.0));
        self.cost(0.0, share) / per_token
    }

    /// How many tools of this size it takes for loading to be cheaper.
    pub(super) fn break_even_tools(self, tokens_each: f64) -> f64 {
        (self.break_even_tokens() / tokens_each).floor() + 1.0
    }

    fn load(self, tokens: f64) -> f64 {
        (self.context + self.stub) * self.billing.again
            + tokens * self.billing.over(self.shape.turns_after_loading)
    }
}

/// The tokens of a tool that loads something, whose description says what.
pub(super) fn stub_tokens(what: &str) -> f64 {
    let description =
        format!("Loads the following into the conversation. Call it before you need it. {what}");
    count_tool_tokens("load", &description, &json!({ "type": "object" })) as f64
}

/// A user's standing rules.
pub struct Rules {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) tokens: f64,
    /// As a skill whose description is the file's first line.
    pub(super) stub: f64,
}

impl Rules {
    const MOST_BYTES: u64 = 1 << 20;

    pub fn read(path: &Path) -> Result<Self, PlacementError> {
        let read = || -> io::Result<Self> {
            let mut bytes = Vec::new();
            File::open(path)?.take(Self::MOST_BYTES + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > Self::MOST_BYTES {
                return Err(io::Error::other("it is larger than 1 MiB"));
            }
            let text = String::from_utf8(bytes)
                .map_err(|_| io::Error::other("it is not UTF-8. Save it as UTF-8 text"))?;
            let text = text.trim_start_matches('\u{feff}').trim().lines().join("\n");
            let title = text.lines().next().ok_or_else(|| io::Error::other("it is empty"))?;
            let name = path.file_name().unwrap_or_default().display().to_string();
            Ok(Self {
                name,
                tokens: count_tokens(&text) as f64,
                stub: stub_tokens(&format!("{title:.200}")),
                text,
            })
        };
        read().map_err(|source| PlacementError::Rules { path: path.into(), source })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conversations::Question;

    /// Four turns on average; one of the two asks, with three turns to go.
    fn on_demand(billing: Billing) -> OnDemand {
        let conversation = |turns, turn: Option<u32>| SimulatedConversation {
            id: String::new(),
            turns,
            question: turn.map(|turn| Question { aircraft: String::new(), turn }),
        };
        let shape = ConversationShape::of(&[conversation(3, None), conversation(5, Some(3))]);
        OnDemand { shape, billing, stub: 10.0, context: 990.0 }
    }

    #[test]
    fn costs_are_the_tokens_of_each_turn_added_up() {
        let plain = on_demand(Billing::TOKENS);
        assert_eq!(plain.shape.resident(Billing::TOKENS, 100.0), 400.0);
        assert_eq!(plain.cost(100.0, 0.5), 40.0 + 0.5 * (1000.0 + 300.0));

        let cached = on_demand(Billing { name: "", first: 2.0, again: 0.25 });
        assert_eq!(cached.shape.resident(cached.billing, 100.0), 200.0 + 75.0);
        assert_eq!(cached.cost(100.0, 1.0), 27.5 + 250.0 + 250.0);
    }

    #[test]
    fn the_two_ways_cost_the_same_at_each_threshold() {
        for billing in [Billing::TOKENS, Billing { name: "", first: 1.25, again: 0.1 }] {
            let loading = on_demand(billing);
            let gap = |tokens, share| {
                loading.cost(tokens, share) - loading.shape.resident(billing, tokens)
            };
            let (share, tokens) = (loading.break_even_share(100.0), loading.break_even_tokens());
            assert!(gap(100.0, share).abs() < 1e-9 && gap(100.0, share * 0.9) < 0.0);
            assert!(gap(tokens, 0.5).abs() < 1e-9 && gap(tokens * 1.1, 0.5) < 0.0);
        }
    }
}
