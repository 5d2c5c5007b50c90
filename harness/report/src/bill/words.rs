//! The bill's sentences, which the terminal, the JSON and the page share.

use itertools::Itertools;
use jiff::civil::DateTime;
use toolcost_bill::cost::Part;
use toolcost_bill::summary::{Bill, Tokens, Unpriced};

use super::breakdown::{Breakdown, Topic, Unit};
use super::served;
use crate::number::{count, counted, dollars, listed, money};

/// An unknown part from this share on is explained.
const LARGE_UNKNOWN: f64 = 0.1;
/// MCP servers with less of the bill are not worth the reader's time.
const SMALL_SERVERS: f64 = 0.02;

/// The total, in dollars or else in tokens.
pub(super) fn total(bill: &Bill) -> String {
    let Tokens {
        input_tokens,
        cache_read_input_tokens,
        cache_creation_input_tokens,
        output_tokens,
    } = bill.usage;
    let tokens =
        [input_tokens, cache_read_input_tokens, cache_creation_input_tokens, output_tokens];
    match bill.cost_usd.filter(|_| Unit::for_bill(bill) == Unit::Dollars) {
        Some(usd) => money(usd),
        None if tokens == [0; 4] => "An unknown cost".into(),
        None => format!("{} tokens", count(tokens.map(|tokens| tokens as f64).iter().sum())),
    }
}

/// What follows the total in the headline.
pub(super) fn after_total(bill: &Bill) -> String {
    let is_modelled = bill.by_conversation.iter().all(|one| one.is_modelled) && bill.calls > 0;
    let days = bill.days.iter().filter_map(|day| day.name.as_ref()).collect_vec();
    let when = match days[..] {
        [] => "in all".into(),
        [day] => format!("on {day}"),
        [first, .., last] => format!("from {first} to {last}"),
    };
    let each = match bill.cost_per_call_usd.filter(|_| Unit::for_bill(bill) == Unit::Dollars) {
        Some(usd @ 0.995..) => format!(", about {} for each model call", money(usd)),
        Some(usd @ 0.005..) => format!(
            ", about {} for each model call",
            counted((usd * 100.0).round() as usize, "cent")
        ),
        Some(usd) => format!(", about {} for 1,000 model calls", money(usd * 1000.0)),
        None => String::new(),
    };
    format!("{}{when}{each}.", if is_modelled { "(modelled) " } else { "" })
}

pub(super) fn headline(bill: &Bill) -> String {
    format!("{} {}", total(bill), after_total(bill))
}

/// What was counted.
pub(super) fn extent(bill: &Bill) -> String {
    format!(
        "{} in {}.",
        counted(bill.calls, "model call"),
        counted(bill.conversations, "conversation")
    )
}

/// The one line that MCP servers get where they are a small part of the bill.
pub(super) fn small_servers(bill: &Bill, breakdown: &Breakdown) -> Option<&'static str> {
    let share = breakdown.rows.iter().find(|row| row.topic == Topic::Servers).map(|row| row.share);
    if bill.servers.is_empty() {
        return Some("These conversations called no MCP server, so there is nothing to trim.");
    }
    // A result of unknown size may be large.
    let is_known = bill.servers.iter().all(|server| server.calls == 0 || server.tokens > 0);
    (is_known && share.unwrap_or(0.0) < SMALL_SERVERS)
        .then_some("MCP servers' results are too small a part of this bill to be worth trimming.")
}

/// Which calls were asked for, if not all.
fn selection(Bill { selection, .. }: &Bill) -> Option<String> {
    let time = |word: &str, time: Option<DateTime>| {
        Some(format!("{word} {}", time?.strftime("%Y-%m-%d %H:%M")))
    };
    let projects = (!selection.projects.is_empty())
        .then(|| format!("in projects that match {}", selection.projects.join(" or ")));
    let all = [time("from", selection.since), time("before", selection.before), projects];
    Some(all.into_iter().flatten().join(", ")).filter(|words| !words.is_empty())
}

/// Why a bill is empty.
pub(super) fn nothing(bill: &Bill) -> String {
    let Some(chosen) = selection(bill).filter(|_| bill.left_out.calls_not_selected > 0) else {
        return "The files hold no model call that can be billed.".into();
    };
    let last = bill
        .left_out
        .last_day_not_selected
        .map(|day| format!(", the last on {day}"))
        .unwrap_or_default();
    format!(
        "There is no model call {chosen}. The files hold {}{last}.",
        counted(bill.left_out.calls_not_selected, "other call")
    )
}

/// What must be said with the figures, in any format.
pub fn notes(bill: &Bill) -> Vec<String> {
    let of_models = if is_of_servers_only(bill) { Vec::new() } else { basis(bill) };
    [of_models, bill.served.iter().flat_map(served::basis).collect(), gaps(bill, &Wording::PLAIN)]
        .concat()
}

/// Whether the files hold servers' logs and no model call.
pub(super) fn is_of_servers_only(bill: &Bill) -> bool {
    bill.served.is_some() && bill.conversations == 0 && bill.left_out.calls_not_selected == 0
}

/// What the dollars are.
pub(super) fn basis(bill: &Bill) -> Vec<String> {
    let mut sentences = vec![format!(
        "List prices of {}. On a subscription you pay your plan's price, not this.",
        bill.prices_as_of
    )];
    sentences.push(format!("Times are in {}.", bill.selection.time_zone));
    sentences.extend(selection(bill).map(|chosen| format!("Only calls {chosen}.")));
    sentences.extend(bill.repriced_as.as_ref().map(|model| {
        format!("The same tokens and cache hits at the prices of {model}, which may count and behave differently.")
    }));
    sentences.extend(bill.modelled_cost_usd.map(|usd| {
        format!(
            "{} of it is modelled: scripted models made those calls, and nobody was billed.",
            dollars(usd)
        )
    }));
    sentences
}

/// How the gaps name commands and files.
pub(super) struct Wording<'a> {
    /// The command that made the bill, as far as it is known.
    pub(super) command: &'a str,
    pub(super) file: fn(&str) -> &str,
}

impl Wording<'_> {
    pub(super) const PLAIN: Self = Self { command: "toolcost bill", file: |path| path };
}

/// The command that adds the prices that the table lacks.
pub(super) fn with_prices(bill: &Bill, command: &str) -> Option<String> {
    let models = bill.left_out.unpriced.iter().filter_map(|calls| calls.unlisted.as_ref()).unique();
    let mut flags = models.map(|model| {
        format!(
            "--price {}=INPUT,OUTPUT,CACHE_READ,CACHE_WRITE,CACHE_WRITE_1H",
            shlex::try_quote(model).unwrap_or_default()
        )
    });
    Some(flags.join(" "))
        .filter(|flags| !flags.is_empty())
        .map(|flags| format!("{command} {flags}"))
}

/// What the total leaves out, and what it cannot split. The sentence with a command comes last.
pub(super) fn gaps(bill: &Bill, wording: &Wording) -> Vec<String> {
    let left_out = &bill.left_out;
    let unpriced = |calls: &Unpriced| {
        let to =
            if calls.model.is_empty() { String::new() } else { format!(" to {}", calls.model) };
        let cause = calls
            .unlisted
            .as_ref()
            .map_or(calls.cause.clone(), |model| format!("{model} has no price"));
        format!("leave out {}{to}: {cause}.", counted(calls.calls, "call"))
    };
    let earlier = bill.previous.iter().flat_map(|previous| &previous.left_out.unpriced);
    let mut sentences =
        (left_out.unpriced.iter().map(|calls| format!("The dollars {}", unpriced(calls))))
            .chain(earlier.map(|calls| format!("The earlier period's dollars {}", unpriced(calls))))
            .collect_vec();
    if left_out.calls_with_stub_output > 0 {
        let estimate = left_out
            .missing_output_usd
            .map(|usd| format!(" That leaves out about {}.", money(usd)));
        sentences.push(format!(
            "The total is too low: for {}, the transcripts count only the start of the model's reply.{}",
            counted(left_out.calls_with_stub_output, "call"),
            estimate.unwrap_or_default()
        ));
    }
    if left_out.calls_with_no_time > 0 {
        sentences.push(format!(
            "The total leaves out {} with no time.",
            counted(left_out.calls_with_no_time, "call")
        ));
    }
    let causes =
        bill.skipped.iter().into_grouping_map_by(|skipped| (skipped.cause, skipped.line.is_some()));
    let causes = causes.fold(0, |count, _, skipped| count + skipped.count).into_iter().sorted();
    let skipped = causes.map(|((cause, is_line), count)| {
        format!("{} ({cause})", counted(count, if is_line { "line" } else { "file" }))
    });
    if let Some(first) = bill.skipped.first() {
        let line = first.line.map(|line| format!(":{line}")).unwrap_or_default();
        sentences.push(format!(
            "Skipped {}, such as {}{line}.",
            listed(skipped),
            (wording.file)(&first.file)
        ));
    }
    let unknown = bill.parts.iter().find(|part| part.name == Part::Unknown);
    if unknown.and_then(|part| part.share).is_some_and(|share| share >= LARGE_UNKNOWN) {
        sentences.push(
            "The unknown part was billed, and the files do not show what for. To see it, run the agent through toolcost proxy.".into(),
        );
    }
    let command = with_prices(bill, wording.command);
    sentences.extend(command.map(|command| format!("{ADD_PRICES} {command}")));
    sentences
}

pub(super) const ADD_PRICES: &str =
    "To add the price, put its dollars per million tokens into this command:";
