//! Turns an OpenAPI schema into JSON Schema 2020-12 that stands alone and that model APIs take.

use itertools::Itertools;
use serde_json::{Value, json};

use super::spec::{Spec, items_of, members_of, reference_of};
use crate::JsonObject;
use crate::model_rules::Alphabet;

/// References that fan out multiply, so one argument is spelled out only so far.
const MAX_NODES: usize = 400;
const MAX_DEPTH: usize = 12;
const TYPES: [&str; 7] = ["array", "boolean", "integer", "null", "number", "object", "string"];

/// `schema` with its references inlined. Where it recurs or grows too large, the rest is left open.
pub(super) fn standalone(spec: &Spec, schema: &Value) -> JsonObject {
    Inliner { spec, open: Vec::new(), nodes: 0 }.convert(schema, 0)
}

struct Inliner<'a> {
    spec: &'a Spec,
    /// The references that are being inlined.
    open: Vec<&'a str>,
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
        // Branches that were cut short may overlap, so `oneOf` is loosened to `anyOf`.
        let branches = items_of(schema, "anyOf").iter().chain(items_of(schema, "oneOf"));
        let branches =
            branches.map(|branch| Value::from(self.convert(branch, depth + 1))).collect_vec();
        if !branches.is_empty() {
            out.insert("anyOf".into(), branches.into());
        }
        for part in items_of(schema, "allOf") {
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
        self.open.pop();
        out
    }

    fn convert_members(&mut self, schema: &'a Value, depth: usize, out: &mut JsonObject) {
        let is_writable = |member: &Value| {
            member["readOnly"] != true && self.spec.resolve(member)["readOnly"] != true
        };
        let required = items_of(schema, "required").iter().filter_map(Value::as_str).unique();
        let required =
            required.filter(|name| is_writable(&schema["properties"][name])).collect_vec();
        let (named, odd): (Vec<_>, Vec<_>) = members_of(schema, "properties")
            .filter(|(_, member)| is_writable(member))
            .partition(|(name, _)| Alphabet::PropertyKey.accepts(name));
        if !named.is_empty() {
            let members = named
                .into_iter()
                .map(|(name, member)| (name.clone(), self.convert(member, depth + 1)));
            out.insert("properties".into(), members.collect());
        }
        if !required.is_empty() {
            out.insert("required".into(), required.into());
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
                    own.entry(name).or_insert(member);
                }
            }
            ("required", Some(Value::Array(own)), Value::Array(more)) => {
                let new = more.into_iter().filter(|name| !own.contains(name)).collect_vec();
                own.extend(new);
            }
            (_, None, value) => drop(out.insert(keyword, value)),
            _ => {}
        }
    }
}

fn allow_null(out: &mut JsonObject) {
    if let Some(one @ Value::String(_)) = out.get_mut("type")
        && *one != "null"
    {
        *one = json!([one, "null"]);
    }
    for (keyword, null) in [("enum", Value::Null), ("anyOf", json!({"type": "null"}))] {
        if let Some(Value::Array(values)) = out.get_mut(keyword)
            && !values.contains(&null)
        {
            values.push(null);
        }
    }
}
