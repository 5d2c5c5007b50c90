//! The bill on one screen.

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;
use toolcost_bill::summary::{Bill, Finding, Group};

use super::{served, words};
use crate::number::{blank_or, count, dollars, percent, shortened};
use crate::render::wrapped;
use crate::text::plain;

const TOOLS: usize = 6;
const FINDINGS: usize = 4;
const NAMED: usize = 3;
const NAME_LETTERS: usize = 32;

pub fn terminal(bill: &Bill) -> String {
    match &bill.served {
        None => conversations(bill),
        Some(logged) if words::is_of_servers_only(bill) => {
            let gaps = words::gaps(bill).into_iter().map(|gap| wrapped(&gap, "! "));
            [served::terminal(logged)].into_iter().chain(gaps).join("\n")
        }
        Some(logged) => format!(
            "{}\n\nNot in the figures above, which may hold the same calls:\n{}",
            conversations(bill),
            served::terminal(logged)
        ),
    }
}

fn conversations(bill: &Bill) -> String {
    if bill.conversations == 0 {
        let none = words::nothing(bill);
        return [none]
            .into_iter()
            .chain(words::gaps(bill))
            .map(|line| wrapped(&line, ""))
            .join("\n");
    }
    let head = [words::headline(bill), words::basis(bill).join(" ")];
    let findings = bill.findings.iter().take(FINDINGS).map(finding);
    let more = bill.findings.len().checked_sub(FINDINGS).filter(|more| *more > 0);
    let title = format!(
        "What could be saved{}",
        blank_or(more, |more| format!(" ({more} more on the page)"))
    );
    let blocks = [
        head.iter().map(|line| wrapped(line, "")).join("\n"),
        parts_and_tools(bill),
        lists(bill),
        (!bill.findings.is_empty()).then_some(title).into_iter().chain(findings).join("\n"),
        words::gaps(bill).iter().map(|gap| wrapped(gap, "! ")).join("\n"),
    ];
    blocks.iter().filter(|block| !block.is_empty()).join("\n\n")
}

/// Side by side, to save lines.
fn parts_and_tools(bill: &Bill) -> String {
    let mut tools = bill
        .tools
        .iter()
        .filter(|tool| tool.calls > 0 || tool.cost_usd.is_some())
        .take(TOOLS)
        .peekable();
    let mut head = vec!["Part", "Cost", "Share"];
    if tools.peek().is_some() {
        head.extend(["Tool results", "Calls", "Cost", "Share"]);
    }
    let figures = |usd, share| [blank_or(usd, dollars), blank_or(share, percent)];
    let rows = bill.parts.iter().map(|part| {
        let tool = tools.next().into_iter().flat_map(|row| {
            let name = shortened(&plain(&row.tool.to_string()), NAME_LETTERS);
            [name, count(row.calls as f64)].into_iter().chain(figures(row.cost_usd, row.share))
        });
        let least = if part.is_partial && part.cost_usd.is_some() { "≥ " } else { "" };
        [part.name.to_string()]
            .into_iter()
            .chain(figures(part.cost_usd, part.share).map(|figure| format!("{least}{figure}")))
            .chain(tool)
            .collect_vec()
    });
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(head).add_rows(rows);
    for (at, column) in table.column_iter_mut().enumerate() {
        match at {
            0 => column.set_padding((0, 1)),
            3 => column.set_padding((5, 1)),
            _ => {
                column.set_cell_alignment(CellAlignment::Right);
                continue;
            }
        };
    }
    table.trim_fmt()
}

fn lists(bill: &Bill) -> String {
    let groups = |groups: &[Group]| {
        let name = |group: &Group| group.name.clone().unwrap_or("(not recorded)".into());
        groups.iter().map(|group| (name(group), group.cost_usd)).collect_vec()
    };
    let servers = bill.servers.iter().map(|server| (server.name.clone(), server.cost_usd));
    let fields = bill.tools.iter().flat_map(|row| {
        row.fields.iter().map(|field| (format!("{}: {}", row.tool, field.path), field.cost_usd))
    });
    let fields = fields.sorted_by(|a, b| b.1.unwrap_or(-1.0).total_cmp(&a.1.unwrap_or(-1.0)));
    let (undated, dated): (Vec<_>, Vec<_>) =
        bill.days.iter().cloned().rev().partition(|day| day.name.is_none());
    let lines = [
        ("Servers   ", servers.collect()),
        ("Fields    ", fields.collect()),
        ("Models    ", groups(&bill.models)),
        ("Projects  ", groups(&bill.projects)),
        ("Days      ", groups(&[dated, undated].concat())),
    ];
    let line = |(label, all): &(&str, Vec<(String, Option<f64>)>)| {
        let named = all.iter().take(NAMED).map(|(name, usd)| {
            format!(
                "{}{}",
                ending(name),
                usd.map_or("\u{a0}(unknown)".into(), |usd| format!("\u{a0}{}", dollars(usd)))
            )
        });
        let more =
            (all.len() > NAMED).then(|| format!("{}\u{a0}more", count((all.len() - NAMED) as f64)));
        wrapped(&named.chain(more).join(", "), label).replace('\u{a0}', " ")
    };
    lines.iter().filter(|(_, all)| !all.is_empty()).map(line).join("\n")
}

/// The end of a path says more than its start.
fn ending(name: &str) -> String {
    let skipped = name.chars().count().saturating_sub(2 * NAME_LETTERS - 10);
    let rest = name.chars().skip(skipped).collect::<String>();
    if skipped > 0 { format!("…{rest}") } else { rest }
}

fn finding(finding: &Finding) -> String {
    let (summary, advice) = words::finding(finding);
    let cost = match words::cost_and_share(finding.cost_usd, finding.share) {
        unknown if unknown.is_empty() => "Cost unknown".to_owned(),
        cost => format!("{cost}, {}", finding.certainty),
    };
    wrapped(&format!("{cost}: {summary} {advice}"), "- ")
}
