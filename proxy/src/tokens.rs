//! Token counts, each text counted once per process.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::Serialize;
use sha2::{Digest, Sha256};

/// The tokenizer of the counts that budgets pin and that no model changes.
pub const TOKENIZER: &str = "cl100k_base";

/// Below this length, counting is about as quick as remembering.
const SHORTEST_REMEMBERED: usize = 32;
/// Keeps a long-lived proxy's memory to a few megabytes.
const MOST_REMEMBERED: usize = 100_000;

/// A text's digest, and the vocabulary that it was counted in.
type CountKey = ([u8; 32], Vocabulary);

static COUNTS: LazyLock<Mutex<HashMap<CountKey, u64>>> = LazyLock::new(Mutex::default);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Vocabulary {
    Cl100k,
    O200k,
    /// The tokens that Claude up to 4.6 is known to have, matched longest first.
    Claude,
}

impl Vocabulary {
    /// A conversation repeats all its earlier blocks on every turn, so counts are remembered.
    pub(crate) fn count(self, text: &str) -> u64 {
        if text.len() < SHORTEST_REMEMBERED {
            return self.count_afresh(text);
        }
        let counts = || COUNTS.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (Sha256::digest(text).into(), self);
        if let Some(&known) = counts().get(&key) {
            return known;
        }
        let tokens = self.count_afresh(text);
        let mut counts = counts();
        if counts.len() >= MOST_REMEMBERED {
            counts.clear();
        }
        counts.insert(key, tokens);
        tokens
    }

    pub(crate) fn count_afresh(self, text: &str) -> u64 {
        let tokens = match self {
            Self::Cl100k => bpe_openai::cl100k_base().count(text),
            Self::O200k => bpe_openai::o200k_base().count(text),
            Self::Claude => {
                ah_ah_ah::count_tokens(text, None, ah_ah_ah::Backend::Claude, None).count
            }
        };
        tokens as u64
    }
}

/// The number of [`TOKENIZER`] tokens in a text.
pub fn count_tokens(text: &str) -> u64 {
    Vocabulary::Cl100k.count(text)
}

/// The byte at which each of a text's [`TOKENIZER`] tokens starts.
pub fn token_starts(text: &str) -> Vec<usize> {
    let tokenizer = bpe_openai::cl100k_base();
    let lengths = tokenizer.encode(text).into_iter().map(|token| tokenizer.bpe.token_len(token));
    lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length))).collect()
}

/// The tokens of one tool's definition, written as the Messages API takes it.
pub fn count_tool_tokens(name: &str, description: &str, input_schema: &impl Serialize) -> u64 {
    count_tokens(&tool_json(name, description, input_schema))
}

pub(crate) fn tool_json(name: &str, description: &str, input_schema: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Definition<'a, S> {
        name: &'a str,
        description: &'a str,
        input_schema: &'a S,
    }
    // A schema is JSON already, so writing it cannot fail.
    serde_json::to_string(&Definition { name, description, input_schema }).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_those_of_cl100k() {
        assert_eq!(count_tokens(""), 0);
        assert_eq!(count_tokens("hello world"), 2);
        assert_eq!(count_tokens("tiktoken is great!"), 6);
    }

    #[test]
    fn a_remembered_count_equals_a_fresh_one() {
        let text = r#"{"id":"FL-0001","gate":null} "#.repeat(40);
        let fresh = bpe_openai::cl100k_base().count(text.as_str()) as u64;
        assert_eq!([count_tokens(&text), count_tokens(&text)], [fresh, fresh]);
    }
}
