//! Reading records in either style: flat as GraphQL gives them, or padded as REST does.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;
use toolcost_suite::{Flow, Found, Step, failed, give_up};

/// A record in a result, and those from other results that the plan has joined to it.
#[derive(Clone)]
pub(super) struct Record<'a> {
    own: Found<'a>,
    joined: Vec<(&'static str, Vec<Record<'a>>)>,
}

impl<'a> From<Found<'a>> for Record<'a> {
    fn from(own: Found<'a>) -> Self {
        Self { own, joined: Vec::new() }
    }
}

impl<'a> Record<'a> {
    /// A field that must be there. A plan that read a missing field as null would answer by luck.
    pub(super) fn field(&self, name: &str) -> Flow<Found<'a>> {
        self.own.get(name).ok_or_else(|| lacking(name))
    }

    /// A field's value without its padding: a time's UTC form, a code or a foreign key's id.
    pub(super) fn scalar(&self, name: &str) -> Flow<&'a Value> {
        let value = self.field(name)?;
        Ok(["utc", "code", "id"].iter().find_map(|inner| value.get(inner)).unwrap_or(value).whole())
    }

    pub(super) fn text(&self, name: &str) -> Flow<&'a str> {
        self.scalar(name)?.as_str().ok_or_else(|| give_up(format!("{name} is not text")))
    }

    pub(super) fn flag(&self, name: &str) -> Flow<bool> {
        self.scalar(name)?.as_bool().ok_or_else(|| give_up(format!("{name} is not a boolean")))
    }

    pub(super) fn one(&self, edge: &str) -> Flow<Self> {
        match self.joined_as(edge) {
            Some(records) => records.first().cloned().ok_or_else(|| lacking(edge)),
            None => self.field(edge).map(Self::from),
        }
    }

    pub(super) fn list(&self, edge: &str) -> Flow<Vec<Self>> {
        if let Some(records) = self.joined_as(edge) {
            return Ok(records.to_vec());
        }
        let items =
            self.field(edge)?.items().ok_or_else(|| give_up(format!("{edge} is not a list")))?;
        Ok(items.into_iter().map(Self::from).collect())
    }

    /// Makes these records the ones that `edge` leads to, as in a GraphQL result.
    pub(super) fn join(&mut self, edge: &'static str, records: impl Into<Vec<Self>>) {
        self.joined.push((edge, records.into()));
    }

    fn joined_as(&self, edge: &str) -> Option<&[Self]> {
        self.joined.iter().rfind(|(name, _)| *name == edge).map(|(_, records)| &records[..])
    }
}

fn lacking(name: &str) -> Step {
    give_up(format!("a result lacks the field {name}"))
}

/// A list's items, or a single record as a list of one.
pub(super) fn records(found: Found<'_>) -> Vec<Record<'_>> {
    let items =
        found.items().unwrap_or_else(|| Vec::from_iter((!found.is_null()).then_some(found)));
    items.into_iter().map(Record::from).collect()
}

/// The value of a GraphQL response's only root field.
pub(super) fn graph_root(response: Found<'_>) -> Flow<Found<'_>> {
    let is_whole = response.get("errors").is_none_or(|errors| errors.is_null());
    let root = response.get("data").filter(|_| is_whole).and_then(|data| data.first_field());
    root.ok_or_else(|| failed(&response.to_string()))
}

/// Each record's value of a field, once, in order of first appearance.
pub(super) fn distinct(records: &[Record<'_>], name: &str) -> Flow<Vec<String>> {
    let values: Vec<_> = records.iter().map(|record| record.text(name)).try_collect()?;
    Ok(values.into_iter().unique().map(str::to_owned).collect())
}

/// Records by their ids.
pub(super) struct ById<'a>(HashMap<&'a str, Record<'a>>);

impl<'a> ById<'a> {
    pub(super) fn new(records: Vec<Record<'a>>) -> Flow<Self> {
        records.into_iter().map(|record| Ok((record.text("id")?, record))).try_collect().map(Self)
    }

    /// The record that `from` refers to by its field `key`.
    pub(super) fn follow(&self, from: &Record<'_>, key: &str) -> Flow<Record<'a>> {
        let id = from.text(key)?;
        self.0.get(id).cloned().ok_or_else(|| give_up(format!("{id} did not come back")))
    }
}
