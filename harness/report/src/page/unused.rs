//! What to drop from a condition's results, what that costs today, and the command that drops it.

use itertools::Itertools;
use toolcost_analysis::study::{CellBill, Cost, Panel, Standing, Unused, UnusedField};

use super::bills::{self, INFERRED};
use super::content::{Block, Section, Table, View};
use super::names::Names;
use crate::number::{self, blank_or, counted, dollars, percent};

const FIELDS_SHOWN: usize = 10;

pub(super) fn section<'a>(panel: &Panel<'a>, standings: &[Standing<'a>]) -> Option<Section> {
    let bills = bills::bills(panel, standings)?;
    let mut itemised = panel.bills_to_itemise(&bills);
    itemised.sort_by_key(|bill| panel.baseline != Some(bill.cell));
    let blocks = itemised.into_iter().flat_map(|bill| blocks(panel, bill)).collect_vec();
    (!blocks.is_empty()).then(|| Section::of(panel, "What to drop", blocks).on(View::Summary))
}

fn blocks(panel: &Panel, bill: &CellBill) -> Vec<Block> {
    let (unused, name) = (panel.unused(bill), panel.quoted(bill.cell));
    let more = bills::advice_beyond_fields(panel, bill);
    let more = more.map(|advice| Block::Text(format!("Beyond its fields: {advice}")));
    if unused.fields.is_empty() {
        let none = format!("No unused field was found in the results of {name}.");
        return [Block::Text(none)].into_iter().chain(more).collect();
    }
    let how = match unused.is_inferred {
        true => {
            "From the folder that holds runs/, this writes rules that drop the most expensive of them, and estimates whether that pays:"
        }
        false => {
            "This writes rules that drop what no task reads, except ids and paging, and measures what they save:"
        }
    };
    let blocks = [
        Block::Text(summary(panel, &name, &unused)),
        Block::Text(how.to_owned()),
        Block::Quote(command(panel, bill.cell, unused.is_inferred)),
        Block::Table(table(panel, &name, &unused)),
    ];
    blocks.into_iter().chain(more).collect()
}

fn summary(panel: &Panel, name: &str, unused: &Unused) -> String {
    let (fields, doubt) = match unused.is_inferred {
        true => ("fields that the task was not seen to use", INFERRED),
        false => ("fields that the task does not use", ""),
    };
    let Some((whole, all)) = unused.whole_usd.zip(unused.all) else {
        return format!("{name} sends {fields}. Their price is not known.{doubt}");
    };
    let work = match panel.shared.len() {
        _ if panel.is_of_conversations() => "One conversation".to_owned(),
        1 => "One run of the task".to_owned(),
        tasks => format!("One run of each of the {tasks} tasks"),
    };
    let written = |Cost { usd, share }| format!("{} ({})", dollars(usd), percent(share));
    let never = blank_or(unused.never_needed.filter(|never| *never != all), |never| {
        format!(", and {} on those that no task uses", written(never))
    });
    let later = match panel.shared.len() {
        _ if panel.is_of_conversations() => "",
        1 => "",
        _ => " These are sums, so large tasks weigh more than in the ranking.",
    };
    format!(
        "{work} costs {} in all with {name}. Of that, {} goes on {fields}{never}.{doubt}{later}",
        dollars(whole),
        written(all),
    )
}

/// Scripts say what they read. Other runs are read as transcripts, in which a cell is a server.
fn command(panel: &Panel, cell: &str, is_inferred: bool) -> String {
    let runs = format!("runs/{}", panel.outline.name);
    let suite = panel.outline.location.as_deref().unwrap_or("SUITE");
    let words = match is_inferred {
        true => vec!["toolcost", "trim", &runs, "--server", cell],
        false => vec!["toolcost", "trim", "--suite", suite, "--conditions", cell],
    };
    shlex::try_join(words.iter().copied()).unwrap_or_else(|_| words.join(" "))
}

fn table(panel: &Panel, name: &str, unused: &Unused) -> Table {
    let row = |UnusedField { path, tools, cost, tokens, needed_by }: &UnusedField| {
        vec![
            (*path).to_owned(),
            blank_or(*cost, |cost| dollars(cost.usd)),
            blank_or(*cost, |cost| percent(cost.share)),
            number::count(*tokens),
            tools.join(", "),
            match panel.is_of_conversations() && !needed_by.is_empty() {
                true => "another question".to_owned(),
                false => needed_by.iter().map(|task| panel.task_name(task)).join("; "),
            },
        ]
    };
    let field = if unused.is_inferred { "Field not seen used" } else { "Unused field" };
    let head = [field, "Cost", "Share of cost", "Mean tokens per run", "Sent by", "But needed by"];
    let which = match unused.fields.len() {
        all if all > FIELDS_SHOWN => {
            format!("The {FIELDS_SHOWN} most expensive of {}", counted(all, "field"))
        }
        _ => "The fields".to_owned(),
    };
    let caption = format!(
        "{which} that {name} could leave out, each over all tools. Only those that no task needs are safe to drop for all. A field's share of a result is estimated."
    );
    Table::new(head, unused.fields.iter().take(FIELDS_SHOWN).map(row)).trimmed().captioned(caption)
}
