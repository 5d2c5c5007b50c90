//! The fields that a cell sent and a task did not use, and what they cost.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use toolcost_proxy::count_tool_tokens;
use toolcost_wrapper::policy::recovery_tool;

use super::advice::CellBill;
use super::panel::Panel;
use super::stats::mean;
use crate::grade::{Field, TokenBill};
use crate::metrics::Metric;
use crate::trim::NOTICE_TOKENS;

/// The wrapper lets small values pass, so it saves less than the fields cost.
const SAFETY: f64 = 2.0;

/// One cell's unused fields. Dollars are for one run of each shared task.
pub struct Unused<'a> {
    /// The costliest first: by dollars, or without those by tokens.
    pub fields: Vec<UnusedField<'a>>,
    /// All that the runs cost.
    pub whole_usd: Option<f64>,
    pub all: Option<Cost>,
    /// The part of that in fields which no task needs.
    pub never_needed: Option<Cost>,
    /// Whether those fields are well above what the wrapper's own tool and notices would add.
    pub is_worth_trimming: bool,
    /// Whether use was inferred from values.
    pub is_inferred: bool,
}

/// Dollars, and their share of the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub usd: f64,
    pub share: f64,
}

/// A field in all the tools that send it.
pub struct UnusedField<'a> {
    pub path: &'a str,
    pub tools: Vec<&'a str>,
    pub cost: Option<Cost>,
    /// The mean that leaving it out would save in a run.
    pub tokens: f64,
    /// The other tasks that do need it.
    pub needed_by: Vec<&'a str>,
}

impl<'a> Panel<'a> {
    pub fn unused<'b>(&'b self, bill: &'b CellBill) -> Unused<'b> {
        let runs = || self.shared.iter().map(|task| self.runs(bill.cell, task));
        let whole_usd: Option<f64> = runs().map(|runs| runs.mean(Metric::CostUsd)).sum();
        let whole_usd = whole_usd.filter(|_| self.metric == Metric::CostUsd);
        let cost = |fields: &[&Field]| {
            let in_run = |bill: &TokenBill| {
                let usd = bill.unused_usd.as_ref()?;
                Some(
                    fields
                        .iter()
                        .filter_map(|field| usd.get(field))
                        .fold(0.0, |sum, usd| sum + usd),
                )
            };
            let by_task = runs().map(|runs| {
                let bills = runs.measured().filter_map(|row| row.bill.as_ref());
                mean(bills.map(in_run).collect::<Option<Vec<_>>>()?)
            });
            let usd: f64 = by_task.sum::<Option<f64>>()?;
            Some(Cost { usd, share: usd / whole_usd? })
        };
        let tokens = TokenBill::mean(&runs().filter_map(|runs| runs.bill()).collect_vec());
        let tokens = tokens.unwrap_or_default().unused;

        let rows = || self.rows.iter().filter(|row| row.id.cell == bill.cell);
        let needed: BTreeSet<_> =
            rows().flat_map(|row| &row.bill).flat_map(|bill| &bill.needed).collect();
        let all = bill.shares.unused.keys().collect_vec();
        let never_needed =
            all.iter().copied().filter(|field| !needed.contains(field)).collect_vec();
        let saved: f64 =
            never_needed.iter().filter_map(|field| Some(tokens.get(field)?.carried)).sum();
        let per_run = |metric| mean(runs().filter_map(|runs| runs.mean(metric))).unwrap_or(0.0);
        let tool = recovery_tool();
        let definition =
            count_tool_tokens(&tool.name, &tool.description, &tool.input_schema) as f64;
        let added = definition * per_run(Metric::InferenceCalls)
            + NOTICE_TOKENS * per_run(Metric::ToolCalls);
        let mut by_path = BTreeMap::<_, Vec<_>>::new();
        for field in &all {
            by_path.entry(field.path.as_str()).or_default().push(*field);
        }
        let fields = by_path.into_iter().map(|(path, fields): (_, Vec<&Field>)| {
            let needs = |bill: &TokenBill| fields.iter().any(|field| bill.needed.contains(field));
            let needing = rows().filter(|row| row.bill.as_ref().is_some_and(needs));
            let carried = fields.iter().filter_map(|field| Some(tokens.get(field)?.carried));
            UnusedField {
                path,
                tools: fields.iter().map(|field| field.tool.as_str()).collect(),
                cost: cost(&fields),
                tokens: carried.sum::<f64>().round(),
                needed_by: needing.map(|row| row.id.task()).unique().collect(),
            }
        });
        let size = |field: &UnusedField| field.cost.map_or(field.tokens, |cost| cost.usd);
        Unused {
            fields: fields.sorted_by(|left, right| size(right).total_cmp(&size(left))).collect(),
            whole_usd,
            all: cost(&all),
            never_needed: cost(&never_needed),
            is_worth_trimming: saved > SAFETY * added,
            is_inferred: bill.shares.is_inferred,
        }
    }
}
