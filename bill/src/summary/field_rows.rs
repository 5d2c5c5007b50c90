//! One tool's fields over all conversations.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use toolcost_fields::decode::{ANY_KEY, folded_paths};

use super::figures::{FieldInConversation, FieldRow};
use crate::cost::amount::{Amount, most_expensive_first};
use crate::field_use::Use;

#[derive(Clone, Debug, Default)]
pub(super) struct FieldSum {
    /// Without the fields inside it.
    pub(super) cost: Amount,
    pub(super) evidence: Option<Use>,
    pub(super) has_values: bool,
    pub(super) is_evident: bool,
    /// A conversation may be here more than once.
    pub(super) conversations: Vec<FieldInConversation>,
    pub(super) sample: Option<Box<str>>,
}

impl FieldSum {
    fn never_unused(mut self) -> Self {
        let by_conversation = self.conversations.iter_mut().map(|one| &mut one.evidence);
        for evidence in by_conversation.chain([&mut self.evidence]) {
            *evidence = Some(Use::Unknown).max(*evidence);
        }
        self
    }

    pub(super) fn add(&mut self, other: Self) {
        self.cost += other.cost;
        self.evidence = self.evidence.max(other.evidence);
        self.has_values |= other.has_values;
        self.is_evident |= other.is_evident;
        if self.conversations.is_empty() {
            self.conversations = other.conversations;
        } else {
            self.conversations.extend(other.conversations);
        }
        self.sample = self.sample.take().or(other.sample);
    }
}

/// Rows that do not overlap. An object in which nothing was seen used is one row, if something
/// beside it was. Otherwise each of its members has a row.
pub(super) fn field_rows(
    fields: FxHashMap<String, FieldSum>,
    results: Amount,
    places: &[usize],
) -> Vec<FieldRow> {
    let fields = without_doubtful_keys(fields.into_iter().collect());
    let (paths, sums): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
    let folded = folded_paths(paths.iter().map(String::as_str));
    let mut evidence = FxHashMap::<&str, Option<Use>>::default();
    let mut objects = BTreeSet::new();
    for (path, sum) in paths.iter().zip(&sums) {
        let path = &folded[path.as_str()];
        objects.extend(outer_paths(path));
        for outer in outer_paths(path).chain([path.as_str()]) {
            let known = evidence.entry(outer).or_default();
            *known = sum.evidence.max(*known);
        }
    }
    let mut rows = BTreeMap::<&str, FieldSum>::new();
    for (path, sum) in paths.iter().zip(sums) {
        let path = folded[path.as_str()].as_str();
        let steps: Vec<_> = outer_paths(path).chain([path]).collect();
        let is_unused = |pair: &&[&str]| {
            (evidence[pair[0]], evidence[pair[1]]) == (Some(Use::Seen), Some(Use::NotSeen))
        };
        match steps.windows(2).find(is_unused).map(|pair| pair[1]) {
            Some(whole) => rows.entry(whole).or_default().add(sum),
            // It is a value in some records and an object in others, so it cannot be dropped alone.
            None if objects.contains(path) && sum.has_values => {
                rows.entry(path).or_default().add(sum.never_unused())
            }
            // What is left of an object is its name and its brackets.
            None if objects.contains(path) => {}
            None => rows.entry(path).or_default().add(sum),
        }
    }
    let rows = rows.into_iter().filter(|(_, sum)| sum.cost.tokens > 0.0);
    let rows = rows.map(|(path, sum)| {
        let by_conversation = merged(sum.conversations, places);
        FieldRow {
            path: path.to_owned(),
            cost_usd: sum.cost.usd,
            share: sum.cost.tokens / results.tokens,
            evidence: sum.evidence.unwrap_or(Use::Unknown),
            conversations: by_conversation.iter().filter(|one| one.was_carried).count(),
            by_conversation,
            sample: sum.sample,
        }
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| b.share.total_cmp(&a.share));
    most_expensive_first(&mut rows, |row| row.cost_usd);
    rows
}

/// Each conversation once, under its place in the finished bill, and in that order.
fn merged(mut all: Vec<FieldInConversation>, places: &[usize]) -> Vec<FieldInConversation> {
    all.iter_mut().for_each(|one| one.conversation = places[one.conversation as usize] as u32);
    all.sort_unstable_by_key(|one| one.conversation);
    all.dedup_by(|other, kept| {
        let is_same = other.conversation == kept.conversation;
        if is_same {
            kept.usd += other.usd;
            kept.evidence = kept.evidence.max(other.evidence);
            kept.was_carried |= other.was_carried;
        }
        is_same
    });
    all.shrink_to_fit();
    all
}

/// Hides each key unless some result showed that it names a field.
fn without_doubtful_keys(fields: BTreeMap<String, FieldSum>) -> BTreeMap<String, FieldSum> {
    let evident = fields.iter().filter(|(_, sum)| sum.is_evident);
    let evident: BTreeSet<_> = evident.map(|(path, _)| path.clone()).collect();
    let mut shown = BTreeMap::<_, FieldSum>::new();
    for (path, sum) in fields {
        let ends = outer_paths(&path).skip(1).chain([path.as_str()]);
        let keys = path.split('.').zip(ends);
        let keys = keys.map(|(key, so_far)| if evident.contains(so_far) { key } else { ANY_KEY });
        shown.entry(keys.collect::<Vec<_>>().join(".")).or_default().add(sum);
    }
    shown
}

/// The paths around a field, from the result itself inward.
fn outer_paths(path: &str) -> impl Iterator<Item = &str> {
    [""].into_iter().chain(path.match_indices('.').map(|(at, _)| &path[..at]))
}
