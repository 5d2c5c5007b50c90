//! Reading records in either style: flat as GraphQL gives them, or padded as REST does.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;
use toolcost_suite::{Flow, failed, give_up};

/// A field that must be there. A plan that read a missing field as null would answer by luck.
pub(super) fn field<'a>(record: &'a Value, name: &str) -> Flow<&'a Value> {
    record.get(name).ok_or_else(|| give_up(format!("a result lacks the field {name}")))
}

/// A field's value without its padding: a time's UTC form, a code or a foreign key's id.
pub(super) fn scalar<'a>(record: &'a Value, name: &str) -> Flow<&'a Value> {
    let value = field(record, name)?;
    Ok(["utc", "code", "id"].iter().find_map(|inner| value.get(inner)).unwrap_or(value))
}

pub(super) fn text<'a>(record: &'a Value, name: &str) -> Flow<&'a str> {
    scalar(record, name)?.as_str().ok_or_else(|| give_up(format!("{name} is not text")))
}

pub(super) fn flag(record: &Value, name: &str) -> Flow<bool> {
    field(record, name)?.as_bool().ok_or_else(|| give_up(format!("{name} is not a boolean")))
}

pub(super) fn list<'a>(record: &'a Value, name: &str) -> Flow<&'a [Value]> {
    let items = field(record, name)?.as_array();
    items.map(Vec::as_slice).ok_or_else(|| give_up(format!("{name} is not a list")))
}

/// A list's items, or a single record as a list of one.
pub(super) fn records(value: Value) -> Vec<Value> {
    match value {
        Value::Array(items) => items,
        Value::Null => Vec::new(),
        record => vec![record],
    }
}

/// The value of a GraphQL response's only root field.
pub(super) fn graph_root(mut response: Value) -> Flow<Value> {
    if response.get("errors").is_some_and(|errors| !errors.is_null()) {
        return Err(failed(&response.to_string()));
    }
    let data = response.get_mut("data").and_then(Value::as_object_mut);
    let root = data.and_then(|data| data.values_mut().next()).map(Value::take);
    root.ok_or_else(|| failed(&response.to_string()))
}

/// Each record's value of a field, once, in order of first appearance.
pub(super) fn distinct<'a>(
    records: impl IntoIterator<Item = &'a Value>,
    name: &str,
) -> Flow<Vec<String>> {
    let values: Vec<_> = records.into_iter().map(|record| text(record, name)).try_collect()?;
    Ok(values.into_iter().unique().map(str::to_owned).collect())
}

/// Records by their ids.
pub(super) struct ById<'a>(HashMap<&'a str, &'a Value>);

impl<'a> ById<'a> {
    pub(super) fn new(records: &'a [Value]) -> Flow<Self> {
        records.iter().map(|record| Ok((text(record, "id")?, record))).try_collect().map(Self)
    }

    /// The record that `from` refers to by its field `key`.
    pub(super) fn follow(&self, from: &Value, key: &str) -> Flow<&'a Value> {
        let id = text(from, key)?;
        self.0.get(id).copied().ok_or_else(|| give_up(format!("{id} did not come back")))
    }

    /// Puts the `fields` of that record into `from`, as a GraphQL edge would.
    pub(super) fn join(
        &self,
        from: &mut Value,
        key: &str,
        edge: &str,
        fields: &[String],
    ) -> Flow<()> {
        let target = self.follow(from, key)?;
        let copy = |name: &String| Ok((name.clone(), field(target, name)?.clone()));
        from[edge] = Value::Object(fields.iter().map(copy).collect::<Flow<_>>()?);
        Ok(())
    }
}
