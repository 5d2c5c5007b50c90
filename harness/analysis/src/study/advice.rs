//! Where each cell's input goes, and what would save most of it.

use std::collections::HashSet;

use itertools::Itertools;
use strum::VariantArray;

use super::panel::Panel;
use super::stats::mean;
use crate::grade::{BillPart, Field, TokenBill, Tokens};
use crate::metrics::Metric;

/// A part below this share of the input is not worth a recommendation.
pub const LEAST_SHARE_TO_FIX: f64 = 0.1;
/// A part below this share would be written as 0.0%.
const LEAST_SHARE_TO_SHOW: f64 = 0.0005;
/// A saving below this share of the input explains nothing.
const LEAST_SAVING_TO_NAME: f64 = 0.02;
const FEW_CELLS: usize = 3;

/// One cell's token bill over the shared tasks.
pub struct CellBill<'a> {
    pub cell: &'a str,
    /// As shares of the input, each task weighing the same.
    pub shares: TokenBill,
    /// The geometric mean of its totals.
    pub total: Option<Tokens>,
}

/// What would save most in one cell.
pub struct Advice<'a> {
    /// The parts that are worth fixing, each with its share, the largest first.
    pub parts: Vec<(BillPart, f64)>,
    /// The paths of the fields that no answer needed, the costliest first.
    pub unused_paths: Vec<&'a str>,
    /// Whether those were only not seen used.
    pub is_inferred: bool,
    /// The calls that a task takes, where they are over twice its turns.
    pub calls_to_batch: Option<f64>,
    pub has_sub_agent: bool,
}

/// The part of the bill on which a cell saves most beside the baseline.
pub struct Saving {
    pub part: BillPart,
    pub tokens: f64,
    /// The cell's mean calls and the baseline's, where they differ.
    pub calls: Option<(f64, f64)>,
}

impl CellBill<'_> {
    /// The parts that take a visible share of any of these bills.
    pub fn parts_in(bills: &[Self]) -> Vec<BillPart> {
        let occurs = |part: &BillPart| {
            bills.iter().any(|bill| bill.shares[*part].carried.abs() >= LEAST_SHARE_TO_SHOW)
        };
        BillPart::VARIANTS.iter().copied().filter(occurs).collect()
    }

    /// The costliest first.
    fn unused(&self) -> impl Iterator<Item = (&Field, f64)> {
        let fields = self.shares.unused.iter().map(|(field, share)| (field, share.carried));
        fields.sorted_by(|left, right| right.1.total_cmp(&left.1))
    }
}

impl<'a> Panel<'a> {
    pub fn bill(&self, cell: &'a str) -> Option<CellBill<'a>> {
        let total = |count: fn(Tokens) -> f64| {
            self.typical(cell, &self.shared, |row| Some(count(row.bill.as_ref()?.total())))
        };
        let total =
            total(Tokens::carried).map(|carried| (total(Tokens::once).unwrap_or(0.0), carried));
        Some(CellBill {
            cell,
            shares: self.shares(cell)?,
            total: total.map(|(once, carried)| Tokens { once, carried }),
        })
    }

    pub fn advice<'b>(&self, bill: &'b CellBill) -> Advice<'b> {
        let [calls, turns] = [Metric::ToolCalls, Metric::InferenceCalls]
            .map(|metric| self.typical_metric(bill.cell, metric));
        let shares = BillPart::VARIANTS.iter().map(|part| (*part, bill.shares[*part].carried));
        let large = shares.filter(|(_, share)| *share >= LEAST_SHARE_TO_FIX);
        let rows = || self.rows.iter().filter(|row| row.id.cell == bill.cell);
        let bills = rows().flat_map(|row| &row.bill);
        let needed: HashSet<_> =
            bills.flat_map(|bill| &bill.needed).map(|field| field.path.as_str()).collect();
        let unused = bill.unused().map(|(field, _)| field.path.as_str());
        Advice {
            parts: large.sorted_by(|left, right| right.1.total_cmp(&left.1)).collect(),
            unused_paths: unused.filter(|path| !needed.contains(path)).unique().collect(),
            is_inferred: bill.shares.is_inferred,
            calls_to_batch: calls
                .filter(|_| !self.is_of_conversations())
                .filter(|calls| turns.is_some_and(|turns| *calls > 2.0 * turns)),
            has_sub_agent: rows().any(|row| row.figures.sub_agent_calls > Some(0)),
        }
    }

    /// Those whose unused fields are worth listing: the baseline's, and among few cells any.
    pub fn bills_to_itemise<'b>(&self, bills: &'b [CellBill<'a>]) -> Vec<&'b CellBill<'a>> {
        let are_few = bills.len() <= FEW_CELLS;
        let itemised = bills.iter().filter(|bill| {
            self.baseline == Some(bill.cell) || are_few && !bill.shares.unused.is_empty()
        });
        itemised.collect()
    }

    /// The part of the input on which one cell saves most beside another, each shared task weighing
    /// the same, and that part's share of the other's input.
    pub fn largest_saving(&self, cell: &str, against: &str) -> Option<(BillPart, f64)> {
        let bills = |task: &&str| self.runs(cell, task).bill().zip(self.runs(against, task).bill());
        let bills: Vec<_> = self.shared.iter().map(bills).collect::<Option<_>>()?;
        let saved = |part: BillPart| {
            mean(bills.iter().map(|(ours, theirs)| {
                (theirs[part].carried - ours[part].carried) / theirs.total().carried.max(1.0)
            }))
        };
        let savings = BillPart::VARIANTS.iter().filter_map(|part| Some((*part, saved(*part)?)));
        let (part, saved) = savings.max_by(|left, right| left.1.total_cmp(&right.1))?;
        let share = self.shares(against)?[part].carried;
        (saved >= LEAST_SAVING_TO_NAME && share > 0.0).then_some((part, share))
    }

    pub fn main_saving(&self, cell: &str, task: &str) -> Option<Saving> {
        let runs = [cell, self.baseline.filter(|baseline| *baseline != cell)?]
            .map(|cell| self.runs(cell, task));
        let (ours, theirs) = (runs[0].bill()?, runs[1].bill()?);
        let savings = BillPart::VARIANTS
            .iter()
            .map(|part| (*part, theirs[*part].carried - ours[*part].carried));
        let (part, tokens) = savings.max_by(|left, right| left.1.total_cmp(&right.1))?;
        let [calls, their_calls] = runs.map(|runs| runs.mean(Metric::ToolCalls));
        let calls = calls.zip(their_calls).filter(|(ours, theirs)| ours != theirs);
        (tokens >= 1.0).then(|| Saving { part, tokens: tokens.round(), calls })
    }
}
