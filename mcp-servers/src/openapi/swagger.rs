//! Rewrites an operation of Swagger 2.0 as OpenAPI 3 has it. Schemas need no rewriting, and stay
//! under `definitions`.

use indexmap::IndexMap;
use serde_json::{Value, json};
use toolcost_fields::decode::plain;

use super::spec::Spec;
use super::style::InnerLists;
use super::tree::{items_of, members_of, text_of};
use crate::JsonObject;
use crate::media_type::Format;

const JSON: &str = "application/json";
const FORM: &str = "application/x-www-form-urlencoded";
const MULTIPART: &str = "multipart/form-data";
/// The keys of a parameter that are no part of its schema.
const PARAMETER_KEYS: [&str; 5] = ["name", "in", "required", "description", "collectionFormat"];

/// `shared` are the parameters of the operation's path.
pub(super) fn upgrade(spec: &Spec, shared: &[Value], node: &Value) -> Value {
    let declared = shared.iter().chain(items_of(node, "parameters")).map(|one| spec.resolve(one));
    let declared: IndexMap<_, _> =
        declared.map(|one| ((plain(&one["name"]), text_of(one, "in")), one)).collect();
    let (mut parameters, mut fields, mut body) = (Vec::new(), Vec::new(), None);
    for ((_, location), parameter) in declared {
        match location {
            "body" => body = Some(parameter),
            "formData" => fields.push(parameter),
            _ => parameters.push(upgrade_parameter(parameter)),
        }
    }
    let consumes = media_types(spec, node, "consumes");
    let body = match body {
        Some(body) => json!({
            "required": body["required"],
            "description": body["description"],
            "content": content(&consumes, body.get("schema")),
        }),
        None if fields.is_empty() => Value::Null,
        None => form(&fields, &consumes),
    };
    let produces = media_types(spec, node, "produces");
    let responses = members_of(node, "responses").map(|(status, response)| {
        let schema = spec.resolve(response).get("schema");
        let is_declared = schema.is_some() || !produces.is_empty();
        (status, json!({ "content": is_declared.then(|| content(&produces, schema)) }))
    });
    let mut upgraded = json!({"parameters": parameters, "requestBody": body, "responses": responses.collect::<Value>()});
    for key in ["operationId", "summary", "description", "deprecated", "tags"] {
        upgraded[key] = node[key].clone();
    }
    upgraded
}

/// The operation's own list, or else the document's.
fn media_types<'a>(spec: &'a Spec, node: &'a Value, key: &str) -> Vec<&'a str> {
    let owner = if node[key].is_array() { node } else { spec.root() };
    items_of(owner, key).iter().filter_map(Value::as_str).collect()
}

fn content(media_types: &[&str], schema: Option<&Value>) -> Value {
    let media_types = if media_types.is_empty() { &[JSON] } else { media_types };
    let media = schema.map_or_else(|| json!({}), |schema| json!({ "schema": schema }));
    media_types.iter().map(|name| (*name, media.clone())).collect()
}

fn upgrade_parameter(parameter: &Value) -> Value {
    let mut upgraded = style_of(parameter);
    upgraded["schema"] = schema_of(parameter);
    for key in ["name", "in", "required", "description"] {
        if let Some(value) = parameter.get(key) {
            upgraded[key] = value.clone();
        }
    }
    upgraded
}

fn schema_of(parameter: &Value) -> Value {
    if let Some(schema) = parameter.get("schema").filter(|schema| schema.is_object()) {
        return schema.clone();
    }
    if parameter["type"] == "file" {
        return json!({"type": "string", "format": "binary"});
    }
    let keywords = parameter.as_object().into_iter().flatten();
    let keywords = keywords.filter(|(key, _)| !PARAMETER_KEYS.contains(&key.as_str()));
    keywords.map(|(key, value)| (key, value.clone())).collect()
}

fn style_of(parameter: &Value) -> Value {
    let mut style = match text_of(parameter, "collectionFormat") {
        _ if parameter["type"] != "array" => json!({}),
        "multi" => json!({"explode": true}),
        "ssv" => json!({"style": "spaceDelimited"}),
        "tsv" => json!({"style": "tabDelimited"}),
        "pipes" => json!({"style": "pipeDelimited"}),
        _ => json!({"explode": false}),
    };
    let levels = std::iter::successors(parameter.get("items"), |outer| outer.get("items"));
    let separators =
        levels.take_while(|items| items["type"] == "array").map(|list| {
            match text_of(list, "collectionFormat") {
                "ssv" => " ",
                "tsv" => "\t",
                "pipes" => "|",
                _ => ",",
            }
        });
    style[InnerLists::KEY] = separators.collect();
    style
}

/// The request body that `formData` parameters make up.
fn form(fields: &[&Value], consumes: &[&str]) -> Value {
    let (mut properties, mut encoding, mut required) =
        (JsonObject::new(), JsonObject::new(), Vec::new());
    for field in fields {
        let name = plain(&field["name"]);
        let mut schema = schema_of(field);
        if let Some(description) = field.get("description") {
            schema["description"] = description.clone();
        }
        required.extend((field["required"] == true).then(|| name.clone()));
        encoding.insert(name.clone(), style_of(field));
        properties.insert(name, schema);
    }
    let takes = |format| consumes.iter().any(|name| Format::of(name) == format);
    let has_file =
        fields.iter().any(|field| field["type"] == "file" || field["items"]["type"] == "file");
    let is_multipart = has_file || takes(Format::Multipart) && !takes(Format::Form);
    let media_type = if is_multipart { MULTIPART } else { FORM };
    let schema = json!({"type": "object", "properties": properties, "required": required});
    json!({
        "required": !required.is_empty(),
        "content": {media_type: {"schema": schema, "encoding": encoding}},
    })
}
