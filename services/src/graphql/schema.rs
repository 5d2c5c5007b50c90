//! Derives a GraphQL schema from the spec.

use std::sync::Arc;

use async_graphql::ValidationMode;
use async_graphql::dynamic::{
    Enum, EnumItem, Field, FieldFuture, FieldValue, InputValue, Object, Scalar, Schema,
    SchemaError, Type, TypeRef,
};
use indexmap::IndexMap;
use toolcost_field_spec::{Entity, Kind, Link, Lookup, Relation, Resource, Root, RootShape, Spec};

use super::arguments;
use super::empty::KeepEmptyObjects;
use super::resolve::{self, Served, ready};
use super::scope::Scope;
use super::type_names::{DATE, DATE_TIME, type_name};
use crate::join::Node;
use crate::limits;
use crate::query::{CURSOR_HELP, LIMIT_HELP, NEXT_CURSOR_HELP, Page, TOTAL_HELP};

pub(super) fn build(spec: &Arc<Spec>, scope: Scope) -> Result<Schema, SchemaError> {
    let mut types = Types { spec, scope, named: IndexMap::new() };
    let mut query = Object::new("Query");
    for resource in spec.resources() {
        types.resource(resource);
        for root in resource.roots.iter().filter(|_| scope.owns(resource)) {
            query = query.field(types.root(resource, root));
        }
    }
    let mut builder = Schema::build("Query", None, None)
        .register(query)
        .register(Scalar::new(DATE).description("A calendar day, such as 2026-03-14."))
        .register(
            Scalar::new(DATE_TIME).description("An instant in UTC, such as 2026-03-14T09:30:00Z."),
        )
        .data(Served { spec: Arc::clone(spec), scope })
        .extension(KeepEmptyObjects)
        // Operations are validated and held to the limits before they reach the executor.
        .validation_mode(ValidationMode::Fast)
        .limit_recursive_depth(usize::MAX);
    if scope != Scope::Whole {
        builder = builder
            .enable_federation()
            .entity_resolver(|context| FieldFuture::new(resolve::entities(context)));
    }
    types.named.into_values().fold(builder, |builder, named| builder.register(named)).finish()
}

fn named(name: &str, nullable: bool) -> TypeRef {
    if nullable { TypeRef::named(name) } else { TypeRef::named_nn(name) }
}

/// The types of one schema, as they are found.
struct Types<'a> {
    spec: &'a Spec,
    scope: Scope,
    named: IndexMap<String, Type>,
}

impl Types<'_> {
    fn add(&mut self, name: &str, named: impl Into<Type>) {
        self.named.insert(name.to_owned(), named.into());
    }

    /// A resource's type: whole where it is owned, and elsewhere its id and the edges that the
    /// scope contributes.
    fn resource(&mut self, resource: &Resource) {
        let (spec, scope) = (self.spec, self.scope);
        let edges: Vec<_> = spec
            .edges(resource)
            .filter(|(relation, target)| match relation.link {
                Link::One { .. } => scope.owns(resource),
                Link::Many { .. } => scope.owns(target),
            })
            .collect();
        let name = &resource.entity.name;
        let mut owned_edges =
            spec.resources().filter(|other| scope.owns(other)).flat_map(|other| &other.relations);
        let is_linked = |relation: &Relation| {
            relation.target == name && matches!(relation.link, Link::One { .. })
        };
        let stub = || {
            Object::new(name).field(Field::new("id", named(TypeRef::ID, false), |c| {
                ready(resolve::field(&c, 0))
            }))
        };
        let object = match scope {
            Scope::Whole => self.object(&resource.entity),
            _ if scope.owns(resource) => self.object(&resource.entity).key("id"),
            _ if !edges.is_empty() => stub().key("id"),
            _ if owned_edges.any(is_linked) => stub().unresolvable("id"),
            _ => return,
        };
        self.add(
            name,
            edges
                .into_iter()
                .fold(object, |object, (relation, target)| object.field(edge(*relation, target))),
        );
    }

    fn object(&mut self, entity: &Entity) -> Object {
        let mut object = Object::new(&entity.name).description(&entity.description);
        for (position, field) in entity.fields().enumerate() {
            let declared = match &field.kind {
                Kind::Nested(nested) => TypeRef::named_nn_list_nn(&nested.name),
                kind => named(type_name(kind), field.nullable),
            };
            let resolver = Field::new(&field.name, declared, move |context| {
                ready(resolve::field(&context, position))
            });
            object = object.field(resolver.description(&field.description));
            match &field.kind {
                Kind::Nested(nested) => {
                    let object = self.object(nested);
                    self.add(&nested.name, object);
                }
                Kind::Enum(enumeration) => {
                    let items = enumeration
                        .values
                        .iter()
                        .map(|(code, text)| EnumItem::new(*code).description(*text));
                    self.add(
                        enumeration.name,
                        Enum::new(enumeration.name)
                            .description(enumeration.description)
                            .items(items),
                    );
                }
                &Kind::Lookup(lookup) => {
                    self.lookup(lookup);
                    let details = Field::new(
                        field.details_name(),
                        named(lookup.name, field.nullable),
                        move |context| ready(resolve::lookup_row(&context, position, lookup)),
                    );
                    object =
                        object.field(details.description(format!("Details of {}.", field.name)));
                }
                _ => {}
            }
        }
        object
    }

    fn lookup(&mut self, lookup: &Lookup) {
        let mut object = Object::new(lookup.name).description(lookup.description).shareable();
        for (column, (name, description)) in lookup.columns.iter().enumerate() {
            let cell = Field::new(*name, named(TypeRef::STRING, false), move |c| {
                ready(resolve::lookup_cell(&c, column))
            });
            object = object.field(cell.description(*description));
        }
        self.add(lookup.name, object);
    }

    fn root(&mut self, resource: &Arc<Resource>, root: &Root) -> Field {
        let Resource { entity, plural, order, .. } = &**resource;
        let (declared, description, inputs) = match root.shape {
            RootShape::One => (
                TypeRef::named(&entity.name),
                format!("One of the {plural} by id; null if there is none."),
                vec![InputValue::new("id", named(TypeRef::ID, false))],
            ),
            RootShape::Batch(filter) => (
                TypeRef::named_nn_list_nn(&entity.name),
                format!("The {plural} with any of up to {} {filter}. {order}", limits::BATCH),
                resource
                    .filter(filter)
                    .map(|filter| arguments::declare(resource, filter, true))
                    .into_iter()
                    .collect(),
            ),
            RootShape::Search => {
                let limit = InputValue::new("limit", TypeRef::named(TypeRef::INT))
                    .default_value(limits::DEFAULT_PAGE);
                let cursor = InputValue::new("cursor", TypeRef::named(TypeRef::STRING));
                let filters = resource
                    .filters
                    .iter()
                    .map(|filter| arguments::declare(resource, filter, false));
                (
                    TypeRef::named_nn(self.page(resource)),
                    format!("A page of the {plural} that match every filter given. {order}"),
                    filters
                        .chain([limit.description(LIMIT_HELP), cursor.description(CURSOR_HELP)])
                        .collect(),
                )
            }
        };
        let (resource, shape) = (Arc::clone(resource), root.shape);
        let field = Field::new(&root.name, declared, move |context| {
            FieldFuture::new(resolve::root(context, Arc::clone(&resource), shape))
        });
        inputs.into_iter().fold(field.description(description), Field::argument)
    }

    fn page(&mut self, resource: &Resource) -> String {
        let part = |name: &str,
                    declared,
                    description: &str,
                    read: fn(&Page<Arc<Node>>) -> Option<FieldValue<'_>>| {
            Field::new(name, declared, move |context| ready(resolve::page(&context, read)))
                .description(description)
        };
        let items = TypeRef::named_nn_list_nn(&resource.entity.name);
        let name = format!("{}Page", resource.entity.name);
        let page = Object::new(&name)
            .description(format!("A page of {}.", resource.plural))
            .field(part("items", items, "The records on this page.", |page| {
                Some(resolve::list(&page.items))
            }))
            .field(part("total", named(TypeRef::INT, false), TOTAL_HELP, |page| {
                Some(FieldValue::value(page.total))
            }))
            .field(part("nextCursor", named(TypeRef::STRING, true), NEXT_CURSOR_HELP, |page| {
                page.next_cursor.as_deref().map(FieldValue::value)
            }));
        self.add(&name, page);
        name
    }
}

fn edge(relation: Relation, target: &Arc<Resource>) -> Field {
    let declared = match relation.link {
        Link::One { .. } => TypeRef::named(relation.target),
        Link::Many { .. } => TypeRef::named_nn_list_nn(relation.target),
    };
    let inputs = relation.filters(target).map(|filter| arguments::declare(target, filter, false));
    let target = Arc::clone(target);
    let field = Field::new(relation.name, declared, move |context| {
        ready(resolve::edge(&context, &relation, &target))
    });
    inputs.fold(field.description(relation.description), Field::argument)
}
