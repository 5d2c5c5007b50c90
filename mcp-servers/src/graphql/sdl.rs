//! Writes pieces of a schema as compact SDL: one field a line, with descriptions as comments.

use apollo_compiler::{
    Name, Node,
    ast::{FieldDefinition, InputValueDefinition, Type},
    schema::ExtendedType,
};
use itertools::Itertools;

use super::schema::{FieldRef, Graph};
use crate::abridge::{Block, BlockEntry, Detail, Subjects};

/// A type, or some of its fields.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub(super) name: Name,
    pub(super) fields: Option<Vec<Name>>,
}

impl Subjects for Graph {
    type Subject = Piece;
    const SEPARATOR: &'static str = "\n";

    fn name(&self, Piece { name, fields }: &Piece) -> String {
        match fields.as_deref() {
            Some([field]) => format!("{name}.{field}"),
            _ => name.to_string(),
        }
    }

    fn block(&self, piece: &Piece, detail: Detail) -> Block<Piece> {
        let name = &piece.name;
        let line = |text| Block::line(text, Vec::new());
        let Some(definition) = self.schema.types.get(name) else { return line(String::new()) };
        let note = detail.heading(definition.description().map_or("", |text| text));
        let some = |names: Vec<&Name>, separator| {
            detail.some_of(names.into_iter().map(Name::to_string).collect()).join(separator)
        };
        let (heading, mut block) = match definition {
            ExtendedType::Scalar(_) => return line(format!("scalar {name}{note}")),
            ExtendedType::Union(union) => {
                let members =
                    some(union.members.iter().map(|member| &member.name).collect(), " | ");
                return line(format!("union {name} = {members}{note}"));
            }
            ExtendedType::Enum(values)
                if detail != Detail::LEAST
                    && values.values.values().all(|value| value.description.is_none()) =>
            {
                return line(format!(
                    "enum {name} {{ {} }}{note}",
                    some(values.values.keys().collect(), " ")
                ));
            }
            ExtendedType::Enum(values) => {
                let entries = values.values.values().map(|one| BlockEntry {
                    name: one.value.to_string(),
                    text: format!(
                        "  {}{}",
                        one.value,
                        detail.comment(one.description.as_deref().unwrap_or_default())
                    ),
                    is_needed: false,
                    mentions: Vec::new(),
                });
                (
                    format!("enum {name}"),
                    Block { entries: entries.collect(), ..line(String::new()) },
                )
            }
            ExtendedType::InputObject(input) => {
                let entries =
                    input.fields.values().map(|field| self.input_entry(field, "  ", detail));
                (
                    format!("input {name}"),
                    Block { entries: entries.collect(), ..line(String::new()) },
                )
            }
            ExtendedType::Object(object) => {
                let interfaces = object.implements_interfaces.iter().join(" & ");
                let implements = if interfaces.is_empty() { "" } else { " implements " };
                (format!("type {name}{implements}{interfaces}"), self.fields_block(piece, detail))
            }
            ExtendedType::Interface(_) => {
                let mut block = self.fields_block(piece, detail);
                if piece.fields.is_none() {
                    let implementers =
                        self.offered.iter().filter(|other| self.schema.is_subtype(name, other));
                    block.tail +=
                        &format!("\n  # implemented by {}", some(implementers.collect(), ", "));
                }
                (format!("interface {name}"), block)
            }
        };
        block.head.insert_str(0, &format!("{heading} {{{note}"));
        block.tail += "\n}";
        block
    }
}

impl Graph {
    /// What stands between a type's braces.
    fn fields_block(&self, piece: &Piece, detail: Detail) -> Block<Piece> {
        let all = self.fields_of(&piece.name);
        let is_shown = |field: &&FieldRef| {
            piece.fields.as_ref().is_none_or(|names| names.contains(&field.definition.name))
        };
        let shown = all.iter().filter(is_shown).map(|field| &field.definition).collect_vec();
        // Paging arguments are explained alike on every connection, so a whole type goes without.
        let explains_arguments = self.roots.contains(&piece.name) || piece.fields.is_some();
        let mut block = Block::line(String::new(), Vec::new());
        match shown.as_slice() {
            [field]
                if detail == Detail::LEAST
                    && piece.fields.is_some()
                    && !field.arguments.is_empty() =>
            {
                block.head = format!("\n  {}(", field.name);
                block.entries.extend(
                    field.arguments.iter().map(|one| self.input_entry(one, "    ", detail)),
                );
                block.tail = format!("\n  ): {}", field.ty);
            }
            _ => block.entries.extend(
                shown.iter().map(|field| self.field_entry(field, explains_arguments, detail)),
            ),
        }
        if shown.len() < all.len() {
            let (more, owner) = (all.len() - shown.len(), &piece.name);
            block.tail += &format!("\n  # and {more} more; look up {owner} by name for all");
        }
        block
    }

    fn field_entry(
        &self,
        field: &FieldDefinition,
        explains_arguments: bool,
        detail: Detail,
    ) -> BlockEntry<Piece> {
        let name = field.name.to_string();
        if detail == Detail::LEAST {
            let arguments = if field.arguments.is_empty() { "" } else { "(…)" };
            let text = format!("  {name}{arguments}: {}", field.ty);
            return BlockEntry {
                name,
                text,
                is_needed: false,
                mentions: self.inputs_among([&field.ty]),
            };
        }
        let arguments = field.arguments.iter().filter(|_| explains_arguments);
        let explained =
            arguments.filter_map(|a| Some(format!("{}: {}", a.name, a.description.as_deref()?)));
        let note =
            field.description.as_deref().map(str::to_owned).into_iter().chain(explained).join(" ");
        BlockEntry {
            name,
            text: format!("  {}{}", signature(field), detail.comment(&note)),
            is_needed: false,
            mentions: self.inputs_among(
                field.arguments.iter().map(|argument| &*argument.ty).chain([&field.ty]),
            ),
        }
    }

    fn input_entry(
        &self,
        input: &Node<InputValueDefinition>,
        indent: &str,
        detail: Detail,
    ) -> BlockEntry<Piece> {
        let note = detail.comment(input.description.as_deref().unwrap_or_default());
        BlockEntry {
            name: input.name.to_string(),
            text: format!("{indent}{}{note}", input_value(input)),
            is_needed: input.is_required(),
            mentions: self.inputs_among([&*input.ty]),
        }
    }

    /// The enums, inputs and scalars of the schema's own.
    fn inputs_among<'a>(&self, types: impl IntoIterator<Item = &'a Type>) -> Vec<Piece> {
        let names = types.into_iter().map(Type::inner_named_type);
        let inputs =
            names.filter(|name| self.type_named(name).is_some_and(ExtendedType::is_input_type));
        inputs.map(|name| Piece { name: name.clone(), fields: None }).collect()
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
