//! Writes schemas in a notation as compact as GraphQL's SDL, so that reading a REST API's shape
//! costs no more than its content does.

use itertools::Itertools;
use serde_json::Value;

use super::composition::is_read_only;
use super::spec::Spec;
use super::subtypes::Subtypes;
use super::tree::{items_of, members_of, reference_of, text_of};
use crate::abridge::Detail;

/// Writes types, and notes the references that it has written by name.
pub(super) struct Notation<'a> {
    pub(super) spec: &'a Spec,
    pub(super) detail: Detail,
    pub(super) mentioned: Vec<&'a str>,
}

/// A property, or what every other key holds.
pub(super) struct Property<'a> {
    pub(super) name: &'a str,
    pub(super) required: bool,
    pub(super) schema: &'a Value,
}

/// What an object's schema itself lists.
pub(super) fn own_properties(schema: &Value) -> Vec<Property<'_>> {
    let required = items_of(schema, "required");
    let named = members_of(schema, "properties").map(|(name, schema)| Property {
        name,
        required: required.iter().any(|required| required == name),
        schema,
    });
    let rest = schema.get("additionalProperties").filter(|rest| rest.is_object());
    named.chain(rest.map(|schema| Property { name: "[key]", required: true, schema })).collect()
}

impl<'a> Notation<'a> {
    /// One line, or block, for a parameter or a property.
    pub(super) fn member(
        &mut self,
        name: &str,
        required: bool,
        schema: &'a Value,
        note: &str,
        depth: usize,
    ) -> String {
        let optional = if required { "" } else { "?" };
        let default = schema.get("default").map(|value| format!(" = {value}")).unwrap_or_default();
        let note = if note.is_empty() { text_of(schema, "description") } else { note };
        let written = self.write(schema, depth);
        let mark = if is_read_only(self.spec, schema) { "readonly " } else { "" };
        let (indent, note) = ("  ".repeat(depth), self.detail.comment(note));
        format!("{indent}{mark}{name}{optional}: {written}{default}{note}")
    }

    pub(super) fn write(&mut self, schema: &'a Value, depth: usize) -> String {
        let alternatives = self.alternatives(schema, depth);
        self.detail.some_of(alternatives).join(" | ")
    }

    fn alternatives(&mut self, schema: &'a Value, depth: usize) -> Vec<String> {
        let branches = items_of(schema, "oneOf").iter().chain(items_of(schema, "anyOf"));
        let union = branches.flat_map(|branch| self.alternatives(branch, depth)).collect_vec();
        let parts = items_of(schema, "allOf");
        let factor = |part: &'a Value| match reference_of(part).filter(|_| parts.len() > 1) {
            // A parent that is extended stands for itself alone.
            Some(parent) => vec![self.named(parent)],
            None => self.alternatives(part, depth),
        };
        let mut factors = parts.iter().map(factor).collect_vec();
        factors.extend([self.own_alternatives(schema, depth), union]);
        factors.retain(|factor| factor.iter().any(|written| written != "any"));
        let mut alternatives = match factors.len() {
            0 => vec!["any".into()],
            1 => factors.swap_remove(0),
            _ => vec![factors.into_iter().map(|factor| self.grouped(factor)).join(" & ")],
        };
        if schema["nullable"] == true {
            alternatives.push("null".into());
        }
        alternatives.into_iter().unique().sorted_by_key(|written| written == "null").collect()
    }

    fn named(&mut self, reference: &'a str) -> String {
        self.mentioned.push(reference);
        self.spec.name_of(reference)
    }

    fn own_alternatives(&mut self, schema: &'a Value, depth: usize) -> Vec<String> {
        if let Some(reference) = reference_of(schema) {
            let mut names = vec![self.named(reference)];
            if let Some(Subtypes { property, all }) = self.spec.subtypes(reference) {
                let tagged = all.iter().map(|one| {
                    format!("{}({property}: {:?})", self.named(&one.reference), one.tag)
                });
                names.extend(tagged);
            }
            return names;
        }
        let values = schema.get("const").map_or(items_of(schema, "enum"), std::slice::from_ref);
        if !values.is_empty() {
            return values.iter().map(Value::to_string).collect();
        }
        let types = match &schema["type"] {
            Value::String(one) => vec![one.as_str()],
            Value::Array(many) => many.iter().filter_map(Value::as_str).collect(),
            _ if schema.get("properties").is_some() => vec!["object"],
            _ if schema.get("items").is_some() => vec!["array"],
            _ => Vec::new(),
        };
        let written = types.into_iter().unique().map(|name| match name {
            "object" => self.object(schema, depth),
            "array" => {
                let items = self.alternatives(&schema["items"], depth);
                format!("{}[]", self.grouped(items))
            }
            "null" => name.into(),
            _ => scalar(name, schema),
        });
        written.collect()
    }

    fn object(&mut self, schema: &'a Value, depth: usize) -> String {
        let properties = own_properties(schema);
        if properties.is_empty() {
            return "object".into();
        } else if depth >= self.detail.nesting {
            return "{…}".into();
        }
        let mut lines = properties.into_iter().map(|Property { name, required, schema }| {
            self.member(name, required, schema, "", depth + 1)
        });
        format!("{{\n{}\n{}}}", lines.join("\n"), "  ".repeat(depth))
    }

    fn grouped(&self, alternatives: Vec<String>) -> String {
        match self.detail.some_of(alternatives).as_slice() {
            [one] => one.clone(),
            many => format!("({})", many.join(" | ")),
        }
    }
}

fn scalar(name: &str, schema: &Value) -> String {
    let bound = |keyword| schema.get(keyword).map(Value::to_string).unwrap_or_default();
    match (text_of(schema, "format"), format!("{}..{}", bound("minimum"), bound("maximum"))) {
        (_, range) if range != ".." => format!("{name}({range})"),
        (format, _) if name == "string" && !format.is_empty() => format!("{name}({format})"),
        _ => name.into(),
    }
}
