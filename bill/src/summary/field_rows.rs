//! One tool's fields over all conversations.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use toolcost_fields::decode::{ANY_KEY, folded_paths};
use toolcost_fields::names::{Records, is_plain_name};

use super::figures::FieldRow;
use crate::cost::amount::{Amount, most_expensive_first};
use crate::field_use::Use;

#[derive(Clone, Debug, Default)]
pub(super) struct FieldSum {
    /// Without the fields inside it.
    pub(super) cost: Amount,
    pub(super) evidence: Option<Use>,
    pub(super) has_values: bool,
    pub(super) records: Records,
    pub(super) conversations: BTreeMap<usize, (Amount, Option<Use>)>,
    pub(super) sample: Option<String>,
}

impl FieldSum {
    fn never_unused(mut self) -> Self {
        let by_conversation = self.conversations.values_mut().map(|(_, evidence)| evidence);
        for evidence in by_conversation.chain([&mut self.evidence]) {
            *evidence = Some(Use::Unknown).max(*evidence);
        }
        self
    }

    pub(super) fn add(&mut self, other: Self) {
        self.cost += other.cost;
        self.evidence = self.evidence.max(other.evidence);
        self.has_values |= other.has_values;
        self.records = self.records.and(other.records);
        for (conversation, (cost, evidence)) in other.conversations {
            let own = self.conversations.entry(conversation).or_default();
            *own = (own.0 + cost, evidence.max(own.1));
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
    let fields = without_rare_keys(fields.into_iter().collect());
    let folded = folded_paths(fields.keys().map(String::as_str));
    let mut evidence = FxHashMap::<&str, Option<Use>>::default();
    let mut objects = BTreeSet::new();
    for (path, sum) in &fields {
        let path = &folded[path.as_str()];
        objects.extend(outer_paths(path));
        for outer in outer_paths(path).chain([path.as_str()]) {
            let known = evidence.entry(outer).or_default();
            *known = sum.evidence.max(*known);
        }
    }
    let mut rows = BTreeMap::<&str, FieldSum>::new();
    for (path, sum) in &fields {
        let path = folded[path.as_str()].as_str();
        let steps: Vec<_> = outer_paths(path).chain([path]).collect();
        let is_unused = |pair: &&[&str]| {
            (evidence[pair[0]], evidence[pair[1]]) == (Some(Use::Seen), Some(Use::NotSeen))
        };
        match steps.windows(2).find(is_unused).map(|pair| pair[1]) {
            Some(whole) => rows.entry(whole).or_default().add(sum.clone()),
            // It is a value in some records and an object in others, so it cannot be dropped alone.
            None if objects.contains(path) && sum.has_values => {
                rows.entry(path).or_default().add(sum.clone().never_unused())
            }
            // What is left of an object is its name and its brackets.
            None if objects.contains(path) => {}
            None => rows.entry(path).or_default().add(sum.clone()),
        }
    }
    let rows = rows.into_iter().filter(|(_, sum)| sum.cost.tokens > 0.0);
    let rows = rows.map(|(path, sum)| FieldRow {
        path: path.to_owned(),
        cost_usd: sum.cost.usd,
        share: sum.cost.tokens / results.tokens,
        evidence: sum.evidence.unwrap_or(Use::Unknown),
        conversations: sum.conversations.values().filter(|(cost, _)| cost.tokens > 0.0).count(),
        by_conversation: sum
            .conversations
            .iter()
            .map(|(at, (cost, evidence))| (places[*at], cost.usd, *evidence))
            .collect(),
        sample: sum.sample,
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| b.share.total_cmp(&a.share));
    most_expensive_first(&mut rows, |row| row.cost_usd);
    rows
}

/// A name recurs from record to record, and data does not. What leads to such names is kept too.
fn without_rare_keys(fields: BTreeMap<String, FieldSum>) -> BTreeMap<String, FieldSum> {
    let recurring = fields.iter().filter(|(_, sum)| sum.records == Records::Several);
    let recurring = recurring.flat_map(|(path, _)| outer_paths(path).chain([path.as_str()]));
    let recurring: BTreeSet<_> = recurring.map(str::to_owned).collect();
    let mut shown = BTreeMap::<_, FieldSum>::new();
    for (path, sum) in fields {
        let ends = outer_paths(&path).skip(1).chain([path.as_str()]);
        let keys = path.split('.').zip(ends).map(|(key, so_far)| {
            if recurring.contains(so_far) || is_plain_name(key, key == so_far) {
                key
            } else {
                ANY_KEY
            }
        });
        shown.entry(keys.collect::<Vec<_>>().join(".")).or_default().add(sum);
    }
    shown
}

/// The paths around a field, from the result itself inward.
fn outer_paths(path: &str) -> impl Iterator<Item = &str> {
    [""].into_iter().chain(path.match_indices('.').map(|(at, _)| &path[..at]))
}
