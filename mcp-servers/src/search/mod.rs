//! The one ranked search behind every discovery tool, so that no protocol gets a better one.
//!
//! Keywords are scored by BM25 over an entry's name, its description, and what it takes and gives,
//! weighted 3, 1.5 and 1. Any word may match. Words are stemmed, and camelCase is split. A name that
//! the query spells out in full counts double, and ties keep the document's order.
//!
//! That score counts 0.4, and the closeness of the query to the entry's titles counts 1. An
//! operation's titles are its id, its first sentence, and its method and path put into words:
//! `GET /v1/customers` is "list customers". Common synonyms, such as "add" and "create", are one word.

mod stems;
mod titles;

use std::collections::{HashMap, HashSet};

use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use self::stems::Stems;
use self::titles::Titles;

const MAX_QUERY_TERMS: usize = 64;
const MAX_HITS: usize = 50;
/// What the best match of keywords adds to a title's closeness, which is 1 at most.
const KEYWORD_WEIGHT: f32 = 0.4;

/// How many one-line hits a search gives unless asked for another number.
pub(crate) const DEFAULT_HITS: usize = 10;
/// How much of a description a hit shows.
pub(crate) const HIT_DESCRIPTION_BYTES: usize = 200;

/// The arguments of every search tool.
#[derive(Deserialize)]
pub(crate) struct SearchArguments {
    pub(crate) query: String,
    pub(crate) limit: Option<usize>,
}

impl SearchArguments {
    pub(crate) fn schema(default_limit: usize) -> Value {
        json!({
            "type": "object",
            "properties": {
                "query": {"type": "string", "description": "Keywords; any of them may match."},
                "limit": {"type": "integer", "minimum": 1, "maximum": MAX_HITS, "default": default_limit},
            },
            "required": ["query"],
        })
    }

    pub(crate) fn nothing_found(&self) -> String {
        format!(
            "Nothing matches {:?}. Try other or more general words.",
            toolcost_text::excerpt(&self.query, 200)
        )
    }
}

/// The arguments of every describe tool.
#[derive(Deserialize)]
pub(crate) struct DescribeArguments {
    pub(crate) names: Vec<String>,
}

impl DescribeArguments {
    pub(crate) fn schema(description: &str) -> Value {
        json!({
            "type": "object",
            "properties": {
                "names": {"type": "array", "items": {"type": "string"}, "description": description},
            },
            "required": ["names"],
        })
    }

    /// Each name once. It is an error to give none.
    pub(crate) fn distinct(&self) -> Result<Vec<&str>, String> {
        match self.names.iter().map(|name| name.trim()).unique().collect_vec() {
            names if names.is_empty() => Err("Give at least one name.".into()),
            names => Ok(names),
        }
    }
}

/// Something that can be found, as three texts of falling weight.
pub(crate) struct Entry {
    /// What it is called.
    pub(crate) name: String,
    /// What it says of itself.
    pub(crate) summary: String,
    /// What it takes and gives.
    pub(crate) details: String,
    /// The ways in which someone might ask for it, a few words each.
    pub(crate) titles: Vec<String>,
    pub(crate) is_deprecated: bool,
}

/// BM25 over each of the entries' three texts, and the closeness of their titles.
pub(crate) struct Index {
    parts: [Part; 3],
    /// The stems of each entry's name.
    names: Vec<Vec<String>>,
    titles: Titles,
}

impl Index {
    pub(crate) fn new(entries: &[Entry]) -> Self {
        let mut stems = Stems::default();
        let mut stems_of = |text: fn(&Entry) -> &str| {
            entries.iter().map(|entry| stems.of(text(entry))).collect_vec()
        };
        let names = stems_of(|entry| &entry.name);
        let parts = [
            Part::new(3.0, &names),
            Part::new(1.5, &stems_of(|entry| &entry.summary)),
            Part::new(1.0, &stems_of(|entry| &entry.details)),
        ];
        let titled = entries.iter().map(|entry| (entry.titles.as_slice(), entry.is_deprecated));
        let titles = Titles::new(titled, &mut stems);
        Self { parts, names, titles }
    }

    /// The positions of the entries that have any word of the query, best first. Ties keep the
    /// order of the entries.
    pub(crate) fn rank(&self, query: &Query) -> Vec<usize> {
        let mut scores = self.keyword_scores(query);
        let best = scores.values().copied().fold(f32::MIN_POSITIVE, f32::max);
        scores.values_mut().for_each(|score| *score *= KEYWORD_WEIGHT / best);
        for (position, closeness) in self.titles.closeness(&query.terms) {
            *scores.entry(position).or_default() += closeness;
        }
        let ranked = scores.into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        ranked.map(|(position, _)| position).collect()
    }

    fn keyword_scores(&self, query: &Query) -> HashMap<usize, f32> {
        let mut totals: HashMap<usize, (f32, HashSet<&str>)> = HashMap::new();
        for (term, part) in query.terms.iter().cartesian_product(&self.parts) {
            for hit in part.scorer.matches(&part.embedder.embed(term)) {
                let (score, terms) = totals.entry(hit.id).or_default();
                *score += part.weight * hit.score;
                terms.insert(term);
            }
        }
        let scored = totals.into_iter().map(|(position, (score, terms))| {
            // Two of the words count for more than one word found twice.
            let breadth = (terms.len() as f32).sqrt();
            // `issues` asks for Issue before IssueTemplate, however much the latter says of issues.
            let name = &self.names[position];
            let is_spelled_out =
                !name.is_empty() && name.iter().all(|stem| query.terms.contains(stem));
            (position, score * breadth * if is_spelled_out { 2.0 } else { 1.0 })
        });
        scored.collect()
    }
}

/// The distinct stems of what was typed.
pub(crate) struct Query {
    terms: Vec<String>,
}

impl Query {
    pub(crate) fn new(text: &str) -> Self {
        Self { terms: Stems::default().of(text).into_iter().take(MAX_QUERY_TERMS).collect() }
    }

    /// How many of the query's words `text` has.
    pub(crate) fn overlap(&self, text: &str) -> usize {
        Stems::default().of(text).iter().filter(|stem| self.terms.contains(stem)).count()
    }
}

struct Part {
    weight: f32,
    embedder: Embedder<u64, Spaces>,
    scorer: Scorer<usize, u64>,
}

impl Part {
    fn new(weight: f32, stems: &[Vec<String>]) -> Self {
        let texts = stems.iter().map(|stems| stems.join(" ")).collect_vec();
        let corpus = texts.iter().map(String::as_str).collect_vec();
        let embedder =
            EmbedderBuilder::<u64, _>::with_tokenizer_and_fit_to_corpus(Spaces, &corpus).build();
        let mut scorer = Scorer::new();
        for (position, text) in corpus.iter().enumerate() {
            scorer.upsert(&position, embedder.embed(text));
        }
        Self { weight, embedder, scorer }
    }
}

/// Splits text that is already stemmed.
#[derive(Default)]
struct Spaces;

impl Tokenizer for Spaces {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_whitespace().map(str::to_owned).collect()
    }
}
