//! Whether an answer rests on what the tools returned, whether it is right or wrong.

use std::collections::{HashMap, HashSet};

use serde_json::Value;
use toolcost_fields::decode::{Scalar, Tree, scalars};
use toolcost_suite::{Expected, Fact, Instance};

use super::calls::DecodedCall;
use crate::observed::ResultKind;

/// `Ok` if grounded, or else the first thing that no result held. `None` if the answer states
/// nothing that can be traced, or a verdict whose evidence the task does not declare.
pub(super) fn check(
    task: &Instance,
    calls: &[DecodedCall],
    answer: &Value,
) -> Option<Result<(), String>> {
    let claims = Claims::of(task, answer);
    let facts = task.evidence.facts.values().flatten().map(|fact| &fact.value);
    let sought = claims
        .values
        .iter()
        .chain(&claims.ids)
        .cloned()
        .chain(facts.filter_map(Scalar::from_value));
    let results = Results::index(calls, sought);

    let echoed = |scalar: &Scalar| scalar.is_named_in(&task.prompt);
    let mut stated = claims.values.iter().chain(claims.ids.iter().filter(|id| !echoed(id)));
    if let Some(missing) = stated.find(|scalar| !results.hold(scalar)) {
        return Some(Err(format!("no result holds {missing}")));
    }

    let mut is_known = !claims.values.is_empty() || !claims.verdicts.is_empty();
    for &(subject, is_stated) in &claims.verdicts {
        if results.computed(is_stated.then_some(subject)) {
            continue;
        }
        match task.evidence.facts.get(subject) {
            Some(facts) => {
                if let Some(Fact { field, value }) = facts.iter().find(|fact| !results.show(fact)) {
                    return Some(Err(format!(
                        "no result shows {field} {value}, which {subject} rests on"
                    )));
                }
            }
            None => is_known &= !matches!(task.expected, Expected::Verdicts { .. }),
        }
    }
    is_known.then_some(Ok(()))
}

/// What an answer asserts.
#[derive(Default)]
struct Claims<'a> {
    /// Values that must have come from a result.
    values: Vec<Scalar<'a>>,
    /// Ids that say which record is meant. They may also come from the prompt.
    ids: Vec<Scalar<'a>>,
    /// The subjects of verdicts, and whether each is an id that the answer names. A candidate
    /// that a set leaves out is judged too.
    verdicts: Vec<(&'a str, bool)>,
}

impl<'a> Claims<'a> {
    fn of(task: &'a Instance, answer: &'a Value) -> Self {
        let mut claims = Self::default();
        let subjects = task.evidence.facts.keys().map(String::as_str);
        match &task.expected {
            Expected::Verdicts { .. } => {
                for id in answer.as_object().into_iter().flat_map(|verdicts| verdicts.keys()) {
                    claims.ids.push(Scalar::text(id.as_str()));
                    claims.verdicts.push((id, true));
                }
            }
            Expected::Set { .. } => {
                claims.values =
                    scalars(answer).into_iter().filter_map(Scalar::from_value).collect();
                let listed: HashSet<_> = claims.values.iter().collect();
                claims.verdicts =
                    subjects.map(|id| (id, listed.contains(&Scalar::text(id)))).collect();
            }
            Expected::Records { key, .. } => claims.gather(task, Some(key), answer),
            Expected::Values { .. } => claims.gather(task, None, answer),
        }
        claims
    }

    fn gather(&mut self, task: &'a Instance, key: Option<&String>, value: &'a Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.gather(task, key, item)),
            Value::Object(members) => {
                for (name, value) in members {
                    if task.evidence.facts.contains_key(name) {
                        self.verdicts.push((name, false));
                    } else if Some(name) == key {
                        self.ids.extend(Scalar::from_value(value));
                        self.add_verdict(task, value);
                    } else {
                        self.gather(task, key, value);
                    }
                }
            }
            scalar => {
                self.values.extend(Scalar::from_value(scalar).filter(Scalar::is_traceable));
                self.add_verdict(task, scalar);
            }
        }
    }

    /// A value that is itself the subject of facts brings its verdict with it.
    fn add_verdict(&mut self, task: &Instance, value: &'a Value) {
        let subject = value.as_str().filter(|subject| task.evidence.facts.contains_key(*subject));
        self.verdicts.extend(subject.map(|subject| (subject, true)));
    }
}

/// The successful data results of a run, indexed by the values that are sought in them.
struct Results<'a> {
    places: HashMap<Scalar<'a>, Vec<(&'a Tree<'a>, usize)>>,
    /// Results that are not JSON, and the text around the JSON of others.
    texts: Vec<&'a str>,
    /// The input and the result of each call that computes verdicts.
    computations: Vec<(String, &'a str)>,
}

impl<'a> Results<'a> {
    fn index(calls: &'a [DecodedCall<'a>], sought: impl Iterator<Item = Scalar<'a>>) -> Self {
        let mut places: HashMap<_, _> = sought.map(|scalar| (scalar, Vec::new())).collect();
        let (mut texts, mut computations) = (Vec::new(), Vec::new());
        for call in calls {
            let Some(result) = call.data() else { continue };
            if call.kind == ResultKind::Computed {
                computations.push((call.input.to_string(), result.body()));
            }
            let Some(tree) = call.data_tree() else {
                texts.push(result.body());
                continue;
            };
            texts.extend(&tree.prose);
            for (at, scalar) in tree.leaves() {
                if let Some(places) = places.get_mut(scalar) {
                    places.push((tree, at));
                }
            }
        }
        Self { places, texts, computations }
    }

    fn hold(&self, scalar: &Scalar<'a>) -> bool {
        // In a computed result an id may be a key, which is no leaf.
        let mut texts = self.texts.iter().chain(self.computations.iter().map(|(_, result)| result));
        self.places.get(scalar).is_some_and(|places| !places.is_empty())
            || texts.any(|text| scalar.is_named_in(text))
    }

    fn show(&self, fact: &'a Fact) -> bool {
        let Some(scalar) = Scalar::from_value(&fact.value) else { return false };
        let mut places = self.places.get(&scalar).into_iter().flatten();
        let in_text = |text: &&str| {
            if scalar.is_traceable() {
                scalar.is_named_in(text)
            } else {
                text.contains(&fact.field)
            }
        };
        places.any(|(tree, at)| tree.names(*at).any(|name| name == fact.field))
            || self.texts.iter().any(in_text)
    }

    /// Whether a tool or the agent's code computed verdicts, and on this id if one is given.
    fn computed(&self, id: Option<&str>) -> bool {
        let about = |text: &str| id.is_none_or(|id| Scalar::text(id).is_named_in(text));
        self.computations.iter().any(|(input, result)| about(input) || about(result))
    }
}
