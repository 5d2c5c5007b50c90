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
    /// A larger result cannot be kept, and so must not be trimmed.
    pub const MAX_RESULT_BYTES: usize = MAX_BYTES / 2;

    pub fn keep(&self, original: Original) {
        let Kept { originals, bytes } = &mut *self.0.lock();
        let same = originals.iter().position(|known| known.id == original.id);
        *bytes -= same.and_then(|at| originals.remove(at)).map_or(0, |old| old.bytes());
        *bytes += original.bytes();
        originals.push_back(original.into());
        while originals.len() > 1 && (*bytes > MAX_BYTES || originals.len() > MAX_RESULTS) {
            *bytes -= originals.pop_front().map_or(0, |old| old.bytes());
        }
    }

    /// The latest first.
    pub(super) fn all(&self) -> Vec<Arc<Original>> {
        self.0.lock().originals.iter().rev().cloned().collect()
    }

    pub fn get(&self, id: &str) -> Option<Arc<Original>> {
        let kept = self.0.lock();
        kept.originals.iter().rfind(|original| original.id == id).cloned()
    }
}
