//! The endpoints of a resource and their parameters. Routing, checking and documents all read these.

use std::sync::Arc;

use heck::ToUpperCamelCase;
use toolcost_field_spec::{Entity, Kind, Resource, Spec};

use super::layout::Layout;
use super::parameter::{CURSOR, FIELDS, LIMIT, Parameter, Takes};
use super::paths;
use super::style::{PREFIX, Style};
use crate::query::{CURSOR_HELP, LIMIT_HELP};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A page of the collection.
    List,
    /// One record.
    Get,
    /// The records nested in this field of one record.
    Sublist(&'static str),
}

pub(super) struct Endpoint {
    pub(super) resource: Arc<Resource>,
    pub(super) shape: Shape,
    pub(super) operation_id: String,
    /// With `{id}` where a record's id goes.
    pub(super) path: String,
    pub(super) summary: String,
    /// The kind of record that it returns.
    pub(super) entity: Arc<Entity>,
    pub(super) layout: Layout,
    /// The parameters of the query string.
    pub(super) parameters: Vec<Parameter>,
}

impl Endpoint {
    pub(super) fn all_of(spec: &Spec, resource: &Arc<Resource>, style: Style) -> Vec<Self> {
        let sublists =
            resource.sublists.iter().filter_map(|name| match &resource.entity.field(name)?.kind {
                Kind::Nested(entity) => Some((Shape::Sublist(name), entity)),
                _ => None,
            });
        let shapes =
            [Some(Shape::List), resource.has_get.then_some(Shape::Get)].into_iter().flatten();
        let shapes = shapes.map(|shape| (shape, &resource.entity)).chain(sublists);
        shapes.map(|(shape, entity)| Self::new(spec, resource, shape, entity, style)).collect()
    }

    /// The path of the resource's list.
    pub(super) fn collection(&self) -> &str {
        self.path.split_once("/{id}").map_or(&self.path, |(collection, _)| collection)
    }

    fn new(
        spec: &Spec,
        resource: &Arc<Resource>,
        shape: Shape,
        entity: &Arc<Entity>,
        style: Style,
    ) -> Self {
        let Resource { path, plural, order, .. } = &**resource;
        let name = &resource.entity.name;
        let (operation_id, path, summary) = match shape {
            Shape::List => (
                format!("list{name}"),
                format!("{PREFIX}/{path}"),
                format!("List the {plural} that match every filter given. {order}"),
            ),
            Shape::Get => (
                format!("get{name}"),
                format!("{PREFIX}/{path}/{{id}}"),
                format!("Get one of the {plural} by id."),
            ),
            Shape::Sublist(field) => (
                format!("list{name}{}", field.to_upper_camel_case()),
                format!("{PREFIX}/{path}/{{id}}/{field}"),
                format!("List all {field} of one of the {plural}."),
            ),
        };
        let layout = Layout::new(spec, entity);
        let mut parameters = Vec::new();
        if shape == Shape::List {
            parameters
                .extend(resource.filters.iter().map(|filter| Parameter::filter(resource, filter)));
            parameters.push(Parameter::one(LIMIT, LIMIT_HELP, Takes::PageSize));
            parameters.push(Parameter::one(CURSOR, CURSOR_HELP, Takes::Text));
        }
        match style {
            Style::Padded(..) => {
                let names = Takes::OneOf(layout.names().map(String::from).collect());
                parameters.push(Parameter::list(
                    FIELDS,
                    "Return only these top-level fields, and the id.",
                    names,
                ));
            }
            Style::Gateway => parameters.extend(paths::parameters(spec, entity)),
        }
        Self {
            resource: Arc::clone(resource),
            shape,
            operation_id,
            path,
            summary,
            entity: Arc::clone(entity),
            layout,
            parameters,
        }
    }
}
