//! Takes the fields that a rule withholds out of a value.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::asked::Asked;
use super::known_names::{is_always_kept, is_own_id};
use super::paths::Paths;
use crate::decode::json::{Json, Member};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Keep,
    Drop,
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
        values: &mut [Json<'a>],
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
        values.iter_mut().for_each(|value| self.filter(value, &[paths], false, &mut withheld));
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
                    let (name, mut next) = (member.name(), Vec::new());
                    self.asked.iter_mut().for_each(|(asked, is_found)| *is_found |= *asked == name);
                    places.iter().for_each(|place| place.follow(&name, &mut next));
                    if self.mode == Mode::Keep
                        && !next.is_empty()
                        && next.iter().all(|place| place.end.is_none())
                    {
                        self.find_asked(&member.value, &next);
                    }
                }
            }
            _ => {}
        }
    }

    fn filter<'a>(
        &mut self,
        value: &mut Json<'a>,
        places: &[&Paths],
        is_in_list: bool,
        withheld: &mut Withheld<'a>,
    ) {
        match value {
            Json::List(items) if !items.is_empty() => {
                items.iter_mut().for_each(|item| self.filter(item, places, true, withheld))
            }
            Json::Object(members) => {
                let mut next = Vec::new();
                members.retain_mut(|member| {
                    let name = member.name();
                    next.clear();
                    places.iter().for_each(|place| place.follow(&name, &mut next));
                    self.keeps(member, name, &next, is_in_list, withheld)
                });
            }
            // A null or an empty list may stand where the rule's paths go on.
            _ => self.mark(places),
        }
    }

    fn mark(&mut self, places: &[&Paths]) {
        places.iter().for_each(|place| place.mark(self.matched));
        self.has_matched |= !places.is_empty();
    }

    fn keeps<'a>(
        &mut self,
        member: &mut Member<'a>,
        name: Cow<'a, str>,
        places: &[&Paths],
        is_in_list: bool,
        withheld: &mut Withheld<'a>,
    ) -> bool {
        let is_named = places.iter().any(|place| place.end.is_some());
        if is_named {
            self.mark(places);
        }
        let is_withheld = if self.mode == Mode::Drop { is_named } else { places.is_empty() };
        if !is_withheld && (is_named || places.is_empty()) {
            return true;
        }
        let is_protected = match self.mode {
            Mode::Recover => is_withheld && is_own_id(&name),
            _ => {
                self.asked.iter().any(|(asked, _)| *asked == name)
                    || !is_in_list && is_always_kept(&name)
            }
        };
        if is_protected {
            self.mark(places);
            return true;
        }
        let own = withheld.inner.entry(name).or_default();
        if !is_withheld {
            self.filter(&mut member.value, places, is_in_list, own);
            return true;
        }
        self.keeps_part(member, is_in_list, own)
    }

    /// Leaves only what is protected inside a withheld member. False if there is nothing.
    fn keeps_part<'a>(
        &self,
        member: &mut Member<'a>,
        is_in_list: bool,
        withheld: &mut Withheld<'a>,
    ) -> bool {
        let has_part =
            self.mode != Mode::Recover && self.holds_protected(&member.value, is_in_list);
        if has_part {
            self.leave_protected(&mut member.value, is_in_list, withheld);
        } else {
            withheld.bytes += member.key.len() + 4 + member.value.size();
        }
        has_part
    }

    fn is_protected_deeper(&self, member: &Member, is_in_list: bool) -> bool {
        self.asked_deeper.contains(&&*member.key) || !is_in_list && is_always_kept(&member.key)
    }

    fn holds_protected(&self, value: &Json, is_in_list: bool) -> bool {
        match value {
            _ if is_in_list && self.asked_deeper.is_empty() => false,
            Json::List(items) => items.iter().any(|item| self.holds_protected(item, true)),
            Json::Object(members) => members.iter().any(|member| {
                self.is_protected_deeper(member, is_in_list)
                    || self.holds_protected(&member.value, is_in_list)
            }),
            _ => false,
        }
    }

    fn leave_protected<'a>(
        &self,
        value: &mut Json<'a>,
        is_in_list: bool,
        withheld: &mut Withheld<'a>,
    ) {
        match value {
            Json::List(items) => {
                items.iter_mut().for_each(|item| self.leave_protected(item, true, withheld))
            }
            Json::Object(members) => members.retain_mut(|member| {
                let own = withheld.inner.entry(member.name()).or_default();
                self.is_protected_deeper(member, is_in_list)
                    || self.keeps_part(member, is_in_list, own)
            }),
            _ => {}
        }
    }
}
