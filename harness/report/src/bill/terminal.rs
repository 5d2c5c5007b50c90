//! The bill on one screen.

use itertools::Itertools;
use toolcost_bill::summary::{Bill, Finding};

use super::advice::Told;
use super::breakdown::{Breakdown, Row, Topic, Unit};
use super::comparison::Comparison;
use super::private::without_homes;
use super::served;
use super::words::{self, Wording};
use crate::number::{count, money, percent, shortened};
use crate::render::wrapped;
use crate::text::plain;

const OPENING: &str = "Opening context is the instructions, the tool definitions and any history that a\nconversation starts with. The model reads it again on every call.";
const CHANGES: usize = 3;
const NAMED: usize = 3;
const NAME_LETTERS: usize = 40;
const LONGEST_BAR: f64 = 20.0;
/// A change that saves less of the bill is left to the page.
const LEAST_SAVING: f64 = 0.005;

/// `command` is the one that made the bill.
pub fn terminal(bill: &Bill, command: &str) -> String {
    let gaps = words::gaps(bill, &Wording { command, ..Wording::PLAIN });
    let mut gaps = gaps.iter().map(|gap| match gap.strip_prefix(words::ADD_PRICES) {
        Some(command) => format!("! {}\n {}", words::ADD_PRICES, plain(command)),
        None => wrapped(gap, "! "),
    });
    let gaps = gaps.join("\n");
    let blocks = match &bill.served {
        None => [conversations(bill), vec![gaps]].concat(),
        Some(logged) if words::is_of_servers_only(bill) => vec![served::terminal(logged), gaps],
        Some(logged) => {
            let apart = "Not in the figures above, which may hold the same calls:";
            [conversations(bill), vec![gaps, format!("{apart}\n{}", served::terminal(logged))]]
                .concat()
        }
    };
    blocks.iter().filter(|block| !block.is_empty()).join("\n\n")
}

fn conversations(bill: &Bill) -> Vec<String> {
    if bill.conversations == 0 {
        return vec![wrapped(&words::nothing(bill), "")];
    }
    let (headline, breakdown) = (wrapped(&words::headline(bill), ""), Breakdown::new(bill));
    let basis = wrapped(&format!("{} {}", words::extent(bill), words::basis(bill).join(" ")), "");
    match &bill.previous {
        Some(previous) => {
            vec![headline, Comparison::new(bill, previous).terminal(), changes(bill), basis]
        }
        None => vec![headline, bars(&breakdown), changes(bill), largest(bill, &breakdown), basis],
    }
}

fn size(unit: Unit, size: f64) -> String {
    if unit == Unit::Dollars { money(size) } else { count(size.round()) }
}

fn bars(Breakdown { unit, rows, .. }: &Breakdown) -> String {
    let name = |row: &Row| shortened(&plain(&row.name), NAME_LETTERS);
    let width = |text: &dyn Fn(&Row) -> String| {
        rows.iter().map(|row| text(row).chars().count()).max().unwrap_or(0)
    };
    let largest = rows.first().map_or(1.0, |row| row.size);
    let figure = |row: &Row| match unit {
        Unit::Dollars if row.size < 0.005 && largest >= 1.0 => "<$0.01".into(),
        _ => size(*unit, row.size),
    };
    let (names, sizes) = (width(&name), width(&figure));
    let line = |row: &Row| {
        let bar = "█".repeat((row.size / largest * LONGEST_BAR).round() as usize);
        let line = format!(
            "{:names$}  {:>sizes$}  {:>4.0}%  {bar}",
            name(row),
            figure(row),
            row.share * 100.0
        );
        line.trim_end().to_owned()
    };
    let is_opening_largest = rows.first().is_some_and(|row| row.topic == Topic::Opening);
    rows.iter().map(line).chain(is_opening_largest.then(|| OPENING.into())).join("\n")
}

fn changes(bill: &Bill) -> String {
    if Unit::for_bill(bill) == Unit::Tokens {
        return String::new();
    }
    let is_worth_it = |finding: &&Finding| {
        finding.action.is_some() && finding.share.is_none_or(|share| share >= LEAST_SAVING)
    };
    let shown =
        bill.findings.iter().filter(is_worth_it).take(CHANGES).zip(1..).map(|(finding, number)| {
            let Told { summary, advice, action_note, .. } = Told::new(finding);
            let saves = match finding.saving_usd.zip(finding.share) {
                Some((usd, share)) => {
                    format!("Saves about {} ({}). {advice}", money(usd), percent(share))
                }
                None => "The files do not show how much that saves.".into(),
            };
            let text = format!("{summary} {saves}");
            let lines =
                finding.action.iter().flat_map(|action| action.lines()).map(plain).collect_vec();
            let place = plain(&action_note.unwrap_or_default());
            format!(
                "{}\n   {place}\n     {}",
                wrapped(&text, &format!("{number}. ")),
                lines.join("\n     ")
            )
        });
    match shown.collect_vec() {
        none if none.is_empty() => {
            "No setting that toolcost tried would have saved much on these conversations.".into()
        }
        one if one.len() == 1 => format!("What to do first\n{}", one.concat()),
        all => format!(
            "What to do first (the savings overlap, so do not add them up)\n{}",
            all.join("\n")
        ),
    }
}

/// A line for each list that has more to say than the bars.
fn largest(bill: &Bill, breakdown: &Breakdown) -> String {
    let unit = breakdown.unit;
    let figure = |usd: Option<f64>, tokens: u64| {
        if unit == Unit::Dollars { usd } else { Some(tokens as f64) }
    };
    let small_servers = words::small_servers(bill, breakdown);
    let servers =
        bill.servers.iter().map(|row| (row.name.clone(), figure(row.cost_usd, row.tokens)));
    let tools = bill.tools.iter().filter(|row| row.tool.server.is_some() && row.calls > 0);
    let tools = tools.map(|row| (row.tool.to_string(), figure(row.cost_usd, row.tokens)));
    let groups = |groups: &[toolcost_bill::summary::Group]| {
        let named = groups.iter().map(|group| {
            (without_homes(group.name.as_deref().unwrap_or("(not recorded)")), group.cost_usd)
        });
        named.filter(|_| groups.len() > 1 && unit == Unit::Dollars).collect_vec()
    };
    let lines = [
        (
            "Opening    ",
            breakdown.opening.iter().map(|row| (row.name.clone(), Some(row.size))).collect(),
            2 * NAMED,
        ),
        ("Servers    ", servers.filter(|_| small_servers.is_none()).collect(), NAMED),
        ("MCP tools  ", tools.filter(|_| small_servers.is_none()).collect(), NAMED),
        ("Models     ", groups(&bill.models), NAMED),
        ("Projects   ", groups(&bill.projects), NAMED),
    ];
    let line = |(label, all, most): &(&str, Vec<(String, Option<f64>)>, usize)| {
        let named = all.iter().take(*most).map(|(name, figure)| {
            format!(
                "{} {}",
                ending(name),
                figure.map_or("(unknown)".into(), |figure| size(unit, figure))
            )
        });
        let more =
            (all.len() > *most).then(|| format!("{} more", count((all.len() - most) as f64)));
        // A line breaks between items only.
        let items = named.chain(more).map(|item| item.replace(' ', "\u{a0}"));
        wrapped(&items.collect_vec().join(", "), label).replace('\u{a0}', " ")
    };
    let lines = lines.iter().filter(|(_, all, _)| !all.is_empty()).map(line);
    small_servers.map(str::to_owned).into_iter().chain(lines).join("\n")
}

/// The end of a path says more than its start.
fn ending(name: &str) -> String {
    let skipped = name.chars().count().saturating_sub(NAME_LETTERS);
    let rest = name.chars().skip(skipped).collect::<String>();
    if skipped > 0 { format!("…{rest}") } else { rest }
}
