//! Folds the keys of a map, such as records by id, into one step of a field's path.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

/// What stands in a path for any key of a map.
/// The step of a path that stands for any key.
pub const ANY_KEY: &str = "*";
/// An object with more keys than this is a map, whatever they look like.
const MAX_FIELDS: usize = 256;
/// So is one with this many keys that nearly all hold a digit, as ids and dates do.
const LEAST_IDS: usize = 20;
const MAX_STEPS: usize = 128;

/// Each path's folded form, such as `byId.*.name`. It depends on the paths alone, so stored paths
/// fold as fresh ones do, and folding them again changes nothing.
pub fn folded_paths<'a>(paths: impl IntoIterator<Item = &'a str>) -> HashMap<&'a str, String> {
    let mut all = paths
        .into_iter()
        .map(|path| (path, path.splitn(MAX_STEPS, '.').collect_vec()))
        .collect_vec();
    fold(all.iter_mut().map(|(_, steps)| steps).collect(), 0);
    all.into_iter().map(|(path, steps)| (path, steps.join("."))).collect()
}

/// The sizes of fields, with those of a map's keys added up.
pub fn folded_sizes(sizes: &BTreeMap<String, u64>) -> BTreeMap<String, u64> {
    let folded = folded_paths(sizes.keys().map(String::as_str));
    let mut sums = BTreeMap::<_, u64>::new();
    for (path, size) in sizes {
        let sum = sums.entry(folded[path.as_str()].clone()).or_default();
        *sum = sum.saturating_add(*size);
    }
    sums
}

/// `paths` agree in their steps before `depth`.
fn fold(paths: Vec<&mut Vec<&str>>, depth: usize) {
    let deeper = paths.into_iter().filter(|steps| steps.len() > depth);
    let by_key = deeper.into_group_map_by(|steps| steps[depth]);
    let ids = by_key.keys().filter(|key| key.contains(|c: char| c.is_ascii_digit())).count();
    if by_key.len() > MAX_FIELDS || ids >= LEAST_IDS && 10 * ids >= 9 * by_key.len() {
        let mut all = by_key.into_values().flatten().collect_vec();
        all.iter_mut().for_each(|steps| steps[depth] = ANY_KEY);
        fold(all, depth + 1);
    } else {
        by_key.into_values().for_each(|group| fold(group, depth + 1));
    }
}
