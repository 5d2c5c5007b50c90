//! Writes schemas in a notation as compact as GraphQL's SDL, so that reading a REST API's shape
//! costs no more than its content does.

use indexmap::IndexSet;
use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::spec::{items_of, members_of, reference_of, text_of};
use crate::text::comment;

/// Writes types, and notes the references that it has written by name.
#[derive(Default)]
pub(super) struct Notation<'a> {
    pub(super) mentioned: IndexSet<&'a str>,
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
        format!("{}{name}{optional}: {written}{default}{}", "  ".repeat(depth), comment(note))
    }

    pub(super) fn write(&mut self, schema: &'a Value, depth: usize) -> String {
        self.alternatives(schema, depth).join(" | ")
    }

    fn alternatives(&mut self, schema: &'a Value, depth: usize) -> Vec<String> {
        let branches = items_of(schema, "oneOf").iter().chain(items_of(schema, "anyOf"));
        let union = branches.flat_map(|branch| self.alternatives(branch, depth)).collect_vec();
        let mut factors = items_of(schema, "allOf")
            .iter()
            .map(|part| self.alternatives(part, depth))
            .collect_vec();
        factors.extend([self.own_alternatives(schema, depth), union]);
        factors.retain(|factor| factor.iter().any(|written| written != "any"));
        let mut alternatives = match factors.len() {
            0 => vec!["any".into()],
            1 => factors.swap_remove(0),
            _ => vec![factors.iter().map(|factor| grouped(factor)).join(" & ")],
        };
        if schema["nullable"] == true {
            alternatives.push("null".into());
        }
        alternatives.into_iter().unique().sorted_by_key(|written| written == "null").collect()
    }

    fn own_alternatives(&mut self, schema: &'a Value, depth: usize) -> Vec<String> {
        if let Some(reference) = reference_of(schema) {
            self.mentioned.insert(reference);
            return vec![name_of(reference)];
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
            "array" => format!("{}[]", grouped(&self.alternatives(&schema["items"], depth))),
            "null" => name.into(),
            _ => scalar(name, schema),
        });
        written.collect()
    }

    fn object(&mut self, schema: &'a Value, depth: usize) -> String {
        let required = items_of(schema, "required");
        let mut lines = members_of(schema, "properties")
            .map(|(name, member)| {
                self.member(name, required.iter().any(|r| r == name), member, "", depth + 1)
            })
            .collect_vec();
        if let Some(rest) = schema.get("additionalProperties").filter(|rest| rest.is_object()) {
            lines.push(self.member("[key]", true, rest, "", depth + 1));
        }
        if lines.is_empty() {
            "object".into()
        } else {
            format!("{{\n{}\n{}}}", lines.join("\n"), "  ".repeat(depth))
        }
    }
}

/// The name under which a referenced schema is shown.
pub(super) fn name_of(reference: &str) -> String {
    let reference = percent_decode_str(reference).decode_utf8_lossy();
    reference.strip_prefix("#/components/schemas/").unwrap_or(&reference).to_owned()
}

fn scalar(name: &str, schema: &Value) -> String {
    let bound = |keyword| schema.get(keyword).map(Value::to_string).unwrap_or_default();
    match (text_of(schema, "format"), format!("{}..{}", bound("minimum"), bound("maximum"))) {
        (_, range) if range != ".." => format!("{name}({range})"),
        (format, _) if name == "string" && !format.is_empty() => format!("{name}({format})"),
        _ => name.into(),
    }
}

fn grouped(alternatives: &[String]) -> String {
    match alternatives {
        [one] => one.clone(),
        many => format!("({})", many.join(" | ")),
    }
}
