//! The providers' documented caching rules, applied to a request's blocks.
//!
//! Entries never expire here: a scripted run is over long before five minutes are.

use std::collections::HashSet;
use std::ops::Add;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use toolcost_bill::price::ModelPrice;
use toolcost_proxy::{BlockKind, CacheTtl, Counter, Request, SearchRound};

/// How many positions are searched for an entry, back from a breakpoint and including it.
const LOOKBACK: usize = 20;
pub(super) const MOST_BREAKPOINTS: usize = 4;

/// The figures that differ by model.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BillingRules {
    /// The shortest prefix that is cached.
    minimum: u64,
    /// Without one, what is written to the cache is plain input.
    has_write_price: bool,
    pub(super) counter: Counter,
}

/// A prompt's tokens by how they are billed.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct InputTokens {
    uncached: u64,
    read: u64,
    written_5m: u64,
    written_1h: u64,
}

/// The request up to and including one block.
pub(super) struct Prefix {
    hash: [u8; 32],
    pub(super) tokens: u64,
    /// Its last block's place for the look-back.
    position: usize,
}

impl BillingRules {
    pub(crate) fn of(price: &ModelPrice, model: &str) -> Self {
        Self {
            minimum: price.usd.cache_read.and(price.cache_minimum).unwrap_or(u64::MAX),
            has_write_price: price.usd.cache_write.is_some(),
            counter: price.counter(model),
        }
    }

    /// Every prefix of a request, shortest first.
    pub(super) fn prefixes(self, request: &Request) -> Vec<Prefix> {
        let (mut hasher, mut position, mut earlier) = (Sha256::new(), 0, None);
        let blocks = request.blocks.iter().zip(self.counter.prefixes(request));
        let prefixes = blocks.map(|(block, tokens)| {
            block.hash_into(&mut hasher);
            // Consecutive calls are one position, and so are consecutive results.
            position += match (earlier.replace(&block.kind), &block.kind) {
                (Some(BlockKind::ToolCall(_)), BlockKind::ToolCall(_))
                | (Some(BlockKind::ToolResult { .. }), BlockKind::ToolResult { .. }) => 0,
                _ => 1,
            };
            Prefix { hash: hasher.clone().finalize().into(), tokens, position }
        });
        prefixes.collect()
    }
}

#[derive(Default)]
pub(super) struct Cache(HashSet<[u8; 32]>);

impl Cache {
    /// After each search of its own the provider reads the context again, with a breakpoint at its
    /// end if the request has any.
    pub(super) fn serve_passes(
        &mut self,
        rules: BillingRules,
        mut request: Request,
        searches: &[SearchRound],
    ) -> InputTokens {
        let (mut earlier, is_cached) = (InputTokens::default(), request.breakpoints().count() > 0);
        for round in searches {
            if rules.counter.family.bills_each_pass() {
                earlier = earlier + self.serve(rules, &request);
            }
            request.add_search(round);
            request.automatic_breakpoint = is_cached.then_some(CacheTtl::FiveMinutes);
        }
        earlier + self.serve(rules, &request)
    }

    /// Reads the longest prefix that a breakpoint can find, then writes at each breakpoint.
    fn serve(&mut self, rules: BillingRules, request: &Request) -> InputTokens {
        let prefixes = rules.prefixes(request);
        let read = (request.breakpoints())
            .flat_map(|(block, _)| {
                let from = prefixes[block].position;
                prefixes[..=block]
                    .iter()
                    .rev()
                    .take_while(move |prefix| from - prefix.position < LOOKBACK)
            })
            .filter(|prefix| self.0.contains(&prefix.hash))
            .fold(0, |longest, prefix| prefix.tokens.max(longest));
        let (mut cached, mut cached_for_an_hour) = (read, read);
        for (position, lifetime) in request.breakpoints() {
            let prefix = &prefixes[position];
            if prefix.tokens >= rules.minimum {
                self.0.insert(prefix.hash);
                cached = cached.max(prefix.tokens);
                if lifetime == CacheTtl::Hour {
                    cached_for_an_hour = cached;
                }
            }
        }
        if !rules.has_write_price {
            (cached, cached_for_an_hour) = (read, read);
        }
        InputTokens {
            uncached: prefixes.last().map_or(0, |whole| whole.tokens) - cached,
            read,
            written_5m: cached - cached_for_an_hour,
            written_1h: cached_for_an_hour - read,
        }
    }

    /// As OpenAI does, with no breakpoints: it reads the longest earlier request that this one
    /// starts with, and stores this one.
    pub(super) fn serve_unasked(&mut self, rules: BillingRules, request: &Request) -> InputTokens {
        let prefixes = rules.prefixes(request);
        let found = prefixes.iter().rfind(|prefix| self.0.contains(&prefix.hash));
        let [read, whole] =
            [found, prefixes.last()].map(|prefix| prefix.map_or(0, |prefix| prefix.tokens));
        let stored = prefixes.last().filter(|prefix| prefix.tokens >= rules.minimum);
        self.0.extend(stored.map(|prefix| prefix.hash));
        let written = if stored.is_some() && rules.has_write_price { whole - read } else { 0 };
        InputTokens { uncached: whole - read - written, read, written_5m: written, written_1h: 0 }
    }
}

impl Add for InputTokens {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            uncached: self.uncached + other.uncached,
            read: self.read + other.read,
            written_5m: self.written_5m + other.written_5m,
            written_1h: self.written_1h + other.written_1h,
        }
    }
}

impl InputTokens {
    /// As the Messages API reports it.
    pub(super) fn messages_usage(&self, rules: BillingRules, output_tokens: u64) -> Value {
        let mut usage = json!({"input_tokens": self.uncached});
        if rules.has_write_price {
            usage["cache_creation_input_tokens"] = (self.written_5m + self.written_1h).into();
            usage["cache_creation"] = json!({
                "ephemeral_5m_input_tokens": self.written_5m,
                "ephemeral_1h_input_tokens": self.written_1h,
            });
        }
        usage["cache_read_input_tokens"] = self.read.into();
        usage["output_tokens"] = output_tokens.into();
        usage
    }

    /// As the Responses API reports it.
    pub(super) fn responses_usage(&self, rules: BillingRules, output_tokens: u64) -> Value {
        let prompt = self.uncached + self.read + self.written_5m;
        let mut details = json!({"cached_tokens": self.read});
        if rules.has_write_price {
            details["cache_write_tokens"] = self.written_5m.into();
        }
        json!({
            "input_tokens": prompt,
            "input_tokens_details": details,
            "output_tokens": output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": prompt + output_tokens,
        })
    }
}

#[cfg(test)]
mod tests {
    use toolcost_proxy::{Block, Family, Invocation, Role};

    use super::*;

    const RULES: BillingRules = BillingRules {
        minimum: 30,
        has_write_price: true,
        counter: Counter { family: Family::Unknown, tool_preamble: 500, knows_preamble: true },
    };

    /// Blocks of ten tokens each, with five-minute breakpoints at these positions.
    fn request(blocks: usize, breakpoints: &[usize]) -> Request {
        let block = |position| Block {
            breakpoint: breakpoints.contains(&position).then_some(CacheTtl::FiveMinutes),
            ..Block::new(Role::User, Some(0), BlockKind::Text, " word".repeat(10))
        };
        Request { blocks: (0..blocks).map(block).collect(), ..Request::default() }
    }

    /// Uncached, read and written tokens of the last of these requests.
    fn last_input(requests: &[Request]) -> [u64; 3] {
        let mut cache = Cache::default();
        let inputs: Vec<_> = requests.iter().map(|request| cache.serve(RULES, request)).collect();
        let input = inputs.last().unwrap();
        [input.uncached, input.read, input.written_5m]
    }

    #[test]
    fn what_one_turn_writes_the_next_reads() {
        assert_eq!(last_input(&[request(4, &[2])]), [10, 0, 30]);
        assert_eq!(last_input(&[request(4, &[2]), request(6, &[5])]), [0, 30, 30]);
    }

    #[test]
    fn nothing_is_cached_without_a_breakpoint_or_under_the_minimum() {
        assert_eq!(last_input(&[request(4, &[3]), request(4, &[])]), [40, 0, 0]);
        assert_eq!(last_input(&[request(2, &[1]), request(2, &[1])]), [20, 0, 0]);
    }

    #[test]
    fn a_read_looks_twenty_positions_back() {
        assert_eq!(last_input(&[request(3, &[2]), request(22, &[21])]), [0, 30, 190]);
        assert_eq!(last_input(&[request(3, &[2]), request(23, &[22])]), [0, 0, 230]);
        assert_eq!(last_input(&[request(3, &[2]), request(23, &[2, 22])]), [0, 30, 200]);
    }

    #[test]
    fn consecutive_calls_are_one_position_and_so_are_consecutive_results() {
        let mut wide = request(63, &[62]);
        let call = Invocation { id: "a".into(), name: "t".into(), input: Value::Null };
        for (at, block) in wide.blocks[3..].iter_mut().enumerate() {
            let result = BlockKind::ToolResult { id: "a".into(), is_error: None };
            block.kind = if at < 30 { BlockKind::ToolCall(call.clone()) } else { result };
        }
        assert_eq!(last_input(&[request(3, &[2]), wide])[1], 30);
    }

    #[test]
    fn with_no_breakpoints_openai_reads_the_earlier_request() {
        let (mut cache, rules) =
            (Cache::default(), BillingRules { has_write_price: false, ..RULES });
        let inputs = [2, 4, 6].map(|blocks| cache.serve_unasked(rules, &request(blocks, &[])));
        assert_eq!(inputs.map(|input| [input.uncached, input.read]), [[20, 0], [40, 0], [20, 40]]);
    }

    #[test]
    fn an_edit_spoils_every_later_prefix() {
        let mut edited = request(6, &[2, 5]);
        edited.blocks[3].text = " other".repeat(10);
        assert_eq!(last_input(&[request(6, &[2, 5]), edited]), [0, 30, 30]);
    }

    #[test]
    fn hour_long_writes_are_billed_apart_and_tools_bring_the_preamble_once() {
        let mut request = request(5, &[4]);
        for tool in &mut request.blocks[..2] {
            let (name, description) = Default::default();
            tool.kind = BlockKind::Tool { name, description, input_schema: Value::Null };
        }
        request.blocks[1].breakpoint = Some(CacheTtl::Hour);
        let input = Cache::default().serve(RULES, &request);
        assert_eq!(input, InputTokens { uncached: 0, read: 0, written_5m: 30, written_1h: 520 });
    }
}
