//! The part of a bill that comes from servers' own logs.

use std::cmp::Reverse;

use itertools::Itertools;
use toolcost_bill::summary::CallLogBill;

use crate::figure_table::figure_table;
use crate::number::{blank_or, count, counted, dollars, shortened};
use crate::render::wrapped;
use crate::text::plain;

const TOOLS: usize = 8;
const FIELDS: usize = 5;
const NAME_LETTERS: usize = 60;

pub(super) fn terminal(served: &CallLogBill) -> String {
    let notes = basis(served).iter().map(|note| wrapped(note, "")).join("\n");
    if served.calls == 0 {
        return format!("The servers' logs hold no tool call to count.\n{notes}");
    }
    let name = |name: String| shortened(&plain(&name), NAME_LETTERS);
    let number = |number: u64| count(number as f64);
    let estimate = |usd| blank_or(usd, |usd| format!("~{}", dollars(usd)));
    let headline = format!(
        "{} tokens of results for {}{}",
        number(served.result_tokens),
        counted(served.calls, "tool call"),
        blank_or(served.estimated_usd, |usd| format!(", about {} (estimate)", dollars(usd)))
    );
    let servers = served.servers.iter().map(|row| {
        vec![
            name(row.name.clone()),
            count(row.calls as f64),
            number(row.result_tokens),
            estimate(row.estimated_usd),
            blank_or(row.definition_tokens, number),
        ]
    });
    let tools = served.tools.iter().take(TOOLS).map(|row| {
        vec![
            name(format!("{}/{}", row.server, row.name)),
            count(row.calls as f64),
            number(row.result_tokens),
            estimate(row.estimated_usd),
            count(row.errors as f64),
        ]
    });
    let fields =
        served.tools.iter().flat_map(|tool| tool.fields.iter().map(move |field| (tool, field)));
    let fields = fields.sorted_by_key(|(_, field)| Reverse(field.tokens)).take(FIELDS);
    let fields = fields.map(|(tool, field)| {
        vec![name(format!("{}/{}: {}", tool.server, tool.name, field.path)), number(field.tokens)]
    });
    let tables = [
        figure_table(["Server", "Calls", "Tokens", "Estimate", "Definition tokens"], servers),
        figure_table(["Largest tools", "Calls", "Tokens", "Estimate", "Errors"], tools),
        figure_table(["Largest fields", "Tokens"], fields),
    ];
    let tables = tables.iter().filter(|table| !table.is_empty()).map(|table| table.trim_fmt());
    [format!("{headline}\n{notes}")].into_iter().chain(tables).join("\n\n")
}

/// What the figures are.
pub(super) fn basis(served: &CallLogBill) -> Vec<String> {
    let estimate = (served.calls > 0).then(|| {
        format!(
            "A server's log shows no model usage. Its tokens are counted in {}, and its dollars are \
             an estimate: each result read once by {}, at the input price of {}. An agent also pays \
             for its prompt, the tool definitions, its output, and each result again on later turns. \
             To measure all that, run it through toolcost proxy.",
            served.tokenizer, served.estimated_as, served.prices_as_of
        )
    });
    let left_out = (served.calls_not_selected > 0).then(|| {
        format!(
            "Left out by --since, --until or --project: {}. A server's log names no project.",
            counted(served.calls_not_selected, "tool call")
        )
    });
    estimate.into_iter().chain(left_out).collect()
}
