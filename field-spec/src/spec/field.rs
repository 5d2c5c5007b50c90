//! A field: its type, its documentation, its place in REST and how its values are drawn.

use std::fmt;
use std::sync::Arc;

use crate::codes::Enumeration;
use crate::draw::Drawn;
use crate::types::{Draw, Entity, Field, Kind};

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

    /// The name under which an unpadded API offers the row that a [`Kind::Lookup`] field names.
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

impl Entity {
    pub(crate) fn new(
        name: &str,
        description: &str,
        fields: impl IntoIterator<Item = Field>,
    ) -> Arc<Self> {
        let fields = fields.into_iter().map(|field| (field.name.clone(), field)).collect();
        Arc::new(Self { name: name.into(), description: description.into(), fields })
    }

    /// The fields, in the order in which they are served.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = &Field> + Clone {
        self.fields.values()
    }

    /// A field by name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.get(name)
    }

    /// Where a field's value stands in [`Record::values`](crate::Record::values).
    pub fn position(&self, field: &str) -> Option<usize> {
        self.fields.get_index_of(field)
    }
}
