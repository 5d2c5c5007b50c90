//! Any part of a result, within a limit.

use std::borrow::Cow;

use itertools::Itertools;

use super::items::{Items, Unit};
use crate::trim::progress::Extent;
use crate::trim::{EVERYTHING, Original};

/// What a remark on bytes says before the place at which the next part starts.
pub const NEXT_START: &str = "Next start: ";

/// For the remark, and for a part's end to move to the end of a value.
const RESERVED_BYTES: usize = 400;
const LEAST_ROOM: usize = 200;
const MOST_BYTES_MOVED: usize = 100;
/// A page where no `limit` is given. Dense JSON of 100 KB has more tokens than some agents accept.
const USUAL_PAGE_BYTES: usize = 20_000;
const MOST_MATCHES: usize = 20;

#[derive(Debug, Default)]
pub struct PartRequest {
    /// Empty for all.
    pub fields: Vec<String>,
    pub offset: Option<usize>,
    pub limit: Option<usize>,
    pub search: Option<String>,
    /// A place in bytes: in the item at `offset`, or else in the whole text.
    pub start: Option<usize>,
}

/// Some of the result, and what the model must know to go on. A whole result needs no remark.
pub struct Part {
    pub text: String,
    pub remark: Option<String>,
    /// The fields that the result does not have.
    pub missing: Vec<String>,
}

impl Original {
    pub fn part(&self, request: &PartRequest, max_bytes: usize) -> Part {
        let PartRequest { fields, offset, limit, search, start } = request;
        let is_whole = fields.is_empty() || fields.iter().any(|path| path == EVERYTHING);
        let (text, missing) = if is_whole {
            (Cow::from(&self.text), Vec::new())
        } else {
            let (parts, missing) = self.with_only(fields);
            (parts.text().into(), missing)
        };
        let room = max_bytes.saturating_sub(RESERVED_BYTES).max(LEAST_ROOM);
        let page = match (offset, limit, search, start) {
            (None, None, None, None) if text.len() <= room => {
                let extent = Extent::Bytes { range: 0..text.len(), of: text.len() };
                Page { text: text.into(), remark: None, extent }
            }
            (None, _, None, Some(start)) => bytes(&text, *start, room, ""),
            _ => {
                let items = Items::of(&text);
                let room_for_items =
                    if limit.is_some() { room } else { room.min(USUAL_PAGE_BYTES) };
                match (search, start, items.all.get(offset.unwrap_or(0))) {
                    (Some(words), ..) => {
                        let whole = (!is_whole)
                            .then(|| Items::of(&self.text))
                            .filter(|whole| whole.all.len() == items.all.len());
                        matches(
                            &items,
                            whole.as_ref().unwrap_or(&items),
                            words,
                            request,
                            room_for_items,
                        )
                    }
                    (_, Some(start), Some(_)) => {
                        item_bytes(&items, offset.unwrap_or(0), *start, room)
                    }
                    _ => page(&items, request, room_for_items, room),
                }
            }
        };
        if is_whole && self.progress.lock().is_complete_with(page.extent) {
            self.start.lock().clear();
            self.note_recovered(EVERYTHING);
        }
        Part { text: page.text, remark: page.remark, missing }
    }
}

struct Page {
    text: String,
    remark: Option<String>,
    extent: Extent,
}

/// A piece of one record or line.
fn item_bytes(items: &Items, offset: usize, start: usize, room: usize) -> Page {
    let page = bytes(&items.all[offset], start, room, &format!(" of the item at offset {offset}"));
    let extent = match page.extent {
        Extent::Bytes { range, of } => {
            Extent::PieceOfItem { offset, items: items.all.len(), range, of }
        }
        other => other,
    };
    Page { extent, ..page }
}

/// Parts that start `room` apart fit together, so all can be asked for at once.
fn bytes(text: &str, start: usize, room: usize, within: &str) -> Page {
    let boundary = |at: usize| match text.floor_char_boundary(at) {
        at if at == text.len() => at,
        at => text[..at]
            .rfind([',', '\n'])
            .map(|found| found + 1)
            .filter(|found| at - found < MOST_BYTES_MOVED)
            .unwrap_or(at),
    };
    let next = start.saturating_add(room);
    let (from, to) = (boundary(start), boundary(next));
    let more =
        if to < text.len() { format!("{NEXT_START}{next}") } else { "That is the end.".into() };
    let remark = format!("[Bytes {from} to {to} of {}{within}. {more}]", text.len());
    Page {
        text: text[from..to].into(),
        remark: Some(remark),
        extent: Extent::Bytes { range: from..to, of: text.len() },
    }
}

fn page(items: &Items, request: &PartRequest, room: usize, room_for_one: usize) -> Page {
    let (all, noun) = (items.all.len(), items.noun());
    let first = request.offset.unwrap_or(0).min(all);
    let wanted = first..all.min(first.saturating_add(request.limit.unwrap_or(all).max(1)));
    let count =
        items.fitting(wanted.clone(), room).max(items.fitting(wanted.take(1), room_for_one));
    if count == 0 && first < all {
        return item_bytes(items, first, 0, room_for_one);
    }
    let end = first + count;
    let more = if end < all { format!("Next offset: {end}") } else { "That is the end.".into() };
    let within = items
        .place
        .as_ref()
        .filter(|place| !place.path.is_empty())
        .map(|place| format!(" in {}", place.path));
    let remark = format!(
        "[{count} of the {all} {noun}{:.100}, from offset {first}. {more}]",
        within.unwrap_or_default()
    );
    Page {
        text: items.joined(first..end),
        remark: Some(remark),
        extent: Extent::Items { range: first..end, of: all },
    }
}

/// The items that hold these words in any case. `searched` has the same items with all their fields.
fn matches(
    items: &Items,
    searched: &Items,
    words: &str,
    request: &PartRequest,
    room: usize,
) -> Page {
    let lower = words.to_lowercase();
    // In a record, the words are spelled as JSON spells them.
    let escaped = serde_json::Value::from(lower.as_str()).to_string();
    let spellings = [lower.as_str(), &escaped[1..escaped.len() - 1]];
    let place_in = |item: &str| {
        let item = item.to_lowercase();
        spellings.iter().find_map(|words| item.find(words))
    };
    let found = searched.all.iter().positions(|item| place_in(item).is_some()).collect_vec();
    let total = format!("{} of the {} {} match.", found.len(), items.all.len(), items.noun());
    let found = &found[found.partition_point(|at| *at < request.offset.unwrap_or(0))..];
    let wanted =
        found.iter().copied().take(request.limit.unwrap_or(MOST_MATCHES).clamp(1, MOST_MATCHES));
    let count = items.fitting(wanted, room);
    let (text, shown) = match found.first() {
        Some(&long) if count == 0 => {
            let start = place_in(&items.all[long]).unwrap_or(0).saturating_sub(room / 2);
            let part = item_bytes(items, long, start, room);
            (part.text, part.remark.unwrap_or_default().trim_matches(['[', ']']).to_owned())
        }
        Some(_) => (
            items.joined(found[..count].iter().copied()),
            format!("These are at the offsets {}.", found[..count].iter().join(", ")),
        ),
        None => (if items.unit == Unit::Records { "[]" } else { "" }.into(), String::new()),
    };
    let more =
        found.get(count.max(1)).map(|next| format!(" Next offset: {next}")).unwrap_or_default();
    Page {
        text,
        remark: Some(format!("[{}{more}]", format!("{total} {shown}").trim_end())),
        extent: Extent::SearchMatches,
    }
}
