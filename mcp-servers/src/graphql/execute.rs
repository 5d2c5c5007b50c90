//! Sends operations to the endpoint, and checks them without sending.

use std::sync::Arc;

use apollo_compiler::{
    ast::{self, OperationType},
    validation::DiagnosticList,
};
use itertools::Itertools;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::json;
use toolcost_text::excerpt;
use url::Url;

use super::schema::{Graph, parser};
use crate::api_client::ApiClient;
use crate::arguments::typed;
use crate::options::WRITES_ARE_OFF;
use crate::toolbox::{ToolText, Toolbox};
use crate::{JsonObject, LoadError, Options, Tool, ToolKind, write_stop};

const MAX_SHOWN_ERRORS: usize = 10;

/// A GraphQL request, as tools take it and as it is sent.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GraphRequest {
    pub(super) query: String,
    #[serde(default, skip_serializing_if = "JsonObject::is_empty")]
    pub(super) variables: JsonObject,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) operation_name: Option<String>,
}

#[derive(Clone)]
pub(super) struct Endpoint {
    client: Arc<ApiClient>,
    allow_writes: bool,
}

impl Endpoint {
    pub(super) fn new(url: &Url, options: &Options) -> Result<Self, LoadError> {
        Ok(Self {
            client: Arc::new(ApiClient::new(url, options)?),
            allow_writes: options.allow_writes,
        })
    }

    /// Adds the tool that runs any operation. `lookups` names the tools that show the schema.
    pub(super) fn add_tool(self, toolbox: &mut Toolbox, name: &str, lookups: &str) {
        let kinds = if self.allow_writes { "query or mutation" } else { "query" };
        let description = format!(
            "Runs a GraphQL {kinds} and returns the response. Find fields and arguments with {lookups}."
        );
        let schema = json!({
            "type": "object",
            "properties": {
                "query": {"type": "string"},
                "variables": {"type": "object"},
                "operationName": {"type": "string"},
            },
            "required": ["query"],
        });
        toolbox.add(Tool::new(name, description, schema, ToolKind::Data), move |arguments| {
            let endpoint = self.clone();
            async move {
                let mut request: GraphRequest = typed(arguments)?;
                request.operation_name.take_if(|name| name.is_empty());
                parse_permitted(&request.query, endpoint.allow_writes)?;
                endpoint.send(&request).await
            }
        });
    }

    /// The response, unchanged. It is a failure if it has errors, even beside partial data.
    pub(super) async fn send(&self, request: &GraphRequest) -> ToolText {
        #[derive(Deserialize)]
        struct Response {
            errors: Option<Vec<IgnoredAny>>,
        }
        write_stop::check(|| mutation_fields(&request.query))?;
        let body = self.client.post_graphql(&json!(request)).await?;
        match serde_json::from_str::<Response>(&body) {
            Ok(Response { errors }) if errors.as_ref().is_none_or(Vec::is_empty) => Ok(body),
            Ok(_) => Err(body),
            Err(_) => Err(format!(
                "The endpoint's answer is not a GraphQL response: {}",
                excerpt(&body, 300)
            )),
        }
    }
}

pub(super) fn add_validate_tool(toolbox: &mut Toolbox, graph: Arc<Graph>) {
    let description = "Checks a GraphQL operation against the schema without running it.";
    let schema = json!({"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]});
    let tool = Tool::new("validate", description, schema, ToolKind::Discovery);
    toolbox.add_lookup(tool, move |request: GraphRequest| {
        let document = parse_permitted(&request.query, graph.allow_writes)?;
        document
            .to_executable_validate(&graph.schema)
            .map_err(|invalid| list_errors(&invalid.errors))?;
        Ok("The operation is valid.".into())
    });
}

/// Parses a document, and refuses it if any of its operations is forbidden: which one an endpoint
/// would pick is not for this server to trust.
pub(super) fn parse_permitted(query: &str, allow_writes: bool) -> Result<ast::Document, String> {
    let document =
        parser().parse_ast(query, "query").map_err(|invalid| list_errors(&invalid.errors))?;
    for operation in
        document.definitions.iter().filter_map(ast::Definition::as_operation_definition)
    {
        match operation.operation_type {
            OperationType::Mutation if !allow_writes => {
                return Err(format!("{WRITES_ARE_OFF} Send a document that has no mutation."));
            }
            OperationType::Subscription => {
                return Err("Subscriptions are not supported. Send a query.".into());
            }
            OperationType::Query | OperationType::Mutation => {}
        }
    }
    Ok(document)
}

/// The fields at the top of a document's mutations. `mutation` stands for those in a fragment.
fn mutation_fields(query: &str) -> Vec<String> {
    let document = parser().parse_ast(query, "query").unwrap_or_else(|invalid| invalid.partial);
    let operations =
        document.definitions.iter().filter_map(ast::Definition::as_operation_definition);
    let mutations = operations.filter(|one| one.operation_type == OperationType::Mutation);
    let selections = mutations.flat_map(|mutation| &mutation.selection_set);
    selections
        .map(|one| one.as_field().map_or("mutation", |field| &field.name).to_owned())
        .collect()
}

fn list_errors(errors: &DiagnosticList) -> String {
    let mut lines = errors.iter().take(MAX_SHOWN_ERRORS).map(|diagnostic| {
        let message = excerpt(&diagnostic.error.to_string(), 300);
        match diagnostic.line_column_range() {
            Some(range) => {
                format!("Line {}, column {}: {message}", range.start.line, range.start.column)
            }
            None => message,
        }
    });
    lines.join("\n")
}
