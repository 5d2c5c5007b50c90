//! What one tool result costs, and which of its fields that is for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use toolcost_fields::decode::{Tree, folded_sizes};
use toolcost_proxy::{TOKENIZER, count_tokens};

use super::field_shares::own_texts;

const FORMAT_VERSION: u32 = 1;

/// The output of `toolcost call`.
#[derive(Debug, Serialize)]
pub struct ReplyCost {
    pub version: u32,
    pub tokenizer: &'static str,
    pub text: String,
    pub is_error: bool,
    pub bytes: usize,
    pub tokens: u64,
    /// Most expensive first. Empty if the result holds no JSON.
    pub fields: Vec<FieldCost>,
}

#[derive(Debug, Serialize)]
pub struct FieldCost {
    pub path: String,
    /// Those of its names and values in all records, with the punctuation before each.
    pub tokens: u64,
    #[serde(skip)]
    pub share: f64,
}

impl ReplyCost {
    pub fn new(text: String, is_error: bool) -> Self {
        Self::with_paths(text, is_error, |tree, _| {
            let path = |at| tree.names(at).collect_vec().into_iter().rev().join(".");
            (0..tree.nodes.len()).map(path).collect()
        })
    }

    /// `paths` gives the path of each node of the result.
    pub(crate) fn with_paths(
        text: String,
        is_error: bool,
        paths: fn(&Tree, &str) -> Vec<String>,
    ) -> Self {
        let tokens = count_tokens(&text);
        let fields = folded_sizes(&field_tokens(&text, paths))
            .into_iter()
            .map(|(path, own)| FieldCost { path, tokens: own, share: own as f64 / tokens as f64 });
        let fields = fields.sorted_by_key(|field| Reverse(field.tokens)).collect();
        Self {
            version: FORMAT_VERSION,
            tokenizer: TOKENIZER,
            bytes: text.len(),
            text,
            is_error,
            tokens,
            fields,
        }
    }
}

/// Each token of the text belongs to the field in which it starts, so the fields never add up to
/// more than the whole.
fn field_tokens(text: &str, paths: fn(&Tree, &str) -> Vec<String>) -> BTreeMap<String, u64> {
    let mut sums = BTreeMap::new();
    let Some(tree) = Tree::parse(text) else { return sums };
    let starts = toolcost_proxy::token_starts(text);
    let before = |byte: usize| starts.partition_point(|start| *start < byte) as u64;
    for (at, (own, path)) in own_texts(text, &tree).zip(paths(&tree, text)).enumerate() {
        if tree.is_leaf(at) && !path.is_empty() {
            *sums.entry(path).or_default() += before(own.end) - before(own.start);
        }
    }
    sums
}
