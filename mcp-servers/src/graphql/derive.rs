//! The call that a script's `graphql(query)` stands for, and the look-ups before it.

use std::sync::Arc;

use apollo_compiler::ExecutableDocument;
use apollo_compiler::Name;
use apollo_compiler::ast::{Type, Value as Literal};
use apollo_compiler::executable::{Selection, SelectionSet};
use heck::ToTitleCase;
use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::schema::Graph;
use crate::GraphMode;
use crate::callee::Callee;
use crate::packaging::{DerivedCall, Named, Packaging, Protocol, Shown, names};

pub(super) struct GraphPackaging {
    pub(super) graph: Arc<Graph>,
    pub(super) mode: GraphMode,
    pub(super) callee: Arc<dyn Callee>,
}

/// A field of an object or input type.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Field {
    owner: Name,
    name: Name,
}

impl Field {
    fn dotted(&self) -> String {
        format!("{}.{}", self.owner, self.name)
    }

    /// Whether a hit or a type's SDL in this text has it.
    fn is_in(&self, text: &str) -> bool {
        let is_hit = |line: &str| {
            line.strip_prefix(&self.dotted()).is_some_and(|rest| rest.starts_with(['(', ':']))
        };
        let is_own_block = |block: &&str| {
            let words =
                |line: &str| line.split(' ').nth(1) == Some(&self.owner) && line.contains('{');
            block.lines().any(|line| !line.starts_with([' ', '#']) && words(line))
        };
        let has_field = |line: &str| {
            let line = line.trim_start();
            line.strip_prefix(self.name.as_str()).is_some_and(|rest| rest.starts_with(['(', ':']))
                || line.starts_with("# Left out:") && names(line, &self.name)
        };
        text.lines().any(is_hit)
            || text.split("\n}").filter(is_own_block).flat_map(str::lines).any(has_field)
    }
}

impl Packaging for GraphPackaging {
    fn protocol(&self) -> Protocol {
        Protocol::GraphQl
    }

    fn callee(&self) -> Arc<dyn Callee> {
        self.callee.clone()
    }

    fn derive(&self, (query, variables): Named<'_>) -> Result<DerivedCall, String> {
        let tool = match self.mode {
            GraphMode::Describe => "graphql_execute",
            GraphMode::Search => "execute",
            GraphMode::Operations => {
                return Err("This condition runs only its own operations. Call tools.NAME.".into());
            }
        };
        let mut arguments = json!({ "query": query });
        if !variables.is_empty() {
            arguments["variables"] = variables.clone().into();
        }
        Ok(DerivedCall::new(tool, arguments))
    }

    fn look_ups(&self, _: &str, calls: &[Named<'_>], shown: &[Shown<'_>]) -> Vec<DerivedCall> {
        let (search, describe) = match self.mode {
            GraphMode::Describe => ("schema_search", "schema_describe"),
            GraphMode::Search => ("search", "search"),
            GraphMode::Operations => return Vec::new(),
        };
        let shown = shown
            .iter()
            .filter(|(call, _)| call.tool == search || call.tool == describe)
            .collect_vec();
        let is_shown = |field: &Field| shown.iter().any(|(_, text)| field.is_in(text));
        let mut used = Used { graph: &self.graph, fields: IndexMap::new() };
        calls.iter().for_each(|call| used.add_query(*call));
        let missing = used.fields.iter().filter(|(field, _)| !is_shown(field)).collect_vec();

        let roots = missing.iter().filter(|(_, parent)| parent.is_none());
        let searches = roots
            .map(|(field, _)| field.name.to_title_case().to_lowercase())
            .map(|words| DerivedCall::new(search, json!({ "query": words })))
            .filter(|call| shown.iter().all(|(made, _)| made != call))
            .collect_vec();
        if !searches.is_empty() {
            return searches;
        }

        let was_asked = |name: &String| {
            shown.iter().any(|(DerivedCall { arguments, .. }, _)| {
                let mut words = arguments["query"].as_str().unwrap_or_default().split(' ');
                let mut listed = arguments["names"].as_array().into_iter().flatten();
                words.any(|word| word == name) || listed.any(|listed| listed == name)
            })
        };
        // A type can be asked for once its name has been seen, so a deep query takes several turns.
        let next = missing.iter().filter_map(|(field, parent)| {
            let (owner, own) = (field.owner.to_string(), field.dotted());
            let choices = match parent {
                None => vec![own],
                Some(_) if shown.iter().any(|(_, text)| names(text, &owner)) => vec![owner, own],
                Some(parent) if is_shown(parent) => vec![parent.dotted(), owner, own],
                Some(_) => Vec::new(),
            };
            choices.into_iter().find(|name| !was_asked(name))
        });
        let next = next.unique().collect_vec();
        let arguments = match self.mode {
            GraphMode::Describe => json!({ "names": next }),
            _ => json!({ "query": next.join(" ") }),
        };
        Vec::from_iter((!next.is_empty()).then(|| DerivedCall::new(describe, arguments)))
    }
}

/// The fields that queries use, each with the one that leads to it. A root field has none.
struct Used<'a> {
    graph: &'a Graph,
    fields: IndexMap<Field, Option<Field>>,
}

impl Used<'_> {
    /// What is wrong in a query is passed over here, and left for the API to refuse.
    fn add_query(&mut self, (query, variables): Named<'_>) {
        let document = ExecutableDocument::parse(&self.graph.schema, query, "query");
        let document = document.unwrap_or_else(|invalid| invalid.partial);
        for operation in document.operations.iter() {
            self.add_selections(
                &operation.selection_set,
                None,
                (&document, variables),
                &mut Vec::new(),
            );
        }
    }

    fn add_selections(
        &mut self,
        set: &SelectionSet,
        parent: Option<&Field>,
        query @ (document, variables): (&ExecutableDocument, &Map<String, Value>),
        fragments: &mut Vec<Name>,
    ) {
        for selection in &set.selections {
            match selection {
                Selection::Field(field) if field.name.starts_with("__") => {}
                Selection::Field(field) => {
                    let own = self.add(&set.ty, &field.name, parent);
                    for argument in &field.arguments {
                        if let Some(declared) = field.definition.argument_by_name(&argument.name) {
                            self.add_input(
                                &declared.ty,
                                &as_json(&argument.value, variables),
                                &own,
                            );
                        }
                    }
                    self.add_selections(&field.selection_set, Some(&own), query, fragments);
                }
                Selection::InlineFragment(inline) => {
                    self.add_selections(&inline.selection_set, parent, query, fragments);
                }
                Selection::FragmentSpread(spread) if fragments.contains(&spread.fragment_name) => {}
                Selection::FragmentSpread(spread) => {
                    fragments.push(spread.fragment_name.clone());
                    if let Some(fragment) = spread.fragment_def(document) {
                        self.add_selections(&fragment.selection_set, parent, query, fragments);
                    }
                }
            }
        }
    }

    fn add_input(&mut self, ty: &Type, value: &Value, parent: &Field) {
        let Some(input) = self.graph.schema.get_input_object(ty.inner_named_type()) else { return };
        value.as_array().into_iter().flatten().for_each(|item| self.add_input(ty, item, parent));
        for (name, inner) in value.as_object().into_iter().flatten() {
            if let Some(declared) = input.fields.get(name.as_str()) {
                let own = self.add(&input.name, &declared.name, Some(parent));
                self.add_input(&declared.ty, inner, &own);
            }
        }
    }

    fn add(&mut self, owner: &Name, name: &Name, parent: Option<&Field>) -> Field {
        let field = Field { owner: owner.clone(), name: name.clone() };
        self.fields.entry(field.clone()).or_insert_with(|| parent.cloned());
        field
    }
}

/// An argument's objects and lists, with its variables filled in. Its scalars are of no interest.
fn as_json(value: &Literal, variables: &Map<String, Value>) -> Value {
    match value {
        Literal::Variable(name) => variables.get(name.as_str()).cloned().unwrap_or_default(),
        Literal::List(items) => items.iter().map(|item| as_json(item, variables)).collect(),
        Literal::Object(fields) => {
            fields.iter().map(|(name, inner)| (name.as_str(), as_json(inner, variables))).collect()
        }
        _ => Value::Null,
    }
}
