//! Splits each result into what reached the answer, what the task needed, and what it did not.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use serde_json::Value;
use toolcost_bill::field_use::Use;
use toolcost_fields::decode::{Node, Scalar, Tree, scalars};
use toolcost_suite::{Expected, Instance, Reads};

use super::bill_part::BillPart;
use super::calls::DecodedCall;
use super::paths::{Known, PathId, Paths};
use super::value_use::UsedValues;
use crate::observed::ResultKind;

/// A stretch of a result's body.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub bytes: Range<usize>,
    pub part: BillPart,
    pub(super) unused: Option<UnusedField>,
}

/// Which field an unused stretch is.
#[derive(Clone, Debug)]
pub(super) struct UnusedField {
    pub(super) path: PathId,
    /// Its node in the result's tree, and the nodes inside it.
    pub(super) nodes: Range<usize>,
}

/// The stretches of every call's result, which cover its body in order.
#[derive(Debug)]
pub(super) struct Split<'a> {
    pub stretches: Vec<Vec<Stretch>>,
    pub(super) paths: Paths<'a>,
}

/// What the first pass learns of one node of a result.
#[derive(Clone, Copy)]
struct Mark {
    path: PathId,
    is_claimed: bool,
}

pub(super) fn split<'a>(
    calls: &'a [DecodedCall<'a>],
    task: &'a Instance,
    answer: Option<&'a Value>,
    read: Option<&'a Reads>,
) -> Split<'a> {
    let stated = answer.map(|answer| stated_scalars(&task.expected, answer)).unwrap_or_default();
    let mut marker = Marker {
        inferred: read.is_none().then(|| UsedValues::new(calls, &stated, &task.prompt)),
        unclaimed: stated.into_iter().filter(Scalar::is_traceable).counts(),
        paths: Paths::new(read.map_or_else(|| Known::Named(needed_names(task)), Known::Read)),
    };
    let marks: Vec<_> =
        calls.iter().map(|call| Some(marker.mark(call, call.data_tree()?))).collect();
    let mut paths = marker.paths;
    if paths.is_inferred() {
        paths.settle();
    }

    let stretches = calls.iter().zip(marks).map(|(call, marks)| {
        let Some(result) = &call.result else { return Vec::new() };
        let whole = |part| vec![Stretch { bytes: 0..result.body.len(), part, unused: None }];
        match (call.data_tree(), marks) {
            (Some(tree), Some(marks)) => cut(result.body(), tree, &marks, &paths),
            _ if call.is_error => whole(BillPart::Errors),
            _ if call.kind == ResultKind::Discovery => whole(BillPart::Discovery),
            _ if call.kind == ResultKind::SubAgent => whole(BillPart::Own),
            _ => whole(BillPart::PlainText),
        }
    });
    Split { stretches: stretches.collect(), paths }
}

/// The values by which an answer claims leaves. The ids of a verdict list count among them.
fn stated_scalars<'a>(expected: &Expected, answer: &'a Value) -> Vec<Scalar<'a>> {
    let ids = answer.as_object().filter(|_| matches!(expected, Expected::Verdicts { .. }));
    let ids = ids.into_iter().flatten().map(|(id, _)| Scalar::text(id.as_str()));
    ids.chain(scalars(answer).into_iter().filter_map(Scalar::from_value)).collect()
}

/// The fields that the task declares, and those that its answer is made of.
fn needed_names(task: &Instance) -> Vec<&str> {
    let facts = task.evidence.facts.values().flatten().map(|fact| &fact.field);
    let asked = match &task.expected {
        Expected::Records { records, .. } => records.first(),
        Expected::Values { values } => Some(values),
        Expected::Verdicts { .. } | Expected::Set { .. } => None,
    };
    let asked = asked.into_iter().flat_map(|members| members.keys());
    let mut names: Vec<_> =
        task.evidence.fields.iter().chain(facts).chain(asked).map(String::as_str).collect();
    names.sort_unstable();
    names.dedup();
    names
}

struct Marker<'a> {
    /// The answer's values that no leaf has been found for yet.
    unclaimed: HashMap<Scalar<'a>, usize>,
    /// `None` where a script says what it read.
    inferred: Option<UsedValues<'a>>,
    paths: Paths<'a>,
}

impl<'a> Marker<'a> {
    fn mark(&mut self, call: &'a DecodedCall<'a>, tree: &'a Tree<'a>) -> Vec<Mark> {
        let paths = self.paths.trace(&call.tool, tree);
        let mark = |(node, path): (&'a Node<'a>, PathId)| {
            let Some(scalar) = &node.scalar else { return Mark { path, is_claimed: false } };
            let is_verdict = call.kind == ResultKind::Computed && matches!(scalar, Scalar::Bool(_));
            if let Some(values) = &self.inferred {
                let evidence =
                    if is_verdict { Use::Seen } else { values.evidence(scalar, call.turn) };
                self.paths.saw_scalar(path, evidence);
            }
            // Code often returns `{"FL-0001": true}`, where the id is the key.
            let key = node.key.as_deref().filter(|_| is_verdict).map(Scalar::text);
            let is_claimed = (self.paths.is_kept(path) || self.paths.is_root(path))
                && (self.claim(scalar) || key.is_some_and(|key| self.claim(&key)));
            Mark { path, is_claimed }
        };
        tree.nodes.iter().zip(paths).map(mark).collect()
    }

    fn claim(&mut self, scalar: &Scalar<'a>) -> bool {
        let count = self.unclaimed.get_mut(scalar).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    }
}

/// The largest members that hold nothing needed are unused. The names and brackets around what is
/// needed cannot be dropped, so they count as evidence.
fn cut(body: &str, tree: &Tree, marks: &[Mark], paths: &Paths) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut done = 0;
    let mut push = |done: &mut usize, end: usize, part, unused| {
        if end > *done {
            stretches.push(Stretch { bytes: *done..end, part, unused });
            *done = end;
        }
    };
    let mut value_end = 0;
    for (at, (node, mark)) in tree.nodes.iter().zip(marks).enumerate() {
        let Range { start, end } = node.span;
        if node.parent.is_none() {
            if !body[value_end..start].trim().is_empty() {
                push(&mut done, value_end, BillPart::Evidence, None);
                push(&mut done, start, BillPart::PlainText, None);
            }
            value_end = end;
        }
        if start < done {
            continue;
        }
        if mark.is_claimed {
            push(&mut done, start, BillPart::Evidence, None);
            push(&mut done, end, BillPart::Answer, None);
        } else if node.key.is_some() && !paths.is_kept(mark.path) {
            // Its indentation and its comma would go with it.
            push(&mut done, body[..start].trim_end().len(), BillPart::Evidence, None);
            let comma = usize::from(body[end..].starts_with(','));
            let inside = tree.nodes[at + 1..].iter().take_while(|next| next.parent >= Some(at));
            let field = UnusedField { path: mark.path, nodes: at..at + 1 + inside.count() };
            push(&mut done, end + comma, BillPart::Unused, Some(field));
        }
    }
    push(&mut done, value_end, BillPart::Evidence, None);
    push(&mut done, body.len(), BillPart::PlainText, None);
    stretches
}
