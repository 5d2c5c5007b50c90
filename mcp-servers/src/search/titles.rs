//! How close a query comes to being an entry's title.
//!
//! Keywords alone favour the entries that say most. "List customers" should find the operation that
//! is about that and nothing else, so here a title loses by each word that the query lacks.

use std::collections::HashMap;

use itertools::Itertools;

use super::stems::Stems;

/// Stems that APIs use for one another. The first of each stands for all.
const SYNONYMS: [&[&str]; 7] = [
    &["get", "fetch", "read", "retriev", "show", "view"],
    &["creat", "add"],
    &["updat", "edit", "modifi"],
    &["delet", "remov"],
    &["search", "find"],
    &["repositori", "repo"],
    &["organ", "org", "organis"],
];
/// Stems that tell no title from another.
const FILLERS: [&str; 10] =
    ["all", "exist", "from", "given", "new", "return", "s", "singl", "specif", "your"];
const DEPRECATED_SHARE: f32 = 0.8;

type Words = Vec<String>;

pub(super) struct Titles {
    /// Each entry's titles, and whether it is deprecated.
    entries: Vec<(Vec<Words>, bool)>,
    /// In how many entries each word stands.
    counts: HashMap<String, usize>,
}

impl Titles {
    pub(super) fn new<'a>(
        entries: impl Iterator<Item = (&'a [String], bool)>,
        stems: &mut Stems,
    ) -> Self {
        let entries = entries.map(|(titles, is_deprecated)| {
            let titles = titles.iter().map(|title| words(&stems.of(title)));
            (titles.filter(|title| !title.is_empty()).collect_vec(), is_deprecated)
        });
        let entries = entries.collect_vec();
        let distinct = entries.iter().flat_map(|(titles, _)| titles.iter().flatten().unique());
        Self { counts: distinct.cloned().counts(), entries }
    }

    /// From 0 to 1, for each entry whose titles have a word of the query.
    pub(super) fn closeness(&self, query: &[String]) -> Vec<(usize, f32)> {
        let query = words(query);
        let asked = self.weight(query.iter());
        let scored =
            self.entries.iter().enumerate().filter_map(|(position, (titles, is_deprecated))| {
                let found = self.weight(
                    query.iter().filter(|word| titles.iter().any(|title| title.contains(word))),
                );
                if found == 0.0 {
                    return None;
                }
                let overlaps = titles.iter().map(|title| {
                    let shared = self.weight(title.iter().filter(|word| query.contains(word)));
                    2.0 * shared / (asked + self.weight(title.iter()))
                });
                let overlaps = overlaps.collect_vec();
                let best = overlaps.iter().copied().fold(0.0, f32::max);
                let mean = overlaps.iter().sum::<f32>() / overlaps.len() as f32;
                let share = if *is_deprecated { DEPRECATED_SHARE } else { 1.0 };
                Some((position, share * (best + mean + found / asked) / 3.0))
            });
        scored.collect()
    }

    /// Rare words weigh more.
    fn weight<'a>(&self, words: impl Iterator<Item = &'a String>) -> f32 {
        let count = |word| self.counts.get(word).copied().unwrap_or(1) as f32;
        words.map(|word| (1.0 + self.entries.len() as f32 / count(word)).ln()).sum()
    }
}

fn words(stems: &[String]) -> Words {
    let telling = stems.iter().map(String::as_str).filter(|stem| !FILLERS.contains(stem));
    let usual = telling
        .map(|stem| SYNONYMS.iter().find(|all| all.contains(&stem)).map_or(stem, |all| all[0]));
    usual.unique().map(str::to_owned).collect()
}
