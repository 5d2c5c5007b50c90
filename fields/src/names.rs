//! Tells the names of fields from keys that are data, such as ids and people's names. The bill is
//! meant to be passed on, so a key that is in doubt is hidden.
//!
//! A key is shown if it recurs from record to record of one result, if it is made of usual words or
//! of the words in its tool's name, or if it stands among such keys. Even then it is hidden if it is
//! not spelled like a name in code, or if its object looks like a map: one that holds only like
//! records or only numbers, or has a name such as `byUser`.

use std::sync::LazyLock;

use heck::ToSnakeCase;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::decode::{ANY_KEY, Scalar, Tree};

const LONGEST_NAME: usize = 40;
const MOST_DIGITS: usize = 3;
/// An object of so many numbers and nothing else is taken for counts by name.
const LEAST_COUNTS: usize = 3;
/// Fields whose keys are commonly chosen by users.
const MAPS: [&str; 14] = [
    "annotations",
    "cookies",
    "counts",
    "dependencies",
    "env",
    "environment",
    "files",
    "headers",
    "labels",
    "metadata",
    "secrets",
    "tags",
    "users",
    "variables",
];

/// A longer run of words is more likely a random key than a name.
const MOST_WORDS: usize = 7;

/// Words that the names of fields are usually made of.
const FIELD_WORDS: &str = "\
    action active actual address amount assignee at attributes author avatar base body branch by \
    category closed code color comment commit content count created currency cursor data date \
    default description detail diff display draft duration edge email enabled end entries error \
    event file first format full has hash head host href html id index info is issue item key kind \
    label language last level limit link list local location login max member message meta metadata method \
    min more name next node note number object offset ok open owner page parent patch path previous \
    price priority project record ref repo repository request response result role row score self \
    sha size slug source start state status subject success summary tag target text time timestamp \
    title token total type updated uri url user username utc value version web zone";

/// The words of a name in any of the usual spellings, in lower case and without a plural's `s`.
fn words(name: &str) -> impl Iterator<Item = String> {
    let spaced = name.to_snake_case();
    let all = spaced.split('_').map(|word| word.strip_suffix('s').unwrap_or(word).to_owned());
    all.collect::<Vec<_>>().into_iter()
}

/// Finds the evidence that keys name fields. It remembers what it has worked out about each key.
#[derive(Default)]
pub struct Evidence {
    /// Those of the tool's name.
    own_words: FxHashSet<String>,
    is_usual: FxHashMap<Box<str>, bool>,
}

impl Evidence {
    /// For the results of the tool of this name.
    pub fn for_tool(name: &str) -> Self {
        Self { own_words: words(name).collect(), ..Self::default() }
    }

    fn is_usual(&mut self, key: &str) -> bool {
        static USUAL: LazyLock<FxHashSet<String>> = LazyLock::new(|| words(FIELD_WORDS).collect());
        if let Some(known) = self.is_usual.get(key) {
            return *known;
        }
        let is_usual =
            words(key).all(|word| USUAL.contains(&word) || self.own_words.contains(&word));
        self.is_usual.insert(key.into(), is_usual);
        is_usual
    }

    /// For each node, whether there is evidence for its key. The key is made of usual words; or a
    /// quarter of its object's keys are, and at least two; or it holds the only list beside one such.
    pub fn names_in(&mut self, tree: &Tree) -> Vec<bool> {
        let mut objects = vec![Keys::default(); tree.nodes.len()];
        let (mut is_usual, mut is_list) = (vec![false; objects.len()], vec![false; objects.len()]);
        for (at, node) in tree.nodes.iter().enumerate() {
            let Some(parent) = node.parent else { continue };
            if let Some(key) = node.key.as_deref() {
                is_usual[at] = self.is_usual(key);
                objects[parent].all += 1;
                objects[parent].usual += usize::from(is_usual[at]);
            } else if !std::mem::replace(&mut is_list[parent], true) {
                tree.nodes[parent].parent.iter().for_each(|outer| objects[*outer].lists += 1);
            }
        }
        let has_evidence = |at: usize| {
            let keys = tree.nodes[at].parent.map_or(Keys::default(), |parent| objects[parent]);
            is_usual[at]
                || keys.usual >= 2 && 4 * keys.usual >= keys.all
                || keys.usual >= 1 && keys.lists == 1 && is_list[at]
        };
        (0..tree.nodes.len()).map(has_evidence).collect()
    }
}

/// Counts of one object's keys.
#[derive(Clone, Copy, Default)]
struct Keys {
    all: usize,
    usual: usize,
    lists: usize,
}

/// What an object's members have in common.
#[derive(Default)]
struct Members {
    count: usize,
    numbers: usize,
    /// Those whose keys could not be a field's name.
    odd_keys: usize,
    /// How many are objects with each set of keys.
    shapes: FxHashMap<u64, usize>,
}

/// For each node, whether it is an object whose keys are data.
pub fn maps(tree: &Tree, text: &str) -> Vec<bool> {
    let count = tree.nodes.len();
    let (mut shapes, mut is_map) = (vec![0_u64; count], vec![false; count]);
    let mut open = FxHashMap::<usize, Members>::default();
    // Backwards, so that a node's members are known before it is.
    for (at, node) in tree.nodes.iter().enumerate().rev() {
        if let Some(members) = node.scalar.is_none().then(|| open.remove(&at)).flatten() {
            let are_alike =
                members.count > 1 && members.shapes.values().any(|alike| *alike == members.count);
            let is_record_in_list = node.key.is_none() && node.parent.is_some();
            is_map[at] = are_alike
                || members.count >= LEAST_COUNTS
                    && members.numbers == members.count
                    && !is_record_in_list
                || 2 * members.odd_keys >= members.count && members.count > 1
                || node.key.as_deref().is_some_and(names_a_map);
        }
        let Some((parent, key)) = node.parent.zip(node.key.as_deref()) else { continue };
        let digest =
            key.bytes().fold(1_u64, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()));
        shapes[parent] = shapes[parent].wrapping_add(digest);
        let members = open.entry(parent).or_default();
        members.count += 1;
        members.odd_keys += usize::from(!is_name(key));
        members.numbers += usize::from(
            matches!(node.scalar, Some(Scalar::Text(_))) && !text[..node.span.end].ends_with('"'),
        );
        if shapes[at] != 0 {
            *members.shapes.entry(shapes[at]).or_default() += 1;
        }
    }
    is_map
}

/// Each node's path, with the keys of maps and those that are no names hidden.
pub fn paths_without_data(tree: &Tree, text: &str) -> Vec<String> {
    let (is_map, mut paths) = (maps(tree, text), Vec::<String>::new());
    for node in &tree.nodes {
        let outer = node.parent.map_or("", |parent| &paths[parent]);
        let step = match node.key.as_deref().zip(node.parent) {
            Some((key, parent)) if is_map[parent] || !is_name(key) => ANY_KEY,
            Some((key, _)) => key,
            None => "",
        };
        let dot = if outer.is_empty() || step.is_empty() { "" } else { "." };
        paths.push(format!("{outer}{dot}{step}"));
    }
    paths
}

/// Whether a key is spelled as programmers spell the names of fields.
pub fn is_name(key: &str) -> bool {
    let word = key.trim_start_matches(['_', '$', '@']);
    let is_constant = word.len() > 4 && !word.contains(|c: char| c.is_ascii_lowercase());
    word.len() <= LONGEST_NAME
        && word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && word.bytes().filter(u8::is_ascii_digit).count() <= MOST_DIGITS
        && word.bytes().filter(u8::is_ascii_uppercase).count() <= MOST_WORDS
        && !is_constant
}

/// Such as `byUser`, `issues_by_owner` and `nameMap`, but not `created_by`.
fn names_a_map(key: &str) -> bool {
    let follows = |word: &str, is_next: fn(char) -> bool| {
        key.match_indices(word)
            .any(|(at, _)| (at == 0 || word != "by") && key[at + word.len()..].starts_with(is_next))
    };
    MAPS.contains(&key)
        || key.ends_with("Map")
        || key.ends_with("_map")
        || follows("by", |next| next == '_' || next.is_ascii_uppercase())
        || follows("By", |next| next.is_ascii_uppercase())
        || key.contains("_by_")
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn keys_that_are_data_are_hidden_and_names_of_fields_are_not() {
        for (text, wanted) in [
            (
                r#"{"items":[{"title":"a","author":{"login":"b"}}]}"#,
                "items items.title items.author items.author.login",
            ),
            (r#"{"byUser":{"ana":true}}"#, "byUser byUser.*"),
            (r#"{"ana":{"open":true},"ravi":{"open":false}}"#, "* *.open"),
            (r#"{"votes":{"ana":1,"ravi":2,"kim":3}}"#, "votes votes.*"),
            (r#"{"id":1,"name":"a","ana@example.com":2}"#, "id name *"),
        ] {
            let paths = paths_without_data(&Tree::parse(text).unwrap(), text);
            assert_eq!(paths.iter().filter(|path| !path.is_empty()).unique().join(" "), wanted);
        }
    }
}
