//! An entity that can be asked for by itself: its filters, roots and relations.

use std::borrow::Cow;
use std::sync::Arc;

use jiff::tz::Offset;

use super::Service;
use crate::types::{Entity, Field, Record, Value};

/// An entity with a collection of its own.
#[derive(Debug)]
pub struct Resource {
    /// Its fields.
    pub entity: Arc<Entity>,
    /// The service that owns it.
    pub service: Service,
    /// The collection's segment of a REST path, `flights`.
    pub path: String,
    /// The records in prose, `crew members`.
    pub plural: String,
    /// What sorting by id means for it, as a sentence for API documents.
    pub order: &'static str,
    /// Whether REST serves one record at `/{path}/{id}`.
    pub has_get: bool,
    /// The nested fields that REST also serves at `/{path}/{id}/{field}`.
    pub sublists: &'static [&'static str],
    /// The ways to narrow the collection, the same on every API.
    pub filters: Vec<Filter>,
    /// Its fields on GraphQL's `Query`.
    pub roots: Vec<Root>,
    /// The edges that lead from it.
    pub relations: Vec<Relation>,
    pub(crate) rows: u32,
}

impl Resource {
    /// A filter by name.
    pub fn filter(&self, name: &str) -> Option<&Filter> {
        self.filters.iter().find(|filter| filter.name == name)
    }

    /// The field that a filter looks at.
    pub fn filtered_field(&self, filter: &Filter) -> Option<&Field> {
        self.entity.field(filter.field)
    }
}

/// A way to narrow a collection.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    /// The parameter's or argument's name.
    pub name: &'static str,
    /// The field that it looks at.
    pub field: &'static str,
    /// How it compares.
    pub matching: Matching,
    /// One sentence for API documents.
    pub description: &'static str,
}

/// How a filter compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matching {
    /// The field equals one value.
    Equals,
    /// The field equals any value of a list.
    AnyOf,
    /// The timestamp falls on a UTC day.
    OnDay,
}

impl Filter {
    /// The name of the filter on ids, which every resource has.
    pub const IDS: &str = "ids";

    pub(crate) fn new(
        name: &'static str,
        field: &'static str,
        matching: Matching,
        description: &'static str,
    ) -> Self {
        Self { name, field, matching, description }
    }

    pub(crate) fn equals(field: &'static str, description: &'static str) -> Self {
        Self::new(field, field, Matching::Equals, description)
    }

    pub(crate) fn ids() -> Self {
        Self::new(Self::IDS, "id", Matching::AnyOf, "Only the records with these ids.")
    }

    /// The text that a filter value must equal for this record to match.
    pub fn key<'a>(&self, record: &'a Record) -> Option<Cow<'a, str>> {
        match record.get(self.field)? {
            Value::Time(instant) => {
                Some(Offset::UTC.to_datetime(*instant).date().to_string().into())
            }
            value => value.as_text().map(Cow::Borrowed),
        }
    }
}

/// A field of GraphQL's `Query`.
#[derive(Clone, Debug)]
pub struct Root {
    /// The field's name.
    pub name: String,
    /// What it takes and returns.
    pub shape: RootShape,
}

impl Root {
    pub(crate) fn new(name: &str, shape: RootShape) -> Self {
        Self { name: name.into(), shape }
    }
}

/// What a root takes and returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootShape {
    /// An id; one record or null.
    One,
    /// The values of the named list filter; every match.
    Batch(&'static str),
    /// Any filters; a page.
    Search,
}

/// An edge to another resource.
#[derive(Clone, Copy, Debug)]
pub struct Relation {
    /// The edge's name.
    pub name: &'static str,
    /// The entity that it leads to.
    pub target: &'static str,
    /// How the two are joined.
    pub link: Link,
    /// One sentence for API documents.
    pub description: &'static str,
}

impl Relation {
    /// The filters of its target by which a caller may narrow the edge.
    pub fn filters<'a>(&self, target: &'a Resource) -> impl Iterator<Item = &'a Filter> + use<'a> {
        let names = match self.link {
            Link::One { .. } => &[],
            Link::Many { arguments, .. } => arguments,
        };
        names.iter().filter_map(|name| target.filter(name))
    }
}

/// How a relation is joined.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    /// This record holds the target's id.
    One {
        /// The field that holds it.
        field: &'static str,
    },
    /// The targets hold this record's id, so their service contributes the edge.
    Many {
        /// The target's filter that finds them.
        filter: &'static str,
        /// The target's filters by which a caller may narrow the edge.
        arguments: &'static [&'static str],
    },
}
