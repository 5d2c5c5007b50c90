//! Writes pieces of a schema as compact SDL: one field a line, with descriptions as comments.

use apollo_compiler::{
    Name,
    ast::{FieldDefinition, InputValueDefinition},
    schema::ExtendedType,
};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use super::schema::{FieldRef, Graph};
use crate::text::comment;

/// Types and single fields to be shown together, each once, in the order of their first mention.
pub(super) struct Excerpt<'a> {
    graph: &'a Graph,
    types: IndexMap<Name, Extent>,
}

enum Extent {
    Whole,
    Fields(IndexSet<Name>),
}

impl<'a> Excerpt<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self { graph, types: IndexMap::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.types.is_empty()
    }

    pub(super) fn add_type(&mut self, name: &Name) {
        self.types.insert(name.clone(), Extent::Whole);
    }

    pub(super) fn add_field(&mut self, field: &FieldRef) {
        let extent = self
            .types
            .entry(field.owner.clone())
            .or_insert_with(|| Extent::Fields(IndexSet::new()));
        if let Extent::Fields(names) = extent {
            names.insert(field.definition.name.clone());
        }
    }

    /// The SDL, followed by the enums, inputs and scalars without which it cannot be used.
    pub(super) fn write(mut self) -> String {
        let mut blocks = Vec::new();
        while let Some((name, extent)) = self.types.get_index(blocks.len()) {
            let mut used = Vec::new();
            blocks.push(self.block(name, extent, &mut used));
            for name in used {
                if self.graph.type_named(&name).is_some_and(ExtendedType::is_input_type) {
                    self.add_type(&name);
                }
            }
        }
        blocks.join("\n")
    }

    fn block(&self, name: &Name, extent: &Extent, used: &mut Vec<Name>) -> String {
        let Some(definition) = self.graph.schema.types.get(name) else { return String::new() };
        let note = describe(definition.description().map(|text| &**text));
        let (heading, lines) = match definition {
            ExtendedType::Scalar(_) => return format!("scalar {name}{note}"),
            ExtendedType::Union(union) => {
                return format!("union {name} = {}{note}", union.members.iter().join(" | "));
            }
            ExtendedType::Enum(values)
                if values.values.values().all(|value| value.description.is_none()) =>
            {
                return format!("enum {name} {{ {} }}{note}", values.values.keys().join(" "));
            }
            ExtendedType::Enum(values) => {
                let lines = values
                    .values
                    .values()
                    .map(|v| format!("{}{}", v.value, describe(v.description.as_deref())));
                (format!("enum {name}"), lines.collect())
            }
            ExtendedType::InputObject(input) => {
                used.extend(input.fields.values().map(|field| field.ty.inner_named_type().clone()));
                let lines = input
                    .fields
                    .values()
                    .map(|field| input_value(field) + &describe(field.description.as_deref()));
                (format!("input {name}"), lines.collect())
            }
            ExtendedType::Object(object) => {
                let interfaces = object.implements_interfaces.iter().join(" & ");
                let implements = if interfaces.is_empty() { "" } else { " implements " };
                (
                    format!("type {name}{implements}{interfaces}"),
                    self.field_lines(name, extent, used),
                )
            }
            ExtendedType::Interface(_) => {
                let mut lines = self.field_lines(name, extent, used);
                if matches!(extent, Extent::Whole) {
                    let implementers = self
                        .graph
                        .offered
                        .iter()
                        .filter(|other| self.graph.schema.is_subtype(name, other));
                    lines.push(format!("# implemented by {}", { implementers }.join(", ")));
                }
                (format!("interface {name}"), lines)
            }
        };
        format!("{heading} {{{note}\n  {}\n}}", lines.join("\n  "))
    }

    fn field_lines(&self, owner: &Name, extent: &Extent, used: &mut Vec<Name>) -> Vec<String> {
        let all = self.graph.fields_of(owner);
        // Paging arguments are explained alike on every connection, so a whole type goes without.
        let explains_arguments =
            self.graph.roots.contains(owner) || matches!(extent, Extent::Fields(_));
        let mut lines = Vec::new();
        for FieldRef { definition: field, .. } in &all {
            if matches!(extent, Extent::Fields(names) if !names.contains(&field.name)) {
                continue;
            }
            let types = field.arguments.iter().map(|argument| &*argument.ty).chain([&field.ty]);
            used.extend(types.map(|ty| ty.inner_named_type().clone()));
            let arguments = field.arguments.iter().filter(|_| explains_arguments);
            let explained = arguments
                .filter_map(|a| Some(format!("{}: {}", a.name, a.description.as_deref()?)));
            let note = field
                .description
                .as_deref()
                .map(str::to_owned)
                .into_iter()
                .chain(explained)
                .join(" ");
            lines.push(signature(field) + &comment(&note));
        }
        if lines.len() < all.len() {
            lines.push(format!(
                "# and {} more; look up {owner} by name for all",
                all.len() - lines.len()
            ));
        }
        lines
    }
}

/// `name(argument: Type = default): Type`.
pub(super) fn signature(field: &FieldDefinition) -> String {
    let arguments = match field.arguments.iter().map(|argument| input_value(argument)).join(", ") {
        list if list.is_empty() => list,
        list => format!("({list})"),
    };
    let deprecated = if field.directives.has("deprecated") { " @deprecated" } else { "" };
    format!("{}{arguments}: {}{deprecated}", field.name, field.ty)
}

fn input_value(value: &InputValueDefinition) -> String {
    let default = value
        .default_value
        .as_ref()
        .map(|default| format!(" = {}", default.serialize().no_indent()));
    format!("{}: {}{}", value.name, value.ty, default.unwrap_or_default())
}

fn describe(description: Option<&str>) -> String {
    comment(description.unwrap_or_default())
}
