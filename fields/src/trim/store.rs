//! The whole results that were trimmed lately.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::original::Original;

const MAX_BYTES: usize = 64 << 20;
const MAX_RESULTS: usize = 4000;

/// The oldest leave first.
#[derive(Debug, Default)]
pub struct Store(Mutex<Kept>);

#[derive(Debug, Default)]
struct Kept {
    originals: VecDeque<Arc<Original>>,
    bytes: usize,
}

impl Store {
    /// False if it is too large to keep, and so must not be trimmed.
    pub(super) fn keep(&self, original: Original) -> bool {
        if original.bytes() > MAX_BYTES / 2 {
            return false;
        }
        let Kept { originals, bytes } = &mut *self.0.lock();
        let same = originals.iter().position(|known| known.id == original.id);
        *bytes -= same.and_then(|at| originals.remove(at)).map_or(0, |old| old.bytes());
        *bytes += original.bytes();
        originals.push_back(original.into());
        while *bytes > MAX_BYTES || originals.len() > MAX_RESULTS {
            *bytes -= originals.pop_front().map_or(0, |old| old.bytes());
        }
        true
    }

    pub fn get(&self, id: &str) -> Option<Arc<Original>> {
        let kept = self.0.lock();
        kept.originals.iter().rfind(|original| original.id == id).cloned()
    }
}
