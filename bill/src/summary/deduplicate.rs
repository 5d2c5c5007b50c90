//! Chooses, for each call that several files hold, the one that is billed.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::SignedDuration;
use rustc_hash::{FxHashMap, FxHashSet};
use toolcost_proxy::Usage;

use super::running_totals;
use crate::conversation::{Billing, RecordedBy, SourceKind};
use crate::cost::Timeline;
use crate::cost::timeline_call::TimelineCall;

/// Two sources may give one call times so far apart, as one notes its start and one its end.
const SAME_TIME: SignedDuration = SignedDuration::from_mins(10);

/// A timeline, and a call in it.
type Place = (usize, usize);

pub(super) fn mark_repeats(timelines: &mut [Timeline]) {
    // Of equal records, a conversation's own come before those of its forks, which go on longer.
    let order = (0..timelines.len()).sorted_by_cached_key(|at| {
        let Timeline { origin, calls, .. } = &timelines[*at];
        (
            origin.source,
            calls.last().and_then(|call| call.time),
            origin.id.clone(),
            Reverse(calls.len()),
        )
    });
    let order = order.collect_vec();
    let places =
        order.iter().flat_map(|&at| (0..timelines[at].calls.len()).map(move |call| (at, call)));
    let places = places
        .filter(|place| {
            !matches!(call(timelines, *place).billing, Billing::Free | Billing::RunningTotal)
        })
        .collect_vec();

    let mut repeats = by_id(timelines, &places);
    mark(timelines, &repeats);
    let alike = by_usage(timelines, &places);
    mark(timelines, &alike);
    let outside = alike.iter().flat_map(|(place, billed)| [place.0, billed.0]).collect();
    let copied = repeats.iter().map(|(place, billed)| (place.0, billed.0)).collect();
    running_totals::settle(timelines, &copied, &outside);
    repeats.extend(alike);
    let source = |(place, billed): (Place, Place)| (place, timelines[billed.0].origin.source);
    let repeats = repeats.into_iter().map(source).collect_vec();
    lower_remainders(timelines, &repeats);
    drop_sums_of_known_calls(timelines);
}

fn call(timelines: &[Timeline], (timeline, call): Place) -> &TimelineCall {
    &timelines[timeline].calls[call]
}

fn mark(timelines: &mut [Timeline], repeats: &[(Place, Place)]) {
    for ((timeline, call), _) in repeats {
        timelines[*timeline].calls[*call].is_repeat = true;
    }
}

/// Each repeat, with the record that is billed for it.
fn by_id(timelines: &[Timeline], places: &[Place]) -> Vec<(Place, Place)> {
    let worth = |place: Place| {
        let TimelineCall { billing, usage, missing_output, .. } = call(timelines, place);
        let source = Reverse(timelines[place.0].origin.source);
        (
            usage.is_some(),
            source,
            missing_output.is_none(),
            usage.map(|usage| usage.output),
            *billing != Billing::Copy,
        )
    };
    let all = places.iter().map(|place| call(timelines, *place));
    let own_ids: FxHashMap<_, _> =
        all.filter_map(|call| Some((call.id_in_copies?, call.id))).collect();
    let id = |place: Place| {
        let id = call(timelines, place).id;
        own_ids.get(&id).copied().unwrap_or(id)
    };
    let mut best = FxHashMap::default();
    for place in places {
        let known = best.entry(id(*place)).or_insert(*place);
        if worth(*place) > worth(*known) {
            *known = *place;
        }
    }
    let billed = places.iter().map(|place| (*place, best[&id(*place)]));
    billed.filter(|(place, best)| place != best).collect()
}

/// A proxy's log and a converted trajectory have no ids in common with the agent's own file. There
/// a call is known by its usage and its time. `places` has the better sources first.
fn by_usage(timelines: &[Timeline], places: &[Place]) -> Vec<(Place, Place)> {
    let source = |place: Place| timelines[place.0].origin.source;
    if !timelines.iter().any(|timeline| timeline.origin.source.recorded_by.is_outside_the_agent()) {
        return Vec::new();
    }
    let mut billed = FxHashMap::<_, Vec<Place>>::default();
    let (mut matched, mut repeats) = (FxHashSet::default(), Vec::new());
    for &place in places {
        let own = call(timelines, place);
        let is_candidate =
            !own.is_repeat && own.billing.is_one_call() && !timelines[place.0].is_modelled;
        let Some((usage, time)) = own.usage.zip(own.time).filter(|_| is_candidate) else {
            continue;
        };
        let alike = billed.entry((usage.prompt(), usage.cache_read.unwrap_or(0))).or_default();
        let is_same = |other: &&Place| {
            let TimelineCall { usage: theirs, time: then, .. } = call(timelines, **other);
            let sources = [source(**other), source(place)];
            sources.iter().any(|source| source.recorded_by.is_outside_the_agent())
                && (sources[1].recorded_by == RecordedBy::AgentOutput
                    || theirs.is_some_and(|theirs| theirs.output == usage.output))
                && then.is_some_and(|then| time.duration_since(then).abs() <= SAME_TIME)
                && !matched.contains(&(**other, sources[1]))
        };
        match alike
            .iter()
            .take_while(|other| source(**other) != source(place))
            .find(is_same)
            .copied()
        {
            Some(other) => {
                matched.insert((other, source(place)));
                repeats.push((place, other));
            }
            None => alike.push(place),
        }
    }
    repeats
}

/// A stream is what an agent printed. Some or all of what a stream's closing figures add is in the fuller record of the same calls.
fn lower_remainders(timelines: &mut [Timeline], repeats: &[(Place, SourceKind)]) {
    let is_stream =
        |timeline: &Timeline| timeline.origin.source.recorded_by == RecordedBy::AgentOutput;
    let streams: FxHashSet<_> = timelines
        .iter()
        .filter(|timeline| is_stream(timeline))
        .map(|timeline| &timeline.origin.id)
        .collect();
    let seen_elsewhere: FxHashSet<_> = (repeats.iter())
        .filter(|((at, _), source)| {
            is_stream(&timelines[*at]) && source.recorded_by.is_outside_the_agent()
        })
        .map(|((at, _), _)| &timelines[*at].origin.id)
        .collect();
    let repeats: FxHashMap<_, _> = repeats.iter().copied().collect();
    // For each conversation and model: what its files on disk bill, and the stream's lines of that.
    let mut on_disk = FxHashMap::<_, (Usage, Usage)>::default();
    let (mut counted, mut dropped) = (FxHashSet::default(), FxHashSet::default());
    for (at, timeline) in
        timelines.iter().enumerate().filter(|(_, timeline)| streams.contains(&timeline.origin.id))
    {
        // A stream that only compacts shows no call, so the conversation's other streams decide.
        let mut is_in_other_source = seen_elsewhere.contains(&timeline.origin.id);
        for (index, call) in timeline.calls.iter().enumerate() {
            let (usage, billed_from) = (call.usage.unwrap_or_default(), repeats.get(&(at, index)));
            let sums =
                on_disk.entry((timeline.origin.id.clone(), call.model.label.clone())).or_default();
            match (
                timeline.origin.source.recorded_by,
                call.billing,
                billed_from.map(|source| source.recorded_by),
            ) {
                (RecordedBy::Agent, Billing::Call | Billing::Remainder, None) => {
                    sums.0 = sums.0 + usage
                }
                // Another source has the calls that the stream left out, under no id that shows it.
                (RecordedBy::AgentOutput, Billing::Remainder, _) => {
                    dropped.extend(is_in_other_source.then_some(call.id))
                }
                (RecordedBy::AgentOutput, _, Some(RecordedBy::Agent))
                    if counted.insert(call.id) =>
                {
                    sums.1 = sums.1 + usage
                }
                (RecordedBy::AgentOutput, _, source) => {
                    is_in_other_source = source.is_some_and(RecordedBy::is_outside_the_agent)
                }
                _ => {}
            }
        }
    }
    for timeline in timelines.iter_mut().filter(|timeline| is_stream(timeline)) {
        for call in timeline
            .calls
            .iter_mut()
            .filter(|call| call.billing == Billing::Remainder && !call.is_repeat)
        {
            let (billed, printed) =
                on_disk.entry((timeline.origin.id.clone(), call.model.label.clone())).or_default();
            let (beyond, remainder) =
                (billed.saturating_sub(*printed), call.usage.unwrap_or_default());
            let rest = remainder.saturating_sub(beyond);
            *printed = *printed + remainder;
            call.usage = Some(rest);
            call.is_repeat = dropped.contains(&call.id) || (rest.prompt() == 0 && rest.output == 0);
        }
    }
}

/// An agent's span sums up its calls' spans, which may be in another file.
fn drop_sums_of_known_calls(timelines: &mut [Timeline]) {
    let calls = timelines.iter().flat_map(|timeline| &timeline.calls);
    let known = calls.filter(|call| call.billing.is_one_call() && call.usage.is_some());
    let traces: FxHashSet<_> = known.filter_map(|call| call.trace).collect();
    for call in timelines.iter_mut().flat_map(|timeline| &mut timeline.calls) {
        if call.billing == Billing::Sum && call.trace.is_some_and(|trace| traces.contains(&trace)) {
            call.billing = Billing::Free;
        }
    }
}
