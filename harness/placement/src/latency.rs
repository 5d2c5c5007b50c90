//! Percentiles of paired timings, and an interval on their differences.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const RESAMPLES: usize = 1000;

/// By nearest rank, so it is always a value that was measured.
pub(super) fn percentile(values: impl IntoIterator<Item = f64>, percent: f64) -> Option<f64> {
    let mut values = values.into_iter().collect_vec();
    let rank = (values.len() as f64 * percent / 100.0).ceil() as usize;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(rank.max(1) - 1, f64::total_cmp).1)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Difference {
    pub(super) value: f64,
    /// The 95% interval.
    pub(super) low: f64,
    pub(super) high: f64,
}

/// The first side's percentile less the second's. The bootstrap redraws whole pairs, so what the
/// two calls of a conversation share does not widen the interval.
pub(super) fn difference(pairs: &[(f64, f64)], percent: f64) -> Option<Difference> {
    let of = |pairs: &[(f64, f64)]| {
        Some(
            percentile(pairs.iter().map(|pair| pair.0), percent)?
                - percentile(pairs.iter().map(|pair| pair.1), percent)?,
        )
    };
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut redraw =
        || pairs.iter().filter_map(|_| pairs.choose(&mut random).copied()).collect_vec();
    let redrawn = (0..RESAMPLES).filter_map(|_| of(&redraw())).collect_vec();
    Some(Difference {
        value: of(pairs)?,
        low: percentile(redrawn.clone(), 2.5)?,
        high: percentile(redrawn, 97.5)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let of = |percent| percentile((1..=140).rev().map(f64::from), percent);
        assert_eq!([of(50.0), of(95.0), of(99.0)], [Some(70.0), Some(133.0), Some(139.0)]);
        assert_eq!((percentile([], 50.0), difference(&[], 50.0)), (None, None));
    }

    #[test]
    fn pairing_finds_a_small_step_under_large_shared_noise() {
        let noise = |at: u32| f64::from(at * 37 % 140);
        let shifted = (0..140).map(|at| (noise(at) + 0.5, noise(at))).collect_vec();
        assert_eq!(
            difference(&shifted, 50.0),
            Some(Difference { value: 0.5, low: 0.5, high: 0.5 })
        );

        let unrelated = (0..140).map(|at| (noise(at), f64::from(at))).collect_vec();
        let Difference { low, high, .. } = difference(&unrelated, 50.0).unwrap();
        assert!(low < -5.0 && high > 5.0, "{low} {high}");
    }
}
