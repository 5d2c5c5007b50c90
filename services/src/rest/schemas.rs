//! The JSON Schemas of response bodies.

use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_field_spec::{Entity, Enumeration, Field, Kind, Link, Lookup, Spec};
use utoipa::openapi::schema::{ArrayBuilder, OneOfBuilder, RefBuilder, SchemaType, Type};
use utoipa::openapi::{Deprecated, KnownFormat, ObjectBuilder, Ref, RefOr, Schema, SchemaFormat};

use super::endpoint::{Endpoint, Shape};
use super::layout::{Content, Layout};
use super::style::Style;
use crate::query::{NEXT_CURSOR_HELP, TOTAL_HELP};

/// The named schemas of one document, as they are found.
pub(super) struct Schemas<'a> {
    spec: &'a Spec,
    padded: bool,
    pub(super) named: IndexMap<String, RefOr<Schema>>,
}

pub(super) fn of_type(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

fn scalar(kind: Type, nullable: bool, description: &str) -> ObjectBuilder {
    let kind = if nullable { SchemaType::from_iter([kind, Type::Null]) } else { kind.into() };
    ObjectBuilder::new().schema_type(kind).description(Some(description))
}

fn formatted(schema: ObjectBuilder, format: KnownFormat) -> ObjectBuilder {
    schema.format(Some(SchemaFormat::KnownFormat(format)))
}

/// An object that always has all of these members.
fn object<'n, S: Into<RefOr<Schema>>>(
    members: impl IntoIterator<Item = (&'n str, S)>,
) -> ObjectBuilder {
    members.into_iter().fold(ObjectBuilder::new(), |object, (name, schema)| {
        object.property(name, schema).required(name)
    })
}

fn list(name: &str, description: &str) -> RefOr<Schema> {
    ArrayBuilder::new().items(Ref::from_schema_name(name)).description(Some(description)).into()
}

fn reference(name: &str, nullable: bool, description: &str) -> RefOr<Schema> {
    if nullable {
        let either =
            OneOfBuilder::new().item(Ref::from_schema_name(name)).item(of_type(Type::Null));
        either.description(Some(description)).into()
    } else {
        RefBuilder::new().ref_location_from_schema_name(name).description(Some(description)).into()
    }
}

fn code(enumeration: &Enumeration) -> ObjectBuilder {
    let meanings =
        enumeration.values.iter().map(|(code, meaning)| format!("{code}: {meaning}.")).join(" ");
    scalar(Type::String, false, &format!("{} {meanings}", enumeration.description))
        .enum_values(Some(enumeration.codes()))
}

impl<'a> Schemas<'a> {
    pub(super) fn new(spec: &'a Spec, style: Style) -> Self {
        Self { spec, padded: style != Style::Gateway, named: IndexMap::new() }
    }

    /// Names a schema, building it only the first time.
    fn name<'n>(
        &mut self,
        name: &'n str,
        build: impl FnOnce(&mut Self) -> ObjectBuilder,
    ) -> &'n str {
        if !self.named.contains_key(name) {
            let schema = build(self);
            self.named.insert(name.to_owned(), schema.into());
        }
        name
    }

    pub(super) fn problem(&mut self) -> RefOr<Schema> {
        let members = [
            ("title", scalar(Type::String, false, "The status in words.")),
            ("status", scalar(Type::Integer, false, "The HTTP status.")),
            ("detail", scalar(Type::String, false, "The cause, and the valid choices.")),
        ];
        Ref::from_schema_name(self.name("Problem", |_| object(members))).into()
    }

    pub(super) fn body(&mut self, endpoint: &Endpoint) -> RefOr<Schema> {
        let entity = self.entity(&endpoint.entity);
        let (name, data) = match endpoint.shape {
            Shape::Get => (format!("{entity}Response"), reference(entity, false, "The record.")),
            _ => (format!("{entity}Page"), list(entity, "The records on this page.")),
        };
        let paging = || {
            [
                ("total", scalar(Type::Integer, false, TOTAL_HELP)),
                ("nextCursor", scalar(Type::String, true, NEXT_CURSOR_HELP)),
            ]
        };
        let members = if self.padded {
            let meta = self.name("Meta", |_| {
                let meta = ObjectBuilder::new()
                    .description(Some("Facts about the response, and a list's paging."));
                paging().into_iter().fold(meta, |meta, (name, schema)| meta.property(name, schema))
            });
            let links = self.name("Links", |_| {
                object([
                    ("self", scalar(Type::String, false, "This request.")),
                    (
                        "collection",
                        scalar(Type::String, false, "The list that the records belong to."),
                    ),
                    ("next", scalar(Type::String, true, "The next page, if there is one.")),
                ])
            });
            vec![
                ("meta", Ref::from_schema_name(meta).into()),
                ("links", Ref::from_schema_name(links).into()),
                ("data", data),
            ]
        } else {
            let paging = paging().into_iter().filter(|_| endpoint.shape != Shape::Get);
            [("data", data)]
                .into_iter()
                .chain(paging.map(|(name, schema)| (name, schema.into())))
                .collect()
        };
        Ref::from_schema_name(self.name(&name, |_| object(members))).into()
    }

    /// No member is required, since `fields` can leave any out.
    fn entity<'e>(&mut self, entity: &'e Entity) -> &'e str {
        self.name(&entity.name, |schemas| {
            let object = if schemas.padded {
                schemas.slots(entity, &Layout::new(schemas.spec, entity))
            } else {
                schemas.flat(entity)
            };
            object.description(Some(&entity.description))
        })
    }

    fn slots(&mut self, entity: &Entity, layout: &Layout) -> ObjectBuilder {
        let fields = entity.fields().collect_vec();
        layout.0.iter().fold(ObjectBuilder::new(), |object, slot| {
            let schema = match &slot.content {
                Content::Field(position, _) => self.padded(fields[*position]),
                Content::Block(block) => self.slots(entity, block).into(),
                Content::Legacy(position) => {
                    let Field { name, nullable, .. } = fields[*position];
                    scalar(Type::String, *nullable, &format!("Use {name}."))
                        .deprecated(Some(Deprecated::True))
                        .into()
                }
            };
            object.property(&slot.name, schema)
        })
    }

    fn padded(&mut self, field: &Field) -> RefOr<Schema> {
        let text = |description| scalar(Type::String, false, description);
        let name = match field.kind {
            Kind::Timestamp { .. } => self.name("Timestamp", |_| {
                object([
                    ("local", formatted(text("In the local time zone."), KnownFormat::DateTime)),
                    ("utc", formatted(text("In UTC."), KnownFormat::DateTime)),
                    ("epochMillis", scalar(Type::Integer, false, "Milliseconds since 1970.")),
                    ("timeZone", text("The local IANA time zone.")),
                    ("utcOffsetMinutes", scalar(Type::Integer, false, "Local time less UTC.")),
                ])
            }),
            Kind::Enum(enumeration) => self.name(enumeration.name, |_| {
                object([("code", code(enumeration)), ("description", text("The code in words."))])
            }),
            Kind::Lookup(lookup) => self.lookup(lookup),
            Kind::Reference(_) => self.name("Reference", |_| {
                object([
                    ("id", text("The record's id.")),
                    ("href", text("Its path, on the service that keeps it.")),
                ])
            }),
            _ => return self.plain(field),
        };
        reference(name, field.nullable, &field.description)
    }

    fn flat(&mut self, entity: &Entity) -> ObjectBuilder {
        let spec = self.spec;
        let mut object = ObjectBuilder::new();
        for field in entity.fields() {
            object = object.property(&field.name, self.plain(field));
            if let Kind::Lookup(lookup) = field.kind {
                let description = format!("Details of {}, when fields names it.", field.name);
                object = object.property(
                    field.details_name(),
                    reference(self.lookup(lookup), field.nullable, &description),
                );
            }
        }
        for (relation, target) in
            spec.resource(&entity.name).into_iter().flat_map(|resource| spec.edges(resource))
        {
            let (target, description) = (
                self.entity(&target.entity),
                format!("{} Only when expanded.", relation.description),
            );
            let schema = match relation.link {
                Link::One { .. } => reference(target, true, &description),
                Link::Many { .. } => list(target, &description),
            };
            object = object.property(relation.name, schema);
        }
        object
    }

    fn plain(&mut self, field: &Field) -> RefOr<Schema> {
        let typed = |kind| scalar(kind, field.nullable, &field.description);
        match &field.kind {
            Kind::Id | Kind::Text | Kind::Lookup(_) | Kind::Reference(_) => {
                typed(Type::String).into()
            }
            Kind::Int => typed(Type::Integer).into(),
            Kind::Bool => typed(Type::Boolean).into(),
            Kind::Date => formatted(typed(Type::String), KnownFormat::Date).into(),
            Kind::Timestamp { .. } => formatted(typed(Type::String), KnownFormat::DateTime).into(),
            Kind::Enum(choices) => reference(
                self.name(choices.name, |_| code(choices)),
                field.nullable,
                &field.description,
            ),
            Kind::Nested(entity) => list(self.entity(entity), &field.description),
        }
    }

    fn lookup(&mut self, lookup: &Lookup) -> &'static str {
        self.name(lookup.name, |_| {
            let row = ObjectBuilder::new().description(Some(lookup.description));
            lookup.columns.iter().fold(row, |row, (name, text)| {
                row.property(*name, scalar(Type::String, false, text))
            })
        })
    }
}
