//! Anthropic's documented caching rules, applied to a request's blocks.
//!
//! Entries never expire here: a scripted run is over long before five minutes are.

use std::collections::HashSet;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use toolcost_proxy::{CacheTtl, Request};

/// How many positions are searched for an entry, back from a breakpoint and including it.
const LOOKBACK: usize = 20;
pub(super) const MOST_BREAKPOINTS: usize = 4;

/// The figures that differ by model.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CacheRules {
    /// The shortest prefix that is cached.
    pub(crate) minimum: u64,
    /// What the provider adds to a request that offers tools.
    pub(crate) tool_preamble: u64,
}

/// A prompt's tokens by how they are billed.
#[derive(Debug, PartialEq, Eq)]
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
}

impl CacheRules {
    /// Every prefix of a request, shortest first.
    pub(super) fn prefixes(self, request: &Request) -> Vec<Prefix> {
        let mut hasher = Sha256::new();
        let mut tokens = if request.offers_tools() { self.tool_preamble } else { 0 };
        let prefixes = request.blocks.iter().map(|block| {
            block.hash_into(&mut hasher);
            tokens += block.tokens();
            Prefix { hash: hasher.clone().finalize().into(), tokens }
        });
        prefixes.collect()
    }
}

#[derive(Default)]
pub(super) struct Cache(HashSet<[u8; 32]>);

impl Cache {
    /// Reads the longest prefix that a breakpoint can find, then writes at each breakpoint.
    pub(super) fn serve(&mut self, rules: CacheRules, request: &Request) -> InputTokens {
        let prefixes = rules.prefixes(request);
        let read = (request.breakpoints())
            .flat_map(|(position, _)| prefixes[..=position].iter().rev().take(LOOKBACK))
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
        InputTokens {
            uncached: prefixes.last().map_or(0, |whole| whole.tokens) - cached,
            read,
            written_5m: cached - cached_for_an_hour,
            written_1h: cached_for_an_hour - read,
        }
    }
}

impl InputTokens {
    /// As the Messages API reports it.
    pub(super) fn usage(&self, output_tokens: u64) -> Value {
        json!({
            "input_tokens": self.uncached,
            "cache_creation_input_tokens": self.written_5m + self.written_1h,
            "cache_read_input_tokens": self.read,
            "cache_creation": {
                "ephemeral_5m_input_tokens": self.written_5m,
                "ephemeral_1h_input_tokens": self.written_1h,
            },
            "output_tokens": output_tokens,
        })
    }
}

#[cfg(test)]
mod tests {
    use toolcost_proxy::{Block, BlockKind, Role};

    use super::*;

    const RULES: CacheRules = CacheRules { minimum: 30, tool_preamble: 500 };

    /// Blocks of ten tokens each, with five-minute breakpoints at these positions.
    fn request(blocks: usize, breakpoints: &[usize]) -> Request {
        let block = |position| Block {
            role: Role::User,
            message: Some(0),
            kind: BlockKind::Text,
            text: " word".repeat(10),
            breakpoint: breakpoints.contains(&position).then_some(CacheTtl::FiveMinutes),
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
