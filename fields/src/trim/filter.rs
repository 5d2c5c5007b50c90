//! Takes the fields that a rule withholds out of a result.
//!
//! The objects that one path leads to are filtered together, since what passes depends on what the
//! other records have.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::asked::Asked;
use super::bulk::{Position, has_value};
use super::known_names::{is_failure, is_own_id, is_paging};
use super::paths::Paths;
use crate::decode::ANY_KEY;
use crate::decode::json::{Json, Member};

type Object<'v, 'a> = &'v mut Vec<Member<'a>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Keep,
    Drop,
    /// Keeps the paths that the model chose. Of the rest, only what may tell of a failure or a page.
    Select,
    /// Keeps the paths and the ids beside them, and protects nothing else.
    Recover,
}

/// The bytes that were withheld, by path.
#[derive(Default)]
pub(super) struct Withheld<'a> {
    bytes: usize,
    inner: IndexMap<Cow<'a, str>, Self, FxBuildHasher>,
}

impl Withheld<'_> {
    /// The largest first.
    pub(super) fn paths(&self) -> Vec<String> {
        let mut paths = Vec::new();
        self.add_paths("", &mut paths);
        paths.sort_by_key(|(_, bytes)| std::cmp::Reverse(*bytes));
        paths.into_iter().map(|(path, _)| path).collect()
    }

    fn add_paths(&self, prefix: &str, paths: &mut Vec<(String, usize)>) {
        for (name, inner) in &self.inner {
            paths.extend((inner.bytes > 0).then(|| (format!("{prefix}{name}"), inner.bytes)));
            if !inner.inner.is_empty() {
                inner.add_paths(&format!("{prefix}{name}."), paths);
            }
        }
    }
}

/// One key of the objects that are filtered together.
struct Field<'a, 'p> {
    /// Its step in a path: its name, or `*` if only that matched it.
    step: Cow<'a, str>,
    fate: Fate<'p>,
    /// How many of the objects have a value for it.
    filled: usize,
    /// How many have it at all.
    present: usize,
}

enum Fate<'p> {
    Keep,
    /// The rule's paths go on inside it, from these places.
    Enter(Vec<&'p Paths>),
    /// All but what always passes.
    Withhold(Known),
}

/// What a field's name says of it.
#[derive(Clone, Copy)]
enum Known {
    Failure,
    Paging,
    Nothing,
}

impl Known {
    fn from_name(name: &str) -> Self {
        match name {
            _ if is_failure(name) => Self::Failure,
            _ if is_paging(name) => Self::Paging,
            _ => Self::Nothing,
        }
    }

    fn protects(self, value: &Json, position: Position) -> bool {
        match self {
            Self::Failure => has_value(value),
            Self::Paging => !position.is_in_list(),
            Self::Nothing => false,
        }
    }
}

pub(super) struct Filter<'r> {
    mode: Mode,
    /// A flag for each of the rule's paths.
    matched: &'r [AtomicBool],
    /// The names that the caller asked for, each with whether a kept object has it.
    asked: Vec<(&'r str, bool)>,
    /// Those of them that only a withheld object can have.
    asked_deeper: Vec<&'r str>,
    /// Whether any of the rule's paths is in the value.
    pub(super) has_matched: bool,
}

impl<'r> Filter<'r> {
    pub(super) fn new(mode: Mode, matched: &'r [AtomicBool], asked: &'r Asked) -> Self {
        let asked_deeper = asked.nested.iter().map(String::as_str).collect();
        let asked = asked.names.iter().map(|name| (name.as_str(), false)).collect();
        Self { mode, matched, asked, asked_deeper, has_matched: false }
    }

    /// Filters the values of one result, whose text is given too.
    pub(super) fn apply<'a>(
        &mut self,
        values: Vec<&mut Json<'a>>,
        paths: &Paths,
        text: &str,
    ) -> Withheld<'a> {
        if !self.asked.is_empty() {
            values.iter().for_each(|value| self.find_asked(value, &[paths]));
            let deeper = self
                .asked
                .iter()
                .filter(|(name, is_found)| !is_found && text.contains(&format!("\"{name}\"")));
            self.asked_deeper.extend(deeper.map(|(name, _)| *name));
        }
        let mut withheld = Withheld::default();
        self.filter(values, &[paths], true, &mut withheld);
        withheld
    }

    /// `fields=id` means the id of the record, if it has one, and not that of everything in it.
    fn find_asked(&mut self, value: &Json, places: &[&Paths]) {
        match value {
            Json::List(items) => {
                items.iter().take(1).for_each(|item| self.find_asked(item, places))
            }
            Json::Object(members) => {
                for member in members {
                    let name = member.name();
                    self.asked.iter_mut().for_each(|(asked, is_found)| *is_found |= *asked == name);
                    let next = Paths::after(places, &name);
                    if self.mode == Mode::Keep && goes_on(&next) {
                        self.find_asked(&member.value, &next);
                    }
                }
            }
            _ => {}
        }
    }

    /// `are_listed` says that the values stand side by side, and are not each one record's member.
    fn filter<'a>(
        &mut self,
        values: Vec<&mut Json<'a>>,
        places: &[&Paths],
        are_listed: bool,
        withheld: &mut Withheld<'a>,
    ) {
        let are_listed = are_listed || values.iter().any(|value| matches!(value, Json::List(_)));
        let mut objects = Vec::new();
        values.into_iter().for_each(|value| self.gather(value, places, &mut objects));
        let wraps_records = || objects.iter().any(|members| self.holds_records(members, places));
        let position = match objects.len() {
            1 if wraps_records() => Position::BesideRecords,
            1 if self.mode == Mode::Select => Position::InChosenRecord,
            1 => Position::InOneRecord,
            // Each record has its own page of a list, as in GraphQL's connections.
            _ if !are_listed && wraps_records() => Position::InOneRecord,
            _ => Position::InEveryRecord,
        };
        let count = objects.len();
        let mut fields = IndexMap::<_, _, FxBuildHasher>::default();
        for member in objects.iter().flat_map(|members| members.iter()) {
            let field = fields.entry(member.key.clone());
            let field = field.or_insert_with(|| self.field(member.name(), places));
            field.filled += usize::from(has_value(&member.value));
            field.present += 1;
        }
        let mut entered = IndexMap::<_, (_, Vec<_>), FxBuildHasher>::default();
        for members in objects {
            members.retain_mut(|member| {
                let Field { step, fate: Fate::Withhold(known), filled, present } =
                    &fields[&member.key]
                else {
                    return true;
                };
                let having = if self.mode == Mode::Select { present } else { filled };
                let is_sparse = position.is_in_list() && (1..count).contains(having);
                let position = if is_sparse { Position::InSomeRecords } else { position };
                let own = withheld.inner.entry(step.clone()).or_default();
                self.mode != Mode::Recover && known.protects(&member.value, position)
                    || self.take_bulk_out(member, position, own)
            });
            for Member { key, value } in members {
                if let Field { step, fate: Fate::Enter(next), .. } = &fields[&*key] {
                    entered.entry(step).or_insert((next, Vec::new())).1.push(value);
                }
            }
        }
        for (step, (next, values)) in entered {
            let own = withheld.inner.entry(step.clone()).or_default();
            self.filter(values, next, step == ANY_KEY, own);
        }
    }

    /// Adds the value, or the objects of a list.
    fn gather<'v, 'a>(
        &mut self,
        value: &'v mut Json<'a>,
        places: &[&Paths],
        objects: &mut Vec<Object<'v, 'a>>,
    ) {
        match value {
            Json::Object(members) => objects.push(members),
            // A null or an empty list may stand where the rule's paths go on.
            Json::List(items) if items.is_empty() => self.mark(places),
            Json::List(items) => {
                items.iter_mut().for_each(|item| self.gather(item, places, objects))
            }
            _ => self.mark(places),
        }
    }

    /// Whether the rule keeps a list of this object's, whole or in part.
    fn holds_records(&self, members: &[Member], places: &[&Paths]) -> bool {
        members.iter().filter(|member| !matches!(member.value, Json::Raw(_))).any(|member| {
            let next = Paths::after(places, &member.name());
            match &member.value {
                Json::Object(inner) => goes_on(&next) && self.holds_records(inner, &next),
                _ => {
                    goes_on(&next)
                        || matches!(self.mode, Mode::Keep | Mode::Select) && !next.is_empty()
                }
            }
        })
    }

    fn mark(&mut self, places: &[&Paths]) {
        places.iter().for_each(|place| place.mark(self.matched));
        self.has_matched |= !places.is_empty();
    }

    fn field<'a, 'p>(&mut self, name: Cow<'a, str>, places: &[&'p Paths]) -> Field<'a, 'p> {
        let next = Paths::after(places, &name);
        let is_named = next.iter().any(|place| place.end.is_some());
        let is_withheld = if self.mode == Mode::Drop { is_named } else { next.is_empty() };
        let is_wanted = match self.mode {
            Mode::Recover => is_withheld && is_own_id(&name),
            _ => self.asked.iter().any(|(asked, _)| *asked == name),
        };
        if is_named || is_wanted {
            self.mark(&next);
        }
        let is_any = !next.is_empty() && next.iter().all(|place| place.is_any_key);
        let fate = match next {
            _ if is_wanted => Fate::Keep,
            _ if is_withheld => Fate::Withhold(Known::from_name(&name)),
            next if goes_on(&next) => Fate::Enter(next),
            _ => Fate::Keep,
        };
        Field { step: if is_any { ANY_KEY.into() } else { name }, fate, filled: 0, present: 0 }
    }

    /// Leaves only what always passes of a withheld member, and says whether that is anything.
    fn take_bulk_out<'a>(
        &self,
        member: &mut Member<'a>,
        position: Position,
        withheld: &mut Withheld<'a>,
    ) -> bool {
        let value = &mut member.value;
        if self.mode == Mode::Recover {
            return false;
        } else if position.passes(value) {
            return true;
        } else if position.passes_in_part(value) {
            self.keep_inside(value, position, withheld, &|inner| {
                position.passes(inner) || position.passes_in_part(inner)
            });
        } else if self.holds_protected(value, position) {
            self.keep_inside(value, position, withheld, &|_| false);
        } else {
            withheld.bytes += member.key.len() + 4 + value.size();
            return false;
        }
        true
    }

    fn is_protected_deeper(&self, member: &Member, position: Position) -> bool {
        self.asked_deeper.contains(&&*member.key)
            || !position.is_in_list()
                && Known::from_name(&member.key).protects(&member.value, position)
    }

    fn holds_protected(&self, value: &Json, position: Position) -> bool {
        match value {
            _ if position.is_in_list() && self.asked_deeper.is_empty() => false,
            Json::List(items) => {
                items.iter().any(|item| self.holds_protected(item, Position::InEveryRecord))
            }
            Json::Object(members) => members.iter().any(|member| {
                self.is_protected_deeper(member, position)
                    || self.holds_protected(&member.value, position)
            }),
            _ => false,
        }
    }

    /// Keeps the members that are protected or small, and what leads to those.
    fn keep_inside<'a>(
        &self,
        value: &mut Json<'a>,
        position: Position,
        withheld: &mut Withheld<'a>,
        is_small: &dyn Fn(&Json) -> bool,
    ) {
        match value {
            Json::List(items) => items.iter_mut().for_each(|item| {
                self.keep_inside(item, Position::InEveryRecord, withheld, is_small)
            }),
            Json::Object(members) => members.retain_mut(|member| {
                let own = withheld.inner.entry(member.name()).or_default();
                if self.is_protected_deeper(member, position) {
                    true
                } else if is_small(&member.value) || self.holds_protected(&member.value, position) {
                    self.take_bulk_out(member, position, own)
                } else {
                    own.bytes += member.key.len() + 4 + member.value.size();
                    false
                }
            }),
            _ => {}
        }
    }
}

/// Whether the rule's paths lead through these places, and none ends there.
fn goes_on(places: &[&Paths]) -> bool {
    !places.is_empty() && places.iter().all(|place| place.end.is_none())
}
