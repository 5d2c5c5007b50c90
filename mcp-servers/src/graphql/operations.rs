//! The `operations` mode: one tool for each persisted operation.

use std::{collections::HashMap, sync::Arc};

use apollo_compiler::{
    Name, Node,
    ast::{self, Definition, FragmentDefinition, OperationDefinition, OperationType, Selection},
    parser::{SourceMap, SourceSpan},
};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use toolcost_fields::model_names::{Alphabet, WantedName};

use super::{
    execute::{Endpoint, GraphRequest},
    schema::{Graph, first_fault, located, parse_document},
    variables::{Nullability, input_schema},
};
use crate::{Document, LoadError, Tool, ToolKind, arguments::conform, toolbox::Toolbox};

/// Fragments that spread each other multiply, so a description lists only so many fields.
const MAX_LISTED_FIELDS: usize = 200;

pub(super) fn add_tools(
    toolbox: &mut Toolbox,
    graph: &Graph,
    endpoint: &Endpoint,
    files: &[Document],
) -> Result<(), LoadError> {
    let library = Library::parse(files)?;
    let is_offered = |operation: &OperationDefinition| match operation.operation_type {
        OperationType::Query => true,
        OperationType::Mutation => graph.allow_writes,
        OperationType::Subscription => false,
    };
    let offered =
        library.operations.iter().filter(|(_, (_, operation))| is_offered(operation)).collect_vec();
    if offered.is_empty() {
        let origins = files.iter().map(Document::origin).join(", ");
        return Err(LoadError::new(
            origins,
            "there is no query, and mutations are offered only when writes are allowed",
        ));
    }
    let wanted = offered
        .iter()
        .map(|(name, _)| WantedName { name: name.to_string(), identity: name.to_string() });
    let tool_names = Alphabet::ToolName.assign(&wanted.collect_vec());
    for (tool_name, (name, (file, operation))) in tool_names.into_iter().zip(offered) {
        let query = library.checked_query(graph, file, operation)?;
        let explain = |span| comment_above(file.text(), span);
        let selection = library.outline(&operation.selection_set, &mut 0);
        let description = format!("{} Returns {{ {selection} }}", explain(operation.location()));
        let is_query = operation.operation_type == OperationType::Query;
        // A null is sent wherever it is allowed, but a model needs telling only where it clears a field.
        let shown = if is_query { Nullability::Unstated } else { Nullability::Stated };
        let [schema, accepted] = [shown, Nullability::Stated]
            .map(|nullability| input_schema(graph, &operation.variables, nullability, explain));
        let accepted = accepted.as_object().cloned().unwrap_or_default();
        let tool = Tool::new(tool_name, description.trim_start(), schema, ToolKind::Data)
            .read_only(is_query);
        if let Some(refusal) = tool.refusals().first() {
            return Err(library.fault(
                file,
                operation.location(),
                format!("model APIs would refuse {name}: {refusal}"),
            ));
        }
        let (endpoint, name) = (endpoint.clone(), name.to_string());
        toolbox.add_unchecked(tool, move |arguments| {
            let request = conform(arguments, &accepted).map(|variables| GraphRequest {
                query: query.clone(),
                variables,
                operation_name: Some(name.clone()),
            });
            let endpoint = endpoint.clone();
            async move { Ok(endpoint.send(&request?).await?.into()) }
        });
    }
    Ok(())
}

/// The operations and fragments of all files. An operation may use a fragment of another file.
#[derive(Default)]
struct Library<'a> {
    sources: SourceMap,
    operations: IndexMap<Name, (&'a Document, Node<OperationDefinition>)>,
    fragments: HashMap<Name, Node<FragmentDefinition>>,
}

impl<'a> Library<'a> {
    fn parse(files: &'a [Document]) -> Result<Self, LoadError> {
        let mut library = Self::default();
        for file in files {
            let document = parse_document(file)?;
            Arc::make_mut(&mut library.sources)
                .extend(document.sources.iter().map(|(id, file)| (*id, file.clone())));
            for definition in &document.definitions {
                library
                    .add(file, definition)
                    .map_err(|cause| library.fault(file, definition.location(), cause))?;
            }
        }
        Ok(library)
    }

    fn add(&mut self, file: &'a Document, definition: &Definition) -> Result<(), String> {
        match definition {
            Definition::OperationDefinition(operation) => {
                let name = operation
                    .name
                    .clone()
                    .ok_or("the operation needs a name, which becomes its tool's")?;
                match self.operations.insert(name.clone(), (file, operation.clone())) {
                    Some((other, _)) => {
                        Err(format!("the operation {name} is also in {}", other.origin()))
                    }
                    None => Ok(()),
                }
            }
            Definition::FragmentDefinition(fragment) => {
                match self.fragments.insert(fragment.name.clone(), fragment.clone()) {
                    Some(other) if other != *fragment => {
                        Err(format!("the fragment {} is defined in two ways", fragment.name))
                    }
                    _ => Ok(()),
                }
            }
            _ => {
                Err("only operations and fragments belong here; keep the schema in another folder"
                    .into())
            }
        }
    }

    fn fault(&self, file: &Document, span: Option<SourceSpan>, cause: String) -> LoadError {
        located(file.fault(cause), span, &self.sources)
    }

    /// The text to send: the operation with the fragments that it needs, valid for the schema.
    fn checked_query(
        &self,
        graph: &Graph,
        file: &Document,
        operation: &Node<OperationDefinition>,
    ) -> Result<String, LoadError> {
        let mut needed = IndexSet::new();
        collect_spreads(&operation.selection_set, &mut needed);
        let mut document = ast::Document::new();
        document.sources = self.sources.clone();
        document.definitions.push(operation.clone().into());
        let mut position = 0;
        while let Some(&name) = needed.get_index(position) {
            if let Some(fragment) = self.fragments.get(name) {
                collect_spreads(&fragment.selection_set, &mut needed);
                document.definitions.push(fragment.clone().into());
            }
            position += 1;
        }
        document
            .to_executable_validate(&graph.schema)
            .map_err(|invalid| first_fault(file.origin(), &invalid.errors))?;
        Ok(document.serialize().no_indent().to_string())
    }

    /// The names that come back, such as `order { id total }`.
    fn outline(&self, selections: &[Selection], listed: &mut usize) -> String {
        let mut parts = Vec::new();
        for selection in selections {
            *listed += 1;
            if *listed > MAX_LISTED_FIELDS {
                parts.push("…".into());
                break;
            }
            parts.push(match selection {
                Selection::Field(field) if field.selection_set.is_empty() => {
                    field.response_name().to_string()
                }
                Selection::Field(field) => {
                    format!(
                        "{} {{ {} }}",
                        field.response_name(),
                        self.outline(&field.selection_set, listed)
                    )
                }
                Selection::InlineFragment(inline) => self.outline(&inline.selection_set, listed),
                Selection::FragmentSpread(spread) => {
                    let fragment = self.fragments.get(&spread.fragment_name);
                    self.outline(fragment.map_or(&[], |fragment| &fragment.selection_set), listed)
                }
            });
        }
        parts.iter().unique().join(" ")
    }
}

fn collect_spreads<'a>(selections: &'a [Selection], names: &mut IndexSet<&'a Name>) {
    for selection in selections {
        match selection {
            Selection::Field(field) => collect_spreads(&field.selection_set, names),
            Selection::InlineFragment(inline) => collect_spreads(&inline.selection_set, names),
            Selection::FragmentSpread(spread) => drop(names.insert(&spread.fragment_name)),
        }
    }
}

/// The `#` lines right above something that starts its line.
fn comment_above(text: &str, span: Option<SourceSpan>) -> String {
    let before = span.and_then(|span| text.get(..span.offset())).unwrap_or_default();
    let Some((above, _)) = before.rsplit_once('\n').filter(|(_, indent)| indent.trim().is_empty())
    else {
        return String::new();
    };
    let comments = above.rsplit('\n').map_while(|line| line.trim().strip_prefix('#'));
    let comments =
        comments.filter(|line| !line.starts_with("import ")).map(str::trim).collect_vec();
    comments.into_iter().rev().filter(|line| !line.is_empty()).join(" ")
}
