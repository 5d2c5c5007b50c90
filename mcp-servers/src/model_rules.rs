//! What model APIs demand of a tool, which is more than MCP does.

use std::sync::LazyLock;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde_json::Value;
use toolcost_fields::model_names::{Alphabet, model_name, tool_behind};
use toolcost_text::excerpt;

use crate::{JsonObject, Tool};

/// The schema that every JSON Schema 2020-12 fits. It is built into the library, and not fetched.
static META_SCHEMA: LazyLock<Option<(boon::Schemas, boon::SchemaIndex)>> = LazyLock::new(|| {
    let mut schemas = boon::Schemas::new();
    let index =
        boon::Compiler::new().compile("https://json-schema.org/draft/2020-12/schema", &mut schemas);
    Some((schemas, index.ok()?))
});

/// A reason for which a model API refuses a tool, and with it the whole request.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The name is too long or has other characters than model APIs take.
    #[error("its name must be 1 to 64 letters, digits, underscores or hyphens")]
    Name,
    /// The input schema does not describe an object.
    #[error("its input schema must have \"type\": \"object\"")]
    RootType,
    /// The input schema has this combining keyword at its root.
    #[error("its input schema must not have {0} at the root; nest it under a property")]
    RootCombinator(&'static str),
    /// A property has this name.
    #[error("the property {0:?} must be 1 to 64 letters, digits, underscores, dots or hyphens")]
    PropertyKey(String),
    /// The input schema breaks the rules of JSON Schema at this place.
    #[error("its input schema is not valid JSON Schema 2020-12 at {place}: {cause}")]
    Invalid { place: String, cause: String },
    /// The list at this place does not say what it holds.
    #[error("the array at {0} must have \"items\"; `{{}}` allows any")]
    NoItems(String),
}

impl Tool {
    /// The name under which a model can be offered this tool: its own if model APIs take that,
    /// and else a respelling that ends in a hash of it.
    pub fn model_name(&self) -> String {
        model_name(&self.name)
    }

    /// The server's tool behind a name that a model was shown, such as `mcp__api__execute`.
    pub fn behind<'a>(shown: &str, tools: &'a [Self]) -> Option<&'a Self> {
        tool_behind(shown, tools, |tool| &tool.name)
    }

    /// Every reason for which a model API would refuse this tool.
    pub fn refusals(&self) -> Vec<Refusal> {
        let schema = &self.input_schema;
        let mut refusals = Vec::new();
        if !Alphabet::ToolName.accepts(&self.name) {
            refusals.push(Refusal::Name);
        }
        if schema.get("type").and_then(Value::as_str) != Some("object") {
            refusals.push(Refusal::RootType);
        }
        let combinators = ["anyOf", "oneOf", "allOf"].into_iter();
        refusals.extend(
            combinators.filter(|key| schema.contains_key(*key)).map(Refusal::RootCombinator),
        );
        let whole = Value::Object(JsonObject::clone(schema));
        refusals.extend(invalidity(&whole));
        check_each(schema, &whole, "#", &mut refusals);
        refusals.into_iter().unique().collect()
    }
}

pub(crate) fn is_list(schema: &JsonObject) -> bool {
    schema.get("type").is_some_and(|types| {
        types == "array"
            || types.as_array().is_some_and(|types| types.iter().any(|one| one == "array"))
    })
}

fn invalidity(schema: &Value) -> Option<Refusal> {
    let (schemas, index) = META_SCHEMA.as_ref()?;
    let error = schemas.validate(schema, *index).err()?;
    let root_cause = std::iter::successors(Some(&error), |error| error.causes.first()).last()?;
    Some(Refusal::Invalid {
        place: format!("#{}", excerpt(&root_cause.instance_location.to_string(), 200)),
        cause: excerpt(&root_cause.kind.to_string(), 200),
    })
}

/// Applies the providers' own rules to a schema and to every schema inside it.
fn check_each(schema: &JsonObject, whole: &Value, place: &str, refusals: &mut Vec<Refusal>) {
    if is_list(schema) && !schema.contains_key("items") {
        refusals.push(Refusal::NoItems(excerpt(place, 200)));
    }
    let keys =
        schema.get("properties").and_then(Value::as_object).into_iter().flat_map(JsonObject::keys);
    refusals.extend(
        keys.filter(|key| !Alphabet::PropertyKey.accepts(key)).cloned().map(Refusal::PropertyKey),
    );
    let reference =
        schema.get("$ref").and_then(Value::as_str).filter(|text| text.starts_with("#/"));
    if let Some(reference) = reference
        && whole.pointer(&percent_decode_str(&reference[1..]).decode_utf8_lossy()).is_none()
    {
        let cause = format!("the $ref {:?} points to nothing", excerpt(reference, 200));
        refusals.push(Refusal::Invalid { place: excerpt(place, 200), cause });
    }
    for (keyword, value) in schema {
        let children = match (keyword.as_str(), value) {
            (
                "properties" | "patternProperties" | "dependentSchemas" | "$defs" | "definitions",
                Value::Object(named),
            ) => named.iter().map(|(name, child)| (format!("/{name}"), child)).collect(),
            ("anyOf" | "oneOf" | "allOf" | "prefixItems" | "items", Value::Array(list)) => {
                list.iter().enumerate().map(|(index, child)| (format!("/{index}"), child)).collect()
            }
            (
                "items"
                | "additionalProperties"
                | "contains"
                | "not"
                | "if"
                | "then"
                | "else"
                | "unevaluatedItems"
                | "unevaluatedProperties",
                child,
            ) => vec![(String::new(), child)],
            _ => Vec::new(),
        };
        for (step, child) in children {
            if let Value::Object(child) = child {
                check_each(child, whole, &format!("{place}/{keyword}{step}"), refusals);
            }
        }
    }
}
