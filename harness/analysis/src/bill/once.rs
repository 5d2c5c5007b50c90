//! Chooses, for each call that several files hold, the one that is billed.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::SignedDuration;
use rustc_hash::{FxHashMap, FxHashSet};

use super::thread::{Call, Thread};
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
    drop_remainders(threads, &repeats);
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
    let is_second_hand = |source| {
        matches!(source, Source::Run | Source::Proxy | Source::Atif | Source::OpenTelemetry)
    };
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

/// What a stream's closing figures add is in the fuller record of the same calls, if there is one.
fn drop_remainders(threads: &mut [Thread], repeats: &[(Place, Source)]) {
    let elsewhere = repeats.iter().filter(|(_, billed)| *billed != Source::ClaudeCodeStream);
    let elsewhere: FxHashSet<_> = elsewhere.map(|(place, _)| *place).collect();
    let on_disk = threads.iter().filter(|thread| thread.origin.source == Source::ClaudeCode);
    let on_disk: FxHashSet<_> = on_disk.map(|thread| thread.origin.id.clone()).collect();
    let mut dropped = FxHashSet::default();
    for (at, thread) in threads
        .iter()
        .enumerate()
        .filter(|(_, thread)| thread.origin.source == Source::ClaudeCodeStream)
    {
        let mut is_covered = on_disk.contains(&thread.origin.id);
        for (index, call) in thread.calls.iter().enumerate() {
            match call.billing {
                Billing::Remainder => dropped.extend(is_covered.then_some(call.id)),
                _ => is_covered = elsewhere.contains(&(at, index)),
            }
        }
    }
    let calls = threads.iter_mut().flat_map(|thread| &mut thread.calls);
    calls.filter(|call| dropped.contains(&call.id)).for_each(|call| call.is_repeat = true);
}
