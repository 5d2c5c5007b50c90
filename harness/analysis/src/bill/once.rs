//! Chooses, for each call that several files hold, the one that is billed.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::SignedDuration;
use rustc_hash::{FxHashMap, FxHashSet};
use toolcost_proxy::Usage;

use super::call::Call;
use super::thread::Thread;
use crate::conversation::{Billing, Source};

/// Two sources may give one call times so far apart, as one notes its start and one its end.
const SAME_TIME: SignedDuration = SignedDuration::from_mins(10);

/// A thread, and a call in it.
type Place = (usize, usize);

pub(super) fn mark_repeats(threads: &mut [Thread]) {
    // Of equal records, a conversation's own come before those of its forks, which go on longer.
    let order = (0..threads.len()).sorted_by_cached_key(|at| {
        let Thread { origin, calls, .. } = &threads[*at];
        (
            origin.source,
            calls.last().and_then(|call| call.time),
            origin.id.clone(),
            Reverse(calls.len()),
        )
    });
    let order = order.collect_vec();
    let places =
        order.iter().flat_map(|&at| (0..threads[at].calls.len()).map(move |call| (at, call)));
    let places =
        places.filter(|place| call(threads, *place).billing != Billing::Free).collect_vec();

    let mut repeats = by_id(threads, &places);
    mark(threads, &repeats);
    let alike = by_usage(threads, &places);
    mark(threads, &alike);
    repeats.extend(alike);
    lower_remainders(threads, &repeats);
    drop_sums_of_known_calls(threads);
}

fn call(threads: &[Thread], (thread, call): Place) -> &Call {
    &threads[thread].calls[call]
}

fn mark(threads: &mut [Thread], repeats: &[(Place, Source)]) {
    for ((thread, call), _) in repeats {
        threads[*thread].calls[*call].is_repeat = true;
    }
}

/// Each repeat, with the source that is billed for it.
fn by_id(threads: &[Thread], places: &[Place]) -> Vec<(Place, Source)> {
    let worth = |place: Place| {
        let Call { billing, usage, .. } = call(threads, place);
        let source = Reverse(threads[place.0].origin.source);
        (
            usage.is_some(),
            source,
            *billing != Billing::Stub,
            usage.map(|usage| usage.output),
            *billing != Billing::Copy,
        )
    };
    let mut best = FxHashMap::default();
    for place in places {
        let known = best.entry(call(threads, *place).id).or_insert(*place);
        if worth(*place) > worth(*known) {
            *known = *place;
        }
    }
    let billed = places.iter().map(|place| (*place, best[&call(threads, *place).id]));
    billed
        .filter(|(place, best)| place != best)
        .map(|(place, best)| (place, threads[best.0].origin.source))
        .collect()
}

/// A proxy's log and a converted trajectory have no ids in common with the agent's own file. There
/// a call is known by its usage and its time. `places` has the better sources first.
fn by_usage(threads: &[Thread], places: &[Place]) -> Vec<(Place, Source)> {
    let source = |place: Place| threads[place.0].origin.source;
    if !threads.iter().any(|thread| is_second_hand(thread.origin.source)) {
        return Vec::new();
    }
    let mut billed = FxHashMap::<_, Vec<Place>>::default();
    let (mut matched, mut repeats) = (FxHashSet::default(), Vec::new());
    for &place in places {
        let own = call(threads, place);
        let is_candidate =
            !own.is_repeat && own.billing.is_one_call() && !threads[place.0].is_modelled;
        let Some((usage, time)) = own.usage.zip(own.time).filter(|_| is_candidate) else {
            continue;
        };
        let alike = billed.entry((usage.prompt(), usage.cache_read.unwrap_or(0))).or_default();
        let is_same = |other: &&Place| {
            let Call { usage: theirs, time: then, .. } = call(threads, **other);
            let sources = [source(**other), source(place)];
            sources.into_iter().any(is_second_hand)
                && (sources[1] == Source::ClaudeCodeStream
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
                repeats.push((place, source(other)));
            }
            None => alike.push(place),
        }
    }
    repeats
}

/// Some or all of what a stream's closing figures add is in the fuller record of the same calls.
fn lower_remainders(threads: &mut [Thread], repeats: &[(Place, Source)]) {
    let is_stream = |thread: &Thread| thread.origin.source == Source::ClaudeCodeStream;
    let streams: FxHashSet<_> =
        threads.iter().filter(|thread| is_stream(thread)).map(|thread| &thread.origin.id).collect();
    let seen_elsewhere: FxHashSet<_> = (repeats.iter())
        .filter(|((at, _), source)| is_stream(&threads[*at]) && is_second_hand(*source))
        .map(|((at, _), _)| &threads[*at].origin.id)
        .collect();
    let repeats: FxHashMap<_, _> = repeats.iter().copied().collect();
    // For each conversation and model: what its files on disk bill, and the stream's lines of that.
    let mut on_disk = FxHashMap::<_, (Usage, Usage)>::default();
    let (mut counted, mut dropped) = (FxHashSet::default(), FxHashSet::default());
    for (at, thread) in
        threads.iter().enumerate().filter(|(_, thread)| streams.contains(&thread.origin.id))
    {
        // A stream that only compacts shows no call, so the conversation's other streams decide.
        let mut is_in_other_source = seen_elsewhere.contains(&thread.origin.id);
        for (index, call) in thread.calls.iter().enumerate() {
            let (usage, billed_from) = (call.usage.unwrap_or_default(), repeats.get(&(at, index)));
            let sums = on_disk.entry((thread.origin.id.clone(), call.model.clone())).or_default();
            match (thread.origin.source, call.billing, billed_from) {
                (Source::ClaudeCode, Billing::Call, None) => sums.0 = sums.0 + usage,
                // Another source has the calls that the stream left out, under no id that shows it.
                (Source::ClaudeCodeStream, Billing::Remainder, _) => {
                    dropped.extend(is_in_other_source.then_some(call.id))
                }
                (Source::ClaudeCodeStream, _, Some(Source::ClaudeCode))
                    if counted.insert(call.id) =>
                {
                    sums.1 = sums.1 + usage
                }
                (Source::ClaudeCodeStream, _, source) => {
                    is_in_other_source = source.copied().is_some_and(is_second_hand)
                }
                _ => {}
            }
        }
    }
    for thread in threads.iter_mut().filter(|thread| is_stream(thread)) {
        for call in thread
            .calls
            .iter_mut()
            .filter(|call| call.billing == Billing::Remainder && !call.is_repeat)
        {
            let (billed, printed) =
                on_disk.entry((thread.origin.id.clone(), call.model.clone())).or_default();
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
fn drop_sums_of_known_calls(threads: &mut [Thread]) {
    let calls = threads.iter().flat_map(|thread| &thread.calls);
    let known = calls.filter(|call| call.billing.is_one_call() && call.usage.is_some());
    let traces: FxHashSet<_> = known.filter_map(|call| call.trace).collect();
    for call in threads.iter_mut().flat_map(|thread| &mut thread.calls) {
        if call.billing == Billing::Sum && call.trace.is_some_and(|trace| traces.contains(&trace)) {
            call.billing = Billing::Free;
        }
    }
}

fn is_second_hand(source: Source) -> bool {
    matches!(source, Source::Run | Source::Proxy | Source::Atif | Source::OpenTelemetry)
}
