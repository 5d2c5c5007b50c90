//! Text as the words that a search compares.

use std::collections::HashMap;

use heck::ToSnakeCase;
use itertools::Itertools;
use rust_stemmers::{Algorithm, Stemmer};

const STOP_WORDS: [&str; 16] = [
    "a", "an", "and", "are", "at", "by", "for", "in", "is", "it", "of", "on", "or", "the", "to",
    "with",
];

/// Remembers each word's stems, since a large document says the same words over and over.
#[derive(Default)]
pub(super) struct Stems(HashMap<String, Vec<String>>);

impl Stems {
    /// The distinct stems of `text`, with camelCase split and stop words left out.
    pub(super) fn of(&mut self, text: &str) -> Vec<String> {
        let words = text.split(|c: char| !c.is_alphanumeric()).unique().collect_vec();
        for word in &words {
            if !self.0.contains_key(*word) {
                self.0.insert((*word).to_owned(), stem(word));
            }
        }
        words.iter().flat_map(|word| &self.0[*word]).unique().cloned().collect()
    }
}

fn stem(word: &str) -> Vec<String> {
    let stemmer = Stemmer::create(Algorithm::English);
    let snake = word.to_snake_case();
    let parts = snake.split('_').filter(|part| !part.is_empty() && !STOP_WORDS.contains(part));
    parts.map(|part| stemmer.stem(part).into_owned()).collect()
}
