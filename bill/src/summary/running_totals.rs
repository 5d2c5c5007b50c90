//! Bills what an agent's own running totals hold beyond the calls that its files show, such as the
//! calls for a title or a web search.

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashSet;
use toolcost_proxy::{Extras, Usage};

use crate::conversation::{Billing, RecordedBy};
use crate::cost::Timeline;
use crate::cost::timeline_call::TimelineCall;
use crate::price::names::plain_name;

/// One model's total in one conversation, less the calls that have been taken off it.
struct Total {
    timeline: usize,
    call: usize,
    model: String,
    usage: Usage,
    web_searches: u64,
}

impl Total {
    fn has_any(&self) -> bool {
        self.usage.prompt() > 0 || self.usage.output > 0 || self.web_searches > 0
    }
}

/// Turns each running total into a remainder, or into nothing. `copied` has each timeline that
/// repeats calls of another, with that other. `seen_from_outside` has the timelines whose calls a
/// proxy or the like recorded too, along with the calls that left no line.
pub(super) fn settle(
    timelines: &mut [Timeline],
    copied: &FxHashSet<(usize, usize)>,
    seen_from_outside: &FxHashSet<usize>,
) {
    let id = |at: usize| timelines[at].origin.id.as_deref();
    let of_agents = (0..timelines.len())
        .filter(|at| timelines[*at].origin.source.recorded_by == RecordedBy::Agent);
    let conversations = of_agents.into_group_map_by(|at| id(*at));
    let forks = copied.iter().map(|(fork, parent)| (id(*fork), id(*parent)));
    let parents = forks.filter(|(fork, parent)| fork != parent).unique().into_group_map();
    let unseen = conversations
        .iter()
        .filter(|(_, own)| !own.iter().any(|at| seen_from_outside.contains(at)));
    let remainders = unseen.flat_map(|(id, own)| {
        let parents = parents.get(id).into_iter().flatten().filter_map(|id| conversations.get(id));
        as_they_grew(timelines, own, &parents.collect_vec())
    });
    let remainders = remainders.collect_vec();
    for Total { timeline, call, usage, web_searches, .. } in remainders {
        let call = &mut timelines[timeline].calls[call];
        (call.billing, call.usage) = (Billing::Remainder, Some(usage));
        call.extras = Arc::new(Extras { web_searches, ..Extras::default() });
    }
    let calls = timelines.iter_mut().flat_map(|timeline| &mut timeline.calls);
    calls
        .filter(|call| call.billing == Billing::RunningTotal)
        .for_each(|call| call.billing = Billing::Free);
}

fn calls<'a>(
    timelines: &'a [Timeline],
    some: &'a [usize],
) -> impl Iterator<Item = (usize, usize, &'a TimelineCall)> {
    some.iter().flat_map(|&timeline| {
        timelines[timeline].calls.iter().enumerate().map(move |(at, call)| (timeline, at, call))
    })
}

/// What each total adds to the conversation's remainders, so that a cost stays on its own day.
fn as_they_grew(timelines: &[Timeline], own: &[usize], parents: &[&Vec<usize>]) -> Vec<Total> {
    let mut left = remainders(timelines, own, parents, Timestamp::MAX);
    if left.is_empty() {
        return left;
    }
    let totals = calls(timelines, own).filter(|(.., call)| call.billing == Billing::RunningTotal);
    let latest_first = totals.filter_map(|(.., call)| call.time).sorted().rev();
    let hours = latest_first.unique_by(|time| time.as_second() / 3600).skip(1);
    let mut done = Vec::new();
    for time in hours {
        for earlier in remainders(timelines, own, parents, time) {
            let is_later = |later: &&mut Total| {
                later.model == earlier.model
                    && (later.timeline, later.call) != (earlier.timeline, earlier.call)
            };
            let Some(later) = left.iter_mut().find(is_later) else { continue };
            let grown = (
                later.usage.saturating_sub(earlier.usage),
                later.web_searches.saturating_sub(earlier.web_searches),
            );
            let before = Total {
                usage: later.usage.saturating_sub(grown.0),
                web_searches: later.web_searches - grown.1,
                ..earlier
            };
            done.push(Total {
                usage: grown.0,
                web_searches: grown.1,
                ..std::mem::replace(later, before)
            });
        }
    }
    done.into_iter().chain(left).filter(Total::has_any).collect()
}

/// The remainders as they stood at a time. `own` has the timelines of one conversation. A fork's totals start from its parent's, and no line
/// says what those were then, so all that its `parents` used is taken off.
fn remainders(
    timelines: &[Timeline],
    own: &[usize],
    parents: &[&Vec<usize>],
    until: Timestamp,
) -> Vec<Total> {
    let so_far =
        || calls(timelines, own).filter(|(.., call)| call.time.is_none_or(|time| time <= until));
    let totals = so_far().filter(|(.., call)| call.billing == Billing::RunningTotal);
    let totals = totals.map(|(timeline, at, call)| Total {
        timeline,
        call: at,
        model: plain_name(call.model.names().requested.unwrap_or_default()),
        usage: call.usage.unwrap_or_default(),
        web_searches: call.extras.web_searches,
    });
    // Copies of a file have totals of different ages, and the largest is the latest.
    let largest_first = totals.sorted_by_key(|total| std::cmp::Reverse(total.usage.prompt()));
    let mut totals = largest_first.unique_by(|total| total.model.clone()).collect_vec();
    if totals.is_empty() {
        return totals;
    }
    let mut take_off = |names: [Option<&str>; 2], usage: Usage, web_searches: u64| {
        let mut names = names.into_iter().flatten().map(plain_name);
        // A gateway may answer under a name that the totals do not use.
        let at = names.find_map(|name| totals.iter().position(|total| total.model == name));
        let total = &mut totals[at.unwrap_or(0)];
        total.usage = total.usage.saturating_sub(usage);
        total.web_searches = total.web_searches.saturating_sub(web_searches);
    };
    for inherited in
        parents.iter().flat_map(|parent| remainders(timelines, parent, &[], Timestamp::MAX))
    {
        take_off([Some(&inherited.model), None], inherited.usage, inherited.web_searches);
    }
    let made = so_far().chain(parents.iter().flat_map(|parent| calls(timelines, parent)));
    let made = made.map(|(.., call)| call).filter(|call| call.billing.is_one_call());
    for call in made.sorted_by_key(|call| call.is_repeat).unique_by(|call| call.id) {
        let names = [call.model.names().requested, call.model.names().served];
        take_off(names, call.usage.unwrap_or_default(), call.extras.web_searches);
        for step in &call.extras.steps {
            take_off(
                step.model.as_deref().map_or(names, |model| [Some(model), None]),
                step.usage,
                0,
            );
        }
    }
    totals.retain(Total::has_any);
    totals
}
