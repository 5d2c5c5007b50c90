//! An API's OpenAPI document: its operations and parameters.

use utoipa::openapi::path::{
    Operation, OperationBuilder, ParameterBuilder, ParameterIn, ParameterStyle,
};
use utoipa::openapi::schema::{ArrayBuilder, Type};
use utoipa::openapi::{
    ComponentsBuilder, Content, HttpMethod, InfoBuilder, KnownFormat, OpenApiBuilder, PathItem,
    PathsBuilder, RefOr, Required, ResponseBuilder, Schema, SchemaFormat,
};

use super::api::Api;
use super::endpoint::{Endpoint, Shape};
use super::parameter::{Parameter, Takes};
use super::schemas::{Schemas, of_type};
use super::serve::PROBLEM_JSON;
use super::style::VERSION;
use crate::limits;
use crate::query::CODE_PATTERN;

impl Api {
    pub(crate) fn openapi(&self) -> String {
        let mut schemas = Schemas::new(&self.spec, self.style);
        let paths = self.endpoints.iter().fold(PathsBuilder::new(), |paths, endpoint| {
            paths.path(
                &endpoint.path,
                PathItem::new(HttpMethod::Get, operation(endpoint, &mut schemas)),
            )
        });
        let info = InfoBuilder::new().title(format!("Airline {}", self.name())).version(VERSION);
        let document = OpenApiBuilder::new()
            .info(info.description(Some(self.description())))
            .paths(paths)
            .components(Some(ComponentsBuilder::new().schemas_from_iter(schemas.named).build()))
            .build();
        format!("{:#}\n", serde_json::json!(document))
    }
}

pub(crate) fn operation(endpoint: &Endpoint, schemas: &mut Schemas<'_>) -> Operation {
    let response = |description: &str, media_type: &str, schema: RefOr<Schema>| {
        ResponseBuilder::new()
            .description(description)
            .content(media_type, Content::new(Some(schema)))
    };
    let mut operation = OperationBuilder::new()
        .operation_id(Some(&endpoint.operation_id))
        .summary(Some(&endpoint.summary))
        .tag(endpoint.resource.service.to_string())
        .response(
            "200",
            response("What was asked for.", "application/json", schemas.body(endpoint)),
        )
        .response(
            "400",
            response("A parameter is unknown or invalid.", PROBLEM_JSON, schemas.problem()),
        );
    if endpoint.shape != Shape::List {
        let description = endpoint.resource.entity.field("id").map(|field| &field.description);
        let id = ParameterBuilder::new()
            .name("id")
            .parameter_in(ParameterIn::Path)
            .required(Required::True);
        operation = operation
            .parameter(id.description(description).schema(Some(of_type(Type::String))))
            .response("404", response("No record has this id.", PROBLEM_JSON, schemas.problem()));
    }
    endpoint.parameters.iter().map(parameter).fold(operation, OperationBuilder::parameter).build()
}

fn parameter(parameter: &Parameter) -> ParameterBuilder {
    let text = of_type(Type::String);
    let value = match &parameter.takes {
        Takes::Text => text,
        Takes::Code => text.pattern(Some(CODE_PATTERN)),
        Takes::Day => text.format(Some(SchemaFormat::KnownFormat(KnownFormat::Date))),
        Takes::OneOf(choices) => text.enum_values(Some(choices.iter().map(String::as_str))),
        Takes::PageSize => of_type(Type::Integer)
            .minimum(Some(1))
            .maximum(Some(limits::PAGE))
            .default(Some(limits::DEFAULT_PAGE.into())),
    };
    let declared = ParameterBuilder::new()
        .name(&parameter.name)
        .parameter_in(ParameterIn::Query)
        .required(Required::False)
        .description(Some(&parameter.description));
    if !parameter.is_list {
        return declared.schema(Some(value));
    }
    let most = matches!(parameter.takes, Takes::Text).then_some(limits::BATCH);
    let list = ArrayBuilder::new().items(value).min_items(Some(1)).max_items(most);
    declared.schema(Some(list)).style(Some(ParameterStyle::Form)).explode(Some(false))
}
