//! Where each cell's input goes, and what to change about it.

use itertools::Itertools;
use strum::VariantArray;
use toolcost_tasks::Measure;

use super::{Block, Section, Table, modelled_mark, ranking};
use crate::grade::{Bill, Field, Part, Row, Tokens};
use crate::report::chart::{Figure, Stack, StackChart};
use crate::report::number::{self, blank_or, listed, percent};
use crate::report::study::{Panel, Standing};

/// A part below this share of the input is not worth a recommendation.
const WORTH_FIXING: f64 = 0.1;
const FIELDS_SHOWN: usize = 8;

fn shares<'a>(panel: &Panel, standings: &[Standing<'a>]) -> Option<Vec<(&'a str, Bill)>> {
    let shares =
        standings.iter().filter_map(|it| Some((it.cell, panel.shares(it.cell)?))).collect_vec();
    (!shares.is_empty()).then_some(shares)
}

pub(super) fn section(panel: &Panel, standings: &[Standing]) -> Option<Section> {
    let bills = shares(panel, standings)?;
    let occurs = |part: &Part| bills.iter().any(|(_, bill)| bill[*part].carried.abs() >= 0.0005);
    let parts = Part::VARIANTS.iter().copied().filter(occurs).collect_vec();
    let total = |cell: &str, count: fn(Tokens) -> f64| {
        let total =
            panel.typical(cell, &panel.shared, |row| Some(count(row.bill.as_ref()?.total())));
        blank_or(total, number::count)
    };
    let table = |caption: &str, count: fn(Tokens) -> f64| {
        let row = |(cell, bill): &(&str, Bill)| {
            let shares = parts.iter().map(|part| percent(count(bill[*part])));
            [(*cell).to_owned(), total(cell, count)].into_iter().chain(shares).collect()
        };
        let names = parts.iter().map(|part| ranking::capitalised(&part.to_string()));
        let head = ["Cell", "Tokens"].map(String::from).into_iter().chain(names);
        Table::new(head, bills.iter().map(row)).captioned(caption)
    };
    let stack = |(cell, bill): &(&str, Bill)| Stack {
        label: (*cell).to_owned(),
        shares: parts.iter().map(|part| (*part, bill[*part].carried)).collect(),
        note: total(cell, Tokens::carried) + " tokens",
    };
    let chart = StackChart {
        title: format!("Where the input goes, as billed{}", modelled_mark(panel)),
        stacks: bills.iter().map(stack).collect(),
        parts: parts.clone(),
    };
    let tables = vec![
        table("As billed: each token times the turns that carried it.", Tokens::carried),
        table("Each token once, as in the finished conversation.", Tokens::once),
    ];
    let about = "Shares of each run's input, averaged so that every shared task weighs the same. Evidence and \
                 keys are what the task needs but the answer does not repeat, so they are not waste.";
    let blocks =
        vec![Block::Text(about.to_owned()), Block::Figures(vec![Figure::Stacks(chart)], tables)];
    Some(Section::of(panel, "The token bill", blocks))
}

pub(super) fn fixes(panel: &Panel, standings: &[Standing]) -> Option<Section> {
    let bills = shares(panel, standings)?;
    let advice =
        bills.iter().map(|(cell, bill)| vec![(*cell).to_owned(), advice(panel, cell, bill)]);
    let mut blocks = vec![Block::Table(Table::new(["Cell", "What would save most"], advice))];

    let wasteful = |(cell, bill): &&(&str, Bill)| {
        panel.baseline == Some(cell) || bills.len() <= 3 && !bill.unused.is_empty()
    };
    for (cell, shares) in bills.iter().filter(wasteful) {
        let tasks =
            panel.shared.iter().filter_map(|task| panel.runs(cell, task).bill()).collect_vec();
        let tokens = Bill::mean(&tasks)?;
        let row = |(field, share): (&Field, f64)| {
            let saved = tokens.unused.get(field).map(|it| it.carried.round());
            let needs = |row: &&&Row| {
                row.id.cell == *cell
                    && row.bill.as_ref().is_some_and(|it| it.needed.contains(field))
            };
            let users =
                panel.rows.iter().filter(needs).map(|row| row.id.task()).unique().join(", ");
            vec![
                field.tool.clone(),
                field.path.clone(),
                percent(share),
                blank_or(saved, number::count),
                users,
            ]
        };
        let head =
            ["Tool", "Unused field", "Share of input", "Mean tokens per run", "But needed by"];
        let table = Table::new(head, unused(shares).take(FIELDS_SHOWN).map(row)).trimmed();
        if !table.rows.is_empty() {
            blocks.push(Block::Table(
                table.captioned(format!("What {cell} would save by leaving a field out where it is not used, estimated from its bytes.")),
            ));
        }
    }
    Some(Section::of(panel, "What to change", blocks))
}

/// The advice for the cell that the others are measured against.
pub(super) fn first_fix(panel: &Panel) -> Option<String> {
    let cell = panel.baseline?;
    Some(format!("To improve {cell}: {}", advice(panel, cell, &panel.shares(cell)?)))
}

/// The unused fields, the costliest first.
fn unused(shares: &Bill) -> impl Iterator<Item = (&Field, f64)> {
    let fields = shares.unused.iter().map(|(field, share)| (field, share.carried));
    fields.sorted_by(|left, right| right.1.total_cmp(&left.1))
}

fn advice(panel: &Panel, cell: &str, shares: &Bill) -> String {
    let calls = panel.typical(cell, &panel.shared, |row| row.measure(Measure::ToolCalls));
    let turns = panel.typical(cell, &panel.shared, |row| row.measure(Measure::InferenceCalls));
    let is_chatty = calls.zip(turns).is_some_and(|(calls, turns)| calls > 2.0 * turns);
    let remedy = |part: Part| {
        let share = percent(shares[part].carried);
        Some(match part {
            Part::Unused => {
                let worst = listed(unused(shares).map(|(field, _)| &field.path).unique().take(3));
                format!(
                    "Return only the fields that a task needs: {share} of the input is unused, most of all {worst}."
                )
            }
            Part::Definitions => {
                format!("Offer fewer or shorter tools: definitions are {share} of the input.")
            }
            Part::Discovery => format!(
                "Name the common queries up front: looking them up is {share} of the input."
            ),
            Part::Errors => {
                format!("Make calls easier to get right: errors are {share} of the input.")
            }
            Part::Evidence => format!(
                "Return conclusions and not the records behind them: keys and evidence are {share} of the input."
            ),
            Part::PlainText => format!(
                "Shorten the text results, or return JSON to see which fields matter: they are {share} of the input."
            ),
            Part::Prompt | Part::Answer | Part::Own | Part::Framing => return None,
        })
    };
    let large = Part::VARIANTS.iter().copied().filter(|part| shares[*part].carried >= WORTH_FIXING);
    let largest_first =
        large.sorted_by(|left, right| shares[*right].carried.total_cmp(&shares[*left].carried));
    let batch = calls
        .filter(|_| is_chatty)
        .map(|calls| format!("Batch: a task takes {} calls.", number::count(calls)));
    let advice = largest_first.filter_map(remedy).take(2).chain(batch).join(" ");
    if advice.is_empty() {
        return format!(
            "No part that the surface controls reaches {} of the input.",
            percent(WORTH_FIXING)
        );
    }
    advice
}
