//! Grades one question of a run.

use std::collections::BTreeMap;

use toolcost_bill::cost::{FieldShares, Scenario};
use toolcost_suite::Instance;

use super::calls::DecodedCall;
use super::paths::{self, Field};
use super::pricing::Pricing;
use super::split::{self, Stretch};
use super::token_bill::{self, TokenBill};
use super::{answer, depth, score};
use crate::metrics::Figures;
use crate::observed::ObservedRun;

/// What grading finds.
pub struct Grading<'a> {
    pub figures: Figures,
    /// Known where the answer could be read.
    pub bill: Option<TokenBill>,
    /// For each tool call, the parts of its result.
    pub stretches: Vec<Vec<Stretch>>,
    /// For each tool call, how its result's cost divides among its fields.
    pub field_shares: Vec<Option<FieldShares>>,
    /// The dollars of each model call.
    pub call_costs: Vec<Option<f64>>,
    task: &'a Instance,
    calls: Vec<DecodedCall<'a>>,
}

pub fn grade<'a>(observed: &'a ObservedRun, task: &'a Instance, pricing: &Pricing) -> Grading<'a> {
    let calls: Vec<_> = observed.tool_calls.iter().map(DecodedCall::new).collect();
    let answer = observed.answer().map(|reply| answer::parse(reply, score::form(&task.expected)));
    let parsed = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    let read = observed.replay().and_then(|replay| replay.read.as_ref());
    let split = split::split(&calls, task, parsed, read);

    let requested_model = observed.requested_model.clone();
    let mut figures =
        Figures { requested_model, position: observed.position, ..Figures::default() };
    if !observed.model_calls.is_empty() {
        figures.count_calls(observed, task, &calls);
        figures.count_usage(observed, task, pricing);
    }
    figures.score_answer(observed, task, &calls, answer.as_ref());
    if parsed.is_some() {
        let (all, data) = token_bill::pass_through(&calls, &split);
        figures.pass_through_tokens = Some(all);
        figures.pass_through_tokens_ex_discovery = Some(data);
    }
    let priced = Scenario::as_billed(pricing.prices)
        .price(observed.model_calls.iter().map(|call| observed.metered(call)));
    let call_costs = observed.model_calls.iter().zip(priced);
    let call_costs =
        call_costs.map(|(call, priced)| call.usage.and(Some(priced.ok()?.usd))).collect();
    let field_shares: Vec<_> = calls.iter().map(DecodedCall::field_shares).collect();
    let bill = parsed.and_then(|_| TokenBill::new(observed, &calls, &split));
    let bill = bill.map(|bill| bill.priced(&calls, &split, &field_shares));
    let stretches = split.stretches;
    Grading { figures, bill, stretches, field_shares, call_costs, task, calls }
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
