//! Means, ratios and their intervals.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const RESAMPLES: usize = 2000;

/// A mean, with the sample's standard deviation where there are two values or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub mean: f64,
    pub deviation: Option<f64>,
}

impl Spread {
    pub fn of(values: &[f64]) -> Option<Self> {
        if let Ok(&only) = values.iter().all_equal_value() {
            return Some(Self { mean: only, deviation: (values.len() > 1).then_some(0.0) });
        }
        let mean = mean(values.iter().copied())?;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Self { mean, deviation: Some((squares / (values.len() - 1) as f64).sqrt()) })
    }
}

/// A ratio, with its 95% interval where the runs varied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

/// One task's figures for the two sides of a ratio: by seed, each side's repetitions.
pub(super) type Paired = BTreeMap<u64, [Vec<f64>; 2]>;

pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) =
        values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// `None` for no values, or if one is unknown or not above zero.
pub(super) fn geometric_mean(values: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
    let logs: Option<Vec<f64>> =
        values.into_iter().map(|value| value.filter(|value| *value > 0.0).map(f64::ln)).collect();
    mean(logs?).map(f64::exp)
}

/// The geometric mean of the tasks' ratios, so that no task weighs more for being large.
///
/// The interval is a paired bootstrap. Seeds are redrawn once for both sides and all tasks, then
/// each side's repetitions within a seed. Tasks are not redrawn: they are the question.
pub(super) fn ratio(tasks: &[Paired]) -> Option<Estimate> {
    let seeds = tasks.iter().flat_map(|task| task.keys().copied()).sorted().dedup().collect_vec();
    let value = ratio_on(tasks, &seeds, &mut |reps| reps.to_vec())?;
    let varies = |task: &Paired| {
        (0..2).any(|side| !task.values().flat_map(|sides| &sides[side]).all_equal())
    };
    if !tasks.iter().any(varies) {
        return Some(Estimate { value, interval: None });
    }
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let resample = |_| {
        let seeds = redraw(&seeds, &mut random);
        ratio_on(tasks, &seeds, &mut |reps| redraw(reps, &mut random))
    };
    let ratios = (0..RESAMPLES).filter_map(resample).sorted_by(f64::total_cmp).collect_vec();
    let tail = ratios.len() / 40;
    let interval =
        ratios.get(tail).zip(ratios.iter().nth_back(tail)).map(|(low, high)| (*low, *high));
    Some(Estimate { value, interval: interval.filter(|(low, high)| high / low > 1.0 + 1e-9) })
}

fn ratio_on(
    tasks: &[Paired],
    seeds: &[u64],
    pick: &mut dyn FnMut(&[f64]) -> Vec<f64>,
) -> Option<f64> {
    geometric_mean(tasks.iter().map(|task| {
        let [above, below] = [0, 1]
            .map(|side| mean(seeds.iter().filter_map(|seed| mean(pick(&task.get(seed)?[side])))));
        Some(above? / below.filter(|below| *below > 0.0)?)
    }))
}

/// Draws one fewer than there are, which undoes the bootstrap's narrowness on small samples.
fn redraw<T: Copy>(values: &[T], random: &mut ChaCha8Rng) -> Vec<T> {
    (0..values.len().saturating_sub(1).max(1))
        .filter_map(|_| values.choose(random).copied())
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    fn task(seeds: &[(&[f64], &[f64])]) -> Paired {
        (0..)
            .zip(seeds)
            .map(|(seed, (above, below))| (seed, [above.to_vec(), below.to_vec()]))
            .collect()
    }

    #[test]
    fn a_large_task_does_not_outweigh_a_small_one() {
        let estimate =
            ratio(&[task(&[(&[4.0], &[1.0])]), task(&[(&[1000.0], &[4000.0])])]).unwrap();
        assert!((estimate.value - 1.0).abs() < 1e-12, "{estimate:?}");
    }

    #[test]
    fn equal_repetitions_get_no_interval() {
        assert_eq!(ratio(&[task(&[(&[0.1, 0.1, 0.1], &[0.3, 0.3])])]).unwrap().interval, None);
        assert_eq!(Spread::of(&[0.1; 3]), Some(Spread { mean: 0.1, deviation: Some(0.0) }));
        assert_eq!(Spread::of(&[5.0]).unwrap().deviation, None);
        assert_eq!(Spread::of(&[2.0, 4.0, 6.0]), Some(Spread { mean: 4.0, deviation: Some(2.0) }));
    }

    #[test]
    fn seeds_are_paired() {
        let seeds = task(&[(&[1.0], &[2.1]), (&[100.0], &[200.0]), (&[10.0], &[19.0])]);
        let (low, high) = ratio(&[seeds]).unwrap().interval.unwrap();
        assert!(low > 0.47 && high < 0.53, "{low} {high}");
    }

    #[test]
    fn nothing_has_no_mean() {
        assert_eq!((ratio(&[]), Spread::of(&[]), geometric_mean([])), (None, None, None));
        assert_eq!(ratio(&[task(&[(&[1.0], &[0.0])])]), None);
    }

    #[test]
    fn the_interval_covers_the_true_ratio_about_as_often_as_it_says() {
        let mut random = ChaCha8Rng::seed_from_u64(7);
        let mut reps =
            |size: f64| (0..5).map(|_| size * random.random_range(0.5..1.5)).collect_vec();
        let covers = |_: &u32| {
            let tasks =
                [10.0, 500.0].map(|size| Paired::from([(1, [reps(size), reps(2.0 * size)])]));
            let (low, high) = ratio(&tasks).unwrap().interval.unwrap();
            (low..high).contains(&0.5)
        };
        let covered = (0..60).filter(covers).count();
        assert!((52..60).contains(&covered), "{covered} of 60");
    }
}
