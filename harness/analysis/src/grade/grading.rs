//! Grades one conversation.

use std::collections::BTreeMap;

use toolcost_suite::Instance;

use super::bill::{self, Bill};
use super::calls::DecodedCall;
use super::paths::{self, Field};
use super::result_cost::{ResultCost, call_cost, result_costs};
use super::split::{self, Segment};
use super::{answer, depth, score};
use crate::conversation::Conversation;
use crate::metrics::Figures;
use crate::price::Pricing;

/// What grading finds.
pub struct Grading<'a> {
    pub figures: Figures,
    /// Known where the answer could be read.
    pub bill: Option<Bill>,
    /// For each tool call, the parts of its result.
    pub segments: Vec<Vec<Segment>>,
    /// For each tool call, what its result cost.
    pub result_costs: Vec<Option<ResultCost>>,
    /// The dollars of each model call.
    pub call_costs: Vec<Option<f64>>,
    task: &'a Instance,
    calls: Vec<DecodedCall<'a>>,
}

pub fn grade<'a>(
    conversation: &'a Conversation,
    task: &'a Instance,
    pricing: &Pricing,
) -> Grading<'a> {
    let calls: Vec<_> = conversation.tool_calls.iter().map(DecodedCall::new).collect();
    let answer =
        conversation.answer().map(|reply| answer::parse(reply, score::form(&task.expected)));
    let parsed = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    let read = conversation.replay().and_then(|replay| replay.read.as_ref());
    let split = split::split(&calls, task, parsed, read);

    let requested_model = conversation.requested_model.clone();
    let mut figures =
        Figures { requested_model, position: conversation.position, ..Figures::default() };
    if !conversation.model_calls.is_empty() {
        figures.count_calls(conversation, task, &calls);
        figures.count_usage(conversation, task, pricing);
    }
    figures.score_answer(conversation, task, &calls, answer.as_ref());
    if parsed.is_some() {
        let (all, data) = bill::pass_through(&calls, &split);
        figures.pass_through_tokens = Some(all);
        figures.pass_through_tokens_ex_discovery = Some(data);
    }
    let result_costs = result_costs(conversation, pricing.prices);
    let call_costs = conversation.model_calls.iter();
    let call_costs = call_costs.map(|call| call_cost(conversation, call, pricing.prices)).collect();
    let bill = parsed.and_then(|_| Bill::of(conversation, &calls, &split));
    let bill = bill.map(|bill| bill.priced(&split, &result_costs));
    let segments = split.segments;
    Grading { figures, bill, segments, result_costs, call_costs, task, calls }
}

impl Grading<'_> {
    /// The bytes that each field takes up in the run's data. An id that serves as a key is `*`.
    pub(crate) fn field_bytes(&self) -> BTreeMap<Field, u64> {
        let ids = self.task.id_pattern.as_deref().and_then(depth::compiled);
        let mut sizes = BTreeMap::new();
        for (mut field, bytes) in paths::sizes(&self.calls) {
            if let Some(ids) = &ids {
                field.path = ids.replace_all(&field.path, "*").into_owned();
            }
            *sizes.entry(field).or_default() += bytes;
        }
        sizes
    }
}
