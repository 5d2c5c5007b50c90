//! What to drop from a condition's results, what that costs today, and the command that drops it.

use itertools::Itertools;
use toolcost_analysis::study::{CellBill, Cost, Panel, Standing, Unused, UnusedField};

use super::bills::{self, INFERRED};
use super::content::{Block, Section, Table, View};
use super::names::Names;
use crate::number::{self, blank_or, counted, dollars, percent};

const FIELDS_SHOWN: usize = 8;

pub(super) fn section<'a>(panel: &Panel<'a>, standings: &[Standing<'a>]) -> Option<Section> {
    let bills = bills::bills(panel, standings)?;
    let mut itemised = panel.bills_to_itemise(&bills);
    itemised.sort_by_key(|bill| panel.baseline != Some(bill.cell));
    let blocks = itemised.into_iter().flat_map(|bill| blocks(panel, bill)).collect_vec();
    (!blocks.is_empty()).then(|| Section::of(panel, "What to change", blocks).on(View::Summary))
}

fn blocks(panel: &Panel, bill: &CellBill) -> Vec<Block> {
    let (unused, name) = (panel.unused(bill), panel.quoted(bill.cell));
    let more = bills::advice_beyond_fields(panel, bill);
    let more = more.map(|advice| Block::Text(format!("After that: {advice}")));
    if unused.fields.is_empty() {
        let none = format!("No unused field was found in the results of {name}.");
        return [Block::Text(none)].into_iter().chain(more).collect();
    }
    let how = match (unused.is_worth_trimming, unused.is_inferred) {
        (false, _) => {
            "Leave them out of the API's own replies. Wrapping the server to trim them would cost about as much as it saves."
        }
        (true, true) => {
            "To trim them without changing the API, run this from the folder that holds runs/:"
        }
        (true, false) => "To trim them without changing the API, and measure what that saves, run:",
    };
    let command = unused
        .is_worth_trimming
        .then(|| Block::Quote(command(panel, bill.cell, unused.is_inferred)));
    let blocks = [Block::Text(format!("{} {how}", summary(panel, &name, &unused)))]
        .into_iter()
        .chain(command);
    blocks.chain([Block::Table(table(panel, &name, &unused))]).chain(more).collect()
}

fn summary(panel: &Panel, name: &str, unused: &Unused) -> String {
    let (fields, doubt) = match unused.is_inferred {
        true => ("Fields that no task was seen to use", INFERRED),
        false => ("Fields that no task uses", ""),
    };
    let Some((whole, Cost { usd, share })) = unused.whole_usd.zip(unused.never_needed) else {
        return format!("{name} sends fields that go unused. Their price is not known.{doubt}");
    };
    let work = match panel.shared.len() {
        _ if panel.is_of_conversations() => "one conversation".to_owned(),
        1 => "one run of the task".to_owned(),
        tasks => format!("one run of all {tasks} tasks"),
    };
    format!(
        "{fields} make up {} of the cost of {name}: {} of {} for {work}.{doubt}",
        percent(share),
        dollars(usd),
        dollars(whole)
    )
}

/// Scripts say what they read. Other runs are read as transcripts, in which a cell is a server.
fn command(panel: &Panel, cell: &str, is_inferred: bool) -> String {
    let runs = format!("runs/{}", panel.outline.name);
    let suite = panel.outline.location.as_deref().unwrap_or("SUITE");
    let words = match is_inferred {
        true => vec!["trim", &runs, "--server", cell],
        false => vec!["trim", "--suite", suite, "--conditions", cell],
    };
    crate::command_line::command(words.into_iter().map(String::from))
}

fn table(panel: &Panel, name: &str, unused: &Unused) -> Table {
    let row = |UnusedField { path, tools, cost, tokens, needed_by }: &UnusedField| {
        vec![
            (*path).to_owned(),
            blank_or(*cost, |cost| dollars(cost.usd)),
            blank_or(*cost, |cost| percent(cost.share)),
            number::count(*tokens),
            if tools.len() > 2 { counted(tools.len(), "tool") } else { tools.join(", ") },
            match panel.is_of_conversations() && !needed_by.is_empty() {
                true => "another question".to_owned(),
                false => needed_by.iter().map(|task| panel.task_name(task)).join("; "),
            },
        ]
    };
    let field = if unused.is_inferred { "Field not seen used" } else { "Unused field" };
    let head = [field, "Cost", "Share of cost", "Tokens per run", "Sent by", "But needed by"];
    let which = match unused.fields.len() {
        all if all > FIELDS_SHOWN => {
            format!("The {FIELDS_SHOWN} most expensive of {}", counted(all, "field"))
        }
        _ => "The fields".to_owned(),
    };
    let caption = format!("{which} that {name} sent and a task did not use.");
    Table::new(head, unused.fields.iter().take(FIELDS_SHOWN).map(row)).trimmed().captioned(caption)
}
