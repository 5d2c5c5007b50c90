//! A field: its type, its documentation, its place in REST and how its values are drawn.

use std::fmt;
use std::sync::Arc;

use super::Entity;
use crate::draw::{Draw, Drawn};
use crate::record::Value;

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

/// A closed set of codes.
#[derive(Debug)]
pub struct Enumeration {
    /// The type's name.
    pub name: &'static str,
    /// What the codes classify.
    pub description: &'static str,
    /// Each code with its description.
    pub values: &'static [(&'static str, &'static str)],
}

impl Enumeration {
    /// The codes.
    pub fn codes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.values.iter().map(|(code, _)| *code)
    }

    /// A code's description, or `None` for a code outside the set.
    pub fn describe(&self, code: &str) -> Option<&'static str> {
        self.values.iter().find(|(known, _)| *known == code).map(|(_, description)| *description)
    }
}

/// Reference data, such as airports, that records name by code.
#[derive(Debug)]
pub struct Lookup {
    /// The type's name.
    pub name: &'static str,
    /// What a row is.
    pub description: &'static str,
    /// Each column's name and description. The first is the code.
    pub columns: &'static [(&'static str, &'static str)],
    /// One text per column.
    pub rows: &'static [&'static [&'static str]],
}

impl Lookup {
    /// The row with this code.
    pub fn row(&self, code: &str) -> Option<&'static [&'static str]> {
        self.rows.iter().copied().find(|row| row.first() == Some(&code))
    }

    /// One column of the row with this code.
    pub fn cell(&self, code: &str, column: &str) -> Option<&'static str> {
        let column = self.columns.iter().position(|(name, _)| *name == column)?;
        self.row(code)?.get(column).copied()
    }
}

type Generator = dyn Fn(&mut Draw<'_>) -> Value + Send + Sync;

/// One field of an entity.
pub struct Field {
    /// The field's name on every surface.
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

impl Field {
    /// A field is nullable when its generator returns an `Option`. The generator may read the
    /// fields declared before it.
    pub(crate) fn new<T: Drawn>(
        name: &str,
        kind: Kind,
        description: &str,
        generate: impl Fn(&mut Draw<'_>) -> T + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            kind,
            nullable: T::NULLABLE,
            description: description.into(),
            group: None,
            legacy_name: None,
            generate: Box::new(move |draw| generate(draw).into_value()),
        }
    }

    /// The `id` field: the prefix and the record's number, `FL-0001`.
    pub(crate) fn id(prefix: &str, description: &str) -> Self {
        let prefix = prefix.to_owned();
        Self::new("id", Kind::Id, description, move |draw| {
            format!("{prefix}-{:04}", draw.index + 1)
        })
    }

    /// A field that takes each code of an enumeration equally often.
    pub(crate) fn any_of(name: &str, enumeration: &'static Enumeration, description: &str) -> Self {
        Self::new(name, Kind::Enum(enumeration), description, |draw| {
            draw.pick(enumeration.values).0
        })
    }

    /// A field of nested records, as many as `count` draws.
    pub(crate) fn nested(
        name: &str,
        entity: Arc<Entity>,
        description: &str,
        count: fn(&mut Draw<'_>) -> i32,
    ) -> Self {
        Self::new(name, Kind::Nested(entity), description, count)
    }

    /// The name under which an unpadded surface offers the row that a [`Kind::Lookup`] field names.
    pub fn details_name(&self) -> String {
        format!("{}Info", self.name)
    }

    pub(crate) fn grouped(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    pub(crate) fn formerly(self, legacy_name: &'static str) -> Self {
        Self { legacy_name: Some(legacy_name), ..self }
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("name", &self.name)
            .field("kind", &self.kind)
            .finish_non_exhaustive()
    }
}
