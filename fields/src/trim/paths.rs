//! A rule's paths as a tree, which remembers those that have matched.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::decode::ANY_KEY;

#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    inner: Vec<(String, Self)>,
    /// The place among the rule's paths of one that ends here.
    pub(super) end: Option<usize>,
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
            self.inner.push((name.to_owned(), Self::default()));
            self.inner.len() - 1
        });
        &mut self.inner[at].1
    }

    /// Adds the places that a key leads to. A key that holds a dot is several steps of a path.
    pub(super) fn follow<'p>(&'p self, key: &str, found: &mut Vec<&'p Self>) {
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

    pub(super) fn starts_with(&self, key: &str) -> bool {
        self.inner.iter().any(|(name, _)| name == key)
    }

    /// Notes that every path through here has been found, as when it leads to a null.
    pub(super) fn mark(&self, matched: &[AtomicBool]) {
        if let Some(flag) = self.end.and_then(|place| matched.get(place)) {
            flag.store(true, Ordering::Relaxed);
        }
        self.inner.iter().for_each(|(_, inner)| inner.mark(matched));
    }
}
