//! A GraphQL API as a task tool calls it. `uses` lists the fields at the top of its operations.

use apollo_compiler::Name;
use apollo_compiler::ast::{self, OperationType, Selection};
use async_trait::async_trait;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::sync::Arc;
use toolcost_text::choices;

use super::execute::{Endpoint, GraphRequest, parse_permitted};
use super::schema::Graph;
use crate::callee::{Access, Callee, listed};
use crate::response::Response;
use crate::sandbox::ScriptCall;

/// In `uses`, it permits every query and no mutation.
const ANY_QUERY: &str = "graphql";
/// Before a mutation that has the name of a query's field.
const MUTATION: &str = "Mutation.";

pub(super) struct GraphCallee {
    pub(super) graph: Arc<Graph>,
    pub(super) endpoint: Endpoint,
}

impl GraphCallee {
    fn fields(&self, kind: OperationType) -> impl Iterator<Item = &str> {
        let root = self
            .graph
            .schema
            .root_operation(kind)
            .and_then(|name| self.graph.schema.get_object(name));
        root.into_iter().flat_map(|root| root.fields.keys().map(Name::as_str))
    }

    fn has(&self, kind: OperationType, name: &str) -> bool {
        self.fields(kind).contains(name)
    }
}

#[async_trait]
impl Callee for GraphCallee {
    fn access(&self, name: &str) -> Result<Access, String> {
        if name == ANY_QUERY || self.has(OperationType::Query, name) {
            Ok(Access::Reads)
        } else if self.has(OperationType::Mutation, name.strip_prefix(MUTATION).unwrap_or(name)) {
            Ok(Access::Writes)
        } else {
            let all = self.fields(OperationType::Query).chain(self.fields(OperationType::Mutation));
            Err(format!("No query or mutation is named {name:?}. {}", choices(name, all)))
        }
    }

    fn permit<'u>(&self, call: &ScriptCall, uses: &'u [String]) -> Result<Vec<&'u str>, String> {
        let ScriptCall::GraphQl(query, _) = call else {
            return Err("This API has no `api`. Call graphql(query, variables).".into());
        };
        let document = parse_permitted(query, self.graph.allow_writes)?;
        let mut permits = Vec::new();
        for operation in
            document.definitions.iter().filter_map(ast::Definition::as_operation_definition)
        {
            for field in top_fields(&document, &operation.selection_set) {
                permits.push(match operation.operation_type {
                    OperationType::Query => {
                        listed(ANY_QUERY, uses).or_else(|_| listed(field, uses))?
                    }
                    _ => match listed(&format!("{MUTATION}{field}"), uses) {
                        Err(_) if field != ANY_QUERY && !self.has(OperationType::Query, field) => {
                            listed(field, uses)?
                        }
                        in_full => in_full?,
                    },
                });
            }
        }
        Ok(permits)
    }

    async fn send(&self, call: ScriptCall) -> Result<Response, String> {
        #[derive(Deserialize)]
        struct Body<'a> {
            #[serde(borrow)]
            data: &'a RawValue,
        }
        let (query, variables) = call.into_parts();
        let body =
            self.endpoint.send(&GraphRequest { query, variables, operation_name: None }).await?;
        let data = serde_json::from_str(&body).map(|Body { data }| data.get().to_owned());
        data.map(Response::from).map_err(|_| body)
    }
}

/// Those in fragments too.
fn top_fields<'d>(document: &'d ast::Document, selections: &'d [Selection]) -> Vec<&'d str> {
    let (mut open, mut spread, mut fields) = (vec![selections], Vec::new(), Vec::new());
    while let Some(selections) = open.pop() {
        for selection in selections {
            match selection {
                Selection::Field(field) => fields.push(field.name.as_str()),
                Selection::InlineFragment(fragment) => open.push(&fragment.selection_set),
                Selection::FragmentSpread(one) if !spread.contains(&&one.fragment_name) => {
                    spread.push(&one.fragment_name);
                    let fragments = document
                        .definitions
                        .iter()
                        .filter_map(ast::Definition::as_fragment_definition);
                    let named = fragments.filter(|fragment| fragment.name == one.fragment_name);
                    open.extend(named.map(|fragment| &*fragment.selection_set));
                }
                Selection::FragmentSpread(_) => {}
            }
        }
    }
    fields.retain(|field| *field != "__typename");
    fields
}
