//! Token counts, each text counted once per process.

mod claude;
mod openai;
mod pieces;

use std::collections::HashMap;
use std::sync::LazyLock;

use parking_lot::Mutex;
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
        let key = (Sha256::digest(text).into(), self);
        if let Some(&known) = COUNTS.lock().get(&key) {
            return known;
        }
        let tokens = self.count_afresh(text);
        let mut counts = COUNTS.lock();
        if counts.len() >= MOST_REMEMBERED {
            counts.clear();
        }
        counts.insert(key, tokens);
        tokens
    }

    pub(crate) fn count_afresh(self, text: &str) -> u64 {
        let tokens = match self {
            Self::Cl100k => openai::CL100K.count(text),
            Self::O200k => openai::O200K.count(text),
            Self::Claude => claude::count(text),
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
    let (mut starts, mut start) = (Vec::new(), 0);
    openai::CL100K.for_each_token(text, |token| {
        starts.push(start);
        start += token.len();
    });
    starts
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
mod tests;
