//! The resolvers, one per kind of field. Only roots read the store; the rest read what they joined.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dynamic::{FieldFuture, FieldValue, ResolverContext};
use async_graphql::{Error, Result, SelectionField, Value as Output};
use itertools::Itertools;
use toolcost_field_spec::{Link, Lookup, Record, Relation, Resource, RootShape, Spec, Value};

use super::scope::Scope;
use super::{arguments, plan};
use crate::join::{EdgeKey, Join, Node, Reader};
use crate::limits;
use crate::query::{Condition, Page, Window};

type Resolved<'a> = Result<Option<FieldValue<'a>>>;

/// What resolvers know of the schema that they serve.
pub(super) struct Served {
    pub(super) spec: Arc<Spec>,
    pub(super) scope: Scope,
}

/// Wraps the outcome of a resolver that waits for nothing.
pub(super) fn ready(resolved: Resolved<'_>) -> FieldFuture<'_> {
    match resolved {
        Ok(value) => FieldFuture::Value(value),
        Err(error) => FieldFuture::new(async move { Err::<Option<FieldValue>, _>(error) }),
    }
}

pub(super) async fn root<'a>(
    context: ResolverContext<'a>,
    resource: Arc<Resource>,
    shape: RootShape,
) -> Resolved<'a> {
    let reader = context.data::<Reader>()?;
    let given = context.args.as_index_map();
    let text = |name: &str| given.get(name).and_then(arguments::text);
    let mut conditions = arguments::conditions(&resource, given)?;
    let field = context.ctx.field();
    let selections = field.selection_set();
    match shape {
        RootShape::One => {
            let join = join(&context, &resource, selections)?;
            let mut nodes = reader
                .all(&resource, Condition::ids(text("id").into_iter().collect()), &join)
                .await?;
            Ok(nodes.pop().map(FieldValue::owned_any))
        }
        RootShape::Batch(filter) => {
            let condition =
                conditions.pop().ok_or_else(|| Error::new(format!("{filter} cannot be null.")))?;
            let nodes =
                reader.all(&resource, condition, &join(&context, &resource, selections)?).await?;
            Ok(Some(FieldValue::list(nodes.into_iter().map(FieldValue::owned_any))))
        }
        RootShape::Search => {
            let items = selections.filter(|field| field.name() == "items").collect_vec();
            let join =
                join(&context, &resource, items.iter().flat_map(SelectionField::selection_set))?;
            let window =
                Window::checked(&resource, text("limit").as_deref(), text("cursor").as_deref())?;
            Ok(Some(FieldValue::owned_any(
                reader.page(&resource, &conditions, window, &join).await?,
            )))
        }
    }
}

/// Federation's `_entities`: one batch per type, answered in the order asked.
pub(super) async fn entities(context: ResolverContext<'_>) -> Resolved<'_> {
    let (served, reader) = (context.data::<Served>()?, context.data::<Reader>()?);
    let representations = context.args.try_get("representations")?;
    let representations = representations.list()?;
    if representations.len() > limits::ENTITIES {
        return Err(Error::new(format!(
            "More than {} entities at once. Ask for fewer records.",
            limits::ENTITIES
        )));
    }
    let mut keys = Vec::new();
    for representation in representations.as_values_slice() {
        let member = |name: &str| match representation {
            Output::Object(members) => members.get(name).and_then(arguments::text),
            _ => None,
        };
        keys.push(
            member("__typename")
                .zip(member("id"))
                .ok_or("A representation needs __typename and id.")?,
        );
    }

    let mut found = HashMap::new();
    for (entity, ids) in
        keys.iter().unique().map(|(entity, id)| (entity, id.clone())).into_group_map()
    {
        let resource = served
            .spec
            .resource(entity)
            .ok_or_else(|| format!("No entity is called {entity:.80}."))?;
        let join = join(&context, resource, context.ctx.field().selection_set())?;
        let nodes = if served.scope.owns(resource) {
            reader.all(resource, Condition::ids(ids), &join).await?
        } else {
            reader
                .join(ids.iter().map(|id| Record::stub(&resource.entity, id)).collect(), &join)
                .await?
        };
        found.extend(
            nodes.into_iter().map(|node| ((entity.clone(), node.record.id().to_owned()), node)),
        );
    }
    // The executor cannot put a null among entities, and every reference in the data has its record.
    let entities = keys.iter().map(|key @ (entity, id)| {
        let node = found.get(key).ok_or_else(|| format!("No {entity} has the id {id:.80}."))?;
        Ok(FieldValue::owned_any(Arc::clone(node)).with_type(entity.clone()))
    });
    Ok(Some(FieldValue::list(entities.collect::<Result<Vec<_>>>()?)))
}

fn join<'a>(
    context: &ResolverContext<'_>,
    resource: &Resource,
    selections: impl Iterator<Item = SelectionField<'a>>,
) -> Result<Join> {
    let served = context.data::<Served>()?;
    let mut join = Join::default();
    plan::extend(&mut join, (&served.spec, served.scope), resource, selections)?;
    Ok(join)
}

pub(super) fn edge<'a>(
    context: &ResolverContext<'a>,
    relation: &Relation,
    target: &Resource,
) -> Resolved<'a> {
    let node = context.parent_value.try_downcast_ref::<Arc<Node>>()?;
    let key = EdgeKey {
        relation: relation.name,
        conditions: arguments::conditions(target, context.args.as_index_map())?,
    };
    let (_, nodes) =
        node.edges.iter().find(|(joined, _)| **joined == key).ok_or("The edge was not joined.")?;
    Ok(match relation.link {
        Link::One { .. } => nodes.first().map(|node| FieldValue::borrowed_any(node)),
        Link::Many { .. } => Some(list(nodes)),
    })
}

pub(super) fn field<'a>(context: &ResolverContext<'a>, position: usize) -> Resolved<'a> {
    Ok(match value(context, position)? {
        Value::Null => None,
        Value::Bool(flag) => Some(FieldValue::value(*flag)),
        Value::Int(number) => Some(FieldValue::value(*number)),
        Value::Text(text) => Some(FieldValue::value(text.as_ref())),
        Value::Time(instant) => Some(FieldValue::value(instant.to_string())),
        Value::Records(records) => Some(list(records)),
    })
}

/// The row of reference data that a field names.
pub(super) fn lookup_row<'a>(
    context: &ResolverContext<'a>,
    position: usize,
    lookup: &Lookup,
) -> Resolved<'a> {
    Ok(value(context, position)?
        .as_text()
        .and_then(|code| lookup.row(code))
        .map(FieldValue::owned_any))
}

pub(super) fn lookup_cell<'a>(context: &ResolverContext<'a>, column: usize) -> Resolved<'a> {
    let row = context.parent_value.try_downcast_ref::<&'static [&'static str]>()?;
    Ok(row.get(column).map(|text| FieldValue::value(*text)))
}

pub(super) fn page<'a>(
    context: &ResolverContext<'a>,
    part: fn(&Page<Arc<Node>>) -> Option<FieldValue<'_>>,
) -> Resolved<'a> {
    Ok(part(context.parent_value.try_downcast_ref()?))
}

pub(super) fn list<T: Send + Sync + 'static>(items: &[T]) -> FieldValue<'_> {
    FieldValue::list(items.iter().map(|item| FieldValue::borrowed_any(item)))
}

fn value<'a>(context: &ResolverContext<'a>, position: usize) -> Result<&'a Value> {
    let record = match context.parent_value.downcast_ref::<Arc<Node>>() {
        Some(node) => &node.record,
        None => context.parent_value.try_downcast_ref::<Record>()?,
    };
    record.values().get(position).ok_or_else(|| Error::new("Another subgraph has this field."))
}
