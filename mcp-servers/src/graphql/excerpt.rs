//! Types and single fields to be shown together, each once, in the order of their first mention.

use apollo_compiler::{Name, schema::ExtendedType};
use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_text::{choices, excerpt};

use super::schema::{FieldRef, Graph};
use super::sdl::Piece;
use crate::abridge::{self, Ask};

pub(super) struct Excerpt<'a> {
    graph: &'a Graph,
    /// With each type, its fields if not all are to be shown.
    types: IndexMap<Name, Option<Vec<Name>>>,
    /// What was asked for with a wildcard, or by the name of an input field or an enum value.
    parts: Vec<(Piece, Ask)>,
}

impl<'a> Excerpt<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self { graph, types: IndexMap::new(), parts: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.types.is_empty() && self.parts.is_empty()
    }

    pub(super) fn add_type(&mut self, name: &Name) {
        self.types.insert(name.clone(), None);
    }

    pub(super) fn add_field(&mut self, field: &FieldRef) {
        let name = &field.definition.name;
        if let Some(names) = self.types.entry(field.owner.clone()).or_insert(Some(Vec::new()))
            && !names.contains(name)
        {
            names.push(name.clone());
        }
    }

    /// Adds `Type`, `Type.field`, or what a shortened type says to ask for.
    pub(super) fn add_named(&mut self, name: &str) -> Result<(), String> {
        let graph = self.graph;
        let (name, ask) = Ask::parse(name);
        let (type_name, entry) =
            name.split_once('.').map_or((name, None), |(ty, entry)| (ty, Some(entry)));
        // Models copy a type as a field shows it, such as `[Order!]!`.
        let type_name = type_name.trim_matches(['[', ']', '!']);
        let owner = graph.offered.get(type_name).ok_or_else(|| {
            let valid = choices(type_name, &graph.offered);
            format!("No type is named {:?}. {valid}", excerpt(type_name, 80))
        })?;
        let (mut owner, mut entry) = (owner, entry);
        while let Some((inner, rest)) = entry.and_then(|path| step_into(graph, owner, path)) {
            (owner, entry) = (inner, Some(rest));
        }
        let whole = Piece { name: owner.clone(), fields: None };
        let Some(entry) = entry else {
            if ask == Ask::Usual {
                self.add_type(owner)
            } else {
                self.parts.push((whole, ask))
            }
            return Ok(());
        };
        if graph.type_named(owner).is_some_and(ExtendedType::is_input_type) {
            self.parts.push((whole, Ask::Starting(entry.into())));
            return Ok(());
        }
        let (field_name, ask) = match entry.split_once('.') {
            Some((field_name, argument)) => (field_name, Ask::Starting(argument.into())),
            None => (entry, ask),
        };
        let fields = graph.fields_of(owner);
        let field =
            fields.iter().find(|field| field.definition.name == field_name).ok_or_else(|| {
                let valid = choices(field_name, fields.iter().map(|field| &field.definition.name));
                format!("{owner} has no field {:?}. {valid}", excerpt(field_name, 80))
            })?;
        match ask {
            Ask::Usual => self.add_field(field),
            ask => self
                .parts
                .push((Piece { fields: Some(vec![field.definition.name.clone()]), ..whole }, ask)),
        }
        Ok(())
    }

    /// The SDL, followed by the enums, inputs and scalars without which it cannot be used.
    pub(super) fn write(self) -> String {
        let pieces =
            self.types.into_iter().map(|(name, fields)| (Piece { name, fields }, Ask::Usual));
        abridge::describe(self.graph, &pieces.chain(self.parts).collect_vec())
    }
}

/// The type that the first steps of a path lead to, and the steps after them. `None` for a path
/// that ends in `owner`: at a field, or at a field's argument.
fn step_into<'a, 'p>(graph: &'a Graph, owner: &Name, path: &'p str) -> Option<(&'a Name, &'p str)> {
    let (first, rest) = path.split_once('.')?;
    let (ty, rest) = match graph.schema.get_input_object(owner) {
        Some(input) => (&*input.fields.get(first)?.ty, rest),
        None => {
            let field = graph.schema.type_field(owner, first).ok()?;
            let (second, after) =
                rest.split_once('.').map_or((rest, None), |(one, rest)| (one, Some(rest)));
            match field.argument_by_name(second) {
                Some(argument) => (&*argument.ty, after?),
                None => (&field.ty, rest),
            }
        }
    };
    Some((graph.offered.get(ty.inner_named_type())?, rest))
}
