//! How much of an outlined result the model has read. Until it has read all, a write that repeats
//! the result's start would erase the rest.

use std::collections::HashMap;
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
    /// Some bytes of the item at `offset`, which is one of so many `items`.
    PieceOfItem {
        offset: usize,
        items: usize,
        range: Range<usize>,
        of: usize,
    },
    SearchMatches,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    bytes: Vec<Range<usize>>,
    items: Vec<Range<usize>>,
    /// The bytes of items that are too long for one part, by offset.
    pieces: HashMap<usize, Vec<Range<usize>>>,
}

impl Progress {
    /// After an outline that showed so many records or lines.
    pub(crate) fn after_outline(shown: usize) -> Self {
        Self { items: std::iter::once(0..shown).collect(), ..Self::default() }
    }

    /// Notes a part, and says whether all has now been read. Parts may come in any order.
    pub(crate) fn is_complete_with(&mut self, extent: Extent) -> bool {
        match extent {
            Extent::Bytes { range, of } => covers_all_with(&mut self.bytes, range, of),
            Extent::Items { range, of } => covers_all_with(&mut self.items, range, of),
            Extent::PieceOfItem { offset, items, range, of } => {
                covers_all_with(self.pieces.entry(offset).or_default(), range, of)
                    && covers_all_with(&mut self.items, offset..offset + 1, items)
            }
            Extent::SearchMatches => false,
        }
    }
}

/// Adds a range to those that were read, and says whether they now cover `0..all`.
fn covers_all_with(read: &mut Vec<Range<usize>>, range: Range<usize>, all: usize) -> bool {
    read.push(range);
    read.sort_by_key(|range| range.start);
    read.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        if touches {
            earlier.end = earlier.end.max(later.end);
        }
        touches
    });
    read.first() == Some(&(0..all))
}
