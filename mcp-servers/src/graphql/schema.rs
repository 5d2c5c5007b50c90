//! A parsed schema, and the part of it that a server offers.

use apollo_compiler::{
    Name, Schema,
    ast::{self, FieldDefinition, OperationType},
    diagnostic::ToCliReport,
    parser::{Parser, SourceMap, SourceSpan},
    schema::ExtendedType,
    validation::{DiagnosticList, Valid},
};
use indexmap::IndexSet;
use itertools::Itertools;

use super::introspection;
use crate::{Document, LoadError, Options, search::Entry};

/// How deeply selections, lists and values may nest.
const MAX_NESTING: usize = 100;
/// A field with one of these arguments gives a page of records.
const PAGE_SIZES: [&str; 2] = ["first", "limit"];

pub(super) struct Graph {
    pub(super) schema: Valid<Schema>,
    pub(super) allow_writes: bool,
    /// The query type, and the mutation type if writes are allowed.
    pub(super) roots: Vec<Name>,
    /// The types that can be reached from the roots, in the schema's order.
    pub(super) offered: IndexSet<Name>,
}

/// A field, with the type that has it.
#[derive(Clone)]
pub(super) struct FieldRef {
    pub(super) owner: Name,
    pub(super) definition: apollo_compiler::Node<FieldDefinition>,
}

impl Graph {
    /// Real schemas break rules that do not matter here: they repeat a field, or use a directive
    /// that they never define. So only syntax, missing types and a missing root are faults.
    pub(super) fn parse(document: &Document, options: &Options) -> Result<Self, LoadError> {
        let allow_writes = options.allow_writes;
        let from_json = document.text().trim_start().starts_with('{');
        let converted = from_json.then(|| introspection::to_sdl(document)).transpose()?;
        let syntax = parse_document(converted.as_ref().unwrap_or(document))?;
        let built = Schema::builder().adopt_orphan_extensions().add_ast(&syntax).build();
        let schema = built.unwrap_or_else(|lenient| lenient.partial);
        if let Some(name) =
            schema.types.values().flat_map(mentions).find(|name| !schema.types.contains_key(*name))
        {
            let fault = document.fault(format!("the type {name} is used but not defined"));
            return Err(located(fault, name.location().filter(|_| !from_json), &schema.sources));
        }
        let root = |kind| {
            schema.root_operation(kind).filter(|name| schema.get_object(name).is_some()).cloned()
        };
        let query = root(OperationType::Query)
            .ok_or_else(|| document.fault("the schema has no Query type"))?;
        let roots = std::iter::once(query)
            .chain(root(OperationType::Mutation).filter(|_| allow_writes))
            .collect_vec();
        let offered = reachable(&schema, &roots);
        Ok(Self { schema: Valid::assume_valid(schema), allow_writes, roots, offered })
    }

    pub(super) fn type_named(&self, name: &str) -> Option<&ExtendedType> {
        self.schema.types.get(name).filter(|_| self.offered.contains(name))
    }

    /// The fields of an object or interface type, and none for any other.
    pub(super) fn fields_of(&self, owner: &Name) -> Vec<FieldRef> {
        let fields = self.schema.types.get(owner).into_iter().flat_map(fields);
        fields
            .map(|definition| FieldRef { owner: owner.clone(), definition: definition.clone() })
            .collect()
    }

    /// What a field is found by.
    pub(super) fn entry(&self, field: &FieldRef) -> Entry {
        let definition = &field.definition;
        let arguments = definition.arguments.iter();
        let types = arguments.clone().map(|argument| &*argument.ty).chain([&definition.ty]);
        let values = types
            .clone()
            .filter_map(|ty| self.schema.get_enum(ty.inner_named_type()))
            .flat_map(|e| e.values.keys());
        let words = types
            .map(|ty| ty.inner_named_type())
            .chain(values)
            .chain(arguments.clone().map(|a| &a.name));
        let owner = if self.roots.contains(&field.owner) { "" } else { field.owner.as_str() };
        let name = format!("{owner} {}", definition.name);
        let is_query = self.roots.first() == Some(&field.owner);
        let is_many = definition.ty.is_list()
            || arguments.clone().any(|a| PAGE_SIZES.contains(&a.name.as_str()));
        let as_request =
            is_query.then(|| format!("{} {name}", if is_many { "list" } else { "get" }));
        Entry {
            titles: std::iter::once(name.clone()).chain(as_request).collect(),
            is_deprecated: definition.directives.has("deprecated"),
            name,
            summary: definition.description.as_deref().unwrap_or_default().into(),
            details: words
                .map(Name::as_str)
                .chain(arguments.filter_map(|a| a.description.as_deref()))
                .join(" "),
        }
    }
}

/// The syntax tree of a schema or of operations.
pub(super) fn parse_document(document: &Document) -> Result<ast::Document, LoadError> {
    parser()
        .parse_ast(document.text(), document.origin())
        .map_err(|invalid| first_fault(document.origin(), &invalid.errors))
}

pub(super) fn parser() -> Parser {
    Parser::new().recursion_limit(MAX_NESTING)
}

/// The first of `errors`, with its file and place. One that has no place is blamed on `origin`.
pub(super) fn first_fault(origin: &str, errors: &DiagnosticList) -> LoadError {
    let Some(first) = errors.iter().next() else {
        return LoadError::new(origin, "not valid GraphQL");
    };
    let span = first.error.location();
    let file = span.and_then(|span| first.sources.get(&span.file_id()));
    let origin = file.map_or(origin.into(), |file| file.path().to_string_lossy());
    located(LoadError::new(origin, first.error), span, first.sources)
}

pub(super) fn located(
    fault: LoadError,
    span: Option<SourceSpan>,
    sources: &SourceMap,
) -> LoadError {
    match span.and_then(|span| span.line_column(sources)) {
        Some(start) => fault.at(format!("line {}, column {}", start.line, start.column)),
        None => fault,
    }
}

fn fields(definition: &ExtendedType) -> Vec<&apollo_compiler::Node<FieldDefinition>> {
    let fields = match definition {
        ExtendedType::Object(object) => &object.fields,
        ExtendedType::Interface(interface) => &interface.fields,
        _ => return Vec::new(),
    };
    fields.values().map(|field| &field.node).collect()
}

/// The names of the types that a definition uses.
fn mentions(definition: &ExtendedType) -> Vec<&Name> {
    let others: Vec<&Name> = match definition {
        ExtendedType::Object(object) => {
            object.implements_interfaces.iter().map(|name| &name.name).collect()
        }
        ExtendedType::Interface(interface) => {
            interface.implements_interfaces.iter().map(|name| &name.name).collect()
        }
        ExtendedType::Union(union) => union.members.iter().map(|name| &name.name).collect(),
        ExtendedType::InputObject(input) => {
            input.fields.values().map(|field| field.ty.inner_named_type()).collect()
        }
        ExtendedType::Scalar(_) | ExtendedType::Enum(_) => Vec::new(),
    };
    let of_fields = fields(definition).into_iter().flat_map(|field| {
        field
            .arguments
            .iter()
            .map(|argument| argument.ty.inner_named_type())
            .chain([field.ty.inner_named_type()])
    });
    of_fields.chain(others).collect()
}

/// Leaves out what only mutations use, which on a large schema is half of all types.
fn reachable(schema: &Schema, roots: &[Name]) -> IndexSet<Name> {
    let implementers = schema.implementers_map();
    let mut reached: IndexSet<&Name> = roots.iter().collect();
    let mut position = 0;
    while let Some(&name) = reached.get_index(position) {
        reached.extend(schema.types.get(name).into_iter().flat_map(mentions));
        reached.extend(implementers.get(name).into_iter().flat_map(|all| all.iter()));
        position += 1;
    }
    let offered = schema
        .types
        .iter()
        .filter(|(name, definition)| reached.contains(name) && !definition.is_built_in());
    offered.map(|(name, _)| name.clone()).collect()
}
