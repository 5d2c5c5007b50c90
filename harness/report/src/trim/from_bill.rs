//! Rules that were learned from real conversations.

use itertools::Itertools;
use toolcost_analysis::trim::{DroppedField, FromBill, NoServer};
use toolcost_bill::summary::Bill;
use toolcost_fields::trim::RECOVERY_TOOL;
use toolcost_fields::trim::is_same_tool;

use super::comments::file;
use crate::figure_table::figure_table;
use crate::number::{blank_or, counted, dollars, money, percent, share_of};
use crate::render::wrapped;
use crate::text::plain;

const DOUBT: &str = "Use is only inferred, from whether the model repeated a value. It can need a field without doing so, and then pays a call to get it.";

const FIELDS_SHOWN: usize = 8;
const WRITTEN: &str = "Written by `toolcost trim`";

/// Whether a file's first line says that its rules were learned for some other server.
pub fn is_for_another_server(file: &str, server: Option<&str>) -> bool {
    let named =
        file.strip_prefix(&format!("# {WRITTEN} for ")).and_then(|rest| rest.split_once(','));
    named.is_some_and(|(name, _)| !is_same_tool(name, server.unwrap_or_default()))
}

fn first_lines(learned: &FromBill) -> String {
    let server = blank_or(learned.server, |server| format!(" for {server}"));
    format!("{WRITTEN}{server}, for you to review. {DOUBT}")
}

pub fn bill_file(bill: &Bill, learned: &FromBill) -> String {
    let preface = [first_lines(learned), savings(bill, learned)];
    let comment = |tool: &str| {
        learned.dropped.iter().filter(|one| one.tool.tool.name == tool).map(evidence).collect()
    };
    file(&preface, &learned.rules, comment, &learned.idle_tools)
}

/// The earlier rules, where no new field pays but a dropped one has been seen used.
pub fn corrected_file(learned: &FromBill) -> String {
    file(&[first_lines(learned)], &learned.corrected, |_| Vec::new(), &[])
}

pub fn bill_text(bill: &Bill, learned: &FromBill) -> String {
    let fields = counted(learned.dropped.len(), "field")
        + &blank_or(learned.server, |server| format!(" of {server}"));
    let modelled = if bill.modelled_cost_usd.is_some() { " (modelled)" } else { "" };
    let headline = match learned.expected_usd().zip(bill.cost_usd) {
        Some((usd, whole)) if usd > 0.0 => format!(
            "Trimming {fields} would have saved about {}, which is {} of this bill of {}{modelled}.",
            money(usd),
            percent(share_of(usd, whole)),
            money(whole)
        ),
        Some(_) => format!(
            "Trimming {fields} would have paid on these conversations, but may not on others."
        ),
        None => {
            format!("{fields} can be trimmed. The calls have no price, so the saving is unknown.")
        }
    };
    let more = learned
        .dropped
        .len()
        .checked_sub(FIELDS_SHOWN + 1)
        .map(|more| vec![format!("and {} more", more + 1)]);
    let rows =
        learned.dropped.iter().take(FIELDS_SHOWN).map(|DroppedField { tool, field, .. }| {
            vec![
                plain(&format!("{}: {}", tool.tool.name, field.path)),
                blank_or(field.cost_usd, money),
                field.conversations.to_string(),
            ]
        });
    let table =
        figure_table(["Field that looked unused", "Cost", "Conversations"], rows.chain(more))
            .trim_fmt();
    let alone =
        if learned.left_out_saving.is_none() { " It rests on one conversation." } else { "" };
    let note = format!(
        "The model was not seen to use these fields. If it needs one, it gets it with the tool {RECOVERY_TOOL}. \
         The saving is an estimate at list prices, less what that tool and the notices of trimming cost.{alone}"
    );
    [wrapped(&headline, ""), table, wrapped(&note, "")].join("\n\n")
}

fn evidence(DroppedField { field, .. }: &DroppedField) -> String {
    let cost = blank_or(field.cost_usd, |usd| format!(" and cost {}", dollars(usd)));
    format!(
        "{} is {} of its results{cost}. It was never seen used in {}.",
        field.path,
        percent(field.share),
        counted(field.conversations, "conversation")
    )
}

fn savings(bill: &Bill, learned: &FromBill) -> String {
    let said = |(usd, share): (f64, f64)| {
        format!(
            "{} {} ({})",
            if usd < 0.0 { "cost" } else { "saved" },
            dollars(usd.abs()),
            percent(share.abs())
        )
    };
    let Some((saving, whole)) = learned.saving.zip(bill.cost_usd) else {
        return "The calls have no price, so the saving is unknown.".into();
    };
    let left_out = learned.left_out_saving.map_or("It rests on one conversation, so nothing shows how it does on another.".into(), |saving| {
        format!("With each conversation left out in turn, and recovery charged, they would have {}.", said(saving))
    });
    let modelled = if bill.modelled_cost_usd.is_some() { ", which is modelled" } else { "" };
    format!(
        "Of the whole bill of {}{modelled}, these rules would have {}, by an estimate that charges the notices and the added tool. {left_out}",
        dollars(whole),
        said(saving)
    )
}

pub fn servers_text(NoServer(servers): &NoServer) -> String {
    let lines =
        servers.iter().map(|(name, usd)| format!("\n  {name}  {}", blank_or(*usd, dollars)));
    match servers.as_slice() {
        [] => "the transcripts show no call to a named server; leave --server out".into(),
        _ => format!(
            "one file is for one server, so choose one with --server. These were called:{}",
            lines.format("")
        ),
    }
}
