//! The paths that the gateway's `fields` and `expand` can name.

use std::sync::Arc;

use itertools::Itertools;
use toolcost_field_spec::{Entity, Kind, Lookup, Relation, Resource, Spec};

use super::parameter::{EXPAND, FIELDS, Parameter, Takes};

/// What a name leads to.
#[derive(Clone, Copy)]
pub(super) enum Target<'a> {
    Value(usize),
    Nested(usize, &'a Entity),
    Details(usize, &'static Lookup),
    Edge(&'a Relation, &'a Arc<Resource>),
}

/// Every name of an entity, in the order in which it is written.
pub(super) fn names<'a>(spec: &'a Spec, entity: &'a Entity) -> Vec<(String, Target<'a>)> {
    let mut names = Vec::new();
    for (position, field) in entity.fields().enumerate() {
        match &field.kind {
            Kind::Nested(nested) => {
                names.push((field.name.clone(), Target::Nested(position, nested)))
            }
            _ => names.push((field.name.clone(), Target::Value(position))),
        }
        if let Kind::Lookup(lookup) = field.kind {
            names.push((field.details_name(), Target::Details(position, lookup)));
        }
    }
    let edges = spec.resource(&entity.name).into_iter().flat_map(|resource| spec.edges(resource));
    names.extend(
        edges.map(|(relation, target)| (relation.name.to_owned(), Target::Edge(relation, target))),
    );
    names
}

/// Every path that leads further than a value, with where it leads.
pub(super) fn paths<'a>(
    spec: &'a Spec,
    entity: &'a Entity,
    prefix: &str,
) -> Vec<(String, Target<'a>)> {
    let mut found = Vec::new();
    for (name, target) in names(spec, entity) {
        let path = format!("{prefix}{name}");
        let below = match target {
            Target::Value(_) => continue,
            Target::Details(..) => Vec::new(),
            Target::Nested(_, nested) => paths(spec, nested, &format!("{path}.")),
            Target::Edge(_, resource) => paths(spec, &resource.entity, &format!("{path}.")),
        };
        found.push((path, target));
        found.extend(below);
    }
    found
}

pub(super) fn edge_paths<'a>(
    paths: &'a [(String, Target<'_>)],
) -> impl Iterator<Item = &'a String> {
    paths.iter().filter(|(_, target)| matches!(target, Target::Edge(..))).map(|(path, _)| path)
}

/// The parameters that shape an entity's records.
pub(super) fn parameters(spec: &Spec, entity: &Entity) -> Vec<Parameter> {
    let paths = paths(spec, entity, "");
    let listed = |entity: &Entity| names(spec, entity).into_iter().map(|(name, _)| name).join(", ");
    let mut help = format!(
        "Return only these fields, and the id. A dotted name reaches into a nested or related record. Names: {}.",
        listed(entity)
    );
    let mut filters = Vec::new();
    for (path, target) in &paths {
        match *target {
            Target::Nested(_, nested) => help += &format!(" Under {path}: {}.", listed(nested)),
            Target::Edge(relation, resource) => {
                help += &format!(" Under {path}: {}.", listed(&resource.entity));
                filters.extend(relation.filters(resource).map(|filter| Parameter {
                    name: format!("{path}.{}", filter.name),
                    ..Parameter::filter(resource, filter)
                }));
            }
            Target::Value(_) | Target::Details(..) => {}
        }
    }
    let edges: Vec<_> = edge_paths(&paths).cloned().collect();
    let expand = (!edges.is_empty())
        .then(|| Parameter::list(EXPAND, "Include these related records.", Takes::OneOf(edges)));
    [Parameter::list(FIELDS, &help, Takes::Text)].into_iter().chain(expand).chain(filters).collect()
}
