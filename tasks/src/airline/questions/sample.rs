//! Chooses the flights that a question is about, under guards that hold for any seed.

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use toolcost_field_spec::{Fixtures, Record};

use super::oracle::Oracle;
use super::question::{HUB, Topic};

/// From this size up, M1 includes a flight with no gate.
const MISSING_GATE_FROM: usize = 50;

pub(crate) fn sample<'a>(
    topic: Topic,
    n: usize,
    fixtures: &'a Fixtures,
    oracle: &Oracle<'a>,
) -> Result<Vec<&'a Record>, String> {
    let all = fixtures.records("Flight");
    let order = || shuffled(all, fixtures.config().seed, topic);
    let sample = match topic {
        Topic::Departures => departures(order(), n),
        Topic::CrewCheck => {
            let named_apart = |flight: &&Record| {
                oracle.pilots(flight).map(|(_, pilot)| pilot.text("name")).all_unique()
            };
            order().into_iter().filter(named_apart).take(n).collect()
        }
        Topic::Currency => with_minority(order(), n, |flight| !oracle.may_fly(flight)),
        Topic::Groundings => {
            let from_hub = all.iter().filter(|flight| flight.text("origin") == Some(HUB));
            from_hub.sorted_by_key(|flight| flight.time("scheduledDeparture")).take(n).collect()
        }
        Topic::Briefings => order().into_iter().take(n).collect(),
        Topic::CabinBases => with_minority(order(), n, |flight| oracle.shares_base(flight)),
    };
    if sample.len() < n {
        return Err(format!(
            "only {} flights fit the question; raise the data scale",
            sample.len()
        ));
    }
    if topic == Topic::Groundings
        && sample.iter().map(|flight| oracle.is_grounded(flight)).all_equal()
    {
        return Err("none or all of these flights are grounded; choose a size of 20 or more".into());
    }
    Ok(sample)
}

/// One order per seed and topic. A larger sample therefore extends a smaller one, as far as the
/// guards allow, and a sweep over N varies little else.
fn shuffled(flights: &[Record], seed: u64, topic: Topic) -> Vec<&Record> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(topic as u64);
    // The generator's output is portable; the algorithm of `shuffle` may change with `rand`.
    let ranked = flights.iter().map(|flight| (random.next_u64(), flight));
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, flight)| flight).collect()
}

/// Flights whose numbers are unique. The first has a gate, so that no answer is all nulls.
fn departures(order: Vec<&Record>, n: usize) -> Vec<&Record> {
    let has_gate = |flight: &&Record| flight.text("gate").is_some();
    let uses = order.iter().counts_by(|flight| flight.text("flightNumber"));
    let unique = order.iter().copied().filter(|flight| uses[&flight.text("flightNumber")] == 1);
    let mut candidates = unique.skip_while(|flight| !has_gate(flight));
    let mut sample = candidates.by_ref().take(n).collect_vec();
    if n >= MISSING_GATE_FROM && sample.iter().all(has_gate) {
        sample.pop();
        sample.extend(candidates.find(|flight| !has_gate(flight)));
    }
    sample
}

/// The first `n` flights, skipping only those that would leave the minority class at under a
/// fifth of the sample, or at half or more. Then no constant answer scores well.
fn with_minority<'a>(
    order: Vec<&'a Record>,
    n: usize,
    is_minority: impl Fn(&'a Record) -> bool,
) -> Vec<&'a Record> {
    let mut room = [n - n.div_ceil(5), (n - 1) / 2];
    let fits = |flight: &&'a Record| {
        let left = &mut room[usize::from(is_minority(flight))];
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    };
    order.into_iter().filter(fits).take(n).collect()
}
