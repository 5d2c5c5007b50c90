//! Where each cell's input goes, and what to change about it.

use itertools::Itertools;
use toolcost_analysis::grade::{BillPart, Tokens};
use toolcost_analysis::study::{Advice, CellBill, LEAST_SHARE_TO_FIX, Panel, Standing};

use super::content::{Block, Section, Table, View};
use super::names::Names;
use super::titles::modelled_mark;
use crate::chart::{Chart, Stack, StackChart};
use crate::number::{self, blank_or, capitalised, listed, percent};

pub(super) const INFERRED: &str =
    " That is inferred from values, and misses a field that is only filtered or sorted by.";

pub(super) fn bills<'a>(
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Option<Vec<CellBill<'a>>> {
    let bills = standings.iter().filter_map(|standing| panel.bill(standing.cell)).collect_vec();
    (!bills.is_empty()).then_some(bills)
}

pub(super) fn section<'a>(panel: &Panel<'a>, standings: &[Standing<'a>]) -> Option<Section> {
    let bills = bills(panel, standings)?;
    let parts = CellBill::parts_in(&bills);
    let total =
        |bill: &CellBill, count: fn(Tokens) -> f64| blank_or(bill.total.map(count), number::count);
    let table = |caption: &str, count: fn(Tokens) -> f64| {
        let row = |bill: &CellBill| {
            let shares = parts.iter().map(|part| percent(count(bill.shares[*part])));
            [panel.name(bill.cell), total(bill, count)].into_iter().chain(shares).collect()
        };
        let names = parts.iter().map(|part| capitalised(&part.to_string()));
        let head = ["Condition", "Tokens"].map(String::from).into_iter().chain(names);
        Table::new(head, bills.iter().map(row)).captioned(caption)
    };
    let stack = |bill: &CellBill| Stack {
        label: panel.name(bill.cell),
        shares: parts.iter().map(|part| (*part, bill.shares[*part].carried)).collect(),
        note: total(bill, Tokens::carried) + " tokens",
    };
    let chart = StackChart {
        title: format!("Where the input goes, as billed{}", modelled_mark(panel)),
        stacks: bills.iter().map(stack).collect(),
        parts: parts.clone(),
    };
    let mut tables =
        vec![table("As billed: each token times the turns that carried it.", Tokens::carried)];
    if bills.iter().any(|bill| bill.shares.total().once > 0.0) {
        tables.push(table("Each token once, as in the finished conversation.", Tokens::once));
    }
    let about = "Shares of each run's input, averaged so that every shared task weighs the same. Evidence and \
                 keys are what the task needs but the answer does not repeat, so they are not waste. Discovery is \
 looking up what the API offers. The parts are counted with one tokenizer for every model. The last part is \
 what the provider billed beyond that count: its own framing, and the gap between its tokenizer and that one.";
    let blocks =
        vec![Block::Text(about.to_owned()), Block::Charts(vec![Chart::Stacks(chart)], tables)];
    Some(Section::of(panel, "Where the input tokens go", blocks).on(View::Tokens))
}

pub(super) fn fixes<'a>(panel: &Panel<'a>, standings: &[Standing<'a>]) -> Option<Section> {
    let bills = bills(panel, standings)?;
    let advice = |bill: &CellBill| {
        let none = || {
            let least = percent(LEAST_SHARE_TO_FIX);
            format!("No part that the condition controls reaches {least} of the input.")
        };
        vec![panel.name(bill.cell), advice(panel, bill, |_| true).unwrap_or_else(none)]
    };
    let table = Table::new(["Condition", "What would save most"], bills.iter().map(advice));
    Some(
        Section::of(panel, "What would save most in each condition", vec![Block::Table(table)])
            .on(View::Tokens),
    )
}

pub(super) fn advice_beyond_fields(panel: &Panel, bill: &CellBill) -> Option<String> {
    advice(panel, bill, |part| part != BillPart::Unused)
}

fn advice(panel: &Panel, bill: &CellBill, is_wanted: fn(BillPart) -> bool) -> Option<String> {
    let Advice { parts, unused_paths, is_inferred, calls_to_batch, has_sub_agent } =
        panel.advice(bill);
    let remedy = |(part, share)| {
        let share = percent(share);
        Some(match part {
            BillPart::Unused => {
                let fields = panel
                    .unused(bill)
                    .fields
                    .into_iter()
                    .filter(|field| unused_paths.contains(&field.path));
                let worst = listed(fields.map(|field| field.path).take(3));
                let worst = blank_or((!worst.is_empty()).then_some(worst), |worst| {
                    format!(" No answer needed {worst}.")
                });
                let (unused, doubt) =
                    if is_inferred { ("not seen used", INFERRED) } else { ("unused", "") };
                format!(
                    "Return only the fields that a task needs: {share} of the input is {unused}.{worst}{doubt}"
                )
            }
            BillPart::Definitions => {
                format!("Offer fewer or shorter tools: definitions are {share} of the input.")
            }
            BillPart::Discovery => format!(
                "Name the common queries up front: looking them up is {share} of the input."
            ),
            BillPart::Errors => {
                format!("Make calls easier to get right: errors are {share} of the input.")
            }
            BillPart::Evidence => format!(
                "Return conclusions and not the records behind them: keys and evidence are {share} of the input."
            ),
            BillPart::PlainText => format!(
                "Shorten the text results, or return JSON to see which fields matter: they are {share} of the input."
            ),
            BillPart::Earlier if has_sub_agent => format!(
                "Start a new conversation: the sub-agents' earlier answers are {share} of the input."
            ),
            BillPart::Earlier => format!(
                "Use a sub-agent or a new conversation: earlier questions' results are {share} of the input."
            ),
            BillPart::Prompt | BillPart::Answer | BillPart::Own | BillPart::Framing => return None,
        })
    };
    let batch =
        calls_to_batch.map(|calls| format!("Batch: a task takes {} calls.", number::count(calls)));
    let parts = parts.into_iter().filter(|(part, _)| is_wanted(*part));
    let advice = parts.filter_map(remedy).take(2).chain(batch).join(" ");
    (!advice.is_empty()).then_some(advice)
}
