//! Makes an output schema admit results from which fields were withheld.

use serde_json::{Value, json};
use toolcost_fields::outline::OUTLINE_MEMBER;
use toolcost_fields::trim::NOTICE_MEMBER;

/// Keywords that a value can fail by having fewer members, or the notice as one more.
const STRICT: [&str; 15] = [
    "contains",
    "dependencies",
    "dependentRequired",
    "else",
    "if",
    "maxContains",
    "maxProperties",
    "minContains",
    "minProperties",
    "not",
    "propertyNames",
    "required",
    "then",
    "unevaluatedProperties",
    "uniqueItems",
];
const WITH_SCHEMAS_BY_NAME: [&str; 4] = ["$defs", "definitions", "dependentSchemas", "properties"];
const WITH_SCHEMAS: [&str; 6] =
    ["additionalItems", "additionalProperties", "allOf", "anyOf", "items", "prefixItems"];

pub(super) fn loosen(schema: &mut Value) {
    let keywords = match schema {
        Value::Array(schemas) => return schemas.iter_mut().for_each(loosen),
        Value::Object(keywords) => keywords,
        _ => return,
    };
    // The notice may fit a pattern, and what fitted one would then count as additional.
    if keywords.shift_remove("patternProperties").is_some() {
        keywords.shift_remove("additionalProperties");
    }
    if let Some(Value::String(target)) = keywords.get_mut("$ref") {
        *target = target.replace("/oneOf/", "/anyOf/");
    }
    let holds_objects = |value: &Value| value.to_string().contains('{');
    keywords.retain(|name, value| match name.as_str() {
        "const" | "enum" => !holds_objects(value),
        "additionalProperties" => *value != false,
        name => !STRICT.contains(&name),
    });
    // With fewer members, a value may fit more than one.
    if let Some(choices) = keywords.shift_remove("oneOf") {
        keywords.entry("anyOf").or_insert(choices);
    }
    for (name, value) in keywords.iter_mut() {
        if WITH_SCHEMAS.contains(&name.as_str()) {
            loosen(value);
        } else if WITH_SCHEMAS_BY_NAME.contains(&name.as_str()) {
            value
                .as_object_mut()
                .into_iter()
                .flat_map(|schemas| schemas.values_mut())
                .for_each(loosen);
        }
    }
    if keywords.get("additionalProperties").is_some_and(Value::is_object)
        && let Some(properties) = keywords.entry("properties").or_insert(json!({})).as_object_mut()
    {
        properties.insert(NOTICE_MEMBER.into(), json!({"type": "string"}));
        properties.insert(OUTLINE_MEMBER.into(), json!({"type": "object"}));
    }
}
