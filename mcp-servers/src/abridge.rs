//! Keeps a description near 8 KB, for REST and GraphQL alike. Whatever is left out is named, with
//! the way to ask for it.

use std::hash::Hash;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use toolcost_text::excerpt;

use crate::text::comment;

/// For the blocks. The names of what is left out come on top.
const ROOM: usize = 7500;
/// With less room than this, a block that was asked for waits for a call of its own.
const LEAST_ROOM: usize = 1500;
const MAX_NAMES_BYTES: usize = 1200;
const HEADING_BYTES: usize = 400;
const VARIANT_MARK: &str = "__";

/// How much of each entry is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Detail {
    comment_bytes: usize,
    /// How many levels of objects without a name are written out.
    pub(crate) nesting: usize,
    /// How many values of an enum, or members of a union, are listed.
    choices: usize,
}

impl Detail {
    pub(crate) const FULL: Self =
        Self { comment_bytes: usize::MAX, nesting: usize::MAX, choices: usize::MAX };
    /// The shortest. At this detail a block lists its entries one by one, so that some can be left out.
    pub(crate) const LEAST: Self = Self { comment_bytes: 0, nesting: 0, choices: 6 };
    const ALL: [Self; 5] = [
        Self::FULL,
        Self { comment_bytes: 120, nesting: 2, choices: 24 },
        Self { comment_bytes: 60, nesting: 1, choices: 12 },
        Self { comment_bytes: 0, nesting: 1, choices: 12 },
        Self::LEAST,
    ];

    /// The comment of an entry.
    pub(crate) fn comment(self, text: &str) -> String {
        if self.comment_bytes == 0 {
            String::new()
        } else {
            comment(&excerpt(text, self.comment_bytes))
        }
    }

    /// The comment of a whole block, which is never dropped.
    pub(crate) fn heading(self, text: &str) -> String {
        comment(&excerpt(text, self.comment_bytes.max(HEADING_BYTES)))
    }

    /// The first of the choices, and how many more there are.
    pub(crate) fn some_of(self, mut choices: Vec<String>) -> Vec<String> {
        if choices.len() > self.choices.saturating_add(1) {
            let more = choices.split_off(self.choices).len();
            choices.push(format!("…{more} more"));
        }
        choices
    }
}

/// An operation, a schema or a type as text. `S` identifies one.
pub(crate) struct Block<S> {
    pub(crate) head: String,
    pub(crate) entries: Vec<BlockEntry<S>>,
    /// The last lines, each after a line break.
    pub(crate) tail: String,
    /// What the head names.
    pub(crate) mentions: Vec<S>,
}

/// A parameter, a field or a value.
pub(crate) struct BlockEntry<S> {
    pub(crate) name: String,
    pub(crate) text: String,
    /// Whether it is among the last to be left out.
    pub(crate) is_needed: bool,
    pub(crate) mentions: Vec<S>,
}

impl<S> Block<S> {
    pub(crate) fn line(head: String, mentions: Vec<S>) -> Self {
        Self { head, entries: Vec::new(), tail: String::new(), mentions }
    }

    pub(crate) fn text(&self) -> String {
        let mut lines =
            std::iter::once(&self.head).chain(self.entries.iter().map(|entry| &entry.text));
        lines.join("\n") + &self.tail
    }

    pub(crate) fn into_mentions(self) -> impl Iterator<Item = S> {
        self.mentions.into_iter().chain(self.entries.into_iter().flat_map(|entry| entry.mentions))
    }

    /// Keeps as many entries as leave room for the names of the others.
    fn leave_out_entries(&mut self, room: usize) {
        let room = room.saturating_sub(self.head.len() + self.tail.len());
        let name_bytes = |entry: &BlockEntry<S>| entry.name.len() + 2;
        let all_names: usize = self.entries.iter().map(name_bytes).sum();
        let mut spare = room.saturating_sub(all_names).max(room / 4);
        // Filters come in families, such as `name` and `name__contains`, whose first explains the rest.
        let is_variant =
            |entry: &BlockEntry<S>| !entry.is_needed && entry.name.contains(VARIANT_MARK);
        let by_need = self.entries.iter().enumerate().sorted_by_key(|(_, entry)| !entry.is_needed);
        let mut is_kept = vec![false; self.entries.len()];
        for (position, entry) in by_need.filter(|(_, entry)| !is_variant(entry)) {
            let added = (entry.text.len() + 1).saturating_sub(name_bytes(entry));
            if let Some(rest) = spare.checked_sub(added) {
                (spare, is_kept[position]) = (rest, true);
            }
        }
        let mut is_kept = is_kept.into_iter();
        let (kept, others): (Vec<_>, Vec<_>) =
            self.entries.drain(..).partition(|_| is_kept.next().unwrap_or_default());
        if !others.is_empty() {
            let room = room.saturating_sub(kept.iter().map(|entry| entry.text.len() + 1).sum());
            let is_crowded = others.iter().map(name_bytes).sum::<usize>() > room;
            let names =
                others.into_iter().sorted_by_key(is_variant).map(|entry| entry.name).collect_vec();
            let names = if is_crowded { in_families(&names) } else { names };
            self.tail.insert_str(0, &format!("\n  # Left out: {}", listed(names, room)));
        }
        self.entries = kept;
    }
}

/// The names, with `id__gt` and `id__lt` as `id__{gt,lt}`.
fn in_families(names: &[String]) -> Vec<String> {
    let mut families = IndexMap::<_, Vec<_>>::new();
    for name in names {
        let start = name.find(VARIANT_MARK).map_or(name.len(), |at| at + VARIANT_MARK.len());
        families.entry(&name[..start]).or_default().push(&name[start..]);
    }
    let written = families.into_iter().map(|(family, endings)| match endings.as_slice() {
        [only] => format!("{family}{only}"),
        several => format!("{family}{{{}}}", several.join(",")),
    });
    written.collect()
}

/// Which entries of a block are asked for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Ask {
    /// As many as fit.
    Usual,
    /// `Name.*`: all of them in full, however long.
    Whole,
    /// `Name.prefix*`.
    Starting(String),
}

impl Ask {
    /// A name without its wildcard, and what the wildcard asks for.
    pub(crate) fn parse(name: &str) -> (&str, Self) {
        match name.strip_suffix('*').and_then(|rest| rest.rsplit_once('.')) {
            Some((owner, "")) => (owner, Self::Whole),
            Some((owner, prefix)) => (owner, Self::Starting(prefix.into())),
            None => (name, Self::Usual),
        }
    }
}

/// The operations, schemas or types of one API.
pub(crate) trait Subjects {
    type Subject: Clone + Eq + Hash;
    /// What stands between two blocks.
    const SEPARATOR: &str;

    /// The name by which it is asked for.
    fn name(&self, subject: &Self::Subject) -> String;

    fn block(&self, subject: &Self::Subject, detail: Detail) -> Block<Self::Subject>;
}

/// What was asked for, and then what that mentions, nearest first.
pub(crate) fn describe<A: Subjects>(api: &A, asked: &[(A::Subject, Ask)]) -> String {
    let asked = asked.iter().unique().collect_vec();
    let share = (ROOM / asked.len().max(1)).max(LEAST_ROOM);
    let claims =
        asked.iter().map(|(subject, _)| api.block(subject, Detail::FULL).text().len().min(share));
    let claims = claims.collect_vec();
    let mut page = Page {
        api,
        blocks: IndexSet::new(),
        bytes: 0,
        known: IndexSet::new(),
        unshown: IndexSet::new(),
    };
    page.known.extend(asked.iter().map(|(subject, _)| subject.clone()));
    let mut next = page.known.len();

    for (position, (subject, ask)) in asked.into_iter().enumerate() {
        let left = ROOM.saturating_sub(page.bytes);
        let room = left.saturating_sub(claims[position + 1..].iter().sum()).max(share.min(left));
        let block = match ask {
            Ask::Whole => Some(api.block(subject, Detail::FULL)),
            _ => page
                .fitting(subject, ask, room)
                .or_else(|| (room >= LEAST_ROOM).then(|| page.cut(subject, ask, room))),
        };
        page.add(subject, block);
    }
    while let Some(subject) = page.known.get_index(next).cloned() {
        let block = page.fitting(&subject, &Ask::Usual, ROOM.saturating_sub(page.bytes));
        page.add(&subject, block);
        next += 1;
    }
    let Page { blocks, unshown, .. } = page;
    let rest = (!unshown.is_empty()).then(|| {
        format!(
            "# Not shown; ask for any by name: {}",
            listed(unshown.into_iter().collect(), MAX_NAMES_BYTES)
        )
    });
    blocks.into_iter().chain(rest).join(A::SEPARATOR)
}

struct Page<'a, A: Subjects> {
    api: &'a A,
    blocks: IndexSet<String>,
    bytes: usize,
    /// What was asked for or has been mentioned, in that order.
    known: IndexSet<A::Subject>,
    unshown: IndexSet<String>,
}

impl<A: Subjects> Page<'_, A> {
    fn add(&mut self, subject: &A::Subject, block: Option<Block<A::Subject>>) {
        let Some(block) = block else {
            self.unshown.insert(self.api.name(subject));
            return;
        };
        let text = block.text();
        let length = text.len() + A::SEPARATOR.len();
        self.bytes += if self.blocks.insert(text) { length } else { 0 };
        self.known.extend(block.into_mentions());
    }

    /// The fullest form that has all the entries asked for and fits.
    fn fitting(&self, subject: &A::Subject, ask: &Ask, room: usize) -> Option<Block<A::Subject>> {
        Detail::ALL.into_iter().find_map(|detail| {
            let mut block = self.selected(subject, ask, detail);
            if detail != Detail::FULL {
                block.tail += &self.how_to_get_more(subject);
            }
            let is_answer = *ask == Ask::Usual || !block.entries.is_empty();
            (is_answer && block.text().len() <= room).then_some(block)
        })
    }

    /// The shortest form, without the entries for which there is no room.
    fn cut(&self, subject: &A::Subject, ask: &Ask, room: usize) -> Block<A::Subject> {
        let mut block = self.selected(subject, ask, Detail::LEAST);
        if let Ask::Starting(prefix) = ask
            && block.entries.is_empty()
        {
            let names =
                self.api.block(subject, Detail::LEAST).entries.into_iter().map(|entry| entry.name);
            let (name, prefix) = (self.api.name(subject), excerpt(prefix, 80));
            let names =
                Some(listed(names.collect(), MAX_NAMES_BYTES)).filter(|names| !names.is_empty());
            let names = names.as_deref().unwrap_or("none");
            return Block::line(
                format!("# No entry of {name} starts with {prefix:?}. It has: {names}"),
                Vec::new(),
            );
        }
        block.head.truncate(block.head.floor_char_boundary(room / 2));
        block.tail += &self.how_to_get_more(subject);
        block.leave_out_entries(room);
        block
    }

    fn selected(&self, subject: &A::Subject, ask: &Ask, detail: Detail) -> Block<A::Subject> {
        let mut block = self.api.block(subject, detail);
        if let Ask::Starting(prefix) = ask {
            block.entries.retain(|entry| entry.name.starts_with(prefix));
        }
        block
    }

    fn how_to_get_more(&self, subject: &A::Subject) -> String {
        let name = self.api.name(subject);
        format!(
            "\n# Shortened. Ask for {name}.NAME (one entry in full, and .NAME again inside it), {name}.PREFIX* (some) or {name}.* (all)."
        )
    }
}

/// As many names as fit, and the number of the rest.
fn listed(names: Vec<String>, room: usize) -> String {
    let ends = names.iter().scan(0, |bytes, name| {
        *bytes += name.len() + 2;
        Some(*bytes)
    });
    let fitting = ends.take_while(|bytes| *bytes <= room).count();
    let more = (fitting < names.len()).then(|| format!("and {} more", names.len() - fitting));
    names.into_iter().take(fitting).chain(more).join(", ")
}
