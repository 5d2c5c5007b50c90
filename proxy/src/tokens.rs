//! Token counts, each text counted once per process.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::Serialize;
use sha2::{Digest, Sha256};

/// The tokenizer behind every count that no provider reported. It is not Claude's.
pub const TOKENIZER: &str = "cl100k_base";

/// Below this length, counting is about as quick as remembering.
const SHORTEST_REMEMBERED: usize = 32;
/// Keeps a long-lived proxy's memory to a few megabytes.
const MOST_REMEMBERED: usize = 100_000;

static COUNTS: LazyLock<Mutex<HashMap<[u8; 32], u64>>> = LazyLock::new(Mutex::default);

/// The number of [`TOKENIZER`] tokens in a text.
///
/// A conversation repeats all its earlier blocks on every turn, so counts are remembered.
pub fn count_tokens(text: &str) -> u64 {
    let count = || bpe_openai::cl100k_base().count(text) as u64;
    if text.len() < SHORTEST_REMEMBERED {
        return count();
    }
    let counts = || COUNTS.lock().unwrap_or_else(PoisonError::into_inner);
    let key = Sha256::digest(text).into();
    if let Some(&known) = counts().get(&key) {
        return known;
    }
    let tokens = count();
    let mut counts = counts();
    if counts.len() >= MOST_REMEMBERED {
        counts.clear();
    }
    counts.insert(key, tokens);
    tokens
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
