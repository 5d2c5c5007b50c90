//! The bill's sentences, which the terminal, the JSON and the page share.

use itertools::Itertools;
use jiff::civil::DateTime;
use toolcost_bill::cost::{Part, RewriteCause};
use toolcost_bill::summary::{Bill, Finding, Problem};

use super::served;
use crate::number::{counted, dollars, listed, percent};

/// An unknown part from this share on is explained.
const LARGE_UNKNOWN: f64 = 0.1;
const PATHS_NAMED: usize = 3;

pub(super) fn headline(bill: &Bill) -> String {
    let cost = bill.cost_usd.map_or("An unknown cost".into(), dollars);
    let is_modelled = bill.by_conversation.iter().all(|one| one.is_modelled) && bill.calls > 0;
    let days = bill.days.iter().filter_map(|day| day.name.as_ref()).collect_vec();
    let when = match days[..] {
        [] => String::new(),
        [day] => format!(", on {day}"),
        [first, .., last] => format!(", from {first} to {last}"),
    };
    format!(
        "{cost}{} for {} in {}{when}",
        if is_modelled { " (modelled)" } else { "" },
        counted(bill.calls, "model call"),
        counted(bill.conversations, "conversation")
    )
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
    [of_models, bill.served.iter().flat_map(served::basis).collect(), gaps(bill)].concat()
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

/// What the total leaves out, and what it cannot split.
pub(super) fn gaps(bill: &Bill) -> Vec<String> {
    let left_out = &bill.left_out;
    let unpriced = left_out.unpriced.iter().map(|calls| {
        let to =
            if calls.model.is_empty() { String::new() } else { format!(" to {}", calls.model) };
        format!("The dollars leave out {}{to}: {}.", counted(calls.calls, "call"), calls.cause)
    });
    let mut sentences = unpriced.collect_vec();
    for (count, why) in [
        (
            left_out.calls_with_stub_output,
            "most of the output of {}, as a stream ends before its closing figures",
        ),
        (left_out.calls_with_no_time, "{} with no time"),
    ] {
        let what = why.replace("{}", &counted(count, "call"));
        sentences.extend((count > 0).then(|| format!("The total leaves out {what}.")));
    }
    let causes =
        bill.skipped.iter().into_grouping_map_by(|skipped| (skipped.cause, skipped.line.is_some()));
    let causes = causes.fold(0, |count, _, skipped| count + skipped.count).into_iter().sorted();
    let skipped = causes.map(|((cause, is_line), count)| {
        format!("{} ({cause})", counted(count, if is_line { "line" } else { "file" }))
    });
    if let Some(first) = bill.skipped.first() {
        let line = first.line.map(|line| format!(":{line}")).unwrap_or_default();
        sentences.push(format!("Skipped {}, such as {}{line}.", listed(skipped), first.file));
    }
    let unknown = bill.parts.iter().find(|part| part.name == Part::Unknown);
    if unknown.and_then(|part| part.share).is_some_and(|share| share >= LARGE_UNKNOWN) {
        sentences.push(
            "The \"unknown\" part is input that was billed and that the files do not show. Most often it is the system prompt and tool definitions, so those and the servers cost more than is shown. To see them, run the agent through toolcost proxy.".into(),
        );
    }
    sentences
}

/// What happened, and what to do about it.
pub(super) fn finding(Finding { problem, count, .. }: &Finding) -> (String, &'static str) {
    let times = counted(*count, "time");
    match problem {
        Problem::IdleServer { server, conversations } => (
            format!(
                "{server} was loaded and never called in {count} of {}.",
                counted(*conversations, "conversation")
            ),
            "Turn it off where it is not needed, or let the agent defer its tools.",
        ),
        Problem::UnusedFields { tool, paths } => {
            let more = paths.len().saturating_sub(PATHS_NAMED);
            let named = paths
                .iter()
                .take(PATHS_NAMED)
                .cloned()
                .chain((more > 0).then(|| format!("{more} more")));
            (
                format!(
                    "{tool}: the model never repeated a value of {} in {}.",
                    listed(named),
                    counted(*count, "conversation")
                ),
                "It may still have used one. toolcost trim withholds them, and lets it ask.",
            )
        }
        Problem::RepeatedCalls { tool } => (
            format!("{tool} was called again for a result that the model still had, {times}."),
            "Tell the agent to reuse results, or give it a way to wait for a change.",
        ),
        Problem::Overflows { tool } => (
            format!("{tool} returned more than the agent accepts, {times}."),
            "Ask for smaller pages or fewer fields, so that the result need not be read in pieces.",
        ),
        Problem::Errors { tool } => (
            format!("{tool} failed {times}. The cost includes the retries."),
            "Read the errors (--excerpts), and put what the model got wrong in its instructions.",
        ),
        Problem::CacheRewrites { cause } => {
            let (when, advice) = match cause {
                RewriteCause::Pause => (
                    "after a pause",
                    "Compact or start afresh before a break, or use a cache that lives longer.",
                ),
                RewriteCause::ModelChanged => {
                    ("after a change of model", "Choose the model when a conversation starts.")
                }
                RewriteCause::PrefixChanged => (
                    "after the tools or the system prompt changed",
                    "Keep both the same through a conversation.",
                ),
                RewriteCause::MessagesChanged => (
                    "after earlier messages changed",
                    "Clear old results less often, and more at a time.",
                ),
                RewriteCause::NotShown => (
                    "for no cause that the files show",
                    "To see whether the tools or the system prompt change, run the agent through toolcost proxy.",
                ),
            };
            (format!("Cached input was paid for in full again {when}, {times}."), advice)
        }
    }
}

/// `$1.20 (34%)`, or a blank.
pub(super) fn cost_and_share(usd: Option<f64>, share: Option<f64>) -> String {
    usd.map(dollars).into_iter().chain(share.map(|share| format!("({})", percent(share)))).join(" ")
}
