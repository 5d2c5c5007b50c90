//! A rule's paths as a tree, which remembers those that have matched.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::decode::ANY_KEY;

#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    inner: Vec<(String, Self)>,
    /// The place among the rule's paths of one that ends here.
    pub(super) end: Option<usize>,
    /// Whether the step that leads here is `*`.
    pub(super) is_any_key: bool,
}

impl Paths {
    pub(super) fn new(paths: &[String]) -> Self {
        let mut root = Self::default();
        for (place, path) in paths.iter().enumerate() {
            path.split('.').fold(&mut root, Self::entry).end = Some(place);
        }
        root
    }

    fn entry(&mut self, name: &str) -> &mut Self {
        let at = self.inner.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            let inner = Self { is_any_key: name == ANY_KEY, ..Self::default() };
            self.inner.push((name.to_owned(), inner));
            self.inner.len() - 1
        });
        &mut self.inner[at].1
    }

    /// The places that a key leads to from any of these.
    pub(super) fn after<'p>(places: &[&'p Self], key: &str) -> Vec<&'p Self> {
        let mut found = Vec::new();
        places.iter().for_each(|place| place.follow(key, &mut found));
        found
    }

    /// A key that holds a dot is several steps of a path.
    fn follow<'p>(&'p self, key: &str, found: &mut Vec<&'p Self>) {
        for (name, inner) in &self.inner {
            if name == key || name == ANY_KEY {
                found.push(inner);
            } else if let Some(rest) =
                key.strip_prefix(name.as_str()).and_then(|rest| rest.strip_prefix('.'))
            {
                inner.follow(rest, found);
            }
        }
    }

    /// The paths inside the first step of this name.
    pub(super) fn inside(&self, key: &str) -> Option<&Self> {
        self.inner.iter().find(|(name, _)| name == key).map(|(_, inner)| inner)
    }

    /// Whether all the paths start with the same step, and go on from there.
    pub(super) fn has_one_start(&self) -> bool {
        matches!(&self.inner[..], [(_, only)] if only.end.is_none())
    }

    /// Notes that every path through here has been found, as when it leads to a null.
    pub(super) fn mark(&self, matched: &[AtomicBool]) {
        if let Some(flag) = self.end.and_then(|place| matched.get(place)) {
            flag.store(true, Ordering::Relaxed);
        }
        self.inner.iter().for_each(|(_, inner)| inner.mark(matched));
    }
}

/// Whether a path is `outer`, or lies inside it. In either, `*` stands for any key.
pub fn is_within(path: &str, outer: &str) -> bool {
    let mut steps = path.split('.');
    outer.split('.').all(|wanted| {
        steps.next().is_some_and(|step| step == wanted || [step, wanted].contains(&ANY_KEY))
    })
}
