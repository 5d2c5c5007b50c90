//! Turns an OpenAPI schema into JSON Schema 2020-12 that stands alone and that model APIs take.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::model_names::Alphabet;

use super::composition::is_read_only;
use super::spec::Spec;
use super::tree::{items_of, members_of, reference_of};
use crate::JsonObject;
use crate::arguments::allow_null;
use crate::model_rules::is_list;

/// References that fan out multiply, so one argument is spelled out only so far.
const MAX_NODES: usize = 400;
const MAX_DEPTH: usize = 12;
const TYPES: [&str; 7] = ["array", "boolean", "integer", "null", "number", "object", "string"];
/// Lists an object's read-only properties until all its parts are merged, since one part may
/// require what another marks read-only.
const READ_ONLY: &str = "x-read-only";

/// `schema` with its references inlined. Where it recurs or grows too large, the rest is left open.
pub(super) fn standalone(spec: &Spec, schema: &Value) -> JsonObject {
    let mut converted =
        Inliner { spec, open: Vec::new(), parent: None, nodes: 0 }.convert(schema, 0);
    finish(&mut converted, &[]);
    converted
}

struct Inliner<'a> {
    spec: &'a Spec,
    /// The references that are being inlined.
    open: Vec<&'a str>,
    /// The parent whose subtypes are being inlined, and which they need not repeat.
    parent: Option<&'a str>,
    nodes: usize,
}

impl<'a> Inliner<'a> {
    fn convert(&mut self, schema: &'a Value, depth: usize) -> JsonObject {
        self.nodes += 1;
        let mut out = JsonObject::new();
        copy_types(schema, &mut out);
        if depth > MAX_DEPTH || self.nodes > MAX_NODES {
            copy_types(self.spec.resolve(schema), &mut out);
            return out;
        }
        copy_constraints(schema, &mut out);
        self.convert_members(schema, depth, &mut out);
        for keyword in ["items", "additionalProperties"] {
            if schema[keyword].is_object() {
                out.insert(keyword.into(), self.convert(&schema[keyword], depth + 1).into());
            }
        }
        // Branches that were cut short may overlap, so `oneOf` is loosened to `anyOf`. Older
        // drafts give the places of a tuple as a list under `items`.
        for (keyword, sources) in
            [("anyOf", ["anyOf", "oneOf"]), ("prefixItems", ["prefixItems", "items"])]
        {
            let parts = sources.iter().flat_map(|source| items_of(schema, source));
            let parts = parts.map(|part| Value::from(self.convert(part, depth + 1))).collect_vec();
            if !parts.is_empty() {
                out.insert(keyword.into(), parts.into());
            }
        }
        let parent = self.parent;
        let parts = items_of(schema, "allOf").iter();
        for part in parts.filter(|part| parent.is_none() || reference_of(part) != parent) {
            merge(&mut out, self.convert(part, depth + 1));
        }
        if let Some(reference) = reference_of(schema) {
            merge(&mut out, self.inline(reference, depth));
        }
        if schema["nullable"] == true {
            allow_null(&mut out);
        }
        out
    }

    fn inline(&mut self, reference: &'a str, depth: usize) -> JsonObject {
        let mut out = JsonObject::new();
        let Some(target) = self.spec.target(reference) else { return out };
        if self.open.contains(&reference) {
            copy_types(self.spec.resolve(target), &mut out);
            let name = reference.rsplit('/').next().unwrap_or_default();
            out.insert("description".into(), format!("Another {name}, of the same shape.").into());
            return out;
        }
        self.open.push(reference);
        out = self.convert(target, depth + 1);
        merge(&mut out, self.subtypes(reference, depth));
        self.open.pop();
        out
    }

    /// A branch for each subtype, unless the parent is only a part of one of them.
    fn subtypes(&mut self, reference: &'a str, depth: usize) -> JsonObject {
        let subtypes = self.spec.subtypes(reference).filter(|subtypes| {
            subtypes.all.iter().all(|one| !self.open.contains(&one.reference.as_str()))
        });
        let Some(subtypes) = subtypes else { return JsonObject::new() };
        let outer = self.parent.replace(reference);
        let branches = subtypes.all.iter().map(|one| {
            let tag = json!({&subtypes.property: {"type": "string", "enum": [one.tag]}});
            let mut branch = JsonObject::from_iter([("properties".into(), tag)]);
            merge(&mut branch, self.inline(&one.reference, depth + 1));
            Value::from(branch)
        });
        // The parent itself is valid too.
        let branches = branches.chain([json!({"type": "object"})]).collect();
        self.parent = outer;
        JsonObject::from_iter([("anyOf".into(), branches)])
    }

    fn convert_members(&mut self, schema: &'a Value, depth: usize, out: &mut JsonObject) {
        let (read_only, writable): (Vec<_>, Vec<_>) = members_of(schema, "properties")
            .partition(|(_, member)| is_read_only(self.spec, member));
        let read_only = read_only.into_iter().map(|(name, _)| name.as_str()).collect_vec();
        let required = items_of(schema, "required").iter().filter_map(Value::as_str).unique();
        let required = required.filter(|name| !read_only.contains(name)).collect_vec();
        let (named, odd): (Vec<_>, Vec<_>) =
            writable.into_iter().partition(|(name, _)| Alphabet::PropertyKey.accepts(name));
        if !named.is_empty() {
            let members = named
                .into_iter()
                .map(|(name, member)| (name.clone(), self.convert(member, depth + 1)));
            out.insert("properties".into(), members.collect());
        }
        for (keyword, names) in [("required", required), (READ_ONLY, read_only)] {
            if !names.is_empty() {
                out.insert(keyword.into(), names.into());
            }
        }
        // Model APIs refuse such keys in a schema, but pass them in a call.
        if !odd.is_empty() {
            let said = out.get("description").and_then(Value::as_str).unwrap_or_default();
            let names = odd.iter().map(|(name, _)| format!("{name:?}")).join(", ");
            out.insert(
                "description".into(),
                format!("{said} Also takes {names}.").trim_start().into(),
            );
        }
    }
}

/// Takes out what is read-only, and gives every list its `items`, without which OpenAI refuses it.
/// `inherited` are the read-only properties of the object of which this is a branch.
fn finish(schema: &mut JsonObject, inherited: &[Value]) {
    let mut hidden = schema
        .shift_remove(READ_ONLY)
        .as_ref()
        .and_then(Value::as_array)
        .cloned()
        .unwrap_or_default();
    hidden.extend_from_slice(inherited);
    let branches = schema.get("anyOf").and_then(Value::as_array).into_iter().flatten();
    let in_a_branch =
        branches.flat_map(|branch| items_of(branch, READ_ONLY)).cloned().collect_vec();
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.retain(|name, _| !hidden.iter().any(|hidden| hidden == name));
    }
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|name| !hidden.contains(name) && !in_a_branch.contains(name));
        if required.is_empty() {
            schema.shift_remove("required");
        }
    }
    for (keyword, value) in &mut *schema {
        let (children, inherited): (Vec<_>, &[Value]) = match (keyword.as_str(), value) {
            ("properties", Value::Object(members)) => (members.values_mut().collect(), &[]),
            ("anyOf" | "allOf", Value::Array(parts)) => (parts.iter_mut().collect(), &hidden),
            ("prefixItems", Value::Array(places)) => (places.iter_mut().collect(), &[]),
            ("items" | "additionalProperties", child) => (vec![child], &[]),
            _ => continue,
        };
        children
            .into_iter()
            .filter_map(Value::as_object_mut)
            .for_each(|child| finish(child, inherited));
    }
    if is_list(schema) {
        schema.entry("items").or_insert_with(|| json!({}));
    }
}

fn copy_types(schema: &Value, out: &mut JsonObject) {
    let declared =
        schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
    let known =
        declared.iter().filter_map(Value::as_str).filter(|name| TYPES.contains(name)).unique();
    match known.collect_vec().as_slice() {
        [] => None,
        [one] => out.insert("type".into(), json!(one)),
        many => out.insert("type".into(), json!(many)),
    };
}

/// Copies the keywords that help a model, if their values are of the kind that JSON Schema wants.
fn copy_constraints(schema: &Value, out: &mut JsonObject) {
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        let is_kept = match keyword.as_str() {
            "description" | "format" | "pattern" => {
                value.as_str().is_some_and(|text| !text.is_empty())
            }
            "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => value.is_number(),
            "minLength" | "maxLength" | "minItems" | "maxItems" => value.is_u64(),
            "enum" => value.as_array().is_some_and(|values| !values.is_empty()),
            "default" | "const" => true,
            _ => false,
        };
        if is_kept {
            out.insert(keyword.clone(), value.clone());
        }
    }
    // OpenAPI 3.0 marks a bound as exclusive with a flag beside it.
    for (flag, bound) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
        if schema[flag] == true
            && let Some(value) = out.shift_remove(bound)
        {
            out.insert(flag.into(), value);
        }
    }
    // In YAML, `enum: [1, 2]` under `type: string` is a common slip that no value could satisfy.
    if schema["type"] == "string"
        && let Some(Value::Array(values)) = out.get_mut("enum")
    {
        for value in values.iter_mut().filter(|value| value.is_number() || value.is_boolean()) {
            *value = value.to_string().into();
        }
    }
}

/// Adds what `part` says to `out`, whose own keywords win.
fn merge(out: &mut JsonObject, part: JsonObject) {
    for (keyword, value) in part {
        match (keyword.as_str(), out.get_mut(&keyword), value) {
            ("properties", Some(Value::Object(own)), Value::Object(more)) => {
                for (name, member) in more {
                    match (own.get_mut(&name), member) {
                        (Some(Value::Object(own)), Value::Object(more)) => {
                            merge(own, more);
                        }
                        (None, member) => drop(own.insert(name, member)),
                        _ => {}
                    }
                }
            }
            ("required" | "allOf" | READ_ONLY, Some(Value::Array(own)), Value::Array(more)) => {
                let new = more.into_iter().filter(|name| !own.contains(name)).collect_vec();
                own.extend(new);
            }
            ("items", Some(Value::Object(own)), Value::Object(more)) => {
                merge(own, more);
            }
            // A later part narrows the choice, as a subtype does that of its discriminator.
            ("enum", Some(Value::Array(own)), Value::Array(more))
                if own.iter().any(|value| more.contains(value)) =>
            {
                own.retain(|value| more.contains(value));
            }
            ("anyOf", Some(own), more) if *own != more => {
                let second = JsonObject::from_iter([("allOf".into(), json!([{ "anyOf": more }]))]);
                merge(out, second);
            }
            (_, None, value) => drop(out.insert(keyword, value)),
            _ => {}
        }
    }
}
