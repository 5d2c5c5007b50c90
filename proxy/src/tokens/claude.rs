//! An estimate of Claude's tokens, whose vocabulary is partly known and whose merges are not.

use std::sync::LazyLock;

use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::contiguous::NFA;
use aho_corasick::{Anchored, MatchKind};

#[expect(clippy::expect_used, reason = "the vocabulary is built in, and tests use it")]
static KNOWN_TOKENS: LazyLock<NFA> = LazyLock::new(|| {
    let tokens: Vec<String> = serde_json::from_str(include_str!("../../vocabularies/claude.json"))
        .expect("the vocabulary is a list of strings");
    let mut builder = NFA::builder();
    builder.match_kind(MatchKind::LeftmostLongest).build(tokens).expect("the vocabulary is small")
});

/// Takes the longest known token at each place. A byte that is in none counts as one token.
pub(super) fn count(text: &str) -> usize {
    let known = &*KNOWN_TOKENS;
    let Ok(start) = known.start_state(Anchored::Yes) else { return text.len() };
    let (mut rest, mut tokens) = (text.as_bytes(), 0);
    // Stepping through the automaton is quicker than a search for each token.
    while !rest.is_empty() {
        let (mut state, mut longest) = (start, 1);
        for (length, byte) in (1..).zip(rest) {
            state = known.next_state(Anchored::Yes, state, *byte);
            if known.is_dead(state) {
                break;
            }
            if known.is_match(state) && known.pattern_len(known.match_pattern(state, 0)) == length {
                longest = length;
            }
        }
        (rest, tokens) = (&rest[longest..], tokens + 1);
    }
    tokens
}
