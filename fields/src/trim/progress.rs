//! How much of an outlined result the model has read. Until it has read all, a write that repeats
//! the result's start would erase the rest.

use std::ops::Range;

/// What one part held of the whole result.
pub(crate) enum Extent {
    Bytes {
        range: Range<usize>,
        of: usize,
    },
    Items {
        range: Range<usize>,
        of: usize,
    },
    /// A search's matches, or a piece of one item.
    Other,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    bytes: Vec<Range<usize>>,
    items: Vec<Range<usize>>,
}

impl Progress {
    /// After an outline that showed so many records or lines.
    pub(crate) fn after_outline(shown: usize) -> Self {
        Self { bytes: Vec::new(), items: std::iter::once(0..shown).collect() }
    }

    /// Notes a part, and says whether all has now been read. Parts may come in any order.
    pub(crate) fn is_complete_with(&mut self, extent: Extent) -> bool {
        let (read, range, all) = match extent {
            Extent::Bytes { range, of } => (&mut self.bytes, range, of),
            Extent::Items { range, of } => (&mut self.items, range, of),
            Extent::Other => return false,
        };
        read.push(range);
        read.sort_by_key(|range| range.start);
        read.dedup_by(|later, earlier| {
            let touches = later.start <= earlier.end;
            earlier.end = if touches { earlier.end.max(later.end) } else { earlier.end };
            touches
        });
        read.first() == Some(&(0..all))
    }
}
