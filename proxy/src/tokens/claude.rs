//! An estimate of Claude's tokens, whose vocabulary is partly known and whose merges are not.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

#[expect(clippy::expect_used, reason = "the vocabulary is built in, and tests use it")]
static KNOWN_TOKENS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let tokens: Vec<String> = serde_json::from_str(include_str!("../../vocabularies/claude.json"))
        .expect("the vocabulary is a list of strings");
    let mut builder = AhoCorasick::builder();
    builder.match_kind(MatchKind::LeftmostLongest).build(tokens).expect("the vocabulary is small")
});

/// Takes the longest known token at each place. A byte that is in none counts as one token.
pub(super) fn count(text: &str) -> usize {
    let bytes_saved: usize = KNOWN_TOKENS.find_iter(text).map(|token| token.len() - 1).sum();
    text.len() - bytes_saved
}
