//! `bill.html`: one file that loads nothing else.

use std::collections::HashMap;

use askama::Template;
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_bill::files::Skipped;
use toolcost_bill::sources;
use toolcost_bill::summary::{Bill, ConversationRow, Group, Problem};

use super::advice::Told;
use super::breakdown::Breakdown;
use super::comparison::Comparison;
use super::private::{file_name, without_homes};
use super::words::{self, Wording};
use crate::command_line::command;
use crate::render::embed::{BASE_STYLE, script_data, script_hash, without_controls};

const STYLE: &str = include_str!("../../templates/bill.css");
const SCRIPT: &str = concat!(
    include_str!("../../templates/base.js"),
    include_str!("../../templates/table.js"),
    include_str!("../../templates/bill_charts.js"),
    include_str!("../../templates/bill.js")
);

/// The page lists only the most expensive conversations, and the most expensive of their results and
/// model calls, so that it stays small enough to send.
const MOST_CONVERSATIONS: usize = 2_000;
const MOST_ROWS: usize = 20_000;
const MOST_SKIPPED: usize = 200;

#[derive(Template)]
#[template(path = "bill.html")]
struct Html {
    total: String,
    after_total: String,
    script_hash: String,
    data: String,
}

/// `bill.js` has the shape of the data as typedefs.
pub(super) fn page(bill: &Bill) -> askama::Result<String> {
    let tools: HashMap<_, _> =
        bill.tools.iter().enumerate().map(|(at, row)| (&row.tool, at)).collect();
    let listed = &bill.by_conversation[..bill.by_conversation.len().min(MOST_CONVERSATIONS)];
    let results =
        &bill.results[..bill.results.partition_point(|row| row.conversation < listed.len())];
    let calls = &bill.model_calls
        [..bill.model_calls.partition_point(|row| row.conversation < listed.len())];
    let results = most_expensive(results, |result| result.cost_usd).map(|result| {
        json!({
            "conversation": result.conversation, "tool": tools.get(&*result.tool), "turn": result.turn,
            "time": result.time, "tokens": result.tokens, "carried": result.times_carried,
            "usd": result.cost_usd, "later": result.carrying_usd, "waste": result.waste,
            "excerpt": result.excerpt,
        })
    });
    let calls = most_expensive(calls, |call| call.cost_usd).map(|call| {
        json!({
            "conversation": call.conversation, "turn": call.turn, "time": call.time,
            "usage": call.usage, "usd": call.cost_usd, "rewrite": call.rewrite,
            "is_sub_agent": call.is_sub_agent, "starts_again": call.starts_again,
        })
    });
    let members = |groups: &[Group]| {
        let own = |group: &Group| {
            group
                .conversations
                .iter()
                .filter(|(at, _)| *at < listed.len())
                .map(|one| json!(one))
                .collect()
        };
        groups.iter().map(own).collect::<Vec<Value>>()
    };
    let projects = project_names(&bill.projects);
    let shown =
        |project: &Option<String>| project.as_ref().and_then(|name| projects.get(name)).cloned();
    let conversations = listed.iter().map(|one| ConversationRow {
        file: file_name(&one.file).into(),
        project: shown(&one.project),
        ..one.clone()
    });
    let skipped = bill
        .skipped
        .iter()
        .take(MOST_SKIPPED)
        .map(|one| Skipped { file: file_name(&one.file).into(), ..one.clone() });
    let findings = bill.findings.iter().map(|finding| {
        let mut told = json!(Told::new(finding));
        // The names of agents' folders hold the login too.
        if let Problem::UntrimmedServer { server } = &finding.problem {
            let words = ["trim", "FOLDER_OF_TRANSCRIPTS", "--server", server];
            told["action"] = command(words.into_iter().map(str::to_owned)).into();
        }
        told
    });
    let figures = json!({
        "usage": bill.usage, "parts": bill.parts, "servers": bill.servers, "tools": bill.tools,
        "days": bill.days, "models": bill.models, "has_excerpts": bill.has_excerpts,
        "projects": bill.projects.iter().map(|group| Group { name: shown(&group.name), ..group.clone() }).collect_vec(),
        "by_conversation": conversations.collect_vec(), "conversations": bill.conversations,
        "skipped": skipped.collect_vec(), "findings": findings.collect_vec(),
    });
    let breakdown = Breakdown::new(bill);
    let private =
        |sentences: Vec<String>| sentences.iter().map(|text| without_homes(text)).collect_vec();
    let sources: Value = sources::kinds().map(|kind| (kind.id, kind.name)).collect();
    let data = json!({
        "bill": figures,
        "sources": sources,
        "basis": private([vec![words::extent(bill)], words::basis(bill)].concat()),
        "gaps": private(words::gaps(bill, &Wording { file: file_name, ..Wording::PLAIN })),
        "small_servers": words::small_servers(bill, &breakdown),
        "breakdown": breakdown,
        "time_zone": bill.selection.time_zone,
        "comparison": bill.previous.as_ref().map(|previous| Comparison::new(bill, previous)),
        "results": results.collect_vec(),
        "calls": calls.collect_vec(),
        "has_all_calls": bill.results.len().max(bill.model_calls.len()) <= MOST_ROWS && listed.len() == bill.conversations,
        "members": {"days": members(&bill.days), "projects": members(&bill.projects), "models": members(&bill.models)},
    });
    let html = Html {
        total: words::total(bill),
        after_total: words::after_total(bill),
        script_hash: script_hash(SCRIPT),
        data: script_data(&data),
    };
    Ok(without_controls(&html.render()?))
}

/// Each project's name without a login. Names that are then alike are numbered.
fn project_names(projects: &[Group]) -> HashMap<&String, String> {
    let mut counts = HashMap::<String, usize>::new();
    let named = projects.iter().filter_map(|group| group.name.as_ref()).map(|name| {
        let shown = without_homes(name);
        match *counts.entry(shown.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => (name, shown),
            count => (name, format!("{shown} ({count})")),
        }
    });
    named.collect()
}

/// In their own order.
fn most_expensive<T>(rows: &[T], usd: fn(&T) -> Option<f64>) -> impl Iterator<Item = &T> {
    let usd = |at: &usize| usd(&rows[*at]).unwrap_or(-1.0);
    let places = (0..rows.len()).sorted_by(|a, b| usd(b).total_cmp(&usd(a)));
    places.take(MOST_ROWS).sorted().map(|at| &rows[at])
}
