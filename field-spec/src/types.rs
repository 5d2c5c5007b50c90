//! The types that refer to one another: an entity has fields, a field's generator reads records,
//! and a record knows its entity. Their methods are in `spec`, `record` and `draw`.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::Serialize;

use crate::codes::{Enumeration, Lookup};
use crate::stream::Stream;

/// A kind of record.
#[derive(Debug)]
pub struct Entity {
    /// The type's name on every API.
    pub name: String,
    /// One or two sentences for API documents.
    pub description: String,
    pub(crate) fields: IndexMap<String, Field>,
}

/// One field of an entity.
pub struct Field {
    /// The field's name on every API.
    pub name: String,
    /// What it holds.
    pub kind: Kind,
    /// Whether it can be null.
    pub nullable: bool,
    /// One sentence for API documents.
    pub description: String,
    /// The block that holds it in a padded REST response, if it is not at the top level.
    pub group: Option<&'static str>,
    /// An older name under which a padded REST response repeats it.
    pub legacy_name: Option<&'static str>,
    pub(crate) generate: Box<Generator>,
}

/// What a field holds.
#[derive(Clone, Debug)]
pub enum Kind {
    /// The record's own id.
    Id,
    /// Free text.
    Text,
    /// A whole number.
    Int,
    /// A flag.
    Bool,
    /// A calendar day, `2026-03-14`.
    Date,
    /// An instant.
    Timestamp {
        /// The airport field of the same record whose time zone is local. UTC without one.
        local_to: Option<&'static str>,
    },
    /// One of a closed set of codes.
    Enum(&'static Enumeration),
    /// The code of a row of reference data.
    Lookup(&'static Lookup),
    /// The id of a record of the named entity.
    Reference(&'static str),
    /// Records that belong to this one.
    Nested(Arc<Entity>),
}

type Generator = dyn Fn(&mut Draw<'_>) -> Value + Send + Sync;

/// One flight, aircraft, advisory and so on: a value for each field of its entity.
#[derive(Clone)]
pub struct Record {
    pub(crate) entity: Arc<Entity>,
    pub(crate) values: Vec<Value>,
}

/// One field's value. It serializes as GraphQL shows it: codes as strings, timestamps in UTC.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// No value.
    Null,
    /// A flag.
    Bool(bool),
    /// A whole number. It fits GraphQL's `Int`.
    Int(i32),
    /// Text, an id, a date or a code.
    Text(Cow<'static, str>),
    /// An instant.
    Time(Timestamp),
    /// Nested records.
    Records(Box<[Record]>),
}

/// The drawing of one value. Only whole-number arithmetic is used, which is what makes a seed portable.
pub(crate) struct Draw<'a> {
    pub(crate) stream: &'a mut Stream,
    /// The record's number among all of its entity, from 0.
    pub(crate) index: usize,
    /// The data scale.
    pub(crate) scale: u32,
    /// The record so far.
    pub(crate) row: &'a Record,
    /// The records before it in the same list.
    pub(crate) earlier: &'a [Record],
    /// The resources that are complete.
    pub(crate) tables: &'a IndexMap<String, Vec<Record>>,
}
