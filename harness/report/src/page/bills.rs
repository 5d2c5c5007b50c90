//! Where each cell's input goes, and what to change about it.

use itertools::Itertools;
use toolcost_analysis::grade::{BillPart, Tokens};
use toolcost_analysis::study::{
    Advice, CellBill, LEAST_SHARE_TO_FIX, Panel, Standing, UnusedField,
};

use super::content::{Block, Section, Table};
use super::titles::modelled_mark;
use crate::chart::{Chart, Stack, StackChart};
use crate::number::{self, blank_or, capitalised, listed, percent};

const FIELDS_SHOWN: usize = 8;
const INFERRED: &str =
    " That is inferred from values, and misses a field that is only filtered or sorted by.";

fn bills<'a>(panel: &Panel<'a>, standings: &[Standing<'a>]) -> Option<Vec<CellBill<'a>>> {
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
            [bill.cell.to_owned(), total(bill, count)].into_iter().chain(shares).collect()
        };
        let names = parts.iter().map(|part| capitalised(&part.to_string()));
        let head = ["Cell", "Tokens"].map(String::from).into_iter().chain(names);
        Table::new(head, bills.iter().map(row)).captioned(caption)
    };
    let stack = |bill: &CellBill| Stack {
        label: bill.cell.to_owned(),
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
                 keys are what the task needs but the answer does not repeat, so they are not waste.";
    let blocks =
        vec![Block::Text(about.to_owned()), Block::Charts(vec![Chart::Stacks(chart)], tables)];
    Some(Section::of(panel, "The token bill", blocks))
}

pub(super) fn fixes<'a>(panel: &Panel<'a>, standings: &[Standing<'a>]) -> Option<Section> {
    let bills = bills(panel, standings)?;
    let advice = bills.iter().map(|bill| vec![bill.cell.to_owned(), advice(panel, bill)]);
    let mut blocks = vec![Block::Table(Table::new(["Cell", "What would save most"], advice))];

    for bill in panel.bills_to_itemise(&bills) {
        let cell = bill.cell;
        let row = |UnusedField { field, share, tokens, needed_by }| {
            vec![
                field.tool.clone(),
                field.path.clone(),
                percent(share),
                blank_or(tokens, number::count),
                match panel.is_of_conversations() && !needed_by.is_empty() {
                    true => "another question".to_owned(),
                    false => needed_by.join(", "),
                },
            ]
        };
        let (name, doubt) = if bill.shares.is_inferred {
            ("Field not seen used", INFERRED)
        } else {
            ("Unused field", "")
        };
        let head = ["Tool", name, "Share of input", "Mean tokens per run", "But needed by"];
        let table =
            Table::new(head, panel.unused_fields(bill).take(FIELDS_SHOWN).map(row)).trimmed();
        if !table.rows.is_empty() {
            blocks.push(Block::Table(
                table.captioned(format!("What {cell} would save by leaving a field out where it is not used, estimated from its bytes.{doubt}")),
            ));
        }
    }
    Some(Section::of(panel, "What to change", blocks))
}

/// The advice for the cell that the others are measured against.
pub(super) fn first_fix(panel: &Panel) -> Option<String> {
    let cell = panel.baseline?;
    Some(format!("To improve {cell}: {}", advice(panel, &panel.bill(cell)?)))
}

fn advice(panel: &Panel, bill: &CellBill) -> String {
    let Advice { parts, unused_paths, is_inferred, calls_to_batch, has_sub_agent } =
        panel.advice(bill);
    let remedy = |(part, share)| {
        let share = percent(share);
        Some(match part {
            BillPart::Unused => {
                let worst = listed(unused_paths.iter().take(3));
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
    let advice = parts.into_iter().filter_map(remedy).take(2).chain(batch).join(" ");
    if advice.is_empty() {
        return format!(
            "No part that the condition controls reaches {} of the input.",
            percent(LEAST_SHARE_TO_FIX)
        );
    }
    advice
}
