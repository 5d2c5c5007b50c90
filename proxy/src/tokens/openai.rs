//! OpenAI's tokenizers: byte-pair encoding, in a time that grows as n log n for any text.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::pieces::{self, Splitter};

pub(super) static CL100K: LazyLock<Tokenizer> = LazyLock::new(|| {
    Tokenizer::new(include_bytes!("../../vocabularies/cl100k_base.tokens"), pieces::CL100K)
});

pub(super) static O200K: LazyLock<Tokenizer> = LazyLock::new(|| {
    Tokenizer::new(include_bytes!("../../vocabularies/o200k_base.tokens"), pieces::O200K)
});

/// A token's place in its vocabulary. Tokens of a lower rank are merged first.
type Rank = u32;
type Ranks = FxHashMap<&'static [u8], Rank>;

pub(super) struct Tokenizer {
    ranks: Ranks,
    splitter: Splitter,
}

impl Tokenizer {
    /// The vocabulary lists the tokens by rank, each after one byte that gives its length.
    fn new(vocabulary: &'static [u8], pattern: &'static str) -> Self {
        let mut rest = vocabulary;
        let tokens = std::iter::from_fn(|| {
            let length = *rest.split_off_first()?;
            rest.split_off(..usize::from(length))
        });
        // Listed first, so that the map is allocated once.
        let ranked: Vec<_> = tokens.zip(0..).collect();
        Self { ranks: ranked.into_iter().collect(), splitter: Splitter::new(pattern) }
    }

    pub(super) fn count(&self, text: &str) -> usize {
        let mut count = 0;
        self.for_each_token(text, |_| count += 1);
        count
    }

    /// Hands over the bytes of each of the text's tokens, in order.
    pub(super) fn for_each_token(&self, text: &str, mut take: impl FnMut(&[u8])) {
        let mut merger = Merger { ranks: &self.ranks, parts: Vec::new(), queue: BinaryHeap::new() };
        for piece in self.splitter.split(text).map(str::as_bytes) {
            if self.ranks.contains_key(piece) {
                take(piece);
            } else {
                merger.tokens(piece).for_each(&mut take);
            }
        }
    }
}

/// Starts from a piece's single bytes, and merges neighbours for as long as any two make a token.
struct Merger<'a> {
    ranks: &'a Ranks,
    /// Indexed by the byte at which a part starts.
    parts: Vec<Part>,
    /// Possible merges, by rank and then by start. One is stale if its part's `merge` has changed.
    queue: BinaryHeap<Reverse<(Rank, usize)>>,
}

#[derive(Clone, Copy)]
struct Part {
    previous_start: Option<usize>,
    end: usize,
    /// The token that this part and the next would make.
    merge: Option<Rank>,
}

impl Merger<'_> {
    fn tokens<'p>(&mut self, piece: &'p [u8]) -> impl Iterator<Item = &'p [u8]> {
        let byte = |at: usize| Part { previous_start: at.checked_sub(1), end: at + 1, merge: None };
        self.parts.clear();
        self.parts.extend((0..piece.len()).map(byte));
        for start in 0..piece.len() {
            self.queue_merge(piece, start);
        }
        while let Some(Reverse((rank, start))) = self.queue.pop() {
            if self.parts[start].merge == Some(rank) {
                self.merge_with_next(piece, start);
            }
        }
        let mut start = 0;
        std::iter::from_fn(move || {
            let token = &piece[start..self.parts.get(start)?.end];
            start += token.len();
            Some(token)
        })
    }

    fn merge_with_next(&mut self, piece: &[u8], start: usize) {
        let next = self.parts[start].end;
        let end = self.parts[next].end;
        self.parts[next].merge = None;
        self.parts[start].end = end;
        if let Some(following) = self.parts.get_mut(end) {
            following.previous_start = Some(start);
        }
        self.queue_merge(piece, start);
        if let Some(previous) = self.parts[start].previous_start {
            self.queue_merge(piece, previous);
        }
    }

    fn queue_merge(&mut self, piece: &[u8], start: usize) {
        let next = self.parts.get(self.parts[start].end);
        let merge = next.and_then(|next| self.ranks.get(&piece[start..next.end])).copied();
        self.parts[start].merge = merge;
        if let Some(rank) = merge {
            self.queue.push(Reverse((rank, start)));
        }
    }
}
