//! Turns one run's records into figures. docs/method.md defines each of them.

mod answer;
mod audit;
mod bill;
mod calls;
mod cost;
mod depth;
mod figures;
mod grounding;
mod parts;
mod paths;
mod row;
mod score;

use std::collections::BTreeMap;

pub(crate) use audit::Flag;
pub(crate) use bill::{Bill, Tokens};
pub(crate) use calls::{Call, Kind};
pub(crate) use figures::Pricing;
pub(crate) use parts::{Part, Segment};
pub(crate) use paths::Field;
pub(crate) use row::{Figures, Outcome, Row};

use crate::record::{self, Run};

/// A graded run, with the detail behind its row.
pub(crate) struct Graded<'a> {
    pub(crate) run: &'a Run,
    pub(crate) row: Row,
    pub(crate) calls: &'a [Call<'a>],
    /// For each call, the parts of its result.
    pub(crate) segments: &'a [Vec<Segment>],
}

impl Graded<'_> {
    /// The bytes that each field takes up in the run's data. An id that serves as a key is `*`.
    pub(crate) fn field_bytes(&self) -> BTreeMap<Field, u64> {
        let ids = self.run.task.id_pattern.as_deref().and_then(depth::compiled);
        let mut sizes = BTreeMap::new();
        for (mut field, bytes) in paths::sizes(self.calls) {
            if let Some(ids) = &ids {
                field.path = ids.replace_all(&field.path, "*").into_owned();
            }
            *sizes.entry(field).or_default() += bytes;
        }
        sizes
    }
}

/// Grades a run and hands it to `keep`. The detail is as large as the run, and is dropped after.
pub(crate) fn grade<T>(run: &Run, pricing: &Pricing, keep: impl FnOnce(Graded) -> T) -> T {
    let calls = calls::join(run);
    let ending = run.manifest.ending.as_ref();
    let reply = ending.filter(|it| it.outcome == record::Outcome::Answered);
    let answer = reply.map(|it| {
        answer::parse(it.answer.as_deref().unwrap_or_default(), score::form(&run.task.expected))
    });
    let parsed = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    let split = parts::split(&calls, &run.task, parsed);

    let mut figures = Figures::default();
    if !run.log.calls.is_empty() {
        figures.count_calls(run, &calls);
        figures.count_usage(run, &calls, pricing);
    }
    figures.judge(run, &calls, answer.as_ref());
    if parsed.is_some() {
        let (all, data) = bill::pass_through(&calls, &split);
        figures.pass_through_tokens = Some(all);
        figures.pass_through_tokens_ex_discovery = Some(data);
    }
    let row = Row {
        id: row::Identity { n: run.task.n, ..row::Identity::of(&run.manifest) },
        figures,
        bill: parsed.and_then(|_| Bill::of(&run.log, &calls, &split)),
    };
    keep(Graded { run, row, calls: &calls, segments: &split.segments })
}

#[cfg(test)]
pub(crate) mod tests;
