//! Scores an answer against the expected one. Nothing here knows which condition gave it.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Map, Value};
use toolcost_fields::decode::{Scalar, plain, scalars};
use toolcost_suite::Expected;

use super::answer::Form;

/// How good an answer is.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Score {
    /// True only for the exact answer.
    pub correct: bool,
    pub f1: f64,
    /// The share of asked records that were answered. A set does not show which were considered.
    pub coverage: Option<f64>,
    /// What is wrong, such as `2 of 20 records missing`. Empty for a correct answer.
    pub reason: String,
}

pub(super) fn form(expected: &Expected) -> Form {
    match expected {
        Expected::Records { .. } => Form::Records,
        Expected::Set { .. } => Form::Ids,
        Expected::Values { .. } | Expected::Verdicts { .. } => Form::Object,
    }
}

pub(super) fn score(expected: &Expected, answer: &Value) -> Score {
    let items = answer.as_array().map_or(&[][..], Vec::as_slice);
    let none = Map::new();
    let members = answer.as_object().unwrap_or(&none);
    match expected {
        Expected::Records { key, records } => score_records(key, records, items),
        Expected::Values { values } => score_values(values, members),
        Expected::Verdicts { verdicts } => score_verdicts(verdicts, members),
        Expected::Set { members, .. } => score_set(members, items),
    }
}

/// The names of what was expected and is wrong or missing, such as `gate of A1`.
pub(super) fn missed(expected: &Expected, answer: &Value) -> Vec<String> {
    let items = answer.as_array().map_or(&[][..], Vec::as_slice);
    let lacks = |stated: &Value, name: &str, value: &Value| {
        !stated.get(name).is_some_and(|other| same(value, other))
    };
    let fields = |wanted: &Map<String, Value>, stated: &Value| {
        let wrong = wanted.iter().filter(|(name, value)| lacks(stated, name, value));
        wrong.map(|(name, _)| name.clone()).collect_vec()
    };
    let in_record = |key: &str, record: &Map<String, Value>| {
        let id = record.get(key).unwrap_or(&Value::Null);
        let name = id.as_str().map_or_else(|| id.to_string(), str::to_owned);
        match items.iter().find(|stated| !lacks(stated, key, id)) {
            Some(stated) => {
                fields(record, stated).iter().map(|field| format!("{field} of {name}")).collect()
            }
            None => vec![name],
        }
    };
    match expected {
        Expected::Values { values } => fields(values, answer),
        Expected::Records { key, records } => {
            records.iter().flat_map(|record| in_record(key, record)).collect()
        }
        Expected::Verdicts { verdicts } => {
            let given = |id: &str| answer.get(id).and_then(Value::as_bool);
            let wrong = verdicts.iter().filter(|(id, verdict)| given(id) != Some(**verdict));
            wrong.map(|(id, _)| id.clone()).collect()
        }
        Expected::Set { members, .. } => {
            let stated: HashSet<_> = items.iter().filter_map(Scalar::from_value).collect();
            let is_absent = |id: &&String| !stated.contains(&Scalar::text(id.as_str()));
            members.iter().filter(is_absent).cloned().collect()
        }
    }
}

/// The names of what the answer has and should not.
pub(super) fn unwanted(expected: &Expected, answer: &Value) -> Vec<String> {
    let items = answer.as_array().into_iter().flatten();
    let keys = answer.as_object().into_iter().flat_map(Map::keys);
    match expected {
        Expected::Values { values } => {
            keys.filter(|key| !values.contains_key(*key)).cloned().collect()
        }
        Expected::Verdicts { verdicts } => {
            keys.filter(|id| !verdicts.contains_key(*id)).cloned().collect()
        }
        Expected::Records { key, records } => {
            let is_wanted = |id: &Value| {
                records.iter().any(|record| record.get(key).is_some_and(|own| same(own, id)))
            };
            items
                .filter_map(|stated| stated.get(key))
                .filter(|id| !is_wanted(id))
                .map(plain)
                .collect()
        }
        Expected::Set { members, .. } => {
            let is_wanted = |id: &Value| {
                members.iter().any(|own| Scalar::from_value(id) == Some(Scalar::text(own.as_str())))
            };
            items.filter(|id| !is_wanted(id)).map(plain).collect()
        }
    }
}

/// The best F1 of an answer that says the same of every id, for the shapes that allow one.
pub(super) fn best_constant_f1(expected: &Expected) -> Option<f64> {
    let constants: Vec<Value> = match expected {
        Expected::Verdicts { verdicts } => [true, false]
            .map(|all| verdicts.keys().map(|id| (id.clone(), Value::Bool(all))).collect())
            .into(),
        Expected::Set { among, .. } if !among.is_empty() => {
            vec![Value::Array(Vec::new()), among.clone().into()]
        }
        _ => return None,
    };
    constants.iter().map(|answer| score(expected, answer).f1).reduce(f64::max)
}

/// Counts of things that are right, stated and wanted.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    right: usize,
    stated: usize,
    wanted: usize,
}

impl Tally {
    fn f1(self) -> f64 {
        share(2 * self.right, self.stated + self.wanted)
    }
}

/// A share of nothing is whole: nothing was asked, so nothing is missing.
fn share(part: usize, whole: usize) -> f64 {
    if whole == 0 { 1.0 } else { part as f64 / whole as f64 }
}

fn verdict(f1: f64, coverage: Option<f64>, faults: &[(usize, String)]) -> Score {
    let reason = faults
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(n, what)| format!("{n} {what}"))
        .join(", ");
    Score { correct: reason.is_empty(), f1, coverage, reason }
}

/// The key only pairs records up. It earns nothing, or echoing the prompt would score.
fn score_records(key: &str, records: &[Map<String, Value>], items: &[Value]) -> Score {
    let fields =
        |record: &Map<String, Value>| record.keys().filter(|name| *name != key).count().max(1);
    let mut open: HashMap<_, _> = records
        .iter()
        .map(|record| (record.get(key).and_then(Scalar::from_value), record))
        .collect();
    let mut tally = Tally { wanted: records.iter().map(fields).sum(), ..Tally::default() };
    let (mut extra, mut differing) = (0, 0);
    for stated in items.iter().filter_map(Value::as_object) {
        tally.stated += fields(stated);
        let Some(wanted) = open.remove(&stated.get(key).and_then(Scalar::from_value)) else {
            extra += 1;
            continue;
        };
        let equal = |(name, value): &(&String, &Value)| {
            stated.get(*name).is_some_and(|other| same(value, other))
        };
        let agreeing = wanted.iter().filter(equal).count();
        tally.right += if wanted.len() == 1 { 1 } else { agreeing.saturating_sub(1) };
        differing += usize::from(agreeing != wanted.len() || stated.len() != wanted.len());
    }
    let faults = [
        (open.len(), format!("of {} records missing", records.len())),
        (differing, "with wrong fields".to_owned()),
        (extra, "repeated or not asked for".to_owned()),
    ];
    verdict(tally.f1(), Some(share(records.len() - open.len(), records.len())), &faults)
}

fn score_values(values: &Map<String, Value>, stated: &Map<String, Value>) -> Score {
    let leaves = |members: &Map<String, Value>| members.values().map(leaf_count).sum();
    let tally = Tally {
        right: shared_members(values, stated),
        stated: leaves(stated),
        wanted: leaves(values),
    };
    let answered = values.keys().filter(|name| stated.contains_key(*name)).count();
    let missed = tally.wanted - tally.right;
    let faults = [
        (missed, format!("of {} values wrong or missing", tally.wanted)),
        (tally.stated.saturating_sub(tally.wanted), "not asked for".to_owned()),
    ];
    verdict(tally.f1(), Some(share(answered, values.len())), &faults)
}

/// F1 is taken on the rarer verdict, so that giving the common one to every id scores 0.
fn score_verdicts(verdicts: &IndexMap<String, bool>, stated: &Map<String, Value>) -> Score {
    let failing = verdicts.values().filter(|passes| !**passes).count();
    let passing = verdicts.len() - failing;
    let rare = failing == 0 || (passing > 0 && passing < failing);
    let given = |id: &String| stated.get(id).and_then(Value::as_bool);
    let tally = Tally {
        right: verdicts
            .iter()
            .filter(|(id, verdict)| **verdict == rare && given(id) == Some(rare))
            .count(),
        stated: stated.values().filter(|verdict| verdict.as_bool() == Some(rare)).count(),
        wanted: if rare { passing } else { failing },
    };
    let answered = verdicts.keys().filter_map(given).count();
    let present = verdicts.keys().filter(|id| stated.contains_key(*id)).count();
    let faults = [
        (verdicts.len() - present, format!("of {} verdicts missing", verdicts.len())),
        (present - answered, "not written as true or false, without quotes".to_owned()),
        (
            verdicts.iter().filter(|(id, verdict)| given(id) == Some(!**verdict)).count(),
            "wrong".to_owned(),
        ),
        (
            stated.keys().filter(|id| !verdicts.contains_key(*id)).count(),
            "not asked for".to_owned(),
        ),
    ];
    verdict(tally.f1(), Some(share(answered, verdicts.len())), &faults)
}

fn score_set(members: &[String], items: &[Value]) -> Score {
    let wanted: HashSet<_> = members.iter().map(|id| Scalar::text(id.as_str())).collect();
    let stated: HashSet<_> = items.iter().filter_map(Scalar::from_value).collect();
    let right = wanted.intersection(&stated).count();
    let faults = [
        (wanted.len() - right, format!("of {} members missing", wanted.len())),
        (stated.len() - right, "listed wrongly".to_owned()),
    ];
    verdict(Tally { right, stated: stated.len(), wanted: wanted.len() }.f1(), None, &faults)
}

/// An empty array or object is a statement too, so it counts as one leaf.
fn leaf_count(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(leaf_count).sum::<usize>().max(1),
        Value::Object(members) => members.values().map(leaf_count).sum::<usize>().max(1),
        _ => 1,
    }
}

fn same(wanted: &Value, stated: &Value) -> bool {
    let leaves = leaf_count(wanted);
    leaves == leaf_count(stated) && shared(wanted, stated) == leaves
}

/// How many of `wanted`'s leaves `stated` has in the same place.
fn shared(wanted: &Value, stated: &Value) -> usize {
    match (wanted, stated) {
        (Value::Object(wanted), Value::Object(stated)) if !wanted.is_empty() => {
            shared_members(wanted, stated)
        }
        (Value::Array(wanted), Value::Array(stated)) if !wanted.is_empty() => {
            shared_items(wanted, stated)
        }
        _ if scalars(wanted).is_empty() => usize::from(wanted == stated),
        _ => usize::from(
            Scalar::from_value(wanted)
                .is_some_and(|scalar| Some(scalar) == Scalar::from_value(stated)),
        ),
    }
}

fn shared_members(wanted: &Map<String, Value>, stated: &Map<String, Value>) -> usize {
    wanted.iter().filter_map(|(name, value)| Some(shared(value, stated.get(name)?))).sum()
}

/// Arrays are unordered: exact matches pair up first, then the likest of the rest.
fn shared_items(wanted: &[Value], stated: &[Value]) -> usize {
    let mut open: Vec<&Value> = stated.iter().collect();
    let mut total = 0;
    let mut inexact = Vec::new();
    for item in wanted {
        match open.iter().position(|other| same(item, other)) {
            Some(at) => total += leaf_count(open.swap_remove(at)),
            None => inexact.push(item),
        }
    }
    for item in inexact {
        let likest =
            open.iter().map(|other| shared(item, other)).enumerate().max_by_key(|(_, n)| *n);
        if let Some((at, count @ 1..)) = likest {
            open.swap_remove(at);
            total += count;
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    fn records() -> Expected {
        from_value(json!({"shape": "records", "key": "no", "records": [
            {"no": "A1", "at": "2026-03-14T08:00:00Z", "gate": "B1"},
            {"no": "A2", "at": "2026-03-14T09:00:00Z", "gate": null},
        ]}))
        .unwrap()
    }

    fn verdicts() -> Expected {
        let verdicts = json!({"a": true, "b": true, "c": true, "d": false, "e": false});
        from_value(json!({"shape": "verdicts", "verdicts": verdicts})).unwrap()
    }

    fn set() -> Expected {
        from_value(json!({"shape": "set", "members": ["a"], "among": ["a", "b", "c", "d"]}))
            .unwrap()
    }

    fn values() -> Expected {
        from_value(json!({"shape": "values", "values": {"model": "A320", "pilots": [
            {"name": "Ada", "current": true}, {"name": "Bo", "current": false},
        ]}}))
        .unwrap()
    }

    #[test]
    fn what_is_wrong_or_missing_is_named() {
        let one_record = json!([{"no": "A1", "at": "2026-03-14T09:00:00+01:00", "gate": "B2"}]);
        assert_eq!(missed(&records(), &one_record), ["gate of A1", "A2"]);
        let four = json!({"a": true, "b": false, "c": true, "d": false});
        assert_eq!(missed(&verdicts(), &four), ["b", "e"]);
        assert_eq!(missed(&set(), &json!(["b"])), ["a"]);
        assert_eq!(missed(&set(), &json!(["b", "a"])), [""; 0]);
        assert_eq!(missed(&values(), &json!({"model": "A320", "pilots": []})), ["pilots"]);
    }

    fn marks(expected: &Expected, answer: Value) -> (bool, f64, Option<f64>) {
        let score = score(expected, &answer);
        (score.correct, score.f1, score.coverage)
    }

    #[test]
    fn order_and_time_zone_do_not_matter() {
        let reversed = json!([
            {"gate": null, "no": "A2", "at": "2026-03-14T02:00:00-07:00"},
            {"no": "A1", "at": "2026-03-14T08:00:00.000Z", "gate": "B1"},
        ]);
        assert_eq!(marks(&records(), reversed), (true, 1.0, Some(1.0)));
        let pilots = json!([{"name": "Bo", "current": false}, {"name": "Ada", "current": true}]);
        assert_eq!(
            marks(&values(), json!({"pilots": pilots, "model": "A320"})),
            (true, 1.0, Some(1.0))
        );
    }

    #[test]
    fn empty_answers_score_nothing() {
        assert_eq!(marks(&records(), json!([])), (false, 0.0, Some(0.0)));
        assert_eq!(marks(&values(), json!({})), (false, 0.0, Some(0.0)));
        assert_eq!(marks(&verdicts(), json!({})), (false, 0.0, Some(0.0)));
        assert_eq!(marks(&set(), json!([])), (false, 0.0, None));
    }

    #[test]
    fn all_yes_scores_nothing() {
        let all_yes = json!({"a": true, "b": true, "c": true, "d": true, "e": true});
        assert_eq!(marks(&verdicts(), all_yes), (false, 0.0, Some(1.0)));
    }

    #[test]
    fn all_no_scores_nothing_where_most_fail() {
        let expected =
            json!({"shape": "verdicts", "verdicts": {"a": true, "b": false, "c": false}});
        let all_no = json!({"a": false, "b": false, "c": false});
        assert_eq!(marks(&from_value(expected).unwrap(), all_no), (false, 0.0, Some(1.0)));
    }

    #[test]
    fn listing_everything_is_wrong_and_no_better_than_the_constant() {
        assert_eq!(marks(&set(), json!(["a", "b", "c", "d"])), (false, 0.4, None));
        assert_eq!(best_constant_f1(&set()), Some(0.4));
        assert_eq!(best_constant_f1(&verdicts()), Some(4.0 / 7.0));
        assert_eq!(best_constant_f1(&records()), None);
    }

    #[test]
    fn a_short_list_is_wrong_even_when_its_f1_is_whole() {
        let score = score(&verdicts(), &json!({"d": false, "e": false}));
        assert_eq!((score.correct, score.f1, score.coverage), (false, 1.0, Some(0.4)));
        assert_eq!(score.reason, "3 of 5 verdicts missing");
    }

    #[test]
    fn echoing_the_keys_earns_nothing() {
        assert_eq!(marks(&records(), json!([{"no": "A1"}, {"no": "A2"}])), (false, 0.0, Some(1.0)));
    }

    #[test]
    fn invented_and_repeated_records_are_wrong() {
        let Expected::Records { records: right, .. } = records() else { unreachable!() };
        for addition in [json!({"no": "Z9", "at": null, "gate": "C3"}), json!(right[0])] {
            let score = score(&records(), &json!([right[0], right[1], addition]));
            assert_eq!((score.correct, score.f1), (false, 0.8));
            assert_eq!(score.reason, "1 repeated or not asked for");
        }
    }

    #[test]
    fn swapped_values_inside_a_list_are_wrong() {
        let pilots = json!([{"name": "Ada", "current": false}, {"name": "Bo", "current": true}]);
        assert_eq!(
            marks(&values(), json!({"model": "A320", "pilots": pilots})),
            (false, 0.6, Some(1.0))
        );
    }

    #[test]
    fn an_empty_set_is_right_when_nothing_belongs() {
        let none = Expected::Set { members: Vec::new(), among: Vec::new() };
        assert_eq!(marks(&none, json!([])), (true, 1.0, None));
    }
}
