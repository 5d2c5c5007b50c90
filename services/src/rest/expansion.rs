//! The gateway's `expand` and nested `fields`: what they may name, and what they come to.

use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_field_spec::{Entity, Link, Spec};

use super::flat::{Member, View};
use super::parameter::{EXPAND, FIELDS};
use super::paths::{Target, edge_paths, names, paths};
use super::request::Given;
use crate::fault::{Fault, quoted};
use crate::join::{Edge, Join};

/// The names that a request mentions, as a tree.
#[derive(Default)]
struct Wanted<'a> {
    /// `fields` names something below, so the rest of this record is left out.
    narrowed: bool,
    /// `fields` names this by itself, which asks for all of it.
    whole: bool,
    below: IndexMap<&'a str, Wanted<'a>>,
}

/// No real path is this long, and the bound keeps the tree shallow.
const LONGEST_PATH: usize = 8;

/// What to write of each record, and the join that it needs.
pub(super) fn plan(spec: &Spec, entity: &Entity, given: &Given<'_>) -> Result<(View, Join), Fault> {
    let mut root = Wanted::default();
    for path in given.list(FIELDS) {
        let mut wanted = &mut root;
        for name in path.splitn(LONGEST_PATH, '.') {
            wanted.narrowed = true;
            wanted = wanted.below.entry(name).or_default();
        }
        wanted.whole = true;
    }
    if entity.field("id").is_some() {
        root.below.entry("id").or_default();
    }
    if !given.list(EXPAND).is_empty() {
        let paths = paths(spec, entity, "");
        for path in given.list(EXPAND) {
            if !edge_paths(&paths).contains(path) {
                return Err(Fault::unknown("expand value", path, edge_paths(&paths)));
            }
            path.split('.').fold(&mut root, |wanted, name| wanted.below.entry(name).or_default());
        }
    }
    let mut join = Join::default();
    let view = Planner { spec, given }.view(entity, &root, "", &mut join)?;
    Ok((view, join))
}

struct Planner<'a> {
    spec: &'a Spec,
    given: &'a Given<'a>,
}

impl Planner<'_> {
    fn view(
        &self,
        entity: &Entity,
        wanted: &Wanted<'_>,
        prefix: &str,
        join: &mut Join,
    ) -> Result<View, Fault> {
        let names = names(self.spec, entity);
        wanted.check(prefix, names.iter().map(|(name, _)| name.as_str()))?;
        let (mut members, all) = (Vec::new(), Wanted::default());
        for (name, target) in names {
            let path = format!("{prefix}{name}.");
            let below = match (wanted.below.get(name.as_str()), target) {
                (Some(below), _) => below,
                (None, Target::Value(_) | Target::Nested(..)) if wanted.is_whole() => &all,
                (None, Target::Edge(..)) if let Some(filter) = self.given.first_under(&path) => {
                    return Err(Fault::Invalid(format!(
                        "{filter} needs {prefix}{name} in {EXPAND} or {FIELDS}."
                    )));
                }
                (None, _) => continue,
            };
            members.push((name, self.member(target, below, &path, join)?));
        }
        Ok(View(members))
    }

    fn member(
        &self,
        target: Target<'_>,
        wanted: &Wanted<'_>,
        prefix: &str,
        join: &mut Join,
    ) -> Result<Member, Fault> {
        Ok(match target {
            Target::Value(position) => {
                wanted.check(prefix, std::iter::empty())?;
                join.width += 1;
                Member::Value(position)
            }
            Target::Nested(position, entity) => {
                Member::Nested(position, self.view(entity, wanted, prefix, join)?)
            }
            Target::Details(position, lookup) => {
                let names = lookup.columns.iter().map(|(name, _)| *name);
                wanted.check(prefix, names.clone())?;
                for (name, column) in &wanted.below {
                    column.check(&format!("{prefix}{name}."), std::iter::empty())?;
                }
                let columns: Vec<_> = names
                    .positions(|name| wanted.is_whole() || wanted.below.contains_key(name))
                    .collect();
                join.width += columns.len();
                Member::Details(position, lookup, columns)
            }
            Target::Edge(relation, resource) => {
                let mut edge = Edge::new(
                    relation,
                    resource,
                    self.given.conditions(resource, prefix, relation.filters(resource))?,
                );
                let view = self.view(&resource.entity, wanted, prefix, &mut edge.then)?;
                join.edges.push(edge);
                Member::Edge {
                    index: join.edges.len() - 1,
                    many: matches!(relation.link, Link::Many { .. }),
                    view,
                }
            }
        })
    }
}

impl Wanted<'_> {
    fn is_whole(&self) -> bool {
        self.whole || !self.narrowed
    }

    fn check<'n>(
        &self,
        prefix: &str,
        valid: impl Iterator<Item = &'n str> + Clone,
    ) -> Result<(), Fault> {
        match self.below.keys().find(|name| !valid.clone().any(|known| known == **name)) {
            None => Ok(()),
            Some(name) if valid.clone().next().is_none() => {
                let (path, value) =
                    (quoted(&format!("{prefix}{name}")), prefix.trim_end_matches('.'));
                Err(Fault::Invalid(format!(
                    "Unknown field {path}. {value} is a plain value; ask for it by itself."
                )))
            }
            Some(name) => Err(Fault::unknown("field", &format!("{prefix}{name}"), valid)),
        }
    }
}
