//! The field paths of one run's results, and which of them the task needs.
//!
//! Need is decided by path and not by leaf, since an API drops a field from all its records or
//! from none. Array indexes are no part of a path.

use std::collections::HashMap;

use itertools::Itertools;
use toolcost_bill::field_use::Use;
use toolcost_fields::decode::Tree;
use toolcost_suite::Reads;

use super::calls::DecodedCall;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PathId(usize);

/// A field of one tool's results.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field {
    pub tool: String,
    /// Such as `data.origin.city`.
    pub path: String,
}

/// What is known beforehand of which fields are needed.
#[derive(Debug)]
pub(super) enum Known<'a> {
    /// Exactly these, which a script read.
    Read(&'a Reads),
    /// At least these, each a field's name, or the last few names of its path, joined by dots.
    Named(Vec<&'a str>),
}

#[derive(Debug)]
pub(super) struct Paths<'a> {
    known: Known<'a>,
    ids: HashMap<(Option<PathId>, &'a str), PathId>,
    /// Each parent before its children.
    entries: Vec<Entry<'a>>,
}

#[derive(Debug)]
struct Entry<'a> {
    parent: Option<PathId>,
    /// A root bears its tool's name.
    name: &'a str,
    is_scalar: bool,
    used: Use,
}

impl<'a> Paths<'a> {
    pub(super) fn new(known: Known<'a>) -> Self {
        Self { known, ids: HashMap::new(), entries: Vec::new() }
    }

    pub(super) fn is_inferred(&self) -> bool {
        matches!(self.known, Known::Named(_))
    }

    /// The path of each of a result's nodes.
    pub(super) fn trace(&mut self, tool: &'a str, tree: &'a Tree) -> Vec<PathId> {
        let root = self.intern(None, tool);
        let mut paths: Vec<PathId> = Vec::with_capacity(tree.nodes.len());
        for node in &tree.nodes {
            let parent = node.parent.map_or(root, |parent| paths[parent]);
            paths.push(node.key.as_deref().map_or(parent, |key| self.intern(Some(parent), key)));
        }
        paths
    }

    pub(super) fn saw_scalar(&mut self, path: PathId, evidence: Use) {
        let entry = &mut self.entries[path.0];
        entry.is_scalar = true;
        entry.used = entry.used.max(evidence);
    }

    /// Completes [`Self::is_kept`], once every result has been seen.
    pub(super) fn settle(&mut self) {
        let mut inside = vec![Use::NotSeen; self.entries.len()];
        for at in (0..self.entries.len()).rev() {
            let entry = &mut self.entries[at];
            entry.used = entry.used.max(inside[at]);
            if let Some(PathId(parent)) = entry.parent {
                inside[parent] = inside[parent].max(entry.used);
            }
        }
        // A needed field that is padded into an object, a time given five ways say, is needed once.
        for at in 0..self.entries.len() {
            let Entry { parent: Some(PathId(parent)), is_scalar: true, .. } = self.entries[at]
            else {
                continue;
            };
            if self.entries[parent].used == Use::Seen && inside[parent] == Use::NotSeen {
                inside[parent] = Use::Seen;
                self.entries[at].used = Use::Seen;
            }
        }
    }

    /// Whether the field may have been used, and so is not reported as unused.
    pub(super) fn is_kept(&self, path: PathId) -> bool {
        self.entries[path.0].used != Use::NotSeen
    }

    pub(super) fn is_root(&self, path: PathId) -> bool {
        self.entries[path.0].parent.is_none()
    }

    pub(super) fn needed(&self) -> impl Iterator<Item = Field> {
        let paths = (0..self.entries.len()).map(PathId);
        paths.filter(|path| self.entries[path.0].used == Use::Seen).map(|path| self.field(path))
    }

    pub(super) fn field(&self, path: PathId) -> Field {
        let mut names = self.names(path).collect_vec();
        let tool = names.pop().unwrap_or_default().to_owned();
        Field { tool, path: names.iter().rev().join(".") }
    }

    /// From the path's last name up to its tool's.
    fn names(&self, path: PathId) -> impl Iterator<Item = &'a str> {
        std::iter::successors(Some(path), |at| self.entries[at.0].parent)
            .map(|at| self.entries[at.0].name)
    }

    fn intern(&mut self, parent: Option<PathId>, name: &'a str) -> PathId {
        let next = PathId(self.entries.len());
        let id = *self.ids.entry((parent, name)).or_insert(next);
        if id == next {
            self.entries.push(Entry { parent, name, is_scalar: false, used: Use::NotSeen });
            if parent.is_some() && self.is_known_to_be_needed(id) {
                self.entries[id.0].used = Use::Seen;
            }
        }
        id
    }

    fn is_known_to_be_needed(&self, path: PathId) -> bool {
        match &self.known {
            Known::Read(reads) => {
                let Field { tool, path } = self.field(path);
                // A field with no name cannot be told from the result itself.
                path.is_empty() || reads.has(&tool, &path)
            }
            Known::Named(names) => names
                .iter()
                .any(|name| name.rsplit('.').eq(self.names(path).take(name.split('.').count()))),
        }
    }
}

/// The bytes of the scalars and the empty containers at each path of the calls' data.
pub(super) fn sizes(calls: &[DecodedCall]) -> Vec<(Field, u64)> {
    let mut paths = Paths::new(Known::Named(Vec::new()));
    let mut sizes = HashMap::<PathId, u64>::new();
    for call in calls {
        let Some(tree) = call.data_tree() else {
            continue;
        };
        for (at, path) in paths.trace(&call.tool, tree).into_iter().enumerate() {
            if tree.is_leaf(at) {
                *sizes.entry(path).or_default() += tree.nodes[at].span.len() as u64;
            }
        }
    }
    sizes.into_iter().map(|(path, bytes)| (paths.field(path), bytes)).collect()
}
