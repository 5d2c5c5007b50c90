//! The part of the GraphQL schema that a plan has been shown.

use std::collections::{HashMap, HashSet};

use apollo_compiler::ast::{Definition, Document};
use indexmap::IndexMap;

use super::need::Selection;

const BUILT_IN_SCALARS: [&str; 5] = ["ID", "String", "Int", "Float", "Boolean"];

#[derive(Default)]
pub(super) struct KnownSchema {
    /// By type, each field's own type.
    fields: HashMap<String, IndexMap<String, String>>,
    /// Types whose definition was shown, and not only single fields.
    defined: HashSet<String>,
    /// Enums and custom scalars.
    leaves: HashSet<String>,
}

impl KnownSchema {
    /// Takes in a result: SDL, or lines of the form `Type.field(arguments): Type`.
    pub(super) fn learn(&mut self, result: &str) {
        if result.lines().any(|line| line.starts_with("type ")) {
            // A type that is shown in part ends with a note that says how to see the rest.
            return self.learn_sdl(result, |name| !result.contains(&format!("look up {name} by")));
        }
        let is_name = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
        let single_fields = result.lines().filter_map(|line| {
            let (owner, field) = line.split_once('.').filter(|(owner, _)| is_name(owner))?;
            Some(format!("type {owner} {{ {field}\n}}\n"))
        });
        self.learn_sdl(&single_fields.collect::<String>(), |_| false);
    }

    fn learn_sdl(&mut self, sdl: &str, is_whole: impl Fn(&str) -> bool) {
        // Servers and agents add notes around the SDL, so take whatever does parse.
        let document = Document::parse(sdl, "result").unwrap_or_else(|invalid| invalid.partial);
        for definition in &document.definitions {
            match definition {
                Definition::ObjectTypeDefinition(object) => {
                    let known = self.fields.entry(object.name.to_string()).or_default();
                    for field in &object.fields {
                        let target = field.ty.inner_named_type().to_string();
                        known.insert(field.name.to_string(), target);
                    }
                    // Apollo MCP Server adds no note, but a type that it only passes through
                    // shows no plain scalar.
                    let is_plain = |target: &String| BUILT_IN_SCALARS.contains(&target.as_str());
                    let mut shown = object.fields.iter().map(|field| &known[field.name.as_str()]);
                    if is_whole(&object.name) && shown.any(is_plain) {
                        self.defined.insert(object.name.to_string());
                    }
                }
                Definition::EnumTypeDefinition(leaf) => {
                    self.leaves.insert(leaf.name.to_string());
                }
                Definition::ScalarTypeDefinition(leaf) => {
                    self.leaves.insert(leaf.name.to_string());
                }
                _ => {}
            }
        }
    }

    pub(super) fn field_type(&self, owner: &str, field: &str) -> Option<&str> {
        self.fields.get(owner)?.get(field).map(String::as_str)
    }

    /// The fields of a type that take no selection.
    pub(super) fn scalars(&self, owner: &str) -> impl Iterator<Item = &str> {
        let is_leaf = |name: &str| BUILT_IN_SCALARS.contains(&name) || self.leaves.contains(name);
        let fields = self.fields.get(owner).into_iter().flatten();
        fields.filter(move |(_, target)| is_leaf(target)).map(|(name, _)| name.as_str())
    }

    /// The types to look up before `selection` can be written on `owner`. A type is named only
    /// once a shown field leads to it. With `whole`, every field of every type is wanted.
    pub(super) fn gaps(&self, owner: &str, selection: &Selection, whole: bool) -> Vec<String> {
        let lacks_field =
            selection.children().any(|(name, _)| self.field_type(owner, name).is_none());
        let lacks_rest = whole && owner != "Query" && !self.defined.contains(owner);
        let here = (lacks_field || lacks_rest).then(|| owner.to_owned());
        let below =
            selection.children().filter(|(_, below)| !below.is_leaf()).flat_map(|(name, below)| {
                self.field_type(owner, name)
                    .map(|target| self.gaps(target, below, whole))
                    .unwrap_or_default()
            });
        here.into_iter().chain(below).collect()
    }
}
