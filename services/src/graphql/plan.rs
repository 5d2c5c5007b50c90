//! Reads ahead in an operation to find the edges that it will follow.

use async_graphql::{Result, SelectionField};
use toolcost_field_spec::{Resource, Spec};

use super::arguments;
use super::scope::Scope;
use crate::join::{Edge, Join};

/// Adds what `selections` ask of a resource's records to `join`.
pub(super) fn extend<'a>(
    join: &mut Join,
    (spec, scope): (&Spec, Scope),
    resource: &Resource,
    selections: impl Iterator<Item = SelectionField<'a>>,
) -> Result<()> {
    for selection in selections {
        let Some((relation, target)) =
            spec.edges(resource).find(|(relation, _)| relation.name == selection.name())
        else {
            join.width += leaves(selection);
            continue;
        };
        let conditions =
            arguments::conditions(target, &selection.arguments()?.into_iter().collect())?;
        let edge = Edge { foreign: !scope.owns(target), ..Edge::new(relation, target, conditions) };
        // Aliases and fragments may ask for one edge twice. It is read once.
        let position =
            join.edges.iter().position(|known| known.key == edge.key).unwrap_or_else(|| {
                join.edges.push(edge);
                join.edges.len() - 1
            });
        extend(&mut join.edges[position].then, (spec, scope), target, selection.selection_set())?;
    }
    Ok(())
}

fn leaves(selection: SelectionField<'_>) -> usize {
    selection.selection_set().map(leaves).sum::<usize>().max(1)
}
