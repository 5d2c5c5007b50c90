//! Validates a request and holds it to the limits, before anything runs.

use apollo_compiler::executable::{Selection, SelectionSet};
use apollo_compiler::parser::Parser;
use apollo_compiler::request::coerce_variable_values;
use apollo_compiler::response::{GraphQLError, JsonMap};
use apollo_compiler::validation::{DiagnosticList, Valid};
use apollo_compiler::{ExecutableDocument, Schema, ast, introspection};
use indexmap::IndexSet;
use serde::Deserialize;

use crate::limits;

/// Keeps the parsers' recursion well inside the stack.
const NESTING: usize = 48;
const ERRORS_SHOWN: usize = 20;

/// The parameters of a GraphQL request.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Request {
    pub(super) query: String,
    pub(super) operation_name: Option<String>,
    pub(super) variables: Option<JsonMap>,
    /// None is understood, but anything other than an object is malformed.
    #[serde(rename = "extensions")]
    pub(super) _extensions: Option<JsonMap>,
}

/// A request that may run.
pub(super) struct Checked {
    pub(super) request: async_graphql::Request,
    /// The keys of `data`, in the order that the operation asks for them.
    pub(super) root_keys: IndexSet<String>,
}

pub(super) fn refusal(message: impl Into<String>) -> Vec<GraphQLError> {
    vec![GraphQLError::new(message, None, &Default::default())]
}

pub(super) fn check(
    schema: &Valid<Schema>,
    request: Request,
) -> Result<Checked, Vec<GraphQLError>> {
    let shown = |errors: DiagnosticList| {
        errors.iter().take(ERRORS_SHOWN).map(|error| error.to_json()).collect::<Vec<_>>()
    };
    let mut parser = Parser::new().recursion_limit(NESTING);
    let syntax = parser.parse_ast(&request.query, "query").map_err(|invalid| {
        if parser.recursion_reached() > NESTING { too_deep() } else { shown(invalid.errors) }
    })?;
    // In two steps, since an unknown field would also be reported as its parent having none.
    let document = syntax.to_executable(schema).map_err(|invalid| shown(invalid.errors))?;
    let document = document.validate(schema).map_err(|invalid| shown(invalid.errors))?;
    let located = |error: apollo_compiler::request::RequestError| {
        vec![error.to_graphql_error(&document.sources)]
    };
    let name = request.operation_name.filter(|name| !name.is_empty());
    let operation = document.operations.get(name.as_deref()).map_err(located)?;
    let variables =
        coerce_variable_values(schema, operation, &request.variables.unwrap_or_default())
            .map_err(located)?;

    let mut survey = Survey {
        document: &document,
        variables: &variables,
        fields: 0,
        aliases: 0,
        root_keys: IndexSet::new(),
    };
    survey.walk(&operation.selection_set, 1)?;
    introspection::check_max_depth(&document, operation).map_err(located)?;

    let mut runnable = async_graphql::Request::new(request.query);
    runnable.operation_name = name;
    runnable.variables = async_graphql::Variables::from_json(serde_json::json!(*variables));
    Ok(Checked { request: runnable, root_keys: survey.root_keys })
}

fn too_deep() -> Vec<GraphQLError> {
    refusal(format!(
        "The operation is nested more than {} levels deep. Ask for less at once.",
        limits::DEPTH
    ))
}

/// Walks an operation with its fragments written out, and stops at the first limit passed.
struct Survey<'a> {
    document: &'a ExecutableDocument,
    variables: &'a JsonMap,
    fields: usize,
    aliases: usize,
    root_keys: IndexSet<String>,
}

impl Survey<'_> {
    fn walk(&mut self, selections: &SelectionSet, depth: usize) -> Result<(), Vec<GraphQLError>> {
        for selection in &selections.selections {
            count(&mut self.fields, limits::FIELDS, "fields")?;
            let keys_before = self.root_keys.len();
            match selection {
                Selection::Field(_) if depth > limits::DEPTH => return Err(too_deep()),
                Selection::Field(field) => {
                    if field.alias.is_some() {
                        count(&mut self.aliases, limits::ALIASES, "aliases")?;
                    }
                    if depth == 1 {
                        self.root_keys.insert(field.response_key().to_string());
                    }
                    self.walk(&field.selection_set, depth + 1)?;
                }
                Selection::InlineFragment(fragment) => self.walk(&fragment.selection_set, depth)?,
                Selection::FragmentSpread(spread) => {
                    if let Some(fragment) = spread.fragment_def(self.document) {
                        self.walk(&fragment.selection_set, depth)?;
                    }
                }
            }
            if self.is_skipped(selection.directives()) {
                self.root_keys.truncate(keys_before);
            }
        }
        Ok(())
    }

    fn is_skipped(&self, directives: &ast::DirectiveList) -> bool {
        let condition =
            |directive| match &**directives.get(directive)?.specified_argument_by_name("if")? {
                ast::Value::Variable(name) => self.variables.get(name.as_str())?.as_bool(),
                value => value.to_bool(),
            };
        condition("skip") == Some(true) || condition("include") == Some(false)
    }
}

fn count(counter: &mut usize, limit: usize, what: &str) -> Result<(), Vec<GraphQLError>> {
    *counter += 1;
    if *counter > limit {
        return Err(refusal(format!(
            "The operation has more than {limit} {what}. Split it, or pass lists of ids."
        )));
    }
    Ok(())
}
