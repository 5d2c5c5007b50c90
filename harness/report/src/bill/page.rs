//! `bill.html`: one file that loads nothing else.

use std::collections::HashMap;

use askama::Template;
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_bill::sources;
use toolcost_bill::summary::{Bill, Group};

use super::words;
use crate::render::embed::{BASE_STYLE, script_data, script_hash, without_controls};

const STYLE: &str = include_str!("../../templates/bill.css");
const SCRIPT: &str =
    concat!(include_str!("../../templates/base.js"), include_str!("../../templates/bill.js"));

/// The page lists only the most expensive results and model calls, so that it stays small enough to send.
const MOST_ROWS: usize = 20_000;

#[derive(Template)]
#[template(path = "bill.html")]
struct Html {
    headline: String,
    script_hash: String,
    data: String,
}

/// `bill.js` has the shape of the data as typedefs.
pub(super) fn page(bill: &Bill, figures: Value) -> askama::Result<String> {
    let tools: HashMap<_, _> =
        bill.tools.iter().enumerate().map(|(at, row)| (&row.tool, at)).collect();
    let results = most_expensive(&bill.results, |result| result.cost_usd).map(|result| {
        json!({
            "conversation": result.conversation, "tool": tools.get(&*result.tool), "turn": result.turn,
            "time": result.time, "tokens": result.tokens, "carried": result.times_carried,
            "usd": result.cost_usd, "later": result.carrying_usd, "waste": result.waste,
            "excerpt": result.excerpt,
        })
    });
    let calls = most_expensive(&bill.model_calls, |call| call.cost_usd).map(|call| {
        json!({
            "conversation": call.conversation, "turn": call.turn, "time": call.time,
            "usage": call.usage, "usd": call.cost_usd, "rewrite": call.rewrite,
        })
    });
    let members =
        |groups: &[Group]| groups.iter().map(|group| json!(group.conversations)).collect_vec();
    let sources: Value = sources::kinds().map(|kind| (kind.id, kind.name)).collect();
    let data = json!({
        "bill": figures,
        "sources": sources,
        "basis": words::basis(bill),
        "gaps": words::gaps(bill),
        "results": results.collect_vec(),
        "calls": calls.collect_vec(),
        "has_all_calls": bill.results.len().max(bill.model_calls.len()) <= MOST_ROWS,
        "members": {"days": members(&bill.days), "projects": members(&bill.projects), "models": members(&bill.models)},
    });
    let html = Html {
        headline: words::headline(bill),
        script_hash: script_hash(SCRIPT),
        data: script_data(&data),
    };
    Ok(without_controls(&html.render()?))
}

/// In their own order.
fn most_expensive<T>(rows: &[T], usd: fn(&T) -> Option<f64>) -> impl Iterator<Item = &T> {
    let usd = |at: &usize| usd(&rows[*at]).unwrap_or(-1.0);
    let places = (0..rows.len()).sorted_by(|a, b| usd(b).total_cmp(&usd(a)));
    places.take(MOST_ROWS).sorted().map(|at| &rows[at])
}
