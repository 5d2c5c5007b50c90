//! Filters as GraphQL arguments: their declarations, and their values as conditions.

use async_graphql::dynamic::{InputValue, TypeRef};
use async_graphql::{Name, Value};
use indexmap::IndexMap;
use toolcost_field_spec::{Filter, Matching, Resource};

use super::type_names::{DATE, type_name};
use crate::fault::Fault;
use crate::query::Condition;

pub(super) type Arguments = IndexMap<Name, Value>;

pub(super) fn declare(resource: &Resource, filter: &Filter, required: bool) -> InputValue {
    let item =
        resource.filtered_field(filter).map_or(TypeRef::STRING, |field| type_name(&field.kind));
    let declared = match filter.matching {
        Matching::AnyOf if required => TypeRef::named_nn_list_nn(item),
        Matching::AnyOf => TypeRef::named_nn_list(item),
        Matching::Equals => TypeRef::named(item),
        Matching::OnDay => TypeRef::named(DATE),
    };
    InputValue::new(filter.name, declared).description(filter.description)
}

/// The conditions that the arguments set. A null argument sets none.
pub(super) fn conditions(
    resource: &Resource,
    arguments: &Arguments,
) -> Result<Vec<Condition>, Fault> {
    let given = resource.filters.iter().filter_map(|filter| {
        let values = match arguments.get(filter.name)? {
            Value::Null => return None,
            Value::List(values) => values.iter().filter_map(text).collect(),
            value => text(value).into_iter().collect(),
        };
        Some(Condition::checked(resource, filter, values))
    });
    given.collect()
}

/// A scalar as REST would be given it.
pub(super) fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}
