//! Rules that were learned from a suite's scripts.

use itertools::Itertools;
use toolcost_analysis::trim::{Learned, Outcome, Saving, Tried};

use super::comments::file;
use crate::figure_table::figure_table;
use toolcost_analysis::study::Estimate;

use crate::number::{blank_or, count, counted, difference, dollars, listed, percent, ratio};
use crate::render::wrapped;
use crate::text::plain;

pub fn suite_file(tried: &Tried) -> String {
    let tasks = listed(&tried.learned.tasks);
    let mut preface = vec![format!(
        "Written by `toolcost trim`, for you to review. It keeps what the scripts of {tasks} read, with ids and paging fields."
    )];
    preface.extend(tried.outcomes.iter().map(|Outcome { cell, model, learned, left_out }| {
        let other = blank_or(left_out.as_ref(), |saving| {
            format!(", and {} with each task left out in turn", blank_or(saving.cost, ratio))
        });
        format!(
            "Modelled, {model} on {cell}: {} the cost on these tasks{other}.",
            blank_or(learned.cost, ratio)
        )
    }));
    with_evidence(&preface, &tried.learned, &tried.learned.idle_tools)
}

pub fn left_out_file(task: &str, learned: &Learned) -> String {
    with_evidence(
        &[format!(
            "Written by `toolcost trim --left-out`: the rules that every task but {task} gives."
        )],
        learned,
        &[],
    )
}

fn with_evidence(preface: &[String], learned: &Learned, idle_tools: &[String]) -> String {
    let comment = |tool: &str| {
        let said = learned.evidence.get(tool).map(|evidence| {
            let [before, after] =
                [evidence.tokens, evidence.trimmed_tokens].map(|tokens| count(tokens as f64));
            format!(
                "Saves {} of its results ({before} tokens become {after}), over {} in {}.",
                percent(evidence.saving()),
                counted(evidence.calls, "call"),
                listed(&evidence.tasks)
            )
        });
        Vec::from_iter(said)
    };
    file(preface, &learned.rules, comment, idle_tools)
}

pub fn suite_text(tried: &Tried) -> String {
    let tables = tried.outcomes.iter().map(|Outcome { cell, model, learned, left_out }| {
        let rows = [
            ("On the tasks that it learned from", Some(learned)),
            ("On each task, learned without it", left_out.as_ref()),
        ];
        let rows = rows.into_iter().filter_map(|(name, saving)| Some(row(name, saving?)));
        let table = figure_table(
            ["", "Right", "Recovery calls", "Result tokens", "Cost", "Whole bill"],
            rows,
        );
        format!("{}, {model} (modelled)\n{}", plain(cell), table.trim_fmt())
    });
    let mut notes = vec![
        "Ratios are to the same runs with no rules, as geometric means. They include the added tool, the notices and the recovery calls.",
    ];
    notes.push(if tried.left_out.is_empty() {
        "With one task, nothing shows how the rules do on another. Add tasks."
    } else {
        "For a new task, the second row is the better guide."
    });
    notes.push("A replay cannot show how a real model reacts to a trimmed result. To see that, add a copy of the condition with the key \"trim\", and run both with: toolcost run --model NAME");
    let headline = tried.outcomes.first().and_then(|Outcome { learned, left_out, .. }| {
        let cost =
            |saving: &Saving| Some(difference(Estimate { value: saving.cost?, interval: None }));
        let new = blank_or(left_out.as_ref().and_then(cost), |cost| {
            format!(", and {cost} on a task that they have not seen")
        });
        Some(wrapped(&format!("With these rules a task costs {}{new}.", cost(learned)?), ""))
    });
    headline.into_iter().chain(tables).chain([wrapped(&notes.join(" "), "")]).join("\n\n")
}

fn row(name: &str, saving: &Saving) -> Vec<String> {
    vec![
        name.to_owned(),
        format!("{}/{}", saving.right, saving.runs),
        count(saving.recovery_calls as f64),
        blank_or(saving.result_tokens, ratio),
        blank_or(saving.cost, ratio),
        blank_or(saving.usd, |(before, after)| format!("{} → {}", dollars(before), dollars(after))),
    ]
}
